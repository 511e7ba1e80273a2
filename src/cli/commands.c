/* The commands that report on files. */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/output.h"
#include "session/setup.h"
#include "store/replays.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNINGS = 20, NAME_COLUMNS = 16 };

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

static bool verify(const char *path, const choices *chosen, problem *why)
{
    snake_game *game = NULL;
    snake_replay *replay = replays_load(path, &game, why);
    (void)chosen;
    if (!replay)
        return false;
    output_line(stdout, "%s: ok, score %" PRId64 ", %" PRId64 " moves", path,
                snake_game_player(game, 0)->score, snake_game_moves(game));
    snake_game_free(game);
    snake_replay_free(replay);
    return true;
}

static int for_each_file(const options *given,
                         bool (*check)(const char *, const choices *, problem *))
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

int command_verify(const options *given)
{
    return for_each_file(given, verify);
}

static void list_level(const char *name, level_scope scope)
{
    level opened;
    problem why;
    char size[32];
    output_text(stdout, snake_text_of(name), NAME_COLUMNS);
    if (!level_open(&opened, name, scope, &why)) {
        output_line(stdout, "  broken: %s", why.text);
        return;
    }
    snprintf(size, sizeof size, "%dx%d", (int)snake_map_width(opened.map),
             (int)snake_map_height(opened.map));
    output_line(stdout, "  %-9s  %s%s", size, opened.title, opened.path[0] ? " (yours)" : "");
    level_close(&opened);
}

int command_list_maps(const options *given)
{
    file_list own;
    problem why;
    const bool ok = levels_list_own(&own, &why);
    (void)given;
    for (int32_t i = 0; i < levels_builtin_count(); i++)
        if (!file_list_has(&own, levels_builtin(i)->name))
            list_level(levels_builtin(i)->name, LEVELS_BUILTIN);
    for (int32_t i = 0; i < own.count; i++)
        list_level(own.names[i], LEVELS_NAMED);
    file_list_free(&own);
    if (!ok)
        output_problem(&why);
    return ok ? EXIT_SUCCESS : EXIT_PROBLEM;
}

static void print_table(const score *entries, int32_t count)
{
    char rules[TABLE_KEY_SIZE * 2];
    score_describe_table(entries, rules, sizeof rules);
    output_line(stdout, "%.*s: %s", SPREAD(entries->level), rules);
    for (int32_t i = 0; i < count; i++) {
        printf("%3d. %7" PRId64 "  ", (int)i + 1, entries[i].points);
        output_text(stdout, entries[i].player, NAME_COLUMNS);
        printf("  length %-5d  ", (int)entries[i].length);
        output_text(stdout, (snake_text){entries[i].date.at, sizeof "YYYY-MM-DD" - 1}, 0);
        putchar('\n');
    }
}

int command_scores(const options *given)
{
    scores all;
    problem why;
    (void)given;
    if (!scores_load(&all, NULL, &why)) {
        output_problem(&why);
        return EXIT_PROBLEM;
    }
    if (all.count == 0)
        puts("No scores yet.");
    for (int32_t first = 0, end = 0; first < all.count; first = end) {
        end = scores_table_end(&all, first);
        if (first > 0)
            putchar('\n');
        print_table(all.entries + first, end - first);
    }
    if (all.damaged > 0) {
        problem_set(
            &why, NULL,
            "the score file has damaged lines (%d); the next save moves them to scores.damaged",
            (int)all.damaged);
        output_problem(&why);
    }
    scores_free(&all);
    return EXIT_SUCCESS;
}
