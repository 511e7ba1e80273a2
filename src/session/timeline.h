/* The timeline holds the turns by move number, and the game twice: as it is settled, and as it is
 * shown, which may be a few moves further.
 *
 * A turn may arrive for any move that is not settled. The shown game is then set back to the
 * settled one and run forward again. Nothing final ever happens in the shown game: it stops short
 * of a move that would end the round, and a snake that would crash waits, until that is settled.
 *
 * Moves count from 0, so a game that has made n moves is about to make move n. */
#ifndef SESSION_TIMELINE_H
#define SESSION_TIMELINE_H

#include "base/problem.h"
#include "session/seat.h"

enum {
    TIMELINE_REACH = 240, /* how many moves may be unsettled */
    TIMELINE_SIZE = 256,  /* those, and a few to come */
    TURNS_WAITING = 3,    /* how many moves ahead a player may steer */
    TIMELINE_MOST_CHANGES = 128
};

typedef struct {
    snake_input given;   /* by people, and who joins or leaves */
    snake_input piloted; /* the pilots' turns, if `pilots_asked` */
    bool pilots_asked;
    bool snake_waited; /* in the shown game, in place of a crash */
} timeline_move;

/* What may look different in the shown game. */
typedef struct {
    snake_cell cells[TIMELINE_MOST_CHANGES];
    int32_t count;
    bool anywhere; /* other cells too */
} timeline_changes;

typedef struct {
    snake_game *settled, *shown;
    snake_replay *replay; /* of the settled game; NULL if none is wanted */
    seat seats[SNAKE_MAX_PLAYERS];
    snake_pilot *pilots[SNAKE_MAX_PLAYERS];
    timeline_move moves[TIMELINE_SIZE]; /* a ring, by move number */
    int64_t present;                    /* the moves that the shown game should have made */
    bool shown_is_wrong;                /* it has made a move otherwise than the turns now say */
    timeline_changes changes;
} timeline;

/* Takes over `game`, and `replay`, which must be at the same move or NULL, even if it fails. Every
 * seat is empty. */
bool timeline_open(timeline *line, snake_game *game, snake_replay *replay, problem *why);
void timeline_close(timeline *line);
/* Says who steers a snake from the first unsettled move on. */
bool timeline_seat(timeline *line, int32_t player, seat taken, problem *why);

/* A person has pressed a direction with `seen` moves on their screen. The turn goes to the first
 * move from there that has none of theirs, and that move is returned. It is dropped, and the result
 * is -1, if it leads straight on or back, or if TURNS_WAITING turns are waiting already. */
int64_t timeline_steer(timeline *line, int32_t player, snake_dir turn, int64_t seen);
/* Sets a player's input for one move; SNAKE_AHEAD takes it back. False if that move is settled, or
 * TIMELINE_SIZE or more beyond the settled ones. */
bool timeline_put(timeline *line, int32_t player, snake_dir input, int64_t move);

/* Brings the shown game to `present` moves, which may be fewer than before, and corrects it for
 * the turns that have arrived. It goes no further than TIMELINE_REACH beyond the settled game. */
void timeline_show(timeline *line, int64_t present);
/* Whether the shown game has stopped short of the present. */
bool timeline_is_held(const timeline *line);
/* To be called by whoever has drawn the changes. */
void timeline_forget_changes(timeline *line);
/* The input for the shown game's next move. */
snake_input timeline_next_input(timeline *line);

/* Settles one more move, if fewer than `moves` are settled and the round is not over, and tells
 * what happened in it. Call it until it is false, and then timeline_show(). */
bool timeline_settle(timeline *line, int64_t moves, snake_events *events);
/* After SNAKE_ROUND_OVER in the settled game. Turns that were waiting are dropped. */
void timeline_next_round(timeline *line);

#endif
