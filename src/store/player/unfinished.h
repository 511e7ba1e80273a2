/* Games that can be continued. Each is a replay, named by the game's id. The process that plays one
 * holds it, and meanwhile it is offered to nobody else. The hold ends with the process. */
#ifndef STORE_UNFINISHED_H
#define STORE_UNFINISHED_H

#include "store/files/lock.h"
#include "store/levels/levels.h"
#include "store/player/profile.h"
#include "store/scores/scores.h"

/* Holds the id of a new game. Nothing is offered until unfinished_save(). */
bool unfinished_claim_new(file_claim *claim, const profile *who, const char *id, problem *why);
/* Holds and reads a game; `end` gets it as it was left. PROBLEM_BUSY if another process has it,
 * PROBLEM_MISSING if it is gone. On failure nothing is held. */
snake_replay *unfinished_open(file_claim *claim, const profile *who, const char *id,
                              snake_game **end, problem *why);
/* Replaces the file of a held game, so that a crash leaves the old or the new. */
bool unfinished_save(const file_claim *claim, snake_text replay, problem *why);
/* The same for a level of a folder of maps. A line before the replay names the two, since the
 * replay itself is passed on to others, and its notes have no room for a path. */
bool unfinished_save_in_pack(const file_claim *claim, snake_text replay, const char *pack_path,
                             const char *level_name, problem *why);
/* Reads that line. Without it, the two stay as they are. */
void unfinished_read_pack(const file_claim *claim, char pack_path[PATH_SIZE],
                          char level_name[LEVEL_NAME_SIZE]);
/* Removes the file of a held game, if it has one. The hold lasts until it is released. */
bool unfinished_remove(const file_claim *claim, problem *why);
/* Does nothing if nothing is held. */
void unfinished_release(file_claim *claim);

/* What a file says of itself. Texts are "" and numbers 0 where it does not say. */
typedef struct {
    char id[SCORE_ID_SIZE];
    char level[96], mode[16], player[64];
    int64_t score, moves;
    int64_t left_at; /* in Unix time */
} unfinished_game;

typedef struct {
    unfinished_game *games;
    int32_t count;
} unfinished_games;

/* The games that nobody holds, the one left last first. No replay is run, so a damaged one is
 * listed too. */
bool unfinished_list(unfinished_games *list, const profile *who, problem *why);
void unfinished_games_free(unfinished_games *list);
/* The first of that list alone, which is quicker. Returns how many there are, or 0 on trouble. */
int32_t unfinished_latest(unfinished_game *game, const profile *who);
/* Whether that list has any, which is quicker still. */
bool unfinished_any(const profile *who);
/* Reads a game without holding it, to show it. */
snake_replay *unfinished_preview(const profile *who, const char *id, snake_game **end,
                                 problem *why);
/* Removes games, and returns how many are gone. It goes on past one that is held or cannot be
 * removed, and `why` then tells of the last such. */
int32_t unfinished_discard(const profile *who, const unfinished_game *games, int32_t count,
                           problem *why);

#endif
