#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"map", add_map_tests},
    };
    return run_groups("core/map", groups, COUNT(groups));
}
