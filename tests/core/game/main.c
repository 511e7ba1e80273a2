#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"model", add_model_tests},
        {"rules", add_rules_tests},
    };
    return run_groups("core/game", groups, COUNT(groups));
}
