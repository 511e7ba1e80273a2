/* One game from its start to its result. It knows no screen and no clock: whoever runs it says
 * when moves are shown and settled, on its timeline. saving.h keeps what it leaves. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/plan.h"
#include "session/timeline.h"
#include "store/unfinished.h"

typedef struct {
    game_plan plan;
    timeline line;
    char player[PLAYER_NAME_SIZE]; /* the name that its scores go under */
    unfinished_hold *hold;         /* on its file among the unfinished games; NULL if it has none */
    bool saved;                    /* for the last time */
} session;

/* These take over the plan, and leave nothing to free if they fail. */
bool session_start(session *game, game_plan *plan, const char *player, problem *why);
/* The same for a game that will not be saved, and so needs no replay. */
bool session_start_unrecorded(session *game, game_plan *plan, problem *why);
/* Takes up an unfinished game. Its file stays until the game ends, so a crash cannot lose it. */
bool session_continue(session *game, const profile *who, const char *id, problem *why);
void session_close(session *game);

bool session_is_over(const session *game);
/* How many people play at this terminal, and which snake is the first or second one's; -1 if
 * there is no such person. */
int32_t session_people(const session *game);
int32_t session_snake_of(const session *game, int32_t person);
/* A person takes the first snake from the autopilot. */
void session_take_over(session *game);

/* Lets a game of pilots run on, through its rounds, until it is over or has made `moves` moves. */
void session_run(session *game, int64_t moves);

#endif
