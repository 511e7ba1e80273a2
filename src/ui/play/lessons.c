/* What a player is told before the first move: whatever is new about the level.
 *
 * Nothing is stored for this. A player knows a feature once they have cleared a level that has it,
 * in the open pack or in the built-in campaign, and their progress says which levels those are. */
#include "ui/play/state.h"

#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A set of these is their bits together. */
enum { FEATURE_PORTALS = 1, FEATURE_OPEN_EDGES = 2, FEATURE_ROCKS = 4, FEATURE_GOAL = 8 };

enum { FIRST_GAMES = 3, LONGEST_WORD = 8 };

/* ---- What a level has ---- */

/* The letter of one of its portals; 0 if it has none. */
static char portal_letter(const snake_map *map)
{
    for (int32_t letter = 'A'; letter <= 'z'; letter++) {
        const snake_mark mark = snake_mark_portal((char)letter);
        if (snake_mark_is_portal(mark) && snake_map_portal(map, mark, 0) != SNAKE_NO_CELL)
            return (char)letter;
    }
    return 0;
}

static bool is_in_reach(const snake_survey *survey, snake_cell cell)
{
    return survey->zones[cell] == SNAKE_ZONE_OPEN || survey->zones[cell] == SNAKE_ZONE_DEAD_END;
}

/* Whether the snake can get to an edge, and from there to the opposite one. */
static bool has_open_edges(const snake_map *map)
{
    const int32_t width = snake_map_width(map);
    const int32_t height = snake_map_height(map);
    snake_survey *survey = snake_map_is_ringed(map, 0) ? NULL : snake_survey_new(map, 1);
    bool is_open = false;
    for (int32_t x = 0; survey && x < width && !is_open; x++)
        is_open = is_in_reach(survey, x) && is_in_reach(survey, (height - 1) * width + x);
    for (int32_t y = 0; survey && y < height && !is_open; y++)
        is_open = is_in_reach(survey, y * width) && is_in_reach(survey, y * width + width - 1);
    snake_survey_free(survey);
    return is_open;
}

static uint32_t features_of(const snake_map *map, const snake_rules *rules)
{
    return (portal_letter(map) ? FEATURE_PORTALS : 0) |
           (has_open_edges(map) ? FEATURE_OPEN_EDGES : 0) | (rules->rocks > 0 ? FEATURE_ROCKS : 0) |
           (rules->goal > 0 ? FEATURE_GOAL : 0);
}

/* ---- What the player knows ---- */

/* Those of `features` that no cleared level of a pack has. Of a huge pack, only the levels that
 * have been read count. */
static uint32_t not_cleared_in(const campaign *levels, uint32_t features)
{
    for (int32_t i = 0; i < levels->pack.count && features; i++) {
        level cleared;
        problem ignored; /* the player is then told once more */
        if (!levels->progress.levels[i].cleared || !levels->pack.levels[i].is_read ||
            !pack_open_level(&levels->pack, i, &cleared, &ignored))
            continue;
        snake_rules rules = {.goal = levels->pack.levels[i].goal};
        snake_rules_apply_map(&rules, cleared.map);
        features &= ~features_of(cleared.map, &rules);
        level_close(&cleared);
    }
    return features;
}

/* Those of `features` that are new to the player. */
static uint32_t not_cleared(const app *ui, uint32_t features)
{
    campaign built_in = {0};
    problem ignored;
    features = not_cleared_in(&ui->campaign, features);
    if (features &&
        campaign_open(&built_in, "", LEVELS_BUILTIN, preferences_kept_profile(&ui->user), &ignored))
        features = not_cleared_in(&built_in, features);
    campaign_close(&built_in);
    return features;
}

