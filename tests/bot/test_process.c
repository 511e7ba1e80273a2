/* Child processes, and a bot as one. */
#include "base/clock.h"
#include "base/process.h"
#include "bot/bot.h"
#include "suites.h"
#include "support/boards.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PATIENCE_MS = 10000 };

static pid_t start_shell(const char *script, process_kind kind, int output)
{
    problem why;
    const process_setup setup = {kind, PROCESS_NOWHERE, output, PROCESS_NOWHERE};
    return process_start((const char *[]){"sh", "-c", script, NULL}, setup, &why);
}

/* Whether everybody closes the other end of the pipe. */
static bool comes_to_an_end(int descriptor)
{
    char byte = 0;
    while (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MS) == 1)
        if (read(descriptor, &byte, 1) == 0)
            return true;
    return false;
}

START_TEST(a_child_inherits_no_descriptor_however_high)
{
    struct rlimit limit;
    int ends[2];
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < 6000 ? limit.rlim_max : 6000;
    setrlimit(RLIMIT_NOFILE, &limit);
    ck_assert_int_eq(pipe(ends), 0);
    const int high = dup2(ends[1], (int)limit.rlim_cur - 1);
    ck_assert_int_gt(high, ends[1]);
    const pid_t child = start_shell("exec sleep 60", PROCESS_BACKGROUND, PROCESS_NOWHERE);
    close(ends[1]);
    close(high);
    ck_assert(comes_to_an_end(ends[0]));
    ck_assert_int_eq(process_end(child, 0), PROCESS_KILLED);
}
END_TEST

START_TEST(a_child_has_default_signals_and_a_missing_program_is_told)
{
    problem why;
    signal(SIGTERM, SIG_IGN);
    const pid_t child = start_shell("kill -s TERM $$", PROCESS_FOREGROUND, PROCESS_NOWHERE);
    ck_assert_int_eq(process_end(child, 10 * SECOND), 128 + SIGTERM);
    for (process_kind kind = PROCESS_FOREGROUND; kind <= PROCESS_DAEMON; kind++) {
        const process_setup setup = {kind, PROCESS_NOWHERE, PROCESS_NOWHERE, PROCESS_NOWHERE};
        ck_assert_int_eq(process_start((const char *[]){"./missing", NULL}, setup, &why), 0);
        ck_assert_str_eq(why.text, "./missing: No such file or directory");
    }
}
END_TEST

/* The bot's child has a named pipe open for as long as it lives. */
START_TEST(a_bot_and_its_children_end_with_the_game_even_if_that_is_killed)
{
    static const int signals[] = {SIGINT, SIGKILL};
    char byte = 0;
    run_line("mkfifo alive");
    put_box("m", "", 20, 20, 5, 5);
    put_file("bot", "trap '' TERM HUP; read -r _; (echo; exec sleep 60) >alive & echo up\n"
                    "while read -r _; do echo up; done; sleep 60\n");
    const pid_t game = start_shell("exec \"$SNAKE\" --simulate 1000000 -m m --bot 'sh bot'",
                                   PROCESS_FOREGROUND, PROCESS_NOWHERE);
    const int alive = open("alive", O_RDONLY);
    ck_assert_int_eq(read(alive, &byte, 1), 1);
    kill(game, signals[_i]);
    ck_assert(comes_to_an_end(alive));
    ck_assert_int_eq(process_end(game, 10 * SECOND), 128 + signals[_i]);
}
END_TEST

static void serve_until_answered(bot *program, int64_t answers)
{
    for (int32_t ms = 0; ms < PATIENCE_MS && program->answered < answers; ms++, usleep(1000))
        bot_serve(program);
    ck_assert_int_eq(program->answered, answers);
}

START_TEST(a_late_answer_never_counts_for_a_later_move)
{
    problem why;
    snake_game *game = game_of("..>......./..........", SNAKE_CLASSIC, 0, 1);
    run_line("mkfifo go");
    const int go = open("go", O_RDWR);
    bot *program =
        bot_new("while read -r line; do echo \"$line\" >>seen; read -r word <go; echo $word; done",
                "slow", 1, (bot_timing){.timeout_ms = 0});
    ck_assert(bot_begin_game(program, &why));
    for (int32_t move = 0; move < 3; move++) {
        bot_ask(program, game, 0);
        ck_assert_int_eq(bot_answer(program), SNAKE_AHEAD);
        if (move < 2)
            steer(game, ".", NULL);
    }
    ck_assert_int_eq(write(go, "up\n", 3), 3);
    serve_until_answered(program, 1);
    ck_assert_int_eq(bot_answer(program), SNAKE_AHEAD);
    ck_assert(bot_holds_up_game(program));
    ck_assert_int_eq(write(go, "Down\n", 5), 5);
    serve_until_answered(program, 2);
    ck_assert_int_eq(bot_answer(program), SNAKE_DOWN);
    ck_assert(!bot_holds_up_game(program));
    assert_has(get_file("seen"), "\"turn\":2");
    assert_lacks(get_file("seen"), "\"turn\":1");
    bot_free(program);
    snake_game_free(game);
}
END_TEST

void add_process_tests(TCase *tests)
{
    tcase_add_test(tests, a_child_inherits_no_descriptor_however_high);
    tcase_add_test(tests, a_child_has_default_signals_and_a_missing_program_is_told);
    tcase_add_loop_test(tests, a_bot_and_its_children_end_with_the_game_even_if_that_is_killed, 0,
                        2);
    tcase_add_test(tests, a_late_answer_never_counts_for_a_later_move);
}
