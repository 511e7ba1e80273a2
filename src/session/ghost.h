/* The player's best run on a level, which moves beside them. It is a game of its own, and so cannot
 * touch theirs. */
#ifndef SESSION_GHOST_H
#define SESSION_GHOST_H

#include "session/session.h"

/* Zeroed, there is none. */
typedef struct {
    snake_replay *replay;
    session run;
    snake_game *at_meal; /* the same run, stopped at the meal that was last asked about */
} ghost;

/* Takes over a replay, or NULL for no ghost, in place of any earlier one. */
void ghost_set(ghost *self, snake_replay *replay);
/* Lets it run on until it has made so many moves. */
void ghost_follow(ghost *self, int64_t moves);
/* The moves by which a game whose snake has just eaten is ahead of the ghost at the same meal, or
 * if negative behind it. False if there is no ghost, or it has no such meal to come. */
bool ghost_compare(ghost *self, const snake_game *game, int64_t *moves_ahead);
/* Its game, or NULL if there is none or its run is over. */
const snake_game *ghost_game(const ghost *self);

#endif
