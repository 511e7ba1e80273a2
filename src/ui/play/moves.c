/* What follows from each move: a sound, a reward on the screen, and at the end a saved score. */
#include "ui/play/state.h"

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
    if (self->cleared_in)
        *self->cleared_in = session_best_since(game, *self->cleared_in);
    if (session_has_cleared_level(game)) {
        const bool was_complete = ui->campaign.progress.complete;
        campaign_count(&ui->campaign, &game->plan.in_pack, session_moves_for_stars(game));
        self->completed_pack = ui->campaign.progress.complete && !was_complete;
    }
    app_save(ui, game, session_is_over(game) ? SAVE_FOR_GOOD : SAVE_COPY);
}

static void note_move(play *self, app *ui, const snake_events *events)
{
    scene_note_move(&self->picture, events);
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

void play_advance(play *self, app *ui, nanos now)
{
    session *game = &self->game;
    for (;;) {
        const verdict done = session_advance(game, now);
        if (done == VERDICT_WAIT)
            break;
        if (done == VERDICT_MOVE)
            note_move(self, ui, &game->timeline.events);
        else
            play_show_round(self);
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
    self->state_before_pause = self->game.state;
    session_pause(&self->game);
    app_save(ui, &self->game, SAVE_COPY);
}
