#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"cells", add_cells_tests},     {"reading", add_reading_tests}, {"keys", add_keys_tests},
        {"writing", add_writing_tests}, {"text", add_text_tests},
    };
    return run_groups("core/map", groups, COUNT(groups));
}
