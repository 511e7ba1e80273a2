#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"pilot", add_pilot_tests},
    };
    return run_groups("core/pilot", groups, COUNT(groups));
}
