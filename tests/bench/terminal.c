/* What a player feels and pays, beside nsnake and worm. Needs Linux's /proc.
 * Each game is steered round a square at 10 moves a second on an xterm-256color, each key
 * pressed at a random moment from 20 to 80 ms after a move, so that no peer misses a turn.
 * With the argument "themes", it prints only the last two tables, which compare the themes. */
#include "core/rng.h"
#include "support/pty.h"
#include "support/sshd.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TICK (100 * MILLISECOND)
enum { MOVES = 200, SIDE = 5, STARTS = 21, SETTLING_MOVES = 4, WARMING_MOVES = 30 };

typedef struct {
    const char *name, *command;
    const char *heads;     /* the characters that its head may be */
    const char *menu_keys; /* to get to the game */
    bool moves_on_keys;    /* and so has no pace and no pause */
    int width, height;     /* of its terminal */
} contender;

static const contender contenders[] = {
    {"garden", "snake -m small -s 10 --seed 2", "^v<>", "", false, 80, 24},
    {"classic", "snake -m small -s 10 --seed 2 --theme classic", "^v<>", "", false, 80, 24},
    {"mono", "snake -m small -s 10 --seed 2 --theme mono", "^v<>", "", false, 80, 24},
    {"lcd", "snake -m small -s 10 --seed 2 --theme lcd", "^v<>", "", false, 80, 24},
    {"colourblind", "snake -m small -s 10 --seed 2 --theme colourblind", "^v<>", "", false, 80, 24},
    {"garden 200x55", "snake -m small -s 10 --seed 2", "^v<>", "", false, 200, 55},
    {"classic 200x55", "snake -m small -s 10 --seed 2 --theme classic", "^v<>", "", false, 200, 55},
    {"mono 200x55", "snake -m small -s 10 --seed 2 --theme mono", "^v<>", "", false, 200, 55},
    {"1024x1024 board", "snake -m large -s 10 --seed 2", "^v<>", "", false, 80, 24},
    {"nsnake", "/usr/games/nsnake", "@", "\r", false, 80, 24},
    {"worm", "/usr/games/worm 3", "@", "", true, 80, 24},
};

typedef struct {
    double bytes, writes, cpu_us, wakeups;
} usage;

static usage usage_of(const pty *term)
{
    return (usage){(double)term->output_size, (double)process_counter(term->process, "io", "syscw"),
                   (double)process_counter(term->process, "schedstat", "") / 1000,
                   (double)process_counter(term->process, "status", "voluntary_ctxt_switches")};
}

static usage usage_since(const pty *term, usage before, double share)
{
    const usage now = usage_of(term);
    return (usage){(now.bytes - before.bytes) / share, (now.writes - before.writes) / share,
                   (now.cpu_us - before.cpu_us) / share, (now.wakeups - before.wakeups) / share};
}

static int compare_times(const void *a, const void *b)
{
    const nanos first = *(const nanos *)a;
    const nanos second = *(const nanos *)b;
    if (first == second)
        return 0;
    return first < second ? -1 : 1;
}

static double median_ms(nanos *times, int32_t count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const nanos middle = times[count / 2];
    return (double)middle / MILLISECOND;
}

static void give_up_on(pty *term)
{
    fprintf(stderr, "the game did not go as planned:\n%s", pty_text(term));
    pty_free(term);
    exit(EXIT_FAILURE);
}

/* Waits for a frame, and for the rest of it if it comes in several writes. */
static spot next_head(pty *term, const char *heads, nanos *shown_at)
{
    if (!pty_pump(term, clock_now() + 2 * SECOND))
        give_up_on(term);
    *shown_at = term->shown_at;
    while (pty_pump(term, clock_now() + MILLISECOND)) {
    }
    return picture_find_any(pty_text(term), heads);
}

static void enter_game(pty *term, const contender *game, const char *command)
{
    *term = (pty){.width = game->width, .height = game->height};
    pty_start(term, command);
    pty_wait_until(term, strspn(pty_text(term), " \n") < strlen(pty_text(term)));
    pty_run_for(term, game->menu_keys[0] ? 300 * MILLISECOND : 0);
    pty_send(term, game->menu_keys);
    pty_wait_until(term, picture_find_any(pty_text(term), game->heads).glyph);
    pty_run_for(term, 20 * MILLISECOND);
}

/* Gives the median time from a key to the turn's showing, and the error in the pace. */
static void steer_round_square(pty *term, const contender *game, double *turn_ms, double *error)
{
    static const char *const keys[] = {RIGHT, DOWN, LEFT, UP};
    nanos waits[MOVES] = {0};
    nanos first = 0;
    nanos pressed = 0;
    int32_t turns = 0;
    rng dice = {1};
    spot head = picture_find_any(pty_text(term), game->heads);
    pty_send(term, keys[0]);
    for (int32_t moves = 0; moves < MOVES;) {
        nanos at = 0;
        const spot now = next_head(term, game->heads, &at);
        const bool moved = now.glyph && (now.x != head.x || now.y != head.y);
        const bool turned = now.glyph && (now.glyph != head.glyph ||
                                          (turns % 2 ? now.x != head.x : now.y != head.y));
        if (pressed && turned) {
            waits[turns++] = at - pressed;
            pressed = 0;
        }
        if (now.glyph)
            head = now;
        if (!moved)
            continue;
        moves++;
        if (moves == SETTLING_MOVES)
            first = at;
        *error = 100 * ((double)(at - first) / (double)TICK / (MOVES - SETTLING_MOVES) - 1);
        if (moves % SIDE == 0 || game->moves_on_keys) {
            pty_run_for(term,
                        game->moves_on_keys ? TICK : (20 + rng_below(&dice, 61)) * MILLISECOND);
            pressed = moves % SIDE == 0 ? clock_now() : 0;
            pty_send(term, keys[moves / SIDE % 4]);
        }
    }
    *turn_ms = median_ms(waits, turns);
}

