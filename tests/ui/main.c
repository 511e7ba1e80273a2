#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"random", add_random_tests},
        {"released", add_released_tests},
        {"settings", add_settings_tests},
    };
    return run_groups("ui", groups, COUNT(groups));
}
