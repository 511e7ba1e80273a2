#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"commands", add_commands_tests},
    };
    return run_groups("cli", groups, COUNT(groups));
}
