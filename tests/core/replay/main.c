#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"mail", add_mail_tests},
        {"replay", add_replay_tests},
    };
    return run_groups("core/replay", groups, COUNT(groups));
}