static double time_first_frame(const contender *game)
{
    nanos times[STARTS];
    for (int32_t i = 0; i < STARTS; i++) {
        pty term = {.width = game->width, .height = game->height};
        pty_start(&term, game->command);
        pty_wait_until(&term, strspn(pty_text(&term), " \n") < strlen(term.text));
        pty_run_for(&term, 20 * MILLISECOND); /* for a frame that comes in several writes */
        times[i] = term.shown_at - term.started_at;
        pty_free(&term);
    }
    return median_ms(times, STARTS);
}

static void measure(const contender *game)
{
    pty term = {0};
    double turn_ms = 0;
    double error = 0;
    enter_game(&term, game, game->command);
    usage before = usage_of(&term);
    steer_round_square(&term, game, &turn_ms, &error);
    const usage move = usage_since(&term, before, MOVES);
    printf("%-16s %8.2f %7.2f %7.1f %7.0f", game->name, turn_ms, move.writes, move.bytes,
           move.cpu_us);
    if (game->moves_on_keys) {
        printf(" %8s %7s", "-", "-");
    } else {
        pty_send(&term, "p");
        pty_run_for(&term, SECOND / 2);
        before = usage_of(&term);
        pty_run_for(&term, 2 * SECOND);
        printf(" %8.0f %7.3f", usage_since(&term, before, 2).wakeups, error < 0 ? -error : error);
    }
    printf(" %7d", (int)process_counter(term.process, "status", "VmHWM"));
    pty_free(&term);
    printf(" %8.1f\n", time_first_frame(game));
}

static void measure_over_ssh(const contender *game)
{
    sshd server;
    pty term = {0};
    double turn_ms = 0;
    double error = 0;
    const bool ours = strncmp(game->command, "snake", strlen("snake")) == 0;
    if (!sshd_start(&server, ours ? formatted("\"$SNAKE\"%s", game->command + strlen("snake"))
                                  : game->command))
        exit(EXIT_FAILURE);
    enter_game(&term, game, sshd_client(&server));
    const double packets = sshd_sent(&server, "data_segs_out:");
    const double bytes = sshd_sent(&server, "bytes_sent:");
    steer_round_square(&term, game, &turn_ms, &error);
    printf("%-16s %8.2f %7.2f %7.1f\n", game->name, turn_ms,
           (sshd_sent(&server, "data_segs_out:") - packets) / MOVES,
           (sshd_sent(&server, "bytes_sent:") - bytes) / MOVES);
    pty_free(&term);
    sshd_stop(&server);
    run_command("rm -r host-key user-key sshd-log bin");
}

