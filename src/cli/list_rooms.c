/* --who. */
#include "cli/commands.h"

#include "cli/output.h"
#include "cli/request.h"
#include "room/lobby/who.h"

#include <stdlib.h>

static who_asker *open_asker(const options *given, problem *why)
{
    char via[DESTINATION_SIZE];
    ssh_tunnel *tunnel = NULL;
    if (!request_log_in(given, via, &tunnel, why))
        return NULL;
    return who_open(given->room, tunnel ? &tunnel->target : NULL, tunnel, why);
}

int command_who(const options *given)
{
    problem why;
    who_asker *asker = open_asker(given, &why);
    const bool has_answer = asker && who_wait(asker, &why);
    if (!has_answer)
        output_problem(&why);
    for (int32_t i = 0; has_answer && i < who_rooms(asker)->count; i++) {
        const who_room *room = &who_rooms(asker)->rooms[i];
        if (who_is_empty(room))
            continue;
        char line[WHO_LINE_SIZE];
        who_describe(room, line);
        output_line(stdout, "%s", line);
    }
    who_close(asker);
    return has_answer ? EXIT_SUCCESS : EXIT_PROBLEM;
}
