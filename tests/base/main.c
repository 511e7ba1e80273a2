#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {{"printable", add_printable_tests}};
    return run_groups("base", groups, COUNT(groups));
}
