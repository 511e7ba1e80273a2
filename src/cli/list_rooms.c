/* --who. */
#include "cli/list_rooms.h"

#include "cli/output.h"
#include "room/who.h"

#include <stdlib.h>

enum { PATIENCE_MS = 500 };

int command_who(const options *given)
{
    who_list list;
    problem why;
    if (!who_ask(given->room, PATIENCE_MS, &list, &why)) {
        output_problem(&why);
        return EXIT_PROBLEM;
    }
    for (int32_t i = 0; i < list.count; i++) {
        char line[WHO_LINE_SIZE];
        who_describe(&list.rooms[i], line);
        output_line(stdout, "%s", line);
    }
    free(list.rooms);
    return EXIT_SUCCESS;
}
