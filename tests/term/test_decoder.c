#include "suites.h"
#include "support/support.h"
#include "term/decoder.h"

#define PASTE(text) "\033[200~" text "\033[201~"

/* A decoder with a clock, and the keys that have come out of it. */
typedef struct {
    decoder reader;
    nanos now;
    key keys[512];
    int32_t count;
} trial;

static void pass_time(trial *test, nanos time)
{
    test->now += time;
    const key expired = decoder_expire(&test->reader, test->now);
    if (expired.code)
        test->keys[test->count++] = expired;
}

/* Feeds bytes, with `gap` after each. */
static void feed(trial *test, const char *bytes, nanos gap)
{
    for (const char *byte = bytes; *byte; byte++) {
        key *next = &test->keys[test->count];
        test->count += decoder_feed(&test->reader, (unsigned char)*byte, test->now, next);
        pass_time(test, gap);
    }
}

static key last_key(const trial *test)
{
    ck_assert_int_gt(test->count, 0);
    return test->keys[test->count - 1];
}

static const struct {
    const char *bytes;
    int32_t code, x, y;
} known[] = {
    {"\033OA", K_UP, 0, 0},
    {"\033[A", K_UP, 0, 0},
    {"\033OD", K_LEFT, 0, 0},
    {"\033[1;5C", K_RIGHT, 0, 0},
    {"\033[a", K_UP, 0, 0},
    {"\033[d", K_LEFT, 0, 0},
    {"\033Ob", K_DOWN, 0, 0},
    {"\033Ox", '8', 0, 0},
    {"\033Oq", '1', 0, 0},
    {"\033On", '.', 0, 0},
    {"\033[3~", K_DELETE, 0, 0},
    {"\033[6;2~", K_PAGE_DOWN, 0, 0},
    {"\033[0n", K_ANSWER, 0, 0},
    {"\033[2;1R", K_ANSWER, 1, 0},
    {"\033[8;20R", K_ANSWER, 140, 0},
    {"\033[O", K_FOCUS_LOST, 0, 0},
    {"\033[I", K_FOCUS_GAINED, 0, 0},
    {"\033OM", K_ENTER, 0, 0},
    {"\xC3\xAB", 0xEB, 0, 0},
    {"\033[<0;200;3M", K_CLICK, 199, 2},
    {"\033[<2;1;2M", K_RIGHT_CLICK, 0, 1},
    {"\033[<32;1;1M", K_DRAG, 0, 0},
    {"\033[M aq", K_CLICK, 64, 80},
    {"\033[<64;1;1M", K_WHEEL_UP, 0, 0},
    {"\033[<65;1;1M", K_WHEEL_DOWN, 0, 0},
};

START_TEST(a_key_is_the_same_whole_or_split_by_a_slow_link)
{
    for (nanos gap = 0; gap <= 300 * MILLISECOND; gap += 100 * MILLISECOND) {
        trial test = {.reader = {.round_trip = 2 * gap}};
        feed(&test, known[_i].bytes, gap);
        ck_assert_int_eq(test.count, 1);
        ck_assert_int_eq(test.keys[0].code, known[_i].code);
        ck_assert_int_eq(test.keys[0].x, known[_i].x);
        ck_assert_int_eq(test.keys[0].y, known[_i].y);
    }
}
END_TEST

START_TEST(a_late_tail_never_acts_as_letters)
{
    static const nanos delays[] = {60 * MILLISECOND, 700 * MILLISECOND, 30 * SECOND};
    for (int32_t i = 0; i < COUNT(delays); i++) {
        trial test = {0};
        feed(&test, formatted("%c", known[_i].bytes[0]), delays[i]);
        feed(&test, known[_i].bytes + 1, 0);
        ck_assert_int_eq(last_key(&test).code, known[_i].code);
        ck_assert(test.count == 1 || (test.count == 2 && test.keys[0].code == K_ESCAPE));
    }
}
END_TEST

START_TEST(an_arrow_survives_a_stall_but_alt_bracket_swallows_no_command)
{
    trial test = {0};
    feed(&test, "\033[", 0);
    pass_time(&test, 30 * SECOND);
    feed(&test, "A\033[", 0);
    pass_time(&test, 30 * SECOND);
    feed(&test, "q", 0);
    ck_assert_int_eq(test.count, 2);
    ck_assert(test.keys[0].code == K_UP && test.keys[1].code == 'q');
}
END_TEST

START_TEST(a_capital_o_long_after_esc_is_a_letter)
{
    trial test = {0};
    feed(&test, "\033", 5 * SECOND);
    feed(&test, "OA", 100 * MILLISECOND);
    ck_assert_int_eq(test.count, 3);
    ck_assert(test.keys[1].code == 'O' && test.keys[2].code == 'A');
}
END_TEST

static const char *const strays[] = {
    "\033OP",
    "\033OS",
    "\033O2Q",
    "\033[[A",
    "\033[[D",
    "\033[15;2~",
    "\033[23$",
    "\033[E",
    "\033[1;2R", /* F3 with Shift */
    "\033[3A",
    "\033[<0;1;1m",
    "\033[<1;1;1M",
    "\033[<128;1;1M",
    "\033[M#wq",
    "\033[?1;2$y",
    "\033[?1;2c",
    "\033[>0;1q",
    "\033[113;5u",
    "\033]11;rgb:aa/dd\a",
    "\033Pqwas\033\\",
    "\033q",
    "\033(A",
    "\033NA",
    "\033[99999999999999999999;1;2;3;4~",
    "\033[1;1111111111111111111111111111111111111111A",
    "\xFF",
    "\xC3",
};

