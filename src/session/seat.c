#include "session/seat.h"

#include <stdlib.h>

void *seat_new(const seat_type *type, size_t size, int32_t player, problem *why)
{
    seat *self = calloc(1, size);
    if (!self) {
        problem_set_no_memory(why);
        return NULL;
    }
    self->type = type;
    self->player = player;
    seat_clear(self);
    return self;
}

void seat_free(seat *self)
{
    if (self && self->type->close)
        self->type->close(self);
    free(self);
}

void seat_put(seat *self, int64_t move, snake_dir turn)
{
    self->turns[move % TURNS_KEPT] = (planned_turn){move, turn};
}

snake_dir seat_get(const seat *self, int64_t move)
{
    const planned_turn *kept = &self->turns[move % TURNS_KEPT];
    return kept->move == move ? kept->turn : SNAKE_AHEAD;
}

snake_dir seat_next(seat *self, const snake_game *game)
{
    return seat_get(self, snake_game_moves(game));
}

void seat_clear(seat *self)
{
    for (int32_t i = 0; i < TURNS_KEPT; i++)
        self->turns[i].turn = SNAKE_AHEAD;
}
