/* A place in a replay, which can move either way. */
#ifndef UI_SCREENS_PLAYBACK_H
#define UI_SCREENS_PLAYBACK_H

#include "core/snakecore.h"

typedef struct {
    snake_replay *replay;
    snake_game *game; /* at the current move; always the same object */

    /* A game cannot run backwards, so an earlier move is reached from one of these. */
    snake_game *beginning;
    snake_game *bookmark; /* somewhat before the move that the last long seek went to */
} playback;

/* Takes over `replay`, even if memory runs out and it returns false. */
bool playback_open(playback *self, snake_replay *replay);
void playback_close(playback *self);
/* Goes to a move, from 0 to the replay's last. Never allocates. */
void playback_seek(playback *self, int64_t move);

#endif
