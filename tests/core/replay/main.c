#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"replay", add_replay_tests},
    };
    return run_groups("core/replay", groups, COUNT(groups));
}
