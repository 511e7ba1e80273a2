#include "session/ghost.h"

void ghost_set(ghost *self, snake_replay *replay)
{
    session_close(&self->run);
    snake_replay_free(self->replay);
    self->replay = NULL;
    problem ignored; /* the game is as good without it */
    if (replay && session_replay(&self->run, replay, &ignored))
        self->replay = replay;
    else
        snake_replay_free(replay);
}

void ghost_follow(ghost *self, int64_t moves)
{
    if (self->replay)
        session_run(&self->run, min_of(moves, self->run.last_move));
}

const snake_game *ghost_game(const ghost *self)
{
    if (!self->replay || snake_game_moves(self->run.timeline.settled) == self->run.last_move)
        return NULL;
    return self->run.timeline.settled;
}
