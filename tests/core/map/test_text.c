#include "samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

START_TEST(copied_text_is_whole_and_free_of_controls)
{
    char copy[8];
    snake_text_copy(snake_text_of("a\033\xC2\x9B"
                                  "bc\xC3\xA9"),
                    copy, sizeof copy);
    ck_assert_str_eq(copy, "a   bc");
}
END_TEST

START_TEST(a_message_has_only_printable_utf8)
{
    const char *text = "speed = é\033\xC2\x9B\xE9\xC0\x80\xED\xA0\x80蛇\n..\n";
    snake_error error;
    ck_assert_ptr_null(snake_map_parse(text, strlen(text), &error));
    assert_has(error.message, "'é?????????蛇'");
}
END_TEST

void add_text_tests(TCase *tests)
{
    tcase_add_test(tests, copied_text_is_whole_and_free_of_controls);
    tcase_add_test(tests, a_message_has_only_printable_utf8);
}
