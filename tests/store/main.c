#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"best_runs", add_best_runs_tests},
        {"files", add_files_tests},
        {"levels", add_levels_tests},
        {"packs", add_packs_tests},
        {"settings_files", add_settings_files_tests},
        {"progress", add_progress_tests},
        {"ranking", add_ranking_tests},
        {"released", add_released_tests},
        {"replays", add_replays_tests},
        {"scores", add_scores_tests},
        {"unfinished", add_unfinished_tests},
    };
    return run_groups("store", groups, COUNT(groups));
}
