#include "pilots.h"

#include <assert.h>

void build_wall(snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    for (int32_t row = y; row < y + height; row++)
        for (int32_t column = x; column < x + width; column++)
            snake_map_set_mark(map, row * snake_map_width(map) + column, SNAKE_MARK_WALL);
}

snake_map *walled_floor(int32_t width, int32_t height)
{
    snake_map *map = snake_map_new(width + 2, height + 2);
    assert(map);
    build_wall(map, 0, 0, width + 2, 1);
    build_wall(map, 0, height + 1, width + 2, 1);
    build_wall(map, 0, 0, 1, height + 2);
    build_wall(map, width + 1, 0, 1, height + 2);
    return map;
}

match start_match(snake_game *game, int32_t count, snake_skill first, snake_skill others)
{
    match made = {.game = game, .count = count};
    for (int32_t i = 0; i < count; i++) {
        made.pilots[i] = snake_pilot_new(game, i, i == 0 ? first : others);
        assert(made.pilots[i]);
    }
    return made;
}

void end_match(match *played)
{
    for (int32_t i = 0; i < played->count; i++)
        snake_pilot_free(played->pilots[i]);
    snake_game_free(played->game);
}

snake_dir match_turn(const match *played, int32_t player)
{
    if (player >= played->count)
        return SNAKE_AHEAD;
    if (snake_game_player(played->game, player)->presence == SNAKE_ABSENT)
        return SNAKE_JOIN;
    return snake_pilot_choose(played->pilots[player], played->game);
}

snake_input match_input(const match *played)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = match_turn(played, i);
    return input;
}

/* ---- Modelled players ---- */

const modelled_player modelled_chaser = {"food chaser", false, 0, 0, 0, 0};
const modelled_player modelled_decent = {"decent player", true, 2, 2, 15, 2};
const modelled_player modelled_skilled = {"skilled player", true, 0, 2, 10, 1};
const modelled_player modelled_beginner = {"beginner", false, 3, 5, 35, 6};

enum { MOST_CELLS = 8192, FAR = 10000 };

/* The board as a player takes it to be. */
typedef struct {
    const snake_game *game;
    bool blocked[MOST_CELLS];
    bool feared[MOST_CELLS]; /* a rival is about to go there */
} view;

/* A rival is taken to have gone straight on since the player last saw it. */
static void guess_rival(view *seen, int32_t rival, int32_t reaction)
{
    const snake_game *game = seen->game;
    const snake_player *snake = snake_game_player(game, rival);
    const int32_t unseen = snake->length > reaction + 1 && snake->starts_in == 0 ? reaction : 0;
    for (int32_t i = 0; i < unseen; i++)
        seen->blocked[snake_game_segment(game, rival, i)] = false;
    snake_cell cell = snake_game_segment(game, rival, unseen);
    const snake_dir heading =
        unseen ? snake_game_link(game, snake_game_segment(game, rival, unseen + 1))
               : snake->heading;
    for (int32_t i = 0; i < unseen + 2; i++) {
        cell = snake_game_neighbour(game, cell, heading);
        if (seen->blocked[cell])
            return;
        seen->blocked[cell] = i < unseen;
        seen->feared[cell] = true;
    }
}

static void look(view *seen, const modelled_player *who, const snake_game *game, int32_t player)
{
    const int32_t cells = snake_game_width(game) * snake_game_height(game);
    assert(cells <= MOST_CELLS);
    seen->game = game;
    for (snake_cell cell = 0; cell < cells; cell++) {
        seen->blocked[cell] = snake_game_tile(game, cell) > SNAKE_TILE_BONUS;
        seen->feared[cell] = false;
    }
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
        if (i != player && snake_game_player(game, i)->presence == SNAKE_ON_BOARD)
            guess_rival(seen, i, who->reaction);
}

/* A breadth-first search. Returns the moves from a cell to food, or FAR. `room` gets the cells
 * that it reached, which is all of them or at least `wanted`. */
static int32_t explore(const view *seen, snake_cell from, int32_t wanted, int32_t *room)
{
    snake_cell queue[MOST_CELLS];
    int16_t steps[MOST_CELLS] = {0}; /* one more than the moves to each cell reached */
    int32_t food = FAR;
    queue[0] = from;
    steps[from] = 1;
    *room = 1;
    for (int32_t at = 0; at < *room && (food == FAR || *room < wanted); at++) {
        if (food == FAR && snake_game_tile(seen->game, queue[at]) == SNAKE_TILE_FOOD)
            food = steps[queue[at]] - 1;
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
            const snake_cell next = snake_game_neighbour(seen->game, queue[at], dir);
            if (!seen->blocked[next] && steps[next] == 0) {
                steps[next] = (int16_t)(steps[queue[at]] + 1);
                queue[(*room)++] = next;
            }
        }
    }
    return food;
}

/* The moves to food that way, plus FAR or more for a danger that the player notices. */
static int32_t cost_of_way(const view *seen, const modelled_player *who, const snake_player *snake,
                           snake_dir dir)
{
    const snake_cell cell = snake_game_neighbour(seen->game, snake->head, dir);
    if (seen->blocked[cell])
        return INT32_MAX;
    int32_t room = 0;
    int32_t cost = explore(seen, cell, snake->length, &room);
    if (who->careful && seen->feared[cell])
        cost += FAR;
    if (who->careful && room < snake->length)
        cost += 2 * FAR + snake->length - room;
    return cost;
}

static bool turns_late(const modelled_player *who, const snake_player *snake, bool urgent,
                       rng *dice)
{
    const int32_t roll = rng_below(dice, 100);
    if (urgent)
        return roll < who->fatal_percent;
    return roll < who->late_percent || snake->hunger < who->pause;
}

snake_dir modelled_turn(const modelled_player *who, const snake_game *game, int32_t player,
                        rng *dice)
{
    const snake_player *snake = snake_game_player(game, player);
    if (snake->presence != SNAKE_ON_BOARD)
        return snake->presence == SNAKE_ABSENT ? SNAKE_JOIN : SNAKE_AHEAD;
    view seen;
    look(&seen, who, game, player);
    const int32_t straight_on = cost_of_way(&seen, who, snake, snake->heading);
    int32_t least = straight_on;
    snake_dir best = SNAKE_AHEAD;
    for (int32_t quarters = 1; quarters < 4; quarters += 2) {
        const snake_dir dir = (snake_dir)(((int32_t)snake->heading + quarters) % 4);
        const int32_t cost = cost_of_way(&seen, who, snake, dir);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return turns_late(who, snake, straight_on >= FAR, dice) ? SNAKE_AHEAD : best;
}

static snake_dir first_turn(const match *played, const modelled_player *who, rng *dice)
{
    if (who != &modelled_skilled)
        return modelled_turn(who, played->game, 0, dice);
    const snake_dir turn = match_turn(played, 0);
    snake_input straight_on;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        straight_on.turn[i] = SNAKE_AHEAD;
    const bool urgent = snake_game_foresee(played->game, &straight_on, 0) != SNAKE_HIT_NOTHING;
    const bool late = turns_late(who, snake_game_player(played->game, 0), urgent, dice);
    return late && turn != SNAKE_JOIN ? SNAKE_AHEAD : turn;
}

void finish_arena(const match *played, const modelled_player *who, uint64_t seed)
{
    rng dice = {seed};
    while (snake_game_state(played->game) == SNAKE_PLAYING) {
        snake_input input;
        for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
            input.turn[i] = i == 0 && who ? first_turn(played, who, &dice) : match_turn(played, i);
        snake_game_step(played->game, &input, NULL);
    }
}
