/* One game, from its plan to its result. Nothing else drives a game: alone or in a room, played by
 * people or programs, or replayed. A session knows no screen, and is told the time.
 *
 *   key -> seat -> timeline -> snake_game_step() -> events
 *                     ^
 *                 authority: "now"
 *
 * The files of this folder, in the order in which a game meets them:
 *
 *   plan/choices, modes   what the user can ask for
 *   plan/plan             what game that makes: map, rules, seed and who sits where
 *   session               the game that is started from a plan
 *   seat                  where each snake's turns come from
 *   authority             when a move is made
 *   timeline              the moves
 *   ghost                 the player's best run, beside them
 *   outcome               who has won and how, in words
 *   saving/               what is to be kept of it, which a save_job writes on another thread
 *   plan/notes            how a plan is stored in a replay, so that the game can be continued
 *   plan/campaign         what a cleared level counts for
 */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/authority.h"
#include "session/plan/plan.h"
#include "store/player/unfinished.h"

enum { MOST_PEOPLE = 2 }; /* at one keyboard */

typedef enum {
    SESSION_WAITING, /* for the first key of a round */
    SESSION_RUNNING,
    SESSION_PAUSED
} session_state;

typedef struct {
    game_plan plan;
    game_timeline timeline;
    authority authority;       /* the clock, unless another is put here before the game sets off */
    seat *people[MOST_PEOPLE]; /* those who play at this terminal; NULL for nobody */
    session_state state;
    nanos due;         /* when session_advance() has more to do, or NEVER */
    int64_t last_move; /* of a replay, which may stop before its game is over */

    char player[PLAYER_NAME_SIZE]; /* the name that its scores go under */
    file_claim *claim;             /* on its file among the unfinished games; NULL if it has none */
    /* In a room, those who save their scores in the same file, by seat; "" for the others. */
    char ranked_names[SNAKE_MAX_PLAYERS][PLAYER_NAME_SIZE];
    bool saved; /* and nothing has happened since that would need saving */
} session;

/* These take over the plan, and leave nothing to free if they fail. */
bool session_start(session *game, game_plan *plan, const char *player, problem *why);
/* The same for a game that will not be saved, and so needs no replay. */
bool session_start_unrecorded(session *game, game_plan *plan, problem *why);
/* The same for a match in a room, whose seats are filled as people come. It takes over a replay
 * without moves, which gives the map, the rules and the seed. */
bool session_start_empty(session *game, snake_replay *replay, const char *player, problem *why);
/* Takes up an unfinished game. Its file stays until the game ends, so a crash cannot lose it. */
bool session_continue(session *game, const profile *who, const char *id, problem *why);
/* Plays a replay back. The replay must outlive the session, which is never saved. */
bool session_replay(session *game, const snake_replay *replay, problem *why);
void session_close(session *game);

/* ---- Playing ---- */

/* Sets off, or goes on after a pause, with the first move after `delay`. */
void session_go(session *game, nanos now, nanos delay);
/* Goes back to the last move that the player has seen, and stops there. */
void session_pause(session *game);
/* The first or second person has pressed a direction. */
void session_steer(session *game, int32_t person, snake_dir turn, nanos now);
/* Does the next thing that is due, and says what that was. Call it until
 * it says VERDICT_WAIT, and again after any key or when `due` has come. */
verdict session_advance(session *game, nanos now);
/* Whether that snake is a person's, and stands just before a crash that a turn may yet avoid. */
bool session_holds_crash(const session *game, int32_t player);
/* In a pause: makes one move, or begins the next round, and says which. The pause goes on, unless
 * that has ended the game. */
verdict session_step(session *game);
/* Runs on without looking at the time, until the game is over or has made `moves` moves. */
void session_run(session *game, int64_t moves);

/* Moves a second, and the time between frames. */
int32_t session_rate(const session *game);
nanos session_period(const session *game);

/* ---- Who plays ---- */

/* How many people play at this terminal, and which snake is the first or second one's; -1 if
 * there is no such person. */
int32_t session_people(const session *game);
int32_t session_snake_of(const session *game, int32_t person);
/* That snake in the settled game; the first snake if there is no such person. */
const snake_player *session_snake(const session *game, int32_t person);
/* A person takes the first snake from the autopilot. */
bool session_take_over(session *game, problem *why);

/* ---- The result, as far as it is settled ---- */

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
