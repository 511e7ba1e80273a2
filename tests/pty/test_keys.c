/* Keyboards, old and new, and what else comes in with the keys. */
#include "game.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

#define PASTE(text) "\033[200~" text "\033[201~"

START_TEST(esc_in_the_last_cell_before_a_wall_pauses)
{
    /* At this speed the snake would reach the wall while the Esc is undecided. */
    pty term = {0};
    put_box("m", "speed = 60\n", 32, 22, 29, 10);
    begin(&term, "snake -m m --seed 3");
    pty_send(&term, RIGHT "\033");
    pty_expect(&term, "Paused");
    ck_assert(!pty_shows(&term, "Game over"));
    pty_free(&term);
}
END_TEST

START_TEST(a_split_arrow_turns_and_its_letters_do_not)
{
    pty term = {.mute = true}; /* a real terminal never answers in the middle of a key */
    begin(&term, "snake -m torus --speed 20 --seed 1");
    pty_send(&term, DOWN "\033O");
    pty_expect_that(&term, head_on(&term).glyph == 'v');
    const size_t before = term.output_size;
    pty_expect_that(&term, term.output_size > before); /* the snake goes on meanwhile */
    pty_send(&term, "C");
    pty_expect_that(&term, head_on(&term).glyph == '>');
    pty_send(&term, "\033OQ\033[[A\033[M sw\033[<64;9;9M\033[1;2Sp");
    pty_expect(&term, "Paused");
    pty_send(&term, "p");
    pty_expect_that(&term, !pty_shows(&term, "Paused") && head_on(&term).glyph);
    ck_assert_int_eq(head_on(&term).glyph, '>');
    pty_free(&term);
}
END_TEST

static const struct {
    const char *type, *up, *left;
} arrows[] = {
    {"xterm", "8", "4"},        {"xterm", "\033Ox", "\033Ot"}, {"rxvt", "\033[a", "\033[d"},
    {"vt52", "\033A", "\033D"}, {"wy50", "\013", "\b"},
};

START_TEST(the_keypad_and_each_terminals_own_arrows_steer)
{
    pty term = {0};
    if (run_command(formatted("tput -T %s cr", arrows[_i].type))->status != 0)
        skip_test("this host does not know the terminal %s", arrows[_i].type);
    /* libvterm cannot show the old terminals. Only up and then left leads to all of this food. */
    put_file("m", "food = 9\nlength = 1\nspeed = 2\n#####\n#...#\n###>#\n#####\n");
    setenv("TERM", arrows[_i].type, 1);
    pty_start(&term, "snake -m m");
    pty_expect_that(&term, memchr(term.output, '#', term.output_size));
    pty_send(&term, formatted("%s%s", arrows[_i].up, arrows[_i].left));
    pty_expect_that(&term, strstr(run_snake("--scores")->out, "30  tester"));
    pty_free(&term);
}
END_TEST

START_TEST(a_paste_is_no_command)
{
    pty term = {0};
    begin(&term, "snake -m box --seed 3");
    ck_assert(pty_mode_is_on(&term, 2004));
    pty_send(&term, PASTE("a very quick word\r\033") UP);
    pty_expect_that(&term, head_on(&term).glyph == '^');
    quit(&term);
    pty_free(&term);
}
END_TEST

/* The editor's form has a field for the level's name. */
static void open_text_field(pty *term, const char *environment)
{
    pty_start(term, formatted("env %s snake --edit new.txt", environment));
    pty_expect_that(term, pty_mode_is_on(term, 2004));
    pty_send(term, "e");
    pty_expect(term, "uthor");
    pty_send(term, "\025");
}

START_TEST(a_text_field_takes_a_paste_and_digits_but_no_pasted_newline)
{
    pty term = {0};
    open_text_field(&term, "A=1");
    pty_send(&term, PASTE("quick\033\r word\n") "48\033Or");
    pty_expect(&term, "quick word482");
    ck_assert(pty_shows(&term, "uthor"));
    pty_free(&term);
}
END_TEST

static const char *const lacking[] = {"LANG=xx_XX.UTF-8", "LC_CTYPE=UTF-8"};

START_TEST(accents_can_be_typed_in_a_locale_that_the_host_lacks)
{
    pty term = {0};
    open_text_field(&term, lacking[_i]);
    pty_send(&term, "Zo\xC3\xAB!");
    pty_expect(&term, HAVE_WIDE_CURSES ? "Zo%!" : "Zo?!");
    pty_free(&term);
}
END_TEST

void add_keys_tests(TCase *tests)
{
    tcase_add_test(tests, esc_in_the_last_cell_before_a_wall_pauses);
    tcase_add_test(tests, a_split_arrow_turns_and_its_letters_do_not);
    tcase_add_loop_test(tests, the_keypad_and_each_terminals_own_arrows_steer, 0, COUNT(arrows));
    tcase_add_test(tests, a_paste_is_no_command);
    tcase_add_test(tests, a_text_field_takes_a_paste_and_digits_but_no_pasted_newline);
    tcase_add_loop_test(tests, accents_can_be_typed_in_a_locale_that_the_host_lacks, 0,
                        COUNT(lacking));
}
