/* Which rooms are open, on this machine or another, and who is in them. Asking starts no server and
 * makes no file. Only who_wait() ever waits. */
#ifndef ROOM_WHO_H
#define ROOM_WHO_H

#include "room/via/ssh.h"
#include "room/wire/address.h"
#include "room/wire/wire.h"
#include "session/plan/plan.h"

enum { WHO_LINE_SIZE = (WIRE_MOST_CLIENTS + 4) * (WIRE_NAME_SIZE + 8) };

typedef enum { WHO_ANSWERED, WHO_SILENT, WHO_OTHER_VERSION } who_answer;

typedef struct {
    char name[WIRE_NAME_SIZE];
    bool watching, is_bot;
} who_person;

typedef struct {
    char name[ROOM_NAME_SIZE]; /* with `number`, what a client asks for to come here */
    int32_t number;
    char title[ROOM_FILE_SIZE]; /* "den", "arena 2" */
    who_answer answer;

    /* The rest is there only if it has answered. */
    const game_mode *mode;
    char level[LEVEL_TITLE_SIZE];
    nanos ends_at; /* an arena's match, on this machine's clock; past in a break; NEVER in a duel */
    bool warms_up;
    pid_t server;
    who_person people[WIRE_MOST_CLIENTS];
    int32_t count;
} who_room;

/* The last complete answer. It stays as it is while the next is on its way. */
typedef struct {
    bool is_known; /* false until the first */
    who_room *rooms;
    int32_t count;
} who_list;

typedef struct who_asker who_asker;

/* For the rooms of a name, or in a shared folder, or with NULL all the account's own. `far` is NULL
 * for this machine, and `tunnel` is as in a client_request. NULL for a bad name, folder or
 * destination. */
who_asker *who_open(const char *room, const ssh_target *far, ssh_tunnel *tunnel, problem *why);
/* Accepts NULL. */
void who_close(who_asker *asker);
/* Gives up the tunnel, so that a client can join without a second login. NULL if there is none to
 * give. The next question starts a new ssh. */
ssh_tunnel *who_take_tunnel(who_asker *asker);

/* Begins to ask, unless a question is on its way. A room has half a second to answer. */
void who_ask(who_asker *asker, nanos now);
/* Goes on with the question. False if it has failed; the code is PROBLEM_DENIED if ssh could not
 * log in, which login_on_terminal() may yet do. */
bool who_update(who_asker *asker, nanos now, problem *why);
/* When to update next. NEVER once the question is answered, or has failed. */
nanos who_due(const who_asker *asker);
const who_list *who_rooms(const who_asker *asker);
/* Asks, and waits for the answer. */
bool who_wait(who_asker *asker, problem *why);

/* For the far end of ssh: sends the list, which the asker at the near end reads. */
bool who_send(const who_list *list, connection *to, nanos now);

/* Nobody is in it, though its match may go on for somebody who is expected back. */
bool who_is_empty(const who_room *room);
/* "den (duel): Ada, Bob; watching: Cy". */
void who_describe(const who_room *room, char line[WHO_LINE_SIZE]);

#endif
