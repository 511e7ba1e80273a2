/* What is played in a room. Its first visitor sets the terms, and every later one is sent them. */
#ifndef ROOM_TERMS_H
#define ROOM_TERMS_H

#include "base/time.h"
#include "session/plan.h"

/* Before the first move of a duel, and before each later round, half of it on the old board. */
#define ROOM_COUNTDOWN (3 * SECOND)
/* Between two matches of the arena. */
#define ROOM_BREAK (6 * SECOND)

enum { ROOM_MOST_SETTLED_AT_ONCE = 64 };

typedef struct {
    int32_t mode; /* for mode_at() */
    int32_t speed;
    int32_t limit; /* the moves of an arena's match; 0 in a game of rounds, for two */
    /* The boards, which matches take in turn. Each is the text of a replay without moves, which
     * holds a map and its rules, and ends with a NUL. */
    char *boards;
    size_t board_bytes;
} room_terms;

static inline bool terms_are_arena(const room_terms *terms)
{
    return terms->limit > 0;
}

static inline int32_t terms_seats(const room_terms *terms)
{
    return terms_are_arena(terms) ? SNAKE_MAX_PLAYERS : 2;
}

/* The terms for a game of several snakes. Without a level, an arena takes its own in turn. */
bool terms_make(room_terms *terms, const game_request *request, moment when, problem *why);
/* Adds a board to terms that start out zeroed but for their mode. The first sets the speed. */
bool terms_add_board(room_terms *terms, const snake_map *map, const snake_rules *rules,
                     const char *title, problem *why);
void terms_free(room_terms *terms);

/* The replay, still without moves, of the match that has `count` before it, with the board's title
 * as its note "level". NULL if the board is not one that these terms could have. */
snake_replay *terms_start_replay(const room_terms *terms, int64_t count, uint64_t seed);

#endif
