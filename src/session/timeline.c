#include "session/timeline.h"

#include "base/numbers.h"

#include <assert.h>

static snake_input no_turns(void)
{
    snake_input input;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        input.turn[player] = SNAKE_AHEAD;
    return input;
}

void timeline_open(game_timeline *self, snake_game *game, snake_replay *replay)
{
    *self = (game_timeline){.settled = game,
                            .replay = replay,
                            .joins = no_turns(),
                            .shown = game,
                            .next = no_turns(),
                            .present = snake_game_moves(game)};
}

void timeline_close(game_timeline *self)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        seat_free(self->seats[player]);
    snake_game_free(self->settled);
    snake_game_free(self->ahead);
    snake_replay_free(self->replay);
    *self = (game_timeline){0};
}

void timeline_seat(game_timeline *self, int32_t player, seat *taken)
{
    seat_free(self->seats[player]);
    self->seats[player] = taken;
    for (int32_t other = 0; other < SNAKE_MAX_PLAYERS; other++) {
        seat *each = self->seats[other];
        if (each && each->type->meet)
            each->type->meet(each, self->seats, snake_game_moves(self->settled));
    }
    self->ahead_is_wrong = true;
}

snake_input timeline_turns(const game_timeline *self, const snake_game *game)
{
    snake_input input = no_turns();
    if (snake_game_state(game) != SNAKE_PLAYING)
        return input;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        seat *each = self->seats[player];
        if (each)
            input.turn[player] = each->type->turn(each, game);
    }
    return input;
}

/* ---- The settled game ---- */

void timeline_settle(game_timeline *self)
{
    assert(snake_game_state(self->settled) == SNAKE_PLAYING);
    snake_input input = timeline_turns(self, self->settled);
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        if (self->joins.turn[player] != SNAKE_AHEAD)
            input.turn[player] = self->joins.turn[player];
    self->joins = no_turns();

    /* If the replay is full the game goes on, and the replay holds its beginning. */
    if (self->replay)
        snake_replay_record(self->replay, self->settled, &input);
    snake_game_step(self->settled, &input, &self->events);
    self->present = max_of(self->present, snake_game_moves(self->settled));
}

void timeline_next_round(game_timeline *self)
{
    snake_game_next_round(self->settled);
    self->ahead_is_wrong = true;
    timeline_show(self, 0);
}

/* ---- The shown game ---- */

/* Shows the settled game, and returns whether the present lies beyond it. */
static bool set_present(game_timeline *self, int64_t present)
{
    const int64_t settled = snake_game_moves(self->settled);
    if (present < settled || snake_game_state(self->settled) != SNAKE_PLAYING)
        present = settled;
    self->present = min_of(present, settled + TIMELINE_REACH);
    self->shown = self->settled;
    return self->present > settled;
}

/* Shows the copy, first setting it back if it is of no use as it is. Without the memory for a copy
 * this is false, and the screen waits for each move to be settled. */
static bool show_copy(game_timeline *self)
{
    if (!self->ahead) {
        self->ahead = snake_game_copy(self->settled);
    } else {
        const int64_t moves = snake_game_moves(self->ahead);
        if (self->ahead_is_wrong || moves < snake_game_moves(self->settled) ||
            moves > self->present)
            snake_game_assign(self->ahead, self->settled);
    }
    self->ahead_is_wrong = false;
    if (self->ahead)
        self->shown = self->ahead;
    return self->ahead != NULL;
}

void timeline_show(game_timeline *self, int64_t present)
{
    bool goes_on = set_present(self, present) && show_copy(self);
    self->next = timeline_turns(self, self->shown);
    while (goes_on && timeline_is_held(self)) {
        goes_on = snake_game_try_step(self->ahead, &self->next, NULL);
        self->next = timeline_turns(self, self->shown);
    }
}

void timeline_show_alone(game_timeline *self, seat *own, int64_t present)
{
    self->ahead_is_wrong = true; /* the others have moved since it was made */
    bool goes_on = set_present(self, present) && show_copy(self);
    self->next = no_turns();
    snake_dir *turn = &self->next.turn[own->player];
    *turn = own->type->turn(own, self->shown);
    for (int32_t lead = 1; goes_on && timeline_is_held(self); lead++) {
        snake_events events;
        snake_game_step_alone(self->ahead, own->player, *turn, lead, &events);
        goes_on = !events.player[own->player].waited;
        *turn = own->type->turn(own, self->shown);
    }
}

void timeline_correct(game_timeline *self, int64_t move)
{
    /* The other seats' turns for this very move stand: they chose without seeing this one. */
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        seat *each = self->seats[player];
        if (each && each->type->rewind)
            each->type->rewind(each, move + 1);
    }
    if (self->ahead && move < snake_game_moves(self->ahead))
        self->ahead_is_wrong = true;
}

bool timeline_is_held(const game_timeline *self)
{
    return snake_game_moves(self->shown) < self->present;
}
