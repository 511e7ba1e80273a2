#include "session/timeline.h"

#include <assert.h>

static int64_t settled_moves(const timeline *line)
{
    return snake_game_moves(line->settled);
}

static timeline_move *move_at(timeline *line, int64_t move)
{
    assert(move >= settled_moves(line) && move < settled_moves(line) + TIMELINE_SIZE);
    return &line->moves[move % TIMELINE_SIZE];
}

static void clear_move(timeline_move *move)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        move->given.turn[player] = SNAKE_AHEAD;
    move->pilots_asked = false;
    move->snake_waited = false;
}

static void clear_moves(timeline *line)
{
    for (int32_t i = 0; i < TIMELINE_SIZE; i++)
        clear_move(&line->moves[i]);
}

bool timeline_open(timeline *line, snake_game *game, snake_replay *replay, problem *why)
{
    *line = (timeline){.settled = game, .shown = snake_game_copy(game), .replay = replay};
    if (!line->shown) {
        timeline_close(line);
        return PROBLEM_MEMORY(why);
    }
    line->present = settled_moves(line);
    clear_moves(line);
    return true;
}

void timeline_close(timeline *line)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        snake_pilot_free(line->pilots[player]);
    snake_game_free(line->settled);
    snake_game_free(line->shown);
    snake_replay_free(line->replay);
    *line = (timeline){0};
}

/* From `first` on, the game is no longer the one that was shown, or that the pilots looked at. */
static void forget_from(timeline *line, int64_t first)
{
    const int64_t end = settled_moves(line) + TIMELINE_SIZE;
    for (int64_t move = first; move < end && move_at(line, move)->pilots_asked; move++)
        move_at(line, move)->pilots_asked = false;
    if (first <= snake_game_moves(line->shown))
        line->shown_is_wrong = true;
}

bool timeline_seat(timeline *line, int32_t player, seat taken, problem *why)
{
    snake_pilot *pilot = NULL;
    if (taken.kind == SEAT_PILOT) {
        pilot = snake_pilot_new(line->settled, player, taken.skill);
        if (!pilot)
            return PROBLEM_MEMORY(why);
    }
    snake_pilot_free(line->pilots[player]);
    line->pilots[player] = pilot;
    line->seats[player] = taken;
    forget_from(line, settled_moves(line));
    return true;
}

/* ---- Turns ---- */

static bool is_direction(snake_dir input)
{
    return input == SNAKE_UP || input == SNAKE_RIGHT || input == SNAKE_DOWN || input == SNAKE_LEFT;
}

bool timeline_put(timeline *line, int32_t player, snake_dir input, int64_t move)
{
    if (move < settled_moves(line) || move >= settled_moves(line) + TIMELINE_SIZE)
        return false;
    snake_dir *given = &move_at(line, move)->given.turn[player];
    if (*given != input) {
        *given = input;
        /* The pilots' turns for this very move stand: they chose without seeing this one. */
        forget_from(line, move + 1);
    }
    return true;
}

/* The settled game, unless the snake has come on the board since. */
static const snake_game *game_with_snake(timeline *line, int32_t player)
{
    if (snake_game_player(line->settled, player)->presence == SNAKE_ON_BOARD)
        return line->settled;
    timeline_show(line, line->present);
    return line->shown;
}

int64_t timeline_steer(timeline *line, int32_t player, snake_dir turn, int64_t seen)
{
    if (seen < settled_moves(line))
        seen = settled_moves(line);
    if (seen > line->present)
        seen = line->present;

    /* Find the player's last turn: this one comes after it, and must be a turn from it. */
    const snake_game *known = game_with_snake(line, player);
    const int64_t since = snake_game_moves(known);
    snake_dir heading = snake_game_player(known, player)->heading;
    int64_t move = seen;
    for (int64_t other = settled_moves(line); other < line->present + TURNS_WAITING; other++) {
        const snake_dir given = move_at(line, other)->given.turn[player];
        if (is_direction(given) && other >= since)
            heading = given;
        if (given != SNAKE_AHEAD && other >= move)
            move = other + 1;
    }
    if (turn == heading || turn == snake_dir_reverse(heading) || move >= seen + TURNS_WAITING)
        return -1;
    timeline_put(line, player, turn, move);
    return move;
}

