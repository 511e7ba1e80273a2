#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"decoder", add_decoder_tests},
        {"system", add_system_tests},
        {"waiter", add_waiter_tests},
    };
    return run_groups("term", groups, COUNT(groups));
}
