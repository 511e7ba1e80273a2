#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"endings", add_endings_tests},     {"keys", add_keys_tests},
        {"questions", add_questions_tests}, {"link", add_link_tests},
        {"sound", add_sound_tests},         {"terminals", add_terminals_tests},
        {"tiny", add_tiny_tests},
    };
    return run_groups("pty", groups, COUNT(groups));
}
