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

void timeline_open(timeline *line, snake_game *game, snake_replay *replay)
{
    *line = (timeline){.settled = game,
                       .replay = replay,
                       .joins = no_turns(),
                       .shown = game,
                       .next = no_turns(),
                       .present = snake_game_moves(game)};
}

void timeline_close(timeline *line)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        seat_free(line->seats[player]);
    snake_game_free(line->settled);
    snake_game_free(line->ahead);
    snake_replay_free(line->replay);
    *line = (timeline){0};
}

void timeline_seat(timeline *line, int32_t player, seat *taken)
{
    seat_free(line->seats[player]);
    line->seats[player] = taken;
}

/* The input for the next move of `game`. */
static snake_input ask_seats(const timeline *line, const snake_game *game)
{
    snake_input input = no_turns();
    if (snake_game_state(game) != SNAKE_PLAYING)
        return input;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        seat *each = line->seats[player];
        if (each)
            input.turn[player] = each->type->turn(each, game);
    }
    return input;
}

/* ---- The settled game ---- */

void timeline_settle(timeline *line)
{
    assert(snake_game_state(line->settled) == SNAKE_PLAYING);
    snake_input input = ask_seats(line, line->settled);
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        if (line->joins.turn[player] != SNAKE_AHEAD)
            input.turn[player] = line->joins.turn[player];
    line->joins = no_turns();

    /* If the replay is full the game goes on, and the replay holds its beginning. */
    if (line->replay)
        snake_replay_record(line->replay, line->settled, &input);
    snake_game_step(line->settled, &input, &line->events);
    line->present = max_of(line->present, snake_game_moves(line->settled));
}

void timeline_next_round(timeline *line)
{
    snake_game_next_round(line->settled);
    line->ahead_is_wrong = true;
    timeline_show(line, 0);
}

/* ---- The shown game ---- */

/* Shows the settled game, and returns whether the present lies beyond it. */
static bool set_present(timeline *line, int64_t present)
{
    const int64_t settled = snake_game_moves(line->settled);
    if (present < settled || snake_game_state(line->settled) != SNAKE_PLAYING)
        present = settled;
    line->present = min_of(present, settled + TIMELINE_REACH);
    line->shown = line->settled;
    return line->present > settled;
}

/* Shows the copy, first setting it back if it is of no use as it is. Without the memory for a copy
 * this is false, and the screen waits for each move to be settled. */
static bool show_copy(timeline *line)
{
    if (!line->ahead) {
        line->ahead = snake_game_copy(line->settled);
    } else {
        const int64_t moves = snake_game_moves(line->ahead);
        if (line->ahead_is_wrong || moves < snake_game_moves(line->settled) ||
            moves > line->present)
            snake_game_assign(line->ahead, line->settled);
    }
    line->ahead_is_wrong = false;
    if (line->ahead)
        line->shown = line->ahead;
    return line->ahead != NULL;
}

void timeline_show(timeline *line, int64_t present)
{
    bool goes_on = set_present(line, present) && show_copy(line);
    line->next = ask_seats(line, line->shown);
    while (goes_on && timeline_is_held(line)) {
        goes_on = snake_game_try_step(line->ahead, &line->next, NULL);
        line->next = ask_seats(line, line->shown);
    }
}

void timeline_show_alone(timeline *line, seat *own, int64_t present)
{
    line->ahead_is_wrong = true; /* the others have moved since it was made */
    bool goes_on = set_present(line, present) && show_copy(line);
    line->next = no_turns();
    snake_dir *turn = &line->next.turn[own->player];
    *turn = own->type->turn(own, line->shown);
    for (int32_t lead = 1; goes_on && timeline_is_held(line); lead++) {
        snake_events events;
        snake_game_step_alone(line->ahead, own->player, *turn, lead, &events);
        goes_on = !events.player[own->player].waited;
        *turn = own->type->turn(own, line->shown);
    }
}

void timeline_correct(timeline *line, int64_t move)
{
    /* The other seats' turns for this very move stand: they chose without seeing this one. */
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        seat *each = line->seats[player];
        if (each && each->type->rewind)
            each->type->rewind(each, move + 1);
    }
    if (line->ahead && move < snake_game_moves(line->ahead))
        line->ahead_is_wrong = true;
}

bool timeline_is_held(const timeline *line)
{
    return snake_game_moves(line->shown) < line->present;
}
