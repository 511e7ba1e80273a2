/* The commands that report on files. */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/output.h"
#include "session/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNINGS = 20 };

typedef struct {
    const char *name;
    int32_t warnings;
} checked_map;

static void warn(const snake_error *warning, void *context)
{
    checked_map *checked = context;
    problem place;
    problem_locate(&place, checked->name, warning);
    if (checked->warnings++ < MOST_WARNINGS)
        output_line(stderr, "%.*swarning: %s", (int)place.cause, place.text, warning->message);
}

static void warn_of_zone(const char *name, const snake_map *map, const snake_survey *survey,
                         snake_zone zone, int32_t count, const char *what)
{
    const int32_t width = snake_map_width(map);
    if (count == 0)
        return;
    snake_cell first = 0;
    while (survey->zones[first] != zone)
        first++;
    output_line(stderr, "%s: warning: %d floor %s %s, the first in row %d, column %d of the grid",
                name, (int)count, count == 1 ? "cell is" : "cells are", what,
                (int)(first / width + 1), (int)(first % width + 1));
}

static bool check_map(const char *name, const choices *chosen, problem *why)
{
    level opened;
    const bool ok =
        level_open(&opened, name, LEVELS_ANYWHERE, why) && setup_wrap(&opened, chosen, NULL, why);
    snake_survey *survey = ok ? snake_survey_new(opened.map, 1) : NULL;
    if (survey) {
        output_line(stdout, "%s: ok, %dx%d, %d floor, %d reachable", name,
                    (int)snake_map_width(opened.map), (int)snake_map_height(opened.map),
                    (int)survey->floor, (int)survey->reachable);
        fflush(stdout);
        snake_map_check_keys(opened.map, warn, &(checked_map){name, 0});
        warn_of_zone(name, opened.map, survey, SNAKE_ZONE_SEALED, survey->floor - survey->reachable,
                     "in a sealed room that the snake cannot reach");
        warn_of_zone(name, opened.map, survey, SNAKE_ZONE_DEAD_END, survey->dead_ends,
                     "in a dead end that the snake cannot leave");
    }
    const bool surveyed = survey != NULL;
    snake_survey_free(survey);
    level_close(&opened);
    return ok && (surveyed || PROBLEM_MEMORY(why));
}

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

int command_check_map(const options *given)
{
    return for_each_file(given, check_map);
}