bool play_is_newcomer(const play *self, const app *ui)
{
    const game_plan *plan = &self->game.plan;
    if (!plan->ranked || plan->mode->level != PLAYS_CHOSEN_LEVEL || plan->rules.players > 1 ||
        self->games_begun > FIRST_GAMES || !not_cleared(ui, FEATURE_GOAL)) /* every level has one */
        return false;
    scores all;
    problem ignored;
    scores_load(&all, NULL, &ignored);
    const bool has_few_scores = all.count < FIRST_GAMES;
    scores_free(&all);
    return has_few_scores;
}

/* ---- The lessons ---- */

/* The speed of the level that the player comes from: the one that they have just played, or else
 * the one before this in its pack. It is this level's own if there is none. */
static int32_t speed_before(const play *self, app *ui, const game_plan *next)
{
    if (self->game.plan.in_pack.name[0])
        return self->game.plan.rules.speed;
    game_request request = self->request;
    game_plan before;
    problem ignored;
    request.level_index--;
    if (!request.campaign || request.level_index < 0 ||
        !plan_make(&before, &request, (moment){.wall_time = ui->clock.wall_time}, &ignored))
        return next->rules.speed;
    const int32_t speed = before.rules.speed;
    plan_free(&before);
    return speed;
}

void play_choose_lessons(play *self, app *ui, const game_plan *next)
{
    const snake_rules *rules = &next->rules;
    const bool is_taught = next->ranked && rules->players == 1;
    self->new_features = is_taught ? not_cleared(ui, features_of(next->map, rules)) : 0;
    self->speed_before = speed_before(self, ui, next);
    self->games_begun++;
    if (self->best_run.replay)
        self->has_met_ghost = true;
}

/* Adds a sentence, if it is the first or has space in `columns`. */
PRINTF_LIKE(3) static bool add_lesson(char *lessons, int32_t columns, const char *format, ...)
{
    char lesson[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lesson, sizeof lesson, format, arguments);
    va_end(arguments);
    if (lessons[0] && (int32_t)(strlen(lessons) + 1 + strlen(lesson)) > columns)
        return false;
    text_append(lessons, LINE_SIZE, "%s%s", lessons[0] ? " " : "", lesson);
    return true;
}

const char *play_write_lessons(play *self, const display *out)
{
    const snake_rules *rules = &self->game.plan.rules;
    const int speed = (int)rules->speed;
    /* A second row may have to come from the board, so the least important go without. */
    const int32_t one_row = out->page.width;
    const int32_t two_rows = 2 * one_row - LONGEST_WORD;
    char *lessons = self->lessons;
    lessons[0] = '\0';
    if (rules->twist != SNAKE_NO_TWIST)
        add_lesson(lessons, two_rows, "%s.", snake_twist_about((snake_twist)rules->twist));
    /* Whoever has a ghost has been through the level before. */
    const bool names_ghost = self->best_run.replay && !self->has_met_ghost;
    const int32_t for_dangers = names_ghost ? one_row : two_rows;
    if (names_ghost)
        add_lesson(lessons, two_rows, "The ghost is your best run.");
    if (self->new_features & FEATURE_PORTALS) {
        const char letter = portal_letter(self->game.plan.map);
        if (out->look->blocks) /* whose smaller portals have no space for a letter */
            add_lesson(lessons, for_dangers, "A portal leads to its twin.");
        else
            add_lesson(lessons, for_dangers, "Portal %c leads to the other %c.", letter, letter);
    }
    if (self->new_features & FEATURE_OPEN_EDGES)
        add_lesson(lessons, for_dangers, "Open edges lead to the far side.");
    if (self->new_features & FEATURE_ROCKS)
        add_lesson(lessons, for_dangers, "Rocks are as hard as walls.");
    if (speed != self->speed_before &&
        !add_lesson(lessons, one_row, "%s: speed %d.",
                    speed > self->speed_before ? "Faster" : "Slower", speed))
        add_lesson(lessons, two_rows, "Speed %d.", speed);
    if (self->new_features & FEATURE_GOAL)
        add_lesson(lessons, one_row, "Eat %d to clear the level.", (int)rules->goal);
    return lessons;
}