START_TEST(no_byte_of_an_unknown_sequence_is_a_key)
{
    trial test = {0};
    feed(&test, formatted("%sx", strays[_i]), 0);
    ck_assert_int_eq(test.count, 1);
    ck_assert_int_eq(test.keys[0].code, 'x');
}
END_TEST

START_TEST(esc_is_quick_at_the_console_and_waits_in_proportion_on_a_link)
{
    trial near = {0};
    feed(&near, "\033", 30 * MILLISECOND);
    ck_assert_int_eq(last_key(&near).code, K_ESCAPE);
    ck_assert_int_eq(decoder_due(&near.reader), NEVER);

    trial far = {.reader = {.round_trip = 300 * MILLISECOND}};
    feed(&far, "\033", 150 * MILLISECOND);
    ck_assert_int_eq(far.count, 0);
    pass_time(&far, 30 * MILLISECOND);
    ck_assert_int_eq(last_key(&far).code, K_ESCAPE);
}
END_TEST

START_TEST(esc_keeps_its_place_among_keys_and_answers)
{
    static const int32_t order[] = {K_ANSWER, K_ESCAPE, K_ANSWER, K_ESCAPE, 'q', K_ESCAPE, K_ENTER};
    trial test = {.reader = {.round_trip = 300 * MILLISECOND}};
    feed(&test, "\033[0n\033\033[0n", 0);
    feed(&test, "\033q", 100 * MILLISECOND);
    feed(&test, "\033\r", 0);
    ck_assert_int_eq(test.count, COUNT(order));
    for (int32_t i = 0; i < COUNT(order); i++)
        ck_assert_int_eq(test.keys[i].code, order[i]);
}
END_TEST

START_TEST(a_string_that_never_ends_does_not_lock_the_keyboard)
{
    trial test = {0};
    feed(&test, "\033]", 0);
    feed(&test, "qqqqqqqqqq", 300 * MILLISECOND);
    ck_assert_int_eq(test.count, 3);
}
END_TEST

START_TEST(a_paste_gives_only_its_printable_characters)
{
    static const int32_t text[] = {'Z', 'o', 0xEB, ' ', 'q'};
    trial test = {0};
    feed(&test, PASTE("Z\ro\n\t\x7F\023\xC3\xAB\033[A\033\033\r \xC2\x9Bq\033") "p", 0);
    ck_assert_int_eq(test.count, COUNT(text) + 1);
    for (int32_t i = 0; i < COUNT(text); i++)
        ck_assert(test.keys[i].code == text[i] && test.keys[i].pasted);
    ck_assert(last_key(&test).code == 'p' && !last_key(&test).pasted);
}
END_TEST

START_TEST(an_answer_in_a_paste_is_still_an_answer)
{
    trial test = {0};
    feed(&test, PASTE("\033[0n"), 0);
    ck_assert(last_key(&test).code == K_ANSWER && !last_key(&test).pasted);
}
END_TEST

START_TEST(a_long_slow_paste_stays_a_paste)
{
    trial test = {0};
    feed(&test, "\033[200~", 0);
    for (int32_t i = 0; i < 400; i++)
        feed(&test, "q", i % 100 == 0 ? SECOND : 2 * MILLISECOND);
    ck_assert_int_eq(test.count, 400);
    for (int32_t i = 0; i < test.count; i++)
        ck_assert(test.keys[i].pasted);
}
END_TEST

START_TEST(a_paste_that_never_ends_does_not_lock_the_keyboard)
{
    trial test = {0};
    feed(&test, "\033[200~abc", 0);
    while (test.now < 4 * SECOND) /* a key is held down */
        feed(&test, "q", 33 * MILLISECOND);
    ck_assert(!last_key(&test).pasted);
}
END_TEST

START_TEST(old_terminals_have_their_own_arrows)
{
    trial vt52 = {.reader = {.old_arrows = {{K_UP, true, 'A'}}}};
    feed(&vt52, "\033AA", 0);
    ck_assert(vt52.count == 2 && vt52.keys[0].code == K_UP && vt52.keys[1].code == 'A');

    trial wyse = {.reader = {.old_arrows = {{K_LEFT, false, '\b'}, {K_DOWN, false, '\n'}}}};
    feed(&wyse, "\b\n\r", 0);
    wyse.reader.typing = true;
    feed(&wyse, "\b", 0);
    ck_assert(wyse.keys[0].code == K_LEFT && wyse.keys[1].code == K_DOWN);
    ck_assert(wyse.keys[2].code == K_ENTER && wyse.keys[3].code == K_BACKSPACE);
}
END_TEST

void add_decoder_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_key_is_the_same_whole_or_split_by_a_slow_link, 0, COUNT(known));
    tcase_add_loop_test(tests, a_late_tail_never_acts_as_letters, 0, COUNT(known));
    tcase_add_test(tests, an_arrow_survives_a_stall_but_alt_bracket_swallows_no_command);
    tcase_add_test(tests, a_capital_o_long_after_esc_is_a_letter);
    tcase_add_loop_test(tests, no_byte_of_an_unknown_sequence_is_a_key, 0, COUNT(strays));
    tcase_add_test(tests, esc_is_quick_at_the_console_and_waits_in_proportion_on_a_link);
    tcase_add_test(tests, esc_keeps_its_place_among_keys_and_answers);
    tcase_add_test(tests, a_string_that_never_ends_does_not_lock_the_keyboard);
    tcase_add_test(tests, a_paste_gives_only_its_printable_characters);
    tcase_add_test(tests, an_answer_in_a_paste_is_still_an_answer);
    tcase_add_test(tests, a_long_slow_paste_stays_a_paste);
    tcase_add_test(tests, a_paste_that_never_ends_does_not_lock_the_keyboard);
    tcase_add_test(tests, old_terminals_have_their_own_arrows);
}
