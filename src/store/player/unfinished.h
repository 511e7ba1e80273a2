/* Games that can be continued. Each is a replay, named by the game's id. The process that plays one
 * claims it, and meanwhile it is offered to nobody else. */
#ifndef STORE_UNFINISHED_H
#define STORE_UNFINISHED_H

#include "store/files/lock.h"
#include "store/levels/levels.h"
#include "store/player/profile.h"
#include "store/scores/scores.h"

/* A player in a kiosk keeps so many, and the oldest make way. The account keeps any number. */
enum { UNFINISHED_MOST_IN_KIOSK = 10 };

/* Claims a game, which need not have a file yet. PROBLEM_BUSY if another process has it. */
bool unfinished_claim(file_claim *claim, const profile *who, const char *id, problem *why);
/* Claims and reads a game; `end` gets it as it was left. On failure nothing is claimed. */
snake_replay *unfinished_open(file_claim *claim, const profile *who, const char *id,
                              snake_game **end, problem *why);
/* Replaces the file of a claimed game. Unless `pack_path` is "", a header names the pack and the
 * level, since the replay itself is passed on to others, and a path is too long for its notes. */
bool unfinished_save(const file_claim *claim, const profile *who, snake_text replay,
                     const char *pack_path, const char *level_name, problem *why);
/* Reads that header. Without it, the two stay as they are. */
void unfinished_read_pack(const file_claim *claim, char pack_path[PATH_SIZE],
                          char level_name[LEVEL_NAME_SIZE]);

typedef struct {
    char id[SCORE_ID_SIZE];
    int64_t left_at; /* in Unix time */

    /* From unfinished_describe(). They stay "" and 0 if the file is damaged. */
    bool is_described;
    char level[96], mode[16], player[64];
    int64_t score, moves;
} unfinished_game;

typedef struct {
    unfinished_game *games;
    int32_t count;
} unfinished_games;

/* The games that nobody claims, the one left last first. It opens none of them. */
bool unfinished_list(unfinished_games *list, const profile *who, problem *why);
void unfinished_games_free(unfinished_games *list);
/* Whether that list has any, which is quick however many there are. */
bool unfinished_any(const profile *who);
/* Runs a listed game's replay to fill in the rest, unless that has been done. */
void unfinished_describe(unfinished_game *game, const profile *who);
/* Reads a game without claiming it, to show it. */
snake_replay *unfinished_preview(const profile *who, const char *id, snake_game **end,
                                 problem *why);
/* Removes a game, unless it is claimed. */
bool unfinished_discard(const profile *who, const char *id, problem *why);

#endif
