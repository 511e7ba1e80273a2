/* The inside of the screen on which a game is played. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/draw/board.h"
#include "ui/play/turns.h"
#include "ui/screens.h"

typedef enum {
    PLAY_WAITING, /* for the first direction */
    PLAY_READY,   /* the moment before the snake sets off */
    PLAY_MOVING,
    PLAY_PAUSED,
    PLAY_BETWEEN_ROUNDS,
    PLAY_OVER
} play_state;

typedef struct {
    screen base;
    run game;
    board shown;
    turns queues[KEYBOARD_PLAYERS];
    play_state state;
    int32_t watch_rate; /* the autopilot's moves a second; 0 for the game's own */
    nanos move_due;
    nanos ended_at;
    bool asked;   /* the terminal, about this move */
    bool held;    /* this move, until it answers */
    bool stalled; /* the reason for the pause */
} play;

static inline bool play_is_under_way(const play *self)
{
    return self->state == PLAY_READY || self->state == PLAY_MOVING;
}

/* Enters a state, with its deadline, mouse and music. */
void play_enter(play *self, app *ui, play_state state);
/* Sets the snakes off after `delay`. */
void play_set_off(play *self, app *ui, play_state state, nanos delay);
void play_pause(play *self, app *ui);
void play_steer(play *self, app *ui, int32_t player, snake_dir turn);
void play_answered(screen *base, app *ui);
void play_tick(screen *base, app *ui);
int32_t play_rate(const play *self);

/* Shows a run that has just been put in `game`, or its next round. */
void play_present(play *self, app *ui);
void play_restart(play *self, app *ui);
/* The campaign level that follows a win, or NULL. */
const builtin_level *play_next_stage(const play *self);

void play_draw(screen *base, app *ui);

#endif
