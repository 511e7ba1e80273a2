/* --check-map: a line for each good map, and warnings of what its author may not have meant. */
#include "cli/commands.h"
#include "cli/output.h"
#include "store/levels/pack.h"

enum { MOST_WARNINGS = 20 }; /* of one kind, for one map */

typedef struct {
    const char *name;
    size_t count;
} warning_list;

static void print_warning(const snake_error *warning, void *context)
{
    warning_list *list = context;
    if (list->count++ >= MOST_WARNINGS)
        return;
    problem place;
    problem_locate(&place, list->name, warning);
    output_line(stderr, "%.*swarning: %s", (int)place.cause, place.text, warning->message);
}

static void print_rest(const warning_list *list)
{
    if (list->count > MOST_WARNINGS)
        output_line(stderr, "%s: warning: and %zu more like that", list->name,
                    list->count - MOST_WARNINGS);
}

static void warn_of_zone(const char *name, const snake_map *map, const snake_survey *survey,
                         snake_zone zone, int32_t count, const char *what)
{
    if (count == 0)
        return;
    const int32_t width = snake_map_width(map);
    snake_cell first = 0;
    while (survey->zones[first] != zone)
        first++;
    output_line(stderr, "%s: warning: %d floor %s %s, the first in row %d, column %d of the grid",
                name, (int)count, count == 1 ? "cell is" : "cells are", what,
                (int)(first / width + 1), (int)(first % width + 1));
}

static bool report(const char *name, level *opened, const choices *chosen, problem *why)
{
    if (choices_get(chosen, CHOICE_WRAP, false)) {
        snake_map *wrapped = snake_map_unring(opened->map);
        if (!wrapped)
            return PROBLEM_MEMORY(why);
        snake_map_free(opened->map);
        opened->map = wrapped;
    }
    const snake_map *map = opened->map;
    snake_survey *survey = snake_survey_new(map, 1);
    if (!survey)
        return PROBLEM_MEMORY(why);
    output_line(stdout, "%s: ok, %dx%d, %d floor, %d reachable", name, (int)snake_map_width(map),
                (int)snake_map_height(map), (int)survey->floor, (int)survey->reachable);
    fflush(stdout);

    warning_list of_keys = {name, 0};
    snake_map_check_keys(map, print_warning, &of_keys);
    print_rest(&of_keys);
    warning_list of_edges = {name, 0};
    snake_map_check_edges(map, print_warning, &of_edges);
    print_rest(&of_edges);
    warn_of_zone(name, map, survey, SNAKE_ZONE_SEALED, survey->floor - survey->reachable,
                 "in a sealed room that the snake cannot reach");
    warn_of_zone(name, map, survey, SNAKE_ZONE_DEAD_END, survey->dead_ends,
                 "in a dead end that the snake cannot leave");
    snake_survey_free(survey);
    return true;
}

static bool check_level(const char *name, const choices *chosen, problem *why)
{
    level opened;
    if (!level_open(&opened, name, LEVELS_ANYWHERE, why))
        return false;
    const bool ok = report(name, &opened, chosen, why);
    level_close(&opened);
    return ok;
}

static bool check_level_of_pack(const pack *levels, int32_t index, const choices *chosen,
                                problem *why)
{
    level opened;
    if (!pack_open_level(levels, index, &opened, why))
        return false;
    const bool ok = report(opened.path[0] ? opened.path : opened.name, &opened, chosen, why);
    level_close(&opened);
    return ok;
}

static bool check_pack(const char *name, const choices *chosen, problem *why)
{
    pack levels;
    if (!pack_open(&levels, name, LEVELS_ANYWHERE, why))
        return false;
    const int32_t count = levels.count;
    int32_t broken = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!check_level_of_pack(&levels, i, chosen, why)) {
            output_problem(why);
            broken++;
        }
    }
    pack_close(&levels);
    if (broken > 0)
        return PROBLEM(why, name, "%d of its %d levels cannot be played", (int)broken, (int)count);
    return true;
}

static bool check(const char *name, const choices *chosen, problem *why)
{
    if (pack_is_named(name, LEVELS_ANYWHERE))
        return check_pack(name, chosen, why);
    return check_level(name, chosen, why);
}

int command_check_map(const options *given)
{
    return for_each_file(given, check);
}
