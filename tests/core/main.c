#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"map", add_map_tests},       {"model", add_model_tests}, {"pilot", add_pilot_tests},
        {"replay", add_replay_tests}, {"rules", add_rules_tests},
    };
    return run_groups("core", groups, COUNT(groups));
}
