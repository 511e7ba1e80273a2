#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"menu", add_menu_tests},     {"unfinished", add_unfinished_tests},
        {"picker", add_picker_tests}, {"campaign", add_campaign_tests},
        {"scores", add_score_tests},  {"friends", add_friends_tests},
        {"sizes", add_size_tests},
    };
    return run_groups("ui/menu", groups, COUNT(groups));
}
