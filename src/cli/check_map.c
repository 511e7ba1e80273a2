/* --check-map: a line for each good map, and warnings of what its author may not have meant. */
#include "base/numbers.h"
#include "base/printable.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "session/plan/plan.h"
#include "store/levels/pack_edit.h"

#include <stdarg.h>

enum { MOST_WARNINGS = 20 }; /* of one kind, for one map */
enum { MOST_AUTOPILOT_MOVES = 10000 };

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

/* ---- What a pack's index says of a level ---- */

PRINTF_LIKE(3)
static void warn_of_entry(const char *map_path, pack_entry entry, const char *format, ...)
{
    char cause[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    output_line(stderr, "%.*s" PACK_INDEX_FILE ":%d: warning: %s", file_folder_length(map_path),
                map_path, (int)entry.line, cause);
}

/* The campaign's game of a level, after the autopilot has played it. NULL if memory runs out. */
static snake_game *let_autopilot_play(const snake_map *map, pack_entry entry)
{
    const campaign_level in_pack = campaign_trial_level(map, entry);
    game_plan plan;
    problem ignored;
    if (!plan_trial(&plan, map, &in_pack, UNSET, (moment){0}, &ignored))
        return NULL;
    snake_game *game = snake_game_new(plan.map, &plan.rules, plan.seed, NULL);
    snake_pilot *pilot = game ? snake_pilot_new(game, 0, SNAKE_HARD) : NULL;
    while (pilot && snake_game_state(game) == SNAKE_PLAYING &&
           snake_game_moves(game) < MOST_AUTOPILOT_MOVES)
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, NULL);
    snake_pilot_free(pilot);
    plan_free(&plan);
    return game;
}

/* A move eats one piece at most, so a par below the goal is impossible, unless the board is full
 * sooner. Above that, only playing tells: good runs are within a few tenths of the autopilot's, so
 * a par of less than half its moves is likely a mistake. But the autopilot shuns dead ends, so with
 * those it is no measure. */
static void check_par(const level *opened, pack_entry entry, bool has_dead_ends)
{
    const int32_t goal = pack_index_goal(entry.goal, opened->map);
    const int32_t par = entry.par;
    snake_game *game = let_autopilot_play(opened->map, entry);
    if (!game)
        return;
    const int32_t fills_board = snake_game_room(game) - snake_game_rules(game)->length;
    const int32_t moves = (int32_t)snake_game_moves(game);
    const int32_t pieces = min_of(goal, fills_board);
    if (par < pieces)
        warn_of_entry(opened->path, entry,
                      "the par of %s is impossible: %d move%s cannot eat %d pieces; clear the "
                      "level in the editor's test to set it",
                      opened->name, (int)par, plural(par), (int)pieces);
    else if (!has_dead_ends && snake_game_state(game) == SNAKE_WON && par < moves / 2)
        warn_of_entry(opened->path, entry,
                      "the par of %s may be impossible: it is %d, and the autopilot needs %d "
                      "moves; clear the level in the editor's test to set it",
                      opened->name, (int)par, (int)moves);
    snake_game_free(game);
}

static void check_entry(const level *opened, bool has_dead_ends)
{
    pack_entry entry;
    if (!pack_find_entry(opened->path, &entry))
        return;
    const int32_t goal = pack_index_goal(entry.goal, opened->map);
    if (entry.goal > 0 && goal != entry.goal)
        warn_of_entry(opened->path, entry,
                      "the goal of %d has no effect, since %s has its own 'goal = %d'; delete "
                      "that line, or write 0 here",
                      (int)entry.goal, file_name_of(opened->path), (int)goal);
    if (entry.par > 0)
        check_par(opened, entry, has_dead_ends);
}

/* ---- Maps and packs ---- */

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
    if (!choices_get(chosen, CHOICE_WRAP, false)) /* with which no par counts */
        check_entry(opened, survey->dead_ends > 0);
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
