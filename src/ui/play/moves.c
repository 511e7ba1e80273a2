/* What follows from each move: a sound, a reward on the screen, and at the end a saved score. */
#include "ui/play/state.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t sound_of(const snake_player_events *happened)
{
    if (happened->crashed)
        return CUE_OVER;
    return happened->ate || happened->caught_bonus ? CUE_EAT : CUE_MOVE;
}

static void end_round(play *self, app *ui)
{
    session *game = &self->game;
    if (self->picture.facts.own != NO_SNAKE)
        ui->sound.cues =
            play_is_ours(self, snake_game_winner(game->timeline.settled)) ? CUE_WIN : CUE_OVER;
    self->ended_at = ui->clock.now;
    self->is_newcomer = play_is_newcomer(self, ui);
    if (self->cleared_in)
        *self->cleared_in = session_best_since(game, *self->cleared_in);
    if (session_has_cleared_level(game)) {
        const bool was_complete = ui->campaign.progress.complete;
        campaign_count(&ui->campaign, &game->plan.in_pack, session_moves_for_stars(game));
        self->completed_pack = ui->campaign.progress.complete && !was_complete;
    }
    app_save(ui, game, session_is_over(game) ? SAVE_FOR_GOOD : SAVE_COPY);
}

/* At the meal, where the player is looking, and on the status line until the next one. */
static void compare_with_ghost(play *self)
{
    char *item = self->picture.facts.items[ITEM_GHOST];
    int64_t ahead = 0;
    item[0] = '\0';
    if (!ghost_compare(&self->best_run, self->game.timeline.settled, &ahead))
        return;
    if (ahead == 0)
        snprintf(item, SCENE_ITEM_SIZE, "tied");
    else
        snprintf(item, SCENE_ITEM_SIZE, "%d %s", abs((int)ahead), ahead > 0 ? "ahead" : "behind");
    scene_label_meal(&self->picture, 0, item, ahead < 0 ? ROLE_WARNING : ROLE_TITLE);
}

static void note_move(play *self, app *ui, const snake_events *events)
{
    scene_note_move(&self->picture, events);
    if (events->player[0].ate)
        compare_with_ghost(self);
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        if (play_is_ours(self, player))
            ui->sound.cues |= sound_of(&events->player[player]);

    if (snake_game_state(self->game.timeline.settled) != SNAKE_PLAYING) {
        end_round(self, ui);
    } else if (ui->clock.now >= self->copy_due) {
        self->copy_due = ui->clock.now + BETWEEN_COPIES;
        app_save(ui, &self->game, SAVE_COPY);
    }
}

static void note_verdict(play *self, app *ui, verdict done)
{
    if (done == VERDICT_MOVE)
        note_move(self, ui, &self->game.timeline.events);
    else
        play_show_round(self);
}

static bool bots_have_answered(const bot_list *bots)
{
    for (int32_t i = 0; i < bots->count; i++)
        if (!bots->each[i]->fault && (bots->each[i]->is_thinking || bots->each[i]->has_waiting))
            return false;
    return true;
}

void play_advance(play *self, app *ui, nanos now)
{
    session *game = &self->game;
    while (self->steps_wanted > 0 && play_may_step(self) && bots_have_answered(game->plan.bots)) {
        self->steps_wanted--;
        note_verdict(self, ui, session_step(game));
    }
    for (;;) {
        const verdict done = session_advance(game, now);
        if (done == VERDICT_WAIT)
            break;
        note_verdict(self, ui, done);
    }
    ghost_follow(&self->best_run, snake_game_moves(game->timeline.shown));
    ui->sound.music = play_is_under_way(self) && self->picture.facts.own != NO_SNAKE;
    self->base.due = min_of(game->due, play_glide(self, ui));
}

void play_keep_up(play *self, app *ui)
{
    /* A move that is due waits for its tick, since more keys may have come before it. */
    play_advance(self, ui, min_of(ui->clock.now, self->game.due - 1));
}

void play_pause(play *self, app *ui)
{
    self->stalled = link_is_stalled(&ui->link) && play_is_under_way(self);
    self->is_stepping = false;
    self->steps_wanted = 0;
    self->state_before_pause = self->game.state;
    session_pause(&self->game);
    app_save(ui, &self->game, SAVE_COPY);
}
