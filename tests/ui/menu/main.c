#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"menu", add_menu_tests},
    };
    return run_groups("ui/menu", groups, COUNT(groups));
}
