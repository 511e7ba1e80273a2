#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"alone", add_alone_tests},
        {"company", add_company_tests},
        {"rivals", add_rival_tests},
    };
    return run_groups("core/pilot", groups, COUNT(groups));
}
