#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"plan", add_plan_tests},
        {"timeline", add_timeline_tests},
    };
    return run_groups("session", groups, COUNT(groups));
}
