/* From one game or level to the next. */
#include "ui/play/state.h"

#include "session/saving/save_best_run.h"
#include "ui/screens/ending.h"

#include <string.h>

/* The game sets off this much later, so that a bot has time to load. */
#define BOT_START SECOND

void play_show_session(play *self, const session *game)
{
    const int32_t rate = self->game.authority.rate; /* that a watcher has chosen */
    session_close(&self->game);
    self->game = *game;
    self->game.authority.rate = rate;
    self->completed_pack = self->was_renamed = false;
    self->frame = snake_game_moves(game->timeline.settled);
    self->frame_at = 0;
    play_show_round(self);
}

void play_limit_lag(app *ui, int32_t most_ms)
{
    const int32_t stated_ms = choices_get(&ui->user.chosen, CHOICE_LAG, AUTOMATIC);
    if (stated_ms > 0)
        link_state_lag(&ui->link, min_of(stated_ms, most_ms) * MILLISECOND);
}

void play_choose_authority(play *self, app *ui)
{
    /* A stated lag counts only as far as the game's table allows, which matters if the game was
     * begun with another. */
    play_limit_lag(ui, max_of(FAIR_LAG_MS, self->game.plan.lag_ms));
    self->game.authority = authority_of_link(&ui->link);
}

void play_call_ghost(play *self, app *ui)
{
    const game_plan *plan = &self->game.plan;
    snake_replay *best_run = NULL;
    if (choices_get(&ui->user.chosen, CHOICE_GHOST, true) && !play_is_watched(self))
        best_run = best_run_load(plan, preferences_kept_profile(&ui->user), self->game.player);
    ghost_set(&self->best_run, best_run);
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
    play_choose_lessons(self, ui, &game->plan);
    play_show_session(self, game);
    play_call_ghost(self, ui);
    self->copy_due = ui->clock.now + BETWEEN_COPIES;
    if (play_is_watched(self))
        session_go(&self->game, ui->clock.now, game->plan.bots ? BOT_START : 0);
    else
        play_choose_authority(self, ui);
    play_keep_up(self, ui);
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

/* A level of the open pack. */
static void begin_level(play *self, app *ui, int32_t level_index)
{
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
    self->ended_at = ui->clock.now;
    if (!app_open_pack(ui, self->game.plan.in_pack.pack_path, LEVELS_ANYWHERE, &ignored))
        campaign_close(&ui->campaign);
}

void play_go_on(play *self, app *ui)
{
    const int32_t level_index = play_next_level(self, ui);
    if (self->completed_pack) {
        app_pop(ui);
        ending_open(ui);
    } else if (play_offers_par(self)) {
        app_pop(ui);
    } else if (level_index < 0) {
        play_restart(self, ui);
    } else {
        begin_level(self, ui, level_index);
    }
}

void play_begin_campaign(play *self, app *ui)
{
    problem why;
    if (!app_open_pack(ui, "", LEVELS_BUILTIN, &why)) {
        app_fail(ui, &why);
        return;
    }
    self->request = preferences_request_for(&ui->user, PLAYS_PACK);
    begin_level(self, ui, campaign_first_level(&ui->campaign));
}
