/* The computer. Thinking is the slow part of a move, so it thinks only once about each position. */
#include "session/seat.h"

typedef struct {
    seat base;
    snake_pilot *pilot;
    int64_t first_unknown; /* the first move that it has not thought about */
} pilot_seat;

static snake_dir think(seat *base, const snake_game *game)
{
    pilot_seat *self = (pilot_seat *)base;
    const int64_t move = snake_game_moves(game);
    if (move >= self->first_unknown) {
        seat_put(base, move, snake_pilot_choose(self->pilot, game));
        self->first_unknown = move + 1;
    }
    return seat_get(base, move);
}

static void forget(seat *base, int64_t move)
{
    pilot_seat *self = (pilot_seat *)base;
    if (move < self->first_unknown)
        self->first_unknown = move;
}

/* It thinks again about `move`, since one client of a room may have been asked before the change
 * and another after it. */
static void meet(seat *base, seat *const seats[SNAKE_MAX_PLAYERS], int64_t move)
{
    const pilot_seat *self = (pilot_seat *)base;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        snake_pilot_set_computer(self->pilot, player,
                                 seats[player] && seats[player]->type == base->type);
    forget(base, move);
}

static void close_pilot(seat *base)
{
    snake_pilot_free(((pilot_seat *)base)->pilot);
}

seat *seat_open_pilot(const snake_game *game, int32_t player, snake_skill skill, problem *why)
{
    static const seat_type type = {
        .turn = think, .rewind = forget, .meet = meet, .close = close_pilot};
    pilot_seat *self = seat_new(&type, sizeof *self, player, why);
    if (!self)
        return NULL;
    self->pilot = snake_pilot_new(game, player, skill);
    if (self->pilot)
        return &self->base;
    seat_free(&self->base);
    problem_set_no_memory(why);
    return NULL;
}
