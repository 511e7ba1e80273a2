#include "suites.h"
#include "support/support.h"

int main(void)
{
    static const test_group groups[] = {
        {"decoder", add_decoder_tests}, {"editor", add_editor_tests},
        {"keeping", add_keeping_tests}, {"menu", add_menu_tests},
        {"play", add_play_tests},       {"synth", add_synth_tests},
    };
    return run_groups("ui", groups, COUNT(groups));
}
