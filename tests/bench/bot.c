/* A move of --simulate with a bot, beside a bare exchange of the same line over two pipes. This
 * program is also the bot, which does as little as a bot can: it goes round a square. */
#include "base/clock.h"
#include "base/process.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GAMES = 40, ROUNDS = 5, LINE_SIZE = 4096 };

static int be_bot(void)
{
    static const char *const square[] = {"right\n", "down\n", "left\n", "up\n"};
    char line[LINE_SIZE];
    for (ssize_t got; (got = read(STDIN_FILENO, line, sizeof line - 1)) > 0;) {
        line[got] = '\0';
        const char *answer = square[strtol(strstr(line, "\"turn\":") + 7, NULL, 10) / 2 % 4];
        if (write(STDOUT_FILENO, answer, strlen(answer)) < 0)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

/* In microseconds a move, the start of both programs included. */
static double time_simulation(int64_t *moves)
{
    const nanos began = clock_now();
    const char *result = run_snake("--simulate %d -m floor --bot ./bot", GAMES)->out;
    const nanos took = clock_now() - began;
    const char *mean = strstr(result, "mean_moves=");
    if (!mean)
        abort();
    *moves = (int64_t)(GAMES * strtod(mean + strlen("mean_moves="), NULL));
    return (double)took / 1e3 / (double)*moves;
}

static double time_bare_exchange(const char *line, int64_t moves)
{
    const size_t size = strlen(line);
    int down[2];
    int up[2];
    problem why;
    char answer[16];
    if (pipe(down) != 0 || pipe(up) != 0)
        abort();
    const nanos began = clock_now();
    const process_setup setup = {PROCESS_BACKGROUND, down[0], up[1], PROCESS_NOWHERE};
    const pid_t child = process_start((const char *[]){"./bot", NULL}, setup, &why);
    for (int64_t move = 0; move < moves; move++)
        if (!child || write(down[1], line, size) < 0 || read(up[0], answer, sizeof answer) <= 0)
            abort();
    const nanos took = clock_now() - began;
    for (int end = 0; end < 2; end++) {
        close(down[end]);
        close(up[end]);
    }
    process_end(child, SECOND);
    return (double)took / 1e3 / (double)moves;
}

int main(int argc, char **argv)
{
    char self[PATH_SIZE];
    if (argc > 0 && strcmp(argv[0], "./bot") == 0)
        return be_bot();
    if (argc == 0 || !realpath(argv[0], self))
        return EXIT_FAILURE;
    home_enter();
    put_box("floor", "", 13, 13, 5, 5);
    put_file("keep", "head -n 1 >line\n");
    run_snake("--simulate 1 -m floor --bot=.\t./keep");
    char *line = strdup(get_file("line"));
    if (!line || symlink(self, "bot") != 0)
        abort();
    printf("A move on an 11x11 floor, with a line of %zu bytes, in microseconds\n%12s%16s%8s\n",
           strlen(line), "--simulate", "bare exchange", "ratio");
    for (int32_t round = 0; round < ROUNDS; round++) {
        int64_t moves = 0;
        const double ours = time_simulation(&moves);
        const double bare = time_bare_exchange(line, moves);
        printf("%12.1f%16.1f%8.2f\n", ours, bare, ours / bare);
    }
    free(line);
    home_leave();
    return EXIT_SUCCESS;
}
