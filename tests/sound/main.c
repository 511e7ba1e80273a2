#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"synth", add_synth_tests},
    };
    return run_groups("sound", groups, COUNT(groups));
}
