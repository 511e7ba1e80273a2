#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"fairness", add_fairness_tests}, {"keeping", add_keeping_tests},
        {"glide", add_glide_tests},       {"grace", add_grace_tests},
        {"link", add_link_tests},         {"modes", add_modes_tests},
        {"packs", add_packs_tests},       {"play", add_play_tests},
        {"replay", add_replay_tests},     {"lessons", add_lessons_tests},
        {"result", add_result_tests},     {"steps", add_steps_tests},
    };
    return run_groups("ui/play", groups, COUNT(groups));
}
