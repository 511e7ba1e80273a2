/* What the commands that report on files share. */
#include "cli/commands.h"

#include "cli/output.h"

#include <stdlib.h>

int for_each_file(const options *given, bool (*check)(const char *, const choices *, problem *))
{
    int status = EXIT_SUCCESS;
    for (int32_t i = 0; i < given->file_count; i++) {
        problem why;
        if (!check(given->files[i], &given->chosen, &why)) {
            output_problem(&why);
            status = EXIT_PROBLEM;
        }
    }
    return status;
}
