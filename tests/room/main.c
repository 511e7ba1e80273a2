#include "suites.h"

int main(void)
{
    static const test_group groups[] = {
        {"timing", add_timing_tests},     {"seats", add_seat_tests},
        {"names", add_name_tests},        {"manners", add_manners_tests},
        {"trouble", add_trouble_tests},   {"accounts", add_account_tests},
        {"fairness", add_fairness_tests}, {"matches", add_match_tests},
    };
    return run_groups("room", groups, COUNT(groups));
}