/* A long snake needs a path that never crosses itself: a helix on a board that wraps. */
static void measure_length(int32_t length)
{
    enum { WIDTH = 32, HEIGHT = 22, LAP = 29, UNROLLING = 600 };
    char rows[HEIGHT * (WIDTH + 1) + 1] = "";
    for (int32_t i = 0; i + 1 < (int32_t)sizeof rows; i++)
        rows[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    rows[0] = '>';
    put_file("helix", formatted("length = %d\n%s", (int)length, rows));
    pty term = {0};
    usage before = {0};
    enter_game(&term, &contenders[0], "snake -m helix -s 30 --seed 1");
    spot head = picture_head(pty_text(&term));
    pty_send(&term, DOWN RIGHT);
    int32_t moves = 0;
    int32_t first = 0;
    int32_t turned = 0;
    while (first == 0 || moves < first + MOVES) {
        nanos at = 0;
        const spot now = next_head(&term, "^v<>", &at);
        /* On a busy machine two moves may arrive together. */
        moves += ((now.x - head.x) / 2 + WIDTH) % WIDTH + (now.y - head.y + HEIGHT) % HEIGHT;
        head = now;
        if (first == 0 && moves >= UNROLLING) {
            first = moves;
            before = usage_of(&term);
        }
        if (moves >= turned + LAP) {
            turned += LAP;
            pty_send(&term, DOWN RIGHT);
        }
    }
    const usage move = usage_since(&term, before, moves - first);
    printf("%-16d %8.2f %7.1f %7.0f\n", (int)length, move.writes, move.bytes, move.cpu_us);
    pty_free(&term);
}

/* ---- Every theme ---- */

static const struct {
    const char *options;
    int width, height;
} looks[] = {
    {"garden", 80, 24},      {"classic", 80, 24},
    {"mono", 80, 24},        {"lcd", 80, 24},
    {"blocks", 80, 24},      {"blocks", 120, 35},
    {"blocks", 200, 55},     {"garden", 200, 55},
    {"colourblind", 80, 24}, {"blocks --glide=no", 120, 35},
};

/* Runs the first `count` looks side by side, each on a terminal of its own, and prints what each
 * costs in a second. With `steers`, each player turns at random in one move of four. */
static void measure_looks(const char *options, int32_t count, bool steers)
{
    static const char *const keys[] = {RIGHT, DOWN, LEFT, UP};
    static pty terms[COUNT(looks)];
    usage before[COUNT(looks)] = {0};
    rng dice = {1};
    for (int32_t i = 0; i < count; i++) {
        /* Among so many, its answers would look like those of a slow link, on which nothing glides.
         */
        terms[i] = (pty){.width = looks[i].width, .height = looks[i].height, .mute = true};
        pty_start(&terms[i], formatted("snake %s -s 10 --name p%d --theme %s", options, (int)i,
                                       looks[i].options));
        pty_wait_until(&terms[i], pty_shows(&terms[i], "Score"));
    }
    const nanos start = clock_now();
    for (int32_t move = -WARMING_MOVES; move < MOVES; move++) {
        for (int32_t i = 0; i < count; i++) {
            if (move == 0)
                before[i] = usage_of(&terms[i]);
            if (steers && rng_below(&dice, 4) == 0)
                pty_send(&terms[i], keys[rng_below(&dice, COUNT(keys))]);
        }
        while (clock_now() < start + (move + WARMING_MOVES + 1) * TICK)
            for (int32_t i = 0; i < count; i++)
                pty_pump(&terms[i], clock_now() + MILLISECOND / 2);
    }
    for (int32_t i = 0; i < count; i++) {
        const usage second = usage_since(&terms[i], before[i], (double)(MOVES * TICK) / SECOND);
        printf("%-18s %3dx%-3d %8.1f %7.0f %7.0f\n", looks[i].options, looks[i].width,
               looks[i].height, second.writes, second.bytes, second.cpu_us);
    }
    for (int32_t i = 0; i < count; i++)
        pty_free(&terms[i]);
}

static void measure_themes(void)
{
    printf("\n%-26s %8s %7s %7s\n", "A second of the autopilot", "writes", "bytes", "CPU us");
    measure_looks("-m small --seed 2 --autopilot", COUNT(looks), false);
    printf("\n%-26s %8s %7s %7s\n", "A second in a full arena", "writes", "bytes", "CPU us");
    measure_looks("--mode arena -m small --room bench", SNAKE_MAX_PLAYERS, true);
}

static bool is_installed(const contender *game)
{
    const int length = (int)strcspn(game->command, " ");
    return game->command[0] != '/' || file_exists(formatted("%.*s", length, game->command));
}

/* The least that a loop of this shape can cost here: wait for a key, sleep the rest, write. */
static int be_bare_loop(void)
{
    static const char frame[] = "\033[12;34Ho=o=>";
    while (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)(TICK / MILLISECOND) - 1) == 0)
        if (usleep(800) != 0 || write(STDOUT_FILENO, frame, sizeof frame - 1) < 0)
            break;
    return EXIT_SUCCESS;
}

static void measure_bare_loop(void)
{
    pty term = {0};
    pty_start(&term, "/proc/self/exe bare");
    pty_pump(&term, clock_now() + SECOND);
    const usage before = usage_of(&term);
    pty_run_for(&term, MOVES * TICK);
    printf("%-16s %32.0f\n", "a bare loop", usage_since(&term, before, MOVES).cpu_us);
    pty_free(&term);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "bare") == 0)
        return be_bare_loop();
    home_enter();
    setvbuf(stdout, NULL, _IONBF, 0);
    put_box("small", "", 32, 22, 10, 6);
    put_box("large", "", 1024, 1024, 500, 500);
    put_file(".local/share/nsnake/settings.ini", "[game]\nstarting_speed = 8\n");
    if (argc > 1 && strcmp(argv[1], "themes") == 0) {
        measure_themes();
        home_leave();
        return EXIT_SUCCESS;
    }
    printf("%-16s %8s %7s %7s %7s %8s %7s %7s %8s\n", "A move", "turn ms", "writes", "bytes",
           "CPU us", "paused/s", "pace %", "peak kB", "start ms");
    for (const contender *game = contenders; game < contenders + COUNT(contenders); game++)
        if (is_installed(game))
            measure(game);
    measure_bare_loop();
    printf("\n%-16s %8s %7s %7s\n", "Through sshd", "turn ms", "packets", "bytes");
    for (const contender *game = contenders;
         sshd_is_installed() && game < contenders + COUNT(contenders); game++)
        if (is_installed(game))
            measure_over_ssh(game);
    printf("\n%-16s %8s %7s %7s\n", "Length", "writes", "bytes", "CPU us");
    measure_length(3);
    measure_length(600);
    measure_themes();
    home_leave();
    return EXIT_SUCCESS;
}
