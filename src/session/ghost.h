/* The player's best run on a level, which moves beside them. It is a game of its own, and so cannot
 * touch theirs. */
#ifndef SESSION_GHOST_H
#define SESSION_GHOST_H

#include "session/session.h"

/* Zeroed, there is none. */
typedef struct {
    snake_replay *replay;
    session run;
} ghost;

/* Takes over a replay, or NULL for no ghost, in place of any earlier one. */
void ghost_set(ghost *self, snake_replay *replay);
/* Lets it run on until it has made so many moves. */
void ghost_follow(ghost *self, int64_t moves);
/* Its game, or NULL if there is none or its run is over. */
const snake_game *ghost_game(const ghost *self);

#endif
