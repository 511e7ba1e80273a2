/* The turns that a replay has recorded. */
#include "session/seat.h"

typedef struct {
    seat base;
    const snake_replay *replay;
} replay_seat;

static snake_dir look_up(seat *base, const snake_game *game)
{
    const replay_seat *self = (const replay_seat *)base;
    snake_input input;
    return snake_replay_input(self->replay, game, &input) ? input.turn[base->player] : SNAKE_AHEAD;
}

seat *seat_open_replay(const snake_replay *replay, int32_t player, problem *why)
{
    static const seat_type type = {.turn = look_up};
    replay_seat *self = seat_new(&type, sizeof *self, player, why);
    if (!self)
        return NULL;
    self->replay = replay;
    return &self->base;
}
