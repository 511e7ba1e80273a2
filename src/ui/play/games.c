/* From one game, round or level to the next. */
#include "ui/play/state.h"

#include "ui/screens/ending.h"

#include <string.h>

static void show_round(play *self, app *ui)
{
    const timeline *line = &self->game.line;
    scene_init(&self->picture, line->settled);
    self->picture.facts.shown = line->shown;
    self->picture.facts.title = self->game.plan.level;
    self->picture.facts.two_at_keyboard = session_people(&self->game) == 2;
    self->has_set_off = false;
    self->stalled = false;
    play_enter(self, ui, PLAY_WAITING);
    if (play_is_watched(self))
        play_set_off(self, ui, PLAY_MOVING, 0);
}

void play_begin(play *self, app *ui, const session *game)
{
    /* The game before may have set a best that is not in the file yet. */
    const bool same_table =
        self->game.plan.ranked && strcmp(self->game.plan.table, game->plan.table) == 0;
    if (same_table)
        self->best = session_best_since(&self->game, self->best);
    else
        self->best = game->plan.ranked ? scores_best(game->plan.table) : 0;
    session_close(&self->game);
    self->game = *game;
    self->completed_pack = false;
    show_round(self, ui);
}

void play_next_round(play *self, app *ui)
{
    timeline_next_round(&self->game.line);
    show_round(self, ui);
}

static void begin_plan(play *self, app *ui, game_plan *plan)
{
    session next;
    problem why;
    const bool started = self->is_trial ? session_start_unrecorded(&next, plan, &why)
                                        : session_start(&next, plan, ui->user.chosen.name, &why);
    if (started)
        play_begin(self, ui, &next);
    else
        app_fail(ui, &why);
}

void play_restart(play *self, app *ui)
{
    game_plan plan;
    problem why;
    app_save(ui, &self->game, SAVE_FOR_GOOD);
    if (!plan_again(&plan, &self->game.plan, app_moment(ui), &why)) {
        app_fail(ui, &why);
        return;
    }
    if (plan.in_pack.par == 0) /* the first clear of a level may have found it */
        plan.in_pack.par = campaign_par(&ui->campaign, &plan.in_pack);
    begin_plan(self, ui, &plan);
}

void play_go_on(play *self, app *ui)
{
    const int32_t level_index = play_next_level(self, ui);
    if (self->completed_pack) {
        app_pop(ui);
        ending_open(ui);
        return;
    }
    if (level_index < 0) {
        play_restart(self, ui);
        return;
    }
    game_plan plan;
    problem why;
    self->request.campaign = &ui->campaign;
    self->request.level_index = level_index;
    self->request.autopilot = play_is_watched(self);
    if (plan_make(&plan, &self->request, app_moment(ui), &why)) {
        begin_plan(self, ui, &plan);
        return;
    }
    /* The level's file has been spoilt since the pack was opened. The next try passes over it. */
    app_notify(ui, "%.200s", why.text);
    problem ignored;
    if (app_open_pack(ui, self->game.plan.in_pack.pack_path, LEVELS_ANYWHERE, &ignored))
        play_enter(self, ui, PLAY_OVER);
    else
        self->base.due = NEVER;
}