/* The input for the next move of `game`, which is the settled or the shown one. A pilot is asked
 * only once about a move, since thinking is the slow part. */
static snake_input input_for(timeline *line, const snake_game *game)
{
    timeline_move *move = move_at(line, snake_game_moves(game));
    snake_input input = move->given;
    if (snake_game_state(game) != SNAKE_PLAYING)
        return input;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        if (!line->pilots[player])
            continue;
        if (!move->pilots_asked)
            move->piloted.turn[player] = snake_pilot_choose(line->pilots[player], game);
        if (input.turn[player] == SNAKE_AHEAD)
            input.turn[player] = move->piloted.turn[player];
    }
    move->pilots_asked = true;
    return input;
}

snake_input timeline_next_input(timeline *line)
{
    timeline_show(line, line->present);
    return input_for(line, line->shown);
}

/* ---- The shown game ---- */

static void note_changes(timeline_changes *changes, const snake_events *events)
{
    if (events->changed_more || changes->count + events->changed_count > TIMELINE_MOST_CHANGES)
        changes->anywhere = true;
    for (int32_t i = 0; i < events->changed_count && !changes->anywhere; i++)
        changes->cells[changes->count++] = events->changed[i];
}

void timeline_forget_changes(timeline *line)
{
    line->changes.count = 0;
    line->changes.anywhere = false;
}

static bool any_snake_waited(const snake_game *game, const snake_events *events)
{
    for (int32_t player = 0; player < snake_game_rules(game)->players; player++)
        if (events->player[player].waited)
            return true;
    return false;
}

/* False if the move would end the round. */
static bool show_one_move(timeline *line)
{
    timeline_move *move = move_at(line, snake_game_moves(line->shown));
    const snake_input input = input_for(line, line->shown);
    snake_events events;
    if (!snake_game_try_step(line->shown, &input, &events))
        return false;
    move->snake_waited = any_snake_waited(line->shown, &events);
    note_changes(&line->changes, &events);
    return true;
}

void timeline_show(timeline *line, int64_t present)
{
    const int64_t settled = settled_moves(line);
    if (present < settled || snake_game_state(line->settled) != SNAKE_PLAYING)
        present = settled;
    if (present > settled + TIMELINE_REACH)
        present = settled + TIMELINE_REACH;
    line->present = present;

    if (line->shown_is_wrong || snake_game_moves(line->shown) > present) {
        snake_game_assign(line->shown, line->settled);
        line->shown_is_wrong = false;
        line->changes.anywhere = true;
    }
    while (snake_game_moves(line->shown) < present)
        if (!show_one_move(line))
            break;
}

bool timeline_is_held(const timeline *line)
{
    return snake_game_moves(line->shown) < line->present;
}

/* ---- The settled game ---- */

bool timeline_settle(timeline *line, int64_t moves, snake_events *events)
{
    const int64_t number = settled_moves(line);
    if (number >= moves || snake_game_state(line->settled) != SNAKE_PLAYING)
        return false;

    const snake_input input = input_for(line, line->settled);
    const bool shown_is_level = !line->shown_is_wrong && snake_game_moves(line->shown) == number;
    timeline_move *move = move_at(line, number);
    if (move->snake_waited) /* what was a wait in the shown game is now a crash */
        forget_from(line, number + 1);
    clear_move(move);

    /* If the replay is full the game goes on, and the replay holds its beginning. */
    if (line->replay)
        snake_replay_record(line->replay, line->settled, &input);
    snake_game_step(line->settled, &input, events);

    /* The shown game is never behind the settled one. */
    if (shown_is_level) {
        snake_game_step(line->shown, &input, NULL);
        note_changes(&line->changes, events);
    }
    if (line->present <= number)
        line->present = number + 1;
    return true;
}

void timeline_next_round(timeline *line)
{
    snake_game_next_round(line->settled);
    clear_moves(line);
    line->shown_is_wrong = true;
    timeline_show(line, settled_moves(line));
}
