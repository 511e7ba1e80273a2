/* A server and its clients in one process, on a clock that the test turns. */
#ifndef TESTS_ROOM_PARTY_H
#define TESTS_ROOM_PARTY_H

#include "room/client/match.h"
#include "room/server/server.h"
#include "support/support.h"

enum { PARTY_MOST_MEMBERS = 40, PARTY_MOST_LINKS = 8, PARTY_MOST_PACKETS = 256, PARTY_STEP_MS = 5 };

/* One direction of a slow link. Its packets keep their order, as those of TCP do. */
typedef struct {
    int from, to;
    struct {
        nanos due;
        size_t size;
        char bytes[1024];
    } packets[PARTY_MOST_PACKETS];
    int32_t first, count;
    int64_t packets_carried, bytes_carried;
} party_queue;

typedef struct {
    party_queue up, down;
    nanos delay, jitter; /* each way: a packet takes `delay` and up to `jitter` more */
    bool is_dead;        /* it carries nothing, and neither end is told */
} party_link;

/* A message of the log, without its text. */
typedef struct {
    wire_kind kind;
    int64_t tick, seat, value; /* the turn, reason, phrase or `returns` */
    nanos at;
} heard;

typedef struct {
    room_client *client; /* NULL once it has left */
    const client_status *view;
    int socket;
    bool is_stopped; /* it does nothing */
    bool has_failed;
    problem why;
    nanos clock_ahead; /* of the server's */
    int64_t drift;     /* by which its clock gains, in millionths */
    heard *log;
    int32_t log_size;
} member;

typedef struct {
    nanos now;
    nanos next_clock_ahead; /* for members that are added from now on */
    uint64_t random;
    room_settings settings;
    room_server *server;
    member members[PARTY_MOST_MEMBERS];
    int32_t count;
    party_link *links[PARTY_MOST_LINKS];
    int32_t link_count;
} party;

/* The mode's own rules, at ten moves a second, with an arena's match of `seconds`. */
snake_rules party_rules(snake_mode mode, int32_t seconds);
/* On a walled board. It ends any earlier party. */
party *party_open(snake_mode mode, const snake_rules *rules, int32_t width, int32_t height,
                  uint64_t seed);
/* The same with the usual rules and board. */
party *party_open_usual(snake_mode mode, int32_t seconds);

/* A socket that is connected to the server, for client_open_on(). */
int party_connect(party *room);
int party_connect_as(party *room, const room_account *account);
/* The same through a new link, which is the last of `links`. The two times are for the round trip.
 * Its client's request needs some `via`. */
int party_connect_slowly(party *room, nanos round_trip, nanos jitter);

/* Members take the whole log as it comes, and keep it. */
member *party_add_on(party *room, int socket, client_request request);
/* It is in, and has a seat if there is one for it, when this returns. */
member *party_add(party *room, const char *name, bool watching);
/* With a BYE, and without. */
void party_remove(member *who);
void party_drop(member *who);

/* Turns the clock, and runs the links, the server and the members. */
void party_pass(party *room, int32_t milliseconds);
#define party_pass_until(room, condition)                                                          \
    do {                                                                                           \
        for (int32_t steps = 0; steps < 40000 && !(condition); steps++)                            \
            party_pass(room, PARTY_STEP_MS);                                                       \
        ck_assert_msg(condition, "never came true: %s", #condition);                               \
    } while (0)

/* What a room's screen does to keep its match in step, but for saving. */
void follow_match(room_match *match, nanos now);

/* The present, on a member's own clock. */
nanos member_now(const party *room, const member *who);
bool is_seated(const member *who);
int32_t count_heard(const member *who, wire_kind kind);
/* The test fails if there is none. */
const heard *last_heard(const member *who, wire_kind kind);
int32_t count_players(const member *who, wire_player player);
uint32_t next_random(uint64_t *state);

#endif
