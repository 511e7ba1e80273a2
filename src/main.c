/* Wiring and exit status. */
#include "cli/bots.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "cli/output.h"
#include "cli/via.h"
#include "room/lobby/server_process.h"
#include "room/via/jump.h"
#include "room/via/ssh.h"
#include "sound/device.h"
#include "term/loop.h"
#include "term/signals.h"
#include "term/system.h"

#include <stdlib.h>
#include <string.h>

static int serve_room(int argc, char **argv)
{
    system_use_utf8();
    return server_process_main(argc, argv, system_entropy());
}

/* The game starts its helper processes as itself, with one of these options first. */
static const struct {
    const char *option;
    int (*run)(int argc, char **argv);
} helpers[] = {
    {DEVICE_OPTION, device_main},
    {JUMP_OPTION, jump_main},
    {SERVER_OPTION, serve_room},
    {VIA_OPTION, via_main},
};

static int on_terminal(const options *given)
{
    app ui;
    problem why;
    int ending = 0;
    system_use_terminal_charset();
    app_init(&ui);
    ui.entropy = system_entropy();
    loop_set_clock(&ui);
    if (!bots_create(&ui.bots, given, &why) || !launch(&ui, given, &why))
        app_fail(&ui, &why);
    else if (ui.screens.top)
        ending = loop_run(&ui);
    app_free(&ui);
    if (ui.report.farewell[0])
        output_line(stdout, "%s", ui.report.farewell);
    if (ui.report.for_a_friend[0])
        output_line(stdout, "%s", ui.report.for_a_friend);
    if (ui.report.trouble.text[0])
        output_problem(&ui.report.trouble);
    fflush(stdout);
    bots_finish(&ui.bots);
    if (ending)
        signals_die(ending);
    return ui.report.failed ? EXIT_PROBLEM : EXIT_SUCCESS;
}

static int play_bots_in_room(const options *given)
{
    return bots_play_in_room(given, system_entropy());
}

static int print_help(const options *given)
{
    (void)given;
    options_print_help(stdout);
    return EXIT_SUCCESS;
}

static int print_version(const options *given)
{
    (void)given;
    puts("snake " PACKAGE_VERSION);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    static int (*const reports[COMMAND_COUNT])(const options *) = {
        [COMMAND_CHECK_MAP] = command_check_map,
        [COMMAND_LIST_MAPS] = command_list_maps,
        [COMMAND_SCORES] = command_scores,
        [COMMAND_VERIFY] = command_verify,
        [COMMAND_SIMULATE] = command_simulate,
        [COMMAND_BOTS_IN_ROOM] = play_bots_in_room,
        [COMMAND_HELP] = print_help,
        [COMMAND_WHO] = command_who,
        [COMMAND_VERSION] = print_version,
    };
    for (int32_t i = 0; i < COUNT(helpers); i++)
        if (argc > 1 && strcmp(argv[1], helpers[i].option) == 0)
            return helpers[i].run(argc, argv);

    options given;
    problem why;
    if (!options_parse(&given, argc, (const char **)argv, &why)) {
        system_use_terminal_charset();
        output_problem(&why);
        return EXIT_USAGE;
    }
    if (!reports[given.what])
        return via_is_asked_of_kiosk(&given) ? via_serve(&given) : on_terminal(&given);

    /* Reports quote files, which are UTF-8, and scripts read them in any locale. */
    system_use_utf8();
    const int status = reports[given.what](&given);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    problem_from_errno(&why, "standard output");
    output_problem(&why);
    return EXIT_PROBLEM;
}
