/* When the snakes move.
 *
 * On a slow link a player sees the head reach a wall late, and the turn comes back later still.
 * So before a move that would be fatal the game asks the terminal whether it has shown the frame,
 * and puts the move off by as long as the answer takes. */
#include "ui/play/play.h"

#include "ui/pace.h"

#define STALL SECOND
#define NO_DELAY (5 * MILLISECOND) /* an answer as quick as this leaves the beat alone */
#define INTERVAL (1500 * MILLISECOND)

int32_t play_rate(const play *self)
{
    return self->watch_rate ? self->watch_rate : snake_game_speed(self->game.game);
}

static snake_input waiting_turns(const play *self)
{
    return (snake_input){{turns_next(&self->queues[0]), turns_next(&self->queues[1])}};
}

static bool is_fatal(const play *self)
{
    const snake_input input = run_input(&self->game, waiting_turns(self));
    bool fatal = false;
    for (int32_t i = 0; i < run_people(&self->game); i++)
        fatal |= snake_game_foresee(self->game.game, &input, i) != SNAKE_HIT_NOTHING;
    return fatal;
}

static void schedule_move(play *self, app *ui)
{
    const bool fatal = is_fatal(self);
    if (fatal && !self->asked && link_is_trusted(&ui->link)) {
        link_ask(&ui->link, ui->clock.now);
        self->asked = self->held = true;
    }
    self->held &= fatal;
    self->base.due = self->held ? ui->link.asked_at + STALL : self->move_due;
}

void play_enter(play *self, app *ui, play_state state)
{
    const bool watched = self->game.kind == RUN_AUTOPILOT;
    self->state = state;
    self->base.due = NEVER;
    if (state == PLAY_BETWEEN_ROUNDS || (state == PLAY_OVER && watched))
        self->base.due = ui->clock.now + INTERVAL;
    self->base.mouse = state == PLAY_OVER || state == PLAY_PAUSED ? MOUSE_CLICKS : MOUSE_OFF;
    ui->sound.music = play_is_under_way(self);
    ui->display.stale = true;
}

void play_set_off(play *self, app *ui, play_state state, nanos delay)
{
    play_enter(self, ui, state);
    self->move_due = ui->clock.now + delay;
    self->asked = self->held = self->stalled = false;
    /* One late answer, from a stall or a terminal that was just starting, is no slow link. */
    if (link_is_slow(&ui->link) && ui->link.open == 0)
        link_ask(&ui->link, ui->clock.now);
    schedule_move(self, ui);
}

void play_pause(play *self, app *ui)
{
    if (play_is_under_way(self))
        play_enter(self, ui, PLAY_PAUSED);
}

void play_steer(play *self, app *ui, int32_t player, snake_dir turn)
{
    turns_push(&self->queues[player], snake_game_player(self->game.game, player)->heading, turn);
    self->shown.next.turn[player] = turns_next(&self->queues[player]);
    board_show_head(&self->shown, &ui->display, player);
    if (play_is_under_way(self))
        schedule_move(self, ui);
}

void play_answered(screen *base, app *ui)
{
    play *self = (play *)base;
    if (!play_is_under_way(self) || ui->link.open > 0)
        return;
    if (self->held && ui->link.round_trip > NO_DELAY)
        self->move_due += ui->link.round_trip;
    self->held = false;
    schedule_move(self, ui);
}

static void make_move(play *self, app *ui)
{
    const int32_t rate = play_rate(self);
    snake_events events;
    run_step(&self->game, waiting_turns(self), &events);
    for (int32_t i = 0; i < KEYBOARD_PLAYERS; i++)
        turns_pop(&self->queues[i]);
    self->shown.next = waiting_turns(self);
    /* The autopilot's head shows where it goes next too, but a rival keeps that to itself. */
    if (self->game.pilots[0])
        self->shown.next.turn[0] = self->game.piloted.turn[0];
    ui->display.stale |=
        self->game.pilots[0] && rate != play_rate(self); /* which the footer shows */
    board_show_step(&self->shown, &ui->display, &events);
    ui->sound.cues |= events.ate || events.caught_bonus ? CUE_EAT : CUE_MOVE;
}

static void finish(play *self, app *ui)
{
    const bool won = snake_game_winner(self->game.game) >= 0 &&
                     !self->game.pilots[snake_game_winner(self->game.game)];
    ui->sound.cues = won ? CUE_WIN : CUE_OVER;
    self->ended_at = ui->clock.now;
    if (run_is_over(&self->game))
        run_save(&self->game, ui, false);
    play_enter(self, ui, run_is_over(&self->game) ? PLAY_OVER : PLAY_BETWEEN_ROUNDS);
}

static void advance(play *self, app *ui)
{
    if (self->state == PLAY_READY)
        play_enter(self, ui, PLAY_MOVING);
    for (int32_t left = pace_batch(play_rate(self)); left > 0; left--) {
        make_move(self, ui);
        if (snake_game_state(self->game.game) != SNAKE_PLAYING) {
            finish(self, ui);
            return;
        }
    }
    self->move_due = pace_next(self->move_due, ui->clock.now, play_rate(self));
    self->asked = false;
    schedule_move(self, ui);
}

void play_tick(screen *base, app *ui)
{
    play *self = (play *)base;
    if (self->state == PLAY_BETWEEN_ROUNDS) {
        run_next_round(&self->game);
        play_present(self, ui);
    } else if (self->state == PLAY_OVER) {
        play_restart(self, ui);
    } else if (self->held) {
        ui->link.overdue = self->stalled = true;
        play_pause(self, ui);
    } else {
        advance(self, ui);
    }
}
