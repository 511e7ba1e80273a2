/* A room's matches, one after the other, each as a session that is built from the server's log.
 *
 * The server settles every move on time and waits for nobody, and what it has settled never
 * changes. A player at the console is shown just that. One whose turns take time to arrive is shown
 * their own snake that far ahead (ahead.h), and their rivals where they are settled. So only the
 * slow player pays for a slow link.
 *
 * The settled game depends on the log alone, and so is the same for every client. That includes the
 * breaks between rounds, of which the server knows nothing: its ticks go on, and every client lets
 * the same number of them pass without a move. It includes the computer's snakes too, whose turns
 * every client works out for itself. */
#ifndef ROOM_MATCH_H
#define ROOM_MATCH_H

#include "room/client/ahead.h"
#include "session/session.h"

enum { MOST_NEWS = 8 };

/* "Cy joined", "Bob cut off Bea +50", "Cy: Nice!". */
typedef struct {
    client_seat who, whom; /* `whom` may have no name */
    const char *what;
    bool is_said;
    int32_t points;
} match_news;

typedef struct {
    room_client *client;
    session *game; /* the present match; without a timeline until there is one */
    seat *own;     /* the keys or the program of this client's player */
    room_ahead ahead;

    wire_message start; /* the MATCH or WAIT that began the present one, or that begins the next */
    bool has_next;
    bool is_on;          /* it is a match or a warm-up, and not only a board to wait at */
    int64_t tick_offset; /* Ticks on which no move was made. Add it to a move to get its tick. */
    client_seat leaver;  /* who has given up a duel; without a name if nobody has */
    bool is_given_up;    /* and that is settled */
    bool has_new_move;   /* whose events have not been looked at */
    nanos settled_at;    /* of the last move */
    int64_t moves_seen;  /* of this match, over all connections */

    match_news news[MOST_NEWS]; /* the oldest first */
    int32_t news_count;
    snake_player_events own_crash; /* the last */
} room_match;

/* Takes over `client` and `own`. `game` must be zeroed, and is where the caller will keep each
 * session. The match must stay where it is in memory. */
void match_open(room_match *self, room_client *client, session *game, seat *own,
                terminal_link *link);
/* Makes the move in which the player leaves, since that may cost points or the match, and the log's
 * word on it would come too late. */
void match_give_up(room_match *self);
/* Leaves the room. The session is the caller's to save first, and to close. */
void match_close(room_match *self);

/* Reads what the server has sent, for session_advance() to act on. False as client_update() is. */
bool match_update(room_match *self, nanos now, problem *why);
/* If `has_next`, the present session has had all that it will get. Save it, and put this one in its
 * place. False, and the server is dropped, if its board is no good. */
bool match_start_next(room_match *self, session *next, const char *player, nanos now);
/* When to update and advance again, unless client_descriptor() can be read before. */
nanos match_due(const room_match *self, nanos now);

/* How long it is until a round or match begins; 0 if none is about to. */
nanos match_countdown(const room_match *self);
/* What the key for a phrase says, from 1. */
const char *match_phrase(int32_t phrase);

static inline const client_status *match_room(const room_match *self)
{
    return client_view(self->client);
}

#endif
