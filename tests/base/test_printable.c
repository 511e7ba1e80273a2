#include "base/printable.h"
#include "suites.h"
#include "support/support.h"

/* Escape, a C1 control, a byte that is no UTF-8, a cut character, and marks that reorder text. */
static const char *const unfit[] = {
    "\033", "\xC2\x9B", "\xFF", "\xE8\x9B", "\xE2\x80\xAE\xE2\x80\xAC", "\xE2\x81\xA6\xE2\x81\xA9"};

START_TEST(what_is_not_printable_becomes_question_marks)
{
    snake_text text = snake_text_of(unfit[_i]);
    while (text.size > 0)
        ck_assert_int_eq(text_next(&text), L'?');
}
END_TEST

START_TEST(width_is_in_columns)
{
    ck_assert_int_eq(text_width(snake_text_of("Zo\xC3\xAB")), 3);
    ck_assert_int_eq(text_width(snake_text_of("Zoe\xCC\x88")), 3);
    ck_assert_int_eq(text_width(snake_text_of("\xE8\x9B\x87")), 2);
}
END_TEST

static const struct {
    const char *text;
    int32_t width;
    const char *lines;
} wrappings[] = {
    {"one two three", 7, "one two|three|"},
    {"one two three", 6, "one|two|three|"},
    {"unbroken", 3, "unb|rok|en|"},
    {" leading", 4, " lea|ding|"},
    {"\xE8\x9B\x87\xE8\x9B\x87", 1, "\xE8\x9B\x87|\xE8\x9B\x87|"},
};

START_TEST(lines_break_at_spaces_and_else_where_they_must)
{
    char lines[64] = "";
    for (snake_text text = snake_text_of(wrappings[_i].text); text.size > 0;) {
        const snake_text line = text_take_line(&text, wrappings[_i].width);
        text_append(lines, sizeof lines, "%.*s|", SPREAD(line));
    }
    ck_assert_str_eq(lines, wrappings[_i].lines);
}
END_TEST

void add_printable_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_is_not_printable_becomes_question_marks, 0, COUNT(unfit));
    tcase_add_test(tests, width_is_in_columns);
    tcase_add_loop_test(tests, lines_break_at_spaces_and_else_where_they_must, 0, COUNT(wrappings));
}
