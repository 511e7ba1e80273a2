#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"files", add_files_tests},
        {"scores", add_scores_tests},
    };
    return run_groups("store", groups, COUNT(groups));
}
