/* The inside of the play screen. Each file calls only those below it:
 *
 *   play.c    opening and closing
 *   keys.c    what each key does
 *   games.c   from one game, round or level to the next
 *   moves.c   when moves are shown and settled
 *   draw.c    the hints and panels, and the status line
 *   result.c  what is said of a game that has ended
 *
 * A game goes through these states. READY is left out if one person has just pressed the first
 * direction, and WAITING as well if the computer steers.
 *
 *   WAITING --> READY --> MOVING --> ENDING --> OVER
 *      ^          ^        |  |
 *      |          + PAUSED +  |
 *      +--- BETWEEN_ROUNDS ---+
 */
#ifndef UI_PLAY_STATE_H
#define UI_PLAY_STATE_H

#include "ui/app.h"
#include "ui/draw/scene.h"

typedef enum {
    PLAY_WAITING, /* for the first direction */
    PLAY_READY,   /* the moment before the snake sets off */
    PLAY_MOVING,
    PLAY_PAUSED,
    PLAY_BETWEEN_ROUNDS,
    PLAY_ENDING, /* the game is over, and its rank will be known in a moment */
    PLAY_OVER
} play_state;

typedef struct {
    screen base;
    session game;
    game_request request; /* for the next level of a campaign */
    scene picture;
    play_state state;
    bool is_trial; /* the editor's test of a map */
    int64_t best;  /* in its table before it began; 0 for none */

    nanos copy_due;     /* when to keep a copy of the game again */
    int32_t watch_rate; /* the autopilot's moves a second; 0 for the game's own */
    bool has_set_off;   /* in this round */
    bool stalled;       /* the reason for the pause */

    nanos ended_at;
    bool completed_pack; /* with this very game */
} play;

static inline bool play_is_under_way(const play *self)
{
    return self->state == PLAY_READY || self->state == PLAY_MOVING;
}

static inline bool play_has_ended(const play *self)
{
    return self->state == PLAY_ENDING || self->state == PLAY_OVER;
}

/* The computer steers every snake. */
static inline bool play_is_watched(const play *self)
{
    return session_people(&self->game) == 0;
}

/* Moves a second. */
static inline int32_t play_rate(const play *self)
{
    return self->watch_rate ? self->watch_rate : snake_game_speed(self->game.line.shown);
}

/* keys.c */
void play_press(screen *base, app *ui, key pressed);

/* games.c */
/* Takes over a session, in place of any earlier one, and shows it. */
void play_begin(play *self, app *ui, const session *game);
void play_next_round(play *self, app *ui);
void play_restart(play *self, app *ui);
/* After the end: the campaign's next level, or else the same game again. */
void play_go_on(play *self, app *ui);

/* moves.c */
void play_enter(play *self, app *ui, play_state state);
/* Enters PLAY_READY or PLAY_MOVING, with the first move after `delay`. */
void play_set_off(play *self, app *ui, play_state state, nanos delay);
void play_pause(play *self, app *ui);
void play_steer(play *self, app *ui, int32_t player, snake_dir turn);
/* The time for a move has come. */
void play_move(play *self, app *ui);
/* Settles what the player has seen, and shows the game as it now stands. */
void play_catch_up(play *self, app *ui);

/* draw.c */
/* Brings the canvas up to date with the timeline, as cheaply as it can. */
void play_show(play *self, app *ui);
void play_lay_out(screen *base, const app *ui);
void play_draw(const screen *base, const app *ui, display *out);

/* result.c */
/* What came of saving this game; NULL until that is known. */
const save_result *play_result(const play *self, const app *ui);
bool play_may_rename(const play *self, const app *ui);
/* The index of this game's level in the open pack, and of the one to follow a win; or -1. */
int32_t play_level_index(const play *self, const app *ui);
int32_t play_next_level(const play *self, const app *ui);
void play_describe_round(const play *self, panel *box);
void play_describe_end(const play *self, const app *ui, panel *box);

#endif
