#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"cells", add_cell_tests},    {"views", add_view_tests},   {"effects", add_effect_tests},
        {"chrome", add_chrome_tests}, {"pixels", add_pixel_tests}, {"render", add_render_tests},
    };
    return run_groups("ui/draw", groups, COUNT(groups));
}
