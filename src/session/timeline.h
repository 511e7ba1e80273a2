/* The timeline asks the seats for their turns, and makes the moves.
 *
 * A move that is settled can never change, and only such moves are scored, recorded and sounded.
 * At the console a move is settled as it is shown, and timeline_settle() is nearly all that runs.
 *
 * On a slow link the screen runs a few moves ahead of what is settled, in a copy of the game. When
 * a turn arrives for a move that has been shown, the copy is set back to the settled game and run
 * forward again. Nothing final ever happens in the copy: it stops short of a crash or a win.
 *
 * Moves count from 0, so a game that has made n moves is about to make move n. */
#ifndef SESSION_TIMELINE_H
#define SESSION_TIMELINE_H

#include "session/seat.h"

enum { TIMELINE_REACH = TURNS_KEPT - 16 }; /* how many moves may be unsettled */

typedef struct {
    snake_game *settled;
    snake_replay *replay;           /* of the settled game; NULL if none is wanted */
    seat *seats[SNAKE_MAX_PLAYERS]; /* NULL for a snake that nobody steers */
    snake_input joins;              /* who joins or leaves in the next move, in place of a turn */
    snake_events events;            /* of the last move that was settled */

    const snake_game *shown; /* `settled` or `ahead` */
    snake_input next;        /* the turns for its next move, as far as they are known */
    int64_t present;         /* the moves that it should have made */
    snake_game *ahead;       /* the copy; NULL until it is needed */
    bool ahead_is_wrong;     /* it has made a move otherwise than the seats now say */
} game_timeline;

/* Takes over `game`, and `replay`, which must be at the same move or NULL. Every seat is empty. */
void timeline_open(game_timeline *self, snake_game *game, snake_replay *replay);
void timeline_close(game_timeline *self);
/* Takes over a seat, or NULL, in place of the one that the snake had, and tells every seat. */
void timeline_seat(game_timeline *self, int32_t player, seat *taken);

/* Asks the seats about the next move of `game`, which is the settled or the shown one. */
snake_input timeline_turns(const game_timeline *self, const snake_game *game);
/* Makes the next move of the settled game, which must be SNAKE_PLAYING. */
void timeline_settle(game_timeline *self);
/* After SNAKE_ROUND_OVER in the settled game. */
void timeline_next_round(game_timeline *self);

/* Brings the shown game to `present` moves, but to no fewer than are settled. */
void timeline_show(game_timeline *self, int64_t present);
/* The same for a room, where only the snake of `own` runs ahead. The others stay where they are
 * settled. */
void timeline_show_alone(game_timeline *self, seat *own, int64_t present);
/* A seat has a new turn for that move. */
void timeline_correct(game_timeline *self, int64_t move);
/* Whether the shown game has stopped short of the present. */
bool timeline_is_held(const game_timeline *self);

#endif
