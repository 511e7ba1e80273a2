#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"dialog", add_dialog_tests},
        {"form", add_form_tests},
        {"help", add_help_tests},
    };
    return run_groups("ui/screens", groups, COUNT(groups));
}
