/* The title screen's preview, and what is said under it. */
#include "ui/menu/state.h"

#include "base/dates.h"
#include "base/printable.h"
#include "store/player/streak.h"
#include "ui/screens/stars.h"

#include <inttypes.h>
#include <stdio.h>

enum { ARENA_MOVES = 150 }; /* by when the snakes have grown a little */

static void describe_level(preview *shown, const campaign *levels, int32_t level_index)
{
    const level_progress *made = &levels->progress.levels[level_index];
    snprintf(shown->title, sizeof shown->title, "%s, level %d of %d", shown->plan.level,
             (int)level_index + 1, (int)levels->pack.count);
    if (made->moves > 0)
        text_append(shown->facts, LINE_SIZE, "Best %d moves. ", (int)made->moves);
    text_append(shown->facts, LINE_SIZE, "%d of %d stars in %.60s", (int)levels->progress.stars,
                (int)stars_most(levels),
                levels->pack.origin == LEVEL_BUILTIN ? "all" : levels->pack.name);
}

static void describe_day(preview *shown, const app *ui)
{
    const int64_t today = date_day_of(ui->clock.wall_time);
    const int64_t best = scores_best(shown->plan.table);
    const streak run = streak_load(&ui->user.who, ui->user.chosen.name, today);
    char date[DATE_SIZE];
    date_name_day(date, today);
    snprintf(shown->title, sizeof shown->title, "%s, %s", date, shown->plan.level);
    if (best > 0)
        text_append(shown->facts, LINE_SIZE, "Best %" PRId64, best);
    else
        text_append(shown->facts, LINE_SIZE, "No score");
    if (run.days > 0)
        text_append(shown->facts, LINE_SIZE, ", streak %d %s", (int)run.days,
                    run.days == 1 ? "day" : "days");
    else
        text_append(shown->facts, LINE_SIZE, " today");
}

static void describe_table(preview *shown)
{
    const int64_t best = scores_best(shown->plan.table);
    score_describe_table(&(score){.table = snake_text_of(shown->plan.table)}, shown->facts,
                         sizeof shown->facts);
    if (best > 0)
        text_append(shown->facts, LINE_SIZE, ". Best %" PRId64, best);
}

static void show_arena(menu *self, app *ui)
{
    preview *shown = &self->shown;
    game_request request = {.autopilot = true};
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_that_plays(PLAYS_ARENA_LEVELS);
    preview_new_game(shown, ui, &request);
    preview_run(shown, ARENA_MOVES);
    snprintf(shown->title, sizeof shown->title, "Up to eight snakes");
    if (self->arena_players[0])
        text_append(shown->facts, LINE_SIZE, "Join %s", self->arena_players);
    else
        text_append(shown->facts, LINE_SIZE, "The computer plays until people come");
}

static void show_new_game(menu *self, app *ui)
{
    preview *shown = &self->shown;
    const game_request request = choosing_request(self, ui);
    preview_new_game(shown, ui, &request);
    if (!shown->game)
        return;
    if (request.campaign)
        describe_level(shown, request.campaign, request.level_index);
    else if (shown->plan.mode->level == PLAYS_LEVEL_OF_DAY)
        describe_day(shown, ui);
    else
        describe_table(shown);
}

void caption_make_preview(menu *self, app *ui)
{
    self->subject = entry_about(menu_selected(self))->subject;
    self->preview_day = date_day_of(ui->clock.wall_time);
    self->preview_is_current = true;
    if (self->subject == SHOWS_UNFINISHED)
        preview_unfinished(&self->shown, ui, &self->latest);
    else if (self->subject == SHOWS_ARENA || menu_mode(ui)->needs_room)
        show_arena(self, ui);
    else
        show_new_game(self, ui);
}
