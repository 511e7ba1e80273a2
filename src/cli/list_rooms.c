/* --who. */
#include "cli/list_rooms.h"

#include "cli/output.h"
#include "room/who.h"
#include "ui/settings.h"

#include <stdlib.h>

static void complain(const problem *complaint, const char *path, void *context)
{
    (void)path;
    (void)context;
    output_problem(complaint);
}

/* A kiosk's players may not use the account's ssh keys. */
static who_asker *open_asker(const options *given, problem *why)
{
    user_settings set;
    settings_init(&set);
    if (!given->kiosk)
        settings_load(&set, complain, NULL);
    choices_overlay(&set.defaults, &given->chosen);
    const char *via = set.defaults.via;
    ssh_tunnel *tunnel = via[0] ? ssh_log_in(via, why) : NULL;
    return via[0] && !tunnel ? NULL : who_open(given->room, via, tunnel, why);
}

int command_who(const options *given)
{
    problem why;
    who_asker *asker = open_asker(given, &why);
    const bool has_answer = asker && who_wait(asker, &why);
    if (!has_answer)
        output_problem(&why);
    for (int32_t i = 0; has_answer && i < who_rooms(asker)->count; i++) {
        char line[WHO_LINE_SIZE];
        who_describe(&who_rooms(asker)->rooms[i], line);
        output_line(stdout, "%s", line);
    }
    who_close(asker);
    return has_answer ? EXIT_SUCCESS : EXIT_PROBLEM;
}
