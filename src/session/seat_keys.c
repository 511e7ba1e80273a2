/* A person at this terminal. Each key waits for a move of its own, so that two quick keys make a
 * U-turn and not a crash. */
#include "session/seat.h"

seat *seat_open_keys(int32_t player, problem *why)
{
    static const seat_type type = {.turn = seat_next, .is_person = true};
    return seat_new(&type, sizeof(seat), player, why);
}

int64_t seat_press(seat *keys, const snake_game *settled, snake_dir turn, int64_t seen)
{
    const int64_t first_open = snake_game_moves(settled);
    if (seen < first_open)
        seen = first_open;

    /* Find the last turn that is waiting: this one comes after it, and must be a turn from it. */
    snake_dir heading = snake_game_player(settled, keys->player)->heading;
    int64_t move = seen;
    for (int64_t other = first_open; other < seen + TURNS_WAITING; other++) {
        if (seat_get(keys, other) == SNAKE_AHEAD)
            continue;
        heading = seat_get(keys, other);
        if (other >= move)
            move = other + 1;
    }
    if (turn == heading || turn == snake_dir_reverse(heading) || move == seen + TURNS_WAITING)
        return -1;
    seat_put(keys, move, turn);
    return move;
}
