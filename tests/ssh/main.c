/* Through a real sshd on loopback. Skipped where there is none: installing one starts a server,
 * which is not for a test command to decide. */
#include "suites.h"
#include "support/sshd.h"

#include <stdio.h>

enum { SKIPPED = 77 };

int main(void)
{
    static const test_group groups[] = {
        {"terminal", add_terminal_tests}, {"via", add_via_tests}, {"guest", add_guest_tests}};
    if (sshd_is_installed())
        return run_groups("ssh", groups, COUNT(groups));
    puts("These tests need OpenSSH's server and client.");
    return SKIPPED;
}
