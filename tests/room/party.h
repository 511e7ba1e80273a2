/* A host and its guests in one process, on a clock that the test turns. */
#ifndef TESTS_ROOM_PARTY_H
#define TESTS_ROOM_PARTY_H

#include "room/guest.h"
#include "room/host.h"
#include "support/support.h"

enum { PARTY_MOST_GUESTS = 12, PARTY_MOST_MOVES = 2000, PARTY_STEP_MS = 5 };

typedef struct {
    room_guest guest;
    bool is_present;
    bool is_stopped; /* it reads nothing */

    int32_t matches, scores; /* how often its listener has heard of each */
    int64_t score;
    char *scored_replay;
    snake_player settled[PARTY_MOST_MOVES]; /* its own snake after each move of this match */
} member;

typedef struct {
    nanos now;
    room_terms terms;
    room_host *host;
    member members[PARTY_MOST_GUESTS];
    int32_t count;
} party;

/* The mode's own rules, at ten moves a second, with an arena's match of `seconds`. */
snake_rules party_rules(snake_mode mode, int32_t seconds);
/* On a walled board. It ends any earlier party. */
party *party_open(snake_mode mode, const snake_rules *rules, int32_t width, int32_t height,
                  uint64_t seed);
/* A socket that is connected to the host. */
int party_connect(party *room);
member *party_add(party *room, const char *name, bool watching);
void party_remove(member *who);
void party_pass(party *room, int32_t milliseconds);
#define party_pass_until(room, condition)                                                          \
    do {                                                                                           \
        for (int32_t steps = 0; steps < 40000 && !(condition); steps++)                            \
            party_pass(room, PARTY_STEP_MS);                                                       \
        ck_assert_msg(condition, "never came true: %s", #condition);                               \
    } while (0)

static inline const snake_game *settled_game(const member *who)
{
    return who->guest.match.line.settled;
}

/* NULL if it has no seat. */
const snake_player *shown_snake(const member *who);
bool is_on_board(const member *who);
/* Those that are not absent, and have a seat of that kind. */
int32_t count_snakes(const member *who, seat_kind kind);
/* Turns to the right, as of the frame that is shown now. */
void turn_right(member *who);
/* Their settled games have had the same inputs from the same start. */
void assert_same_game(const member *one, const member *other);
uint32_t next_random(uint64_t *state);

#endif
