/* A seat is where one snake's turns come from. Whoever asks for a turn never knows which kind of
 * seat it is, so a new kind is one file. */
#ifndef SESSION_SEAT_H
#define SESSION_SEAT_H

#include "bot/bot.h"

typedef struct seat seat;

typedef struct {
    /* The turn for the next move of `game`, or SNAKE_AHEAD. It is first asked for as soon as that
     * position is shown, and then any number of times until the move is made. */
    snake_dir (*turn)(seat *self, const snake_game *game);
    /* The positions from `move` on are not those that the seat was shown. May be NULL. */
    void (*rewind)(seat *self, int64_t move);
    /* Who sits where has changed, as of `move`. An empty seat is NULL. May be NULL. */
    void (*meet)(seat *self, seat *const seats[SNAKE_MAX_PLAYERS], int64_t move);
    /* Frees what the seat has, but not the seat. May be NULL. */
    void (*close)(seat *self);
    bool is_person; /* at this terminal */
} seat_type;

/* Turns by move number, for the moves that may still be asked about. */
enum { TURNS_KEPT = 256 };
typedef struct {
    int64_t move;
    snake_dir turn;
} planned_turn;

/* The first member of each kind's own struct. */
struct seat {
    const seat_type *type;
    int32_t player;
    planned_turn turns[TURNS_KEPT]; /* a ring, by move number */
};

/* `size` zeroed bytes that begin with a seat without turns. NULL if memory runs out. */
void *seat_new(const seat_type *type, size_t size, int32_t player, problem *why);
/* Accepts NULL. */
void seat_free(seat *self);

void seat_put(seat *self, int64_t move, snake_dir turn);
/* SNAKE_AHEAD if none was put for that move. */
snake_dir seat_get(const seat *self, int64_t move);
/* The same for the next move of a game. It is the `turn` of a seat that is only ever put to. */
snake_dir seat_next(seat *self, const snake_game *game);
void seat_clear(seat *self);

/* ---- The kinds. Each opens as NULL if it fails. ---- */

enum { TURNS_WAITING = 3 }; /* how many moves ahead a person may steer */

/* A person at this terminal. */
seat *seat_open_keys(int32_t player, problem *why);
/* They have pressed a direction with `seen` moves on their screen. The turn goes to the first move
 * from there that has none yet, and that move is returned. It is dropped, and the result is -1, if
 * it leads straight on or back, or if TURNS_WAITING turns are waiting already. */
int64_t seat_press(seat *keys, const snake_game *settled, snake_dir turn, int64_t seen);

/* The computer. */
seat *seat_open_pilot(const snake_game *game, int32_t player, snake_skill skill, problem *why);

/* A bot, which must outlive the seat. Its games must pass request_fits(). */
seat *seat_open_program(bot *program, int32_t player, problem *why);
/* The positions that it is shown from now on are of a new game, whatever their numbers. */
void seat_begin_program(seat *program);

/* Whoever had that snake when the replay was made. The replay must outlive the seat. */
seat *seat_open_replay(const snake_replay *replay, int32_t player, problem *why);

#endif
