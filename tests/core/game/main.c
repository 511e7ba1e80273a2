#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"arena", add_arena_tests},   {"alone", add_alone_tests}, {"many", add_many_snakes_tests},
        {"model", add_model_tests},   {"rules", add_rules_tests}, {"stakes", add_stakes_tests},
        {"twists", add_twists_tests},
    };
    return run_groups("core/game", groups, COUNT(groups));
}
