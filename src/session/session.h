/* One game from its start to its result. It knows no screen and no clock: whoever runs it says
 * when moves are shown and settled, on its timeline. The files of this folder, in the order in
 * which a game meets them:
 *
 *   choices, modes   what the user can ask for
 *   plan             what game that makes: map, rules, seed and seats
 *   session          the game that is started from a plan
 *   timeline         its turns and moves
 *   saving           what is to be kept of it, which a save_job writes on another thread
 *   notes            how a plan is stored in a replay, so that the game can be continued
 *   campaign         what a cleared level counts for
 */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/plan.h"
#include "session/timeline.h"
#include "store/player/unfinished.h"

typedef struct {
    game_plan plan;
    timeline line;
    char player[PLAYER_NAME_SIZE]; /* the name that its scores go under */
    file_claim *claim;             /* on its file among the unfinished games; NULL if it has none */
    bool saved;                    /* for the last time */
} session;

/* These take over the plan, and leave nothing to free if they fail. */
bool session_start(session *game, game_plan *plan, const char *player, problem *why);
/* The same for a game that will not be saved, and so needs no replay. */
bool session_start_unrecorded(session *game, game_plan *plan, problem *why);
/* Takes up an unfinished game. Its file stays until the game ends, so a crash cannot lose it. */
bool session_continue(session *game, const profile *who, const char *id, problem *why);
void session_close(session *game);

/* How many people play at this terminal, and which snake is the first or second one's; -1 if
 * there is no such person. */
int32_t session_people(const session *game);
int32_t session_snake_of(const session *game, int32_t person);
/* That snake in the settled game; the first snake if there is no such person. */
const snake_player *session_snake(const session *game, int32_t person);
/* A person takes the first snake from the autopilot. */
void session_take_over(session *game);

/* Lets a game of pilots run on, through its rounds, until it is over or has made `moves` moves. */
void session_run(session *game, int64_t moves);

/* These tell of the settled game. */
bool session_is_over(const session *game);
/* By filling the board or reaching the goal. */
bool session_is_won(const session *game);
/* A person has won a level of a pack. */
bool session_has_cleared_level(const session *game);
/* The moves that a cleared level is credited with; 0 if they do not count for stars. */
int32_t session_moves_for_stars(const session *game);
/* The best of a table that had `best`, or 0 for none, once this game is in it. */
int64_t session_best_since(const session *game, int64_t best);

#endif
