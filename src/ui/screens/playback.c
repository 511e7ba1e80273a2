#include "ui/screens/playback.h"

enum { BOOKMARK_SPACING = 1 << 15 }; /* in moves */

bool playback_open(playback *self, snake_replay *replay)
{
    *self = (playback){.replay = replay, .beginning = snake_replay_begin(replay, NULL)};
    if (self->beginning) {
        self->game = snake_game_copy(self->beginning);
        self->bookmark = snake_game_copy(self->beginning);
    }
    if (self->game && self->bookmark)
        return true;
    playback_close(self);
    return false;
}

void playback_close(playback *self)
{
    snake_game_free(self->game);
    snake_game_free(self->beginning);
    snake_game_free(self->bookmark);
    snake_replay_free(self->replay);
    *self = (playback){0};
}

void playback_seek(playback *self, int64_t move)
{
    if (move < snake_game_moves(self->game)) {
        const bool bookmark_is_earlier = snake_game_moves(self->bookmark) <= move;
        snake_game_assign(self->game, bookmark_is_earlier ? self->bookmark : self->beginning);
    }
    /* A whole spacing lies between the bookmark and `move`, so many steps back stay quick. */
    const int64_t bookmark_move = move - move % BOOKMARK_SPACING - BOOKMARK_SPACING;
    snake_events events;
    while (snake_game_moves(self->game) < move) {
        if (snake_game_moves(self->game) == bookmark_move)
            snake_game_assign(self->bookmark, self->game);
        if (!snake_replay_advance(self->replay, self->game, &events))
            break;
    }
}
