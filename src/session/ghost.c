#include "session/ghost.h"

void ghost_set(ghost *self, snake_replay *replay)
{
    session_close(&self->run);
    snake_replay_free(self->replay);
    snake_game_free(self->at_meal);
    self->replay = NULL;
    self->at_meal = replay ? snake_replay_begin(replay, NULL) : NULL;
    problem ignored; /* the game is as good without it */
    if (self->at_meal && session_replay(&self->run, replay, &ignored))
        self->replay = replay;
    else
        snake_replay_free(replay);
}

void ghost_follow(ghost *self, int64_t moves)
{
    if (self->replay)
        session_run(&self->run, min_of(moves, self->run.last_move));
}

bool ghost_compare(ghost *self, const snake_game *game, int64_t *moves_ahead)
{
    if (!self->replay)
        return false;
    const int32_t eaten = snake_game_player(game, 0)->eaten;
    while (snake_game_player(self->at_meal, 0)->eaten < eaten)
        if (!snake_replay_advance(self->replay, self->at_meal, NULL))
            return false;
    *moves_ahead = snake_game_moves(self->at_meal) - snake_game_moves(game);
    /* Poison takes meals back, and then the ghost is further on. */
    return snake_game_player(self->at_meal, 0)->eaten == eaten;
}

const snake_game *ghost_game(const ghost *self)
{
    if (!self->replay || snake_game_moves(self->run.timeline.settled) == self->run.last_move)
        return NULL;
    return self->run.timeline.settled;
}
