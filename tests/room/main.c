#include "suites.h"

int main(void)
{
    static const test_group groups[] = {
        {"fairness", add_fairness_tests},
        {"seats", add_seat_tests},
        {"manners", add_manners_tests},
    };
    return run_groups("room", groups, COUNT(groups));
}
