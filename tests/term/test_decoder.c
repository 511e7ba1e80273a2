#include "suites.h"
#include "support/support.h"
#include "term/decoder.h"

#include <string.h>

/* Feeds bytes `gap` apart, and returns how many keys came of them. */
static int32_t decode(const char *bytes, nanos gap, key *keys)
{
    decoder reader = {0};
    nanos now = SECOND;
    int32_t count = 0;
    for (const char *byte = bytes; *byte; byte++, now += gap) {
        if (decoder_expire(&reader, now))
            keys[count++] = (key){.code = K_ESCAPE};
        count += decoder_feed(&reader, (unsigned char)*byte, now, keys + count);
    }
    return count;
}

static const struct {
    const char *bytes;
    key meant;
} known[] = {
    {"\033OA", {.code = K_UP}},
    {"\033[A", {.code = K_UP}},
    {"\033OD", {.code = K_LEFT}},
    {"\033[1;5C", {.code = K_RIGHT}},
    {"\033[3~", {.code = K_DELETE}},
    {"\033[0n", {.code = K_ANSWER}},
    {"\033[O", {.code = K_FOCUS_LOST}},
    {"\033OM", {.code = K_ENTER}},
    {"\xC3\xAB", {.code = 0xEB}},
    {"\033[<0;200;3M", {K_CLICK, 199, 2}},
    {"\033[<32;1;1M", {K_DRAG, 0, 0}},
    {"\033[M aq", {K_CLICK, 64, 80}},
    {"\033[<65;1;1M", {K_WHEEL_DOWN, 0, 0}},
};

START_TEST(a_key_is_the_same_whole_or_split)
{
    for (nanos gap = 0; gap <= 300 * MILLISECOND; gap += 100 * MILLISECOND) {
        key keys[32];
        ck_assert_int_eq(decode(known[_i].bytes, gap, keys), 1);
        ck_assert_mem_eq(&keys[0], &known[_i].meant, sizeof(key));
    }
}
END_TEST

static const char *const strays[] = {
    "\033OP",
    "\033OS",
    "\033Oq",
    "\033O2Q",
    "\033[[A",
    "\033[[D",
    "\033[15;2~",
    "\033[a",
    "\033[23$",
    "\033[I",
    "\033[3A",
    "\033[<0;1;1m",
    "\033[M#wq",
    "\033[?1;2$y",
    "\033[>0;1q",
    "\033[113;5u",
    "\033]11;rgb:aa/dd\a",
    "\033Pqwas\033\\",
    "\033q",
    "\033(A",
    "\033NA",
    "\033[200~quad\033[201~",
    "\033[99999999999999999999;1;2;3;4~",
    "\xFF",
};

START_TEST(no_byte_of_an_unknown_sequence_is_a_key)
{
    key keys[64];
    ck_assert_int_eq(decode(formatted("%sx", strays[_i]), 0, keys), 1);
    ck_assert_int_eq(keys[0].code, 'x');
}
END_TEST

START_TEST(a_lone_escape_is_a_key_and_a_late_arrow_still_an_arrow)
{
    key keys[8];
    ck_assert_int_eq(decode("\033q", 100 * MILLISECOND, keys), 2);
    ck_assert(keys[0].code == K_ESCAPE && keys[1].code == 'q');
    ck_assert_int_eq(decode("\033OA", 700 * MILLISECOND, keys), 2);
    ck_assert(keys[0].code == K_ESCAPE && keys[1].code == K_UP);
    ck_assert_int_eq(decode("\033]qqqqqqqqqq", 300 * MILLISECOND, keys), 4);
}
END_TEST

void add_decoder_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_key_is_the_same_whole_or_split, 0, COUNT(known));
    tcase_add_loop_test(tests, no_byte_of_an_unknown_sequence_is_a_key, 0, COUNT(strays));
    tcase_add_test(tests, a_lone_escape_is_a_key_and_a_late_arrow_still_an_arrow);
}
