/* What is played in a room. Whoever opens it chooses, and every later client is sent the choice. */
#ifndef ROOM_SETTINGS_H
#define ROOM_SETTINGS_H

#include "room/wire/connection.h"
#include "session/plan/plan.h"

/* Before the first move of a duel, or of the match that ends a warm-up. */
#define ROOM_COUNTDOWN (3 * SECOND)
/* Between two matches of the arena. */
#define ROOM_BREAK (6 * SECOND)

enum { NO_SEAT = -1 };

typedef struct {
    int32_t mode;  /* for mode_at() */
    int32_t speed; /* ticks a second */
    int32_t limit; /* the moves of an arena's match; 0 in a duel, or any game of rounds for two */
    snake_skill rival; /* of the computer's snakes */
    bool warms_up;     /* an arena's first match waits until somebody starts it */
    /* The boards, which matches take in turn. Each is a line with its title, then a replay without
     * moves, which holds a map and its rules, and then a NUL. */
    char *boards;
    size_t board_bytes;
} room_settings;

static inline bool room_is_arena(const room_settings *room)
{
    return room->limit > 0;
}

static inline int32_t room_seats(const room_settings *room)
{
    return room_is_arena(room) ? SNAKE_MAX_PLAYERS : 2;
}

/* When so many ticks have passed, on a clock that began at the room's opening. */
static inline nanos room_time_of(const room_settings *room, int64_t ticks)
{
    return (ticks * SECOND + room->speed - 1) / room->speed;
}

/* How many ticks pass in so much time. */
static inline int64_t room_ticks_in(const room_settings *room, nanos time)
{
    return time / SECOND * room->speed + time % SECOND * room->speed / SECOND;
}

/* The same, rounded up. */
static inline int64_t room_ticks_to_cover(const room_settings *room, nanos time)
{
    return (time * room->speed + SECOND - 1) / SECOND;
}

/* The mode of a room of that name, which may be NULL. The open arena, and any mode for one player,
 * give an arena. */
int32_t room_mode(const char *room, const choices *chosen);
/* Without a level, an arena takes its own in turn, from one that `random` picks. */
bool room_settings_make(room_settings *settings, const char *room, const game_request *game,
                        uint64_t random, problem *why);
/* Adds a board to settings that start out zeroed but for their mode. The first sets the speed. */
bool room_settings_add_board(room_settings *settings, const snake_map *map,
                             const snake_rules *rules, const char *title, problem *why);
void room_settings_free(room_settings *settings);

/* The replay, still without moves, for a MATCH's or WAIT's board and seed, with the board's title
 * as its note "level". NULL if the board is not one that these settings could have. */
snake_replay *room_settings_start_replay(const room_settings *settings, int64_t board,
                                         uint64_t seed);
/* That title alone, without reading the board. */
void room_settings_title(const room_settings *settings, int64_t board,
                         char title[LEVEL_TITLE_SIZE]);

/* These two carry settings over a connection, as far as it allows at each call. `done` begins at 0,
 * and is theirs. The first returns true once all are in the outbox. */
bool room_settings_send(const room_settings *settings, connection *to, size_t *done);
/* Into zeroed settings, to be freed whatever the result. They may have no boards. */
wire_result room_settings_take(room_settings *settings, connection *from, size_t *done);
/* The same, but it waits for all of them. */
bool room_settings_wait_to_take(room_settings *settings, connection *from, nanos patience);

#endif
