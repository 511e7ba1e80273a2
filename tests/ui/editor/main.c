#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"editor", add_editor_tests}, {"saving", add_saving_tests},   {"drafts", add_drafts_tests},
        {"packs", add_packs_tests},   {"history", add_history_tests},
    };
    return run_groups("ui/editor", groups, COUNT(groups));
}
