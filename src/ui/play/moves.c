/* When moves are shown and settled.
 *
 * A move is shown when its time comes, and settled once the player has seen it: until then a turn
 * may still arrive that belongs before it. At the console the two happen together. On a slow link
 * the terminal's answers say what has been seen, and each turn goes where the player saw the head.
 *
 * A move that would end the game is never shown unsettled. The snake stands still instead, until
 * the player has had that last frame for as long as any other.
 *
 * For the game at the console, read play_move() and play_catch_up() as if link_seen() gave the
 * frame that was last sent, which is what it does there. */
#include "ui/play/state.h"

#include "ui/pace.h"

#define BETWEEN_GAMES (1500 * MILLISECOND)
#define WAIT_FOR_RANK (150 * MILLISECOND) /* so that the result appears in one piece */
#define BETWEEN_COPIES (8 * SECOND)

void play_enter(play *self, app *ui, play_state state)
{
    self->state = state;
    self->base.due = NEVER;
    if (state == PLAY_BETWEEN_ROUNDS || (state == PLAY_OVER && play_is_watched(self)))
        self->base.due = ui->clock.now + BETWEEN_GAMES;
    else if (state == PLAY_ENDING)
        self->base.due = ui->clock.now + WAIT_FOR_RANK;
    self->base.mouse = state == PLAY_OVER || state == PLAY_PAUSED ? MOUSE_CLICKS : MOUSE_OFF;
    ui->sound.music = play_is_under_way(self);
}

void play_set_off(play *self, app *ui, play_state state, nanos delay)
{
    play_enter(self, ui, state);
    self->has_set_off = true;
    self->stalled = false;
    self->copy_due = ui->clock.now + BETWEEN_COPIES;
    self->base.due = ui->clock.now + delay;
    link_begin_at(&ui->link, self->game.line.present, ui->clock.now);
}

/* The game goes back to the frame at which the player paused it. */
void play_pause(play *self, app *ui)
{
    timeline *line = &self->game.line;
    timeline_show(line, snake_game_moves(line->settled));
    self->stalled = link_is_stalled(&ui->link) && play_is_under_way(self);
    play_enter(self, ui, PLAY_PAUSED);
    app_save(ui, &self->game, SAVE_COPY);
}

static void end_round(play *self, app *ui)
{
    session *game = &self->game;
    const int32_t winner = snake_game_winner(game->line.settled);
    const bool person_won = winner >= 0 && game->line.seats[winner].kind == SEAT_KEYS;
    ui->sound.cues = person_won ? CUE_WIN : CUE_OVER;
    self->ended_at = ui->clock.now;
    if (!session_is_over(game)) {
        app_save(ui, game, SAVE_COPY);
        play_enter(self, ui, PLAY_BETWEEN_ROUNDS);
        return;
    }
    if (session_has_cleared_level(game)) {
        const bool was_complete = ui->campaign.progress.complete;
        campaign_count(&ui->campaign, &game->plan.in_pack, session_moves_for_stars(game));
        self->completed_pack = ui->campaign.progress.complete && !was_complete;
    }
    app_save(ui, game, SAVE_FOR_GOOD);
    play_enter(self, ui, game->plan.ranked ? PLAY_ENDING : PLAY_OVER);
}

static void settle(play *self, app *ui, int64_t moves)
{
    snake_events events;
    while (timeline_settle(&self->game.line, moves, &events)) {
        scene_note_move(&self->picture, &events);
        ui->sound.cues |= events.ate || events.caught_bonus ? CUE_EAT : CUE_MOVE;
    }
}

void play_catch_up(play *self, app *ui)
{
    timeline *line = &self->game.line;
    settle(self, ui, play_is_watched(self) ? line->present : link_seen(&ui->link));
    timeline_show(line, line->present);
    if (snake_game_state(line->settled) != SNAKE_PLAYING) {
        end_round(self, ui);
    } else if (timeline_is_held(line)) {
        self->base.due = NEVER;
    } else if (self->base.due == NEVER) { /* a late turn has saved the snake */
        link_end_grace(&ui->link);
        self->base.due = ui->clock.now + pace_period(play_rate(self));
    }
}

void play_move(play *self, app *ui)
{
    timeline *line = &self->game.line;
    const int32_t rate = play_rate(self);
    const nanos due = self->base.due;
    if (self->state == PLAY_READY)
        play_enter(self, ui, PLAY_MOVING);

    if (play_is_watched(self)) {
        settle(self, ui, line->present + pace_batch(rate));
    } else {
        timeline_show(line, line->present + 1);
        const nanos grace = timeline_is_held(line) ? pace_period(rate) : 0;
        link_send_frame(&ui->link, line->present, grace, ui->clock.now);
    }
    self->base.due = pace_next(due, ui->clock.now, play_rate(self));
    play_catch_up(self, ui);

    if (play_is_under_way(self) && ui->clock.now >= self->copy_due) {
        self->copy_due = ui->clock.now + BETWEEN_COPIES;
        app_save(ui, &self->game, SAVE_COPY);
    }
}

void play_steer(play *self, app *ui, int32_t player, snake_dir turn)
{
    timeline *line = &self->game.line;
    const int64_t move = timeline_steer(line, player, turn, link_seen(&ui->link));
    if (move < 0)
        return;
    if (move == line->present) /* the head turns on the screen, so a frame goes out anyway */
        link_send_turn(&ui->link, ui->clock.now);
    /* A correction that the next move would replace at once is only a flicker. They go together. */
    const bool move_is_near = self->base.due - ui->clock.now < pace_period(play_rate(self)) / 4;
    if (move < line->present && move_is_near)
        return;
    play_catch_up(self, ui);
}
