/* The twists: one more rule each, for a snake that plays alone. The table is at the bottom. */
#include "game.h"

enum {
    NOTICE = 3,          /* no obstacle appears nearer to the head than this... */
    NOTICE_AHEAD = 8,    /* ...or on so many cells straight ahead of it */
    RUBBLE_TRIES = 400,  /* cells that a rock tries */
    RUNNER_SIGHT = 5,    /* food runs when the head is as near as this */
    FLIP_PAUSE = 6,      /* moves */
    POISON_MEALS = 2,    /* that a bad fruit takes back */
    POISON_DISTANCE = 2, /* from its good fruit */
    MEALS_A_POISON = 4   /* after so many meals, each good fruit has one more bad one */
};

static int32_t distance_to_head(const snake_game *game, snake_cell cell)
{
    return grid_distance(game->map->size, game->players[0].head, cell);
}

/* Whether an obstacle may appear in a cell: it closes no way, and the player has time to see it. */
static bool may_appear(const snake_game *game, snake_cell cell)
{
    if (distance_to_head(game, cell) < NOTICE || !snake_rocks_may_block(game, cell))
        return false;
    snake_cell ahead = game->players[0].head;
    for (int32_t i = 0; i < NOTICE_AHEAD && map_is_floor(game->map, ahead); i++) {
        ahead = map_beyond(game->map, ahead, game->players[0].heading);
        if (ahead == cell)
            return false;
    }
    return true;
}

/* ---- Rubble ---- */

/* A number at random, at most `reach` from `middle`, from 0 to size - 1. */
static int32_t draw_near(rng *generator, int32_t middle, int32_t reach, int32_t size)
{
    const int32_t first = middle - min_of(reach, middle);
    const int32_t last = min_of(middle + reach, size - 1);
    return first + rng_below(generator, last - first + 1);
}

/* The rock falls about halfway to the new food, where it is in the way, or as near as it can. */
static void drop_rock(snake_game *game, snake_cell food, snake_events *events)
{
    const grid size = game->map->size;
    const snake_cell head = game->players[0].head;
    if (!events->ate)
        return;
    for (int32_t i = 0; i < RUBBLE_TRIES; i++) {
        const int32_t reach = 1 + i / 8;
        const int32_t x = draw_near(&game->generator, (head % size.width + food % size.width) / 2,
                                    reach, size.width);
        const int32_t y = draw_near(&game->generator, (head / size.width + food / size.width) / 2,
                                    reach, size.height);
        const snake_cell cell = y * size.width + x;
        if (!may_appear(game, cell))
            continue;
        game_occupy(game, cell, SNAKE_TILE_ROCK);
        game->map->marks[cell] = SNAKE_MARK_WALL;
        game->survey->zones[cell] = SNAKE_ZONE_WALL;
        game->survey->floor--;
        game->survey->reachable--;
        events_add_change(events, cell);
        return;
    }
}

/* ---- Runner ---- */

/* The square of the distance as the crow flies. */
static int32_t crow_distance(const snake_game *game, snake_cell cell)
{
    const int32_t width = game->map->size.width;
    const int32_t across = cell % width - game->players[0].head % width;
    const int32_t down = cell / width - game->players[0].head / width;
    return across * across + down * down;
}

/* The vacant neighbour that is farthest from the head, or `food` itself if none is farther. Food
 * takes no portal and crosses no edge, and so it can be cornered. */
static snake_cell find_refuge(const snake_game *game, snake_cell food)
{
    snake_cell best = food;
    for (int32_t dir = 0; dir < 4; dir++) {
        const snake_cell cell = grid_neighbour(game->map->size, food, (snake_dir)dir);
        if (grid_distance(game->map->size, food, cell) == 1 &&
            game->tiles[cell] == SNAKE_TILE_FLOOR && game_is_open(game, cell) &&
            crow_distance(game, cell) > crow_distance(game, best))
            best = cell;
    }
    return best;
}

/* Food runs on every second move. A piece that has run goes to the end of the set, so going through
 * it backward meets each piece once. */
static void run_from_head(snake_game *game, snake_events *events)
{
    if (game->moves % 2 != 0)
        return;
    for (int32_t i = game->food.count - 1; i >= 0; i--) {
        const snake_cell food = game->food.cells[i];
        if (distance_to_head(game, food) > RUNNER_SIGHT)
            continue;
        const snake_cell refuge = find_refuge(game, food);
        if (refuge == food)
            continue;
        game_vacate(game, food);
        game_occupy(game, refuge, SNAKE_TILE_FOOD);
        events_add_change(events, food);
        events_add_change(events, refuge);
    }
}

/* ---- Flip ---- */

/* Of the ways out of a cell, the one that is clear the farthest, up to NOTICE cells; `first` if
 * that is as good as any. SNAKE_AHEAD if there is none. */
static snake_dir find_way_out(const snake_game *game, snake_cell from, snake_dir first)
{
    snake_dir best = SNAKE_AHEAD;
    int32_t most = 0;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const snake_dir dir = grid_turn(first, quarters);
        int32_t clear = 0;
        for (snake_cell cell = map_beyond(game->map, from, dir);
             clear < NOTICE && game_is_clear(game, cell); cell = map_beyond(game->map, cell, dir))
            clear++;
        if (clear > most) {
            most = clear;
            best = dir;
        }
    }
    return best;
}

/* The snake then stands for some moves: as many at any usual speed, so that pars hold, but never
 * for less than half a second. A tail that is shut in stays a tail. */
static void flip_at_meal(snake_game *game, snake_events *events)
{
    snake_player *player = &game->players[0];
    if (!events->ate)
        return;
    const snake_dir outward = snake_dir_reverse(game_way(game, player->tail));
    const snake_dir heading = find_way_out(game, player->tail, outward);
    if (heading == SNAKE_AHEAD)
        return;
    snake_body_reverse(game, 0);
    player->heading = heading;
    player->moved = false;
    player->starts_in = max_of(FLIP_PAUSE, snake_game_speed(game) / 2);
    events->player[0].flipped = true;
    events->changed_more = true;
}

/* ---- Poison ---- */

/* Where the bad fruit on one side of a good one lies. */
static snake_cell poison_place(const snake_game *game, snake_cell food, snake_dir side)
{
    for (int32_t i = 0; i < POISON_DISTANCE; i++)
        food = grid_neighbour(game->map->size, food, side);
    return food;
}

/* Bad fruit lies in line with the good. A player tends to keep straight on until level with the
 * food and then turn to it, so the first bad one is on that side. */
static void lay_poison(snake_game *game, snake_cell food, snake_events *events)
{
    const snake_player *player = &game->players[0];
    const int32_t width = game->map->size.width;
    const int32_t down = player->head / width - food / width;
    const int32_t across = player->head % width - food % width;
    snake_dir first = down < 0 ? SNAKE_UP : SNAKE_DOWN;
    snake_dir second = across < 0 ? SNAKE_LEFT : SNAKE_RIGHT;
    const bool is_upright = player->heading == SNAKE_UP || player->heading == SNAKE_DOWN;
    if (down == 0 || (is_upright && across != 0)) {
        const snake_dir other = first;
        first = second;
        second = other;
    }
    const snake_dir sides[] = {first, second, snake_dir_reverse(first), snake_dir_reverse(second)};
    int32_t wanted = min_of(1 + player->eaten / MEALS_A_POISON, 3);
    for (size_t i = 0; i < COUNT(sides) && wanted > 0; i++) {
        const snake_cell cell = poison_place(game, food, sides[i]);
        if (!may_appear(game, cell))
            continue;
        game_occupy(game, cell, SNAKE_TILE_POISON);
        events_add_change(events, cell);
        wanted--;
    }
}

static void take_back_meals(snake_game *game, snake_events *events)
{
    snake_player *player = &game->players[0];
    const int32_t meals = min_of(POISON_MEALS, player->eaten);
    player->eaten -= meals;
    events->player[0].lost = meals * game->rules.points;
    player->score -= events->player[0].lost;
    for (int32_t i = 0; i < POISON_MEALS && player->length > 2; i++)
        snake_body_release_tail(game, 0, events);
    player->last_tail = SNAKE_NO_CELL;
    events_add_change(events, player->tail);
}

/* A bad fruit does its harm, and a meal clears away those that lay round it. */
static void tend_poison(snake_game *game, snake_events *events)
{
    if (events->player[0].poisoned)
        take_back_meals(game, events);
    for (int32_t side = 0; events->ate && side < 4; side++) {
        const snake_cell cell = poison_place(game, game->players[0].head, (snake_dir)side);
        if (game->tiles[cell] == SNAKE_TILE_POISON) {
            game_vacate(game, cell);
            events_add_change(events, cell);
        }
    }
}

/* ---- The table ---- */

static const struct {
    const char *name, *about;
    void (*after_move)(snake_game *game, snake_events *events);
    void (*after_food)(snake_game *game, snake_cell food, snake_events *events);
} twists[SNAKE_TWIST_COUNT] = {
    [SNAKE_NO_TWIST] = {"none", "", NULL, NULL},
    [SNAKE_RUBBLE] = {"rubble", "Every meal leaves a rock", NULL, drop_rock},
    [SNAKE_RUNNER] = {"runner", "The food runs away: corner it", run_from_head, NULL},
    [SNAKE_FLIP] = {"flip", "Head and tail swap at every meal", flip_at_meal, NULL},
    [SNAKE_POISON] = {"poison", "Bad fruit takes back two meals", tend_poison, lay_poison},
};

const char *snake_twist_name(snake_twist twist)
{
    return twists[twist].name;
}

const char *snake_twist_about(snake_twist twist)
{
    return twists[twist].about;
}

void snake_twist_after_move(snake_game *game, snake_events *events)
{
    if (twists[game->rules.twist].after_move)
        twists[game->rules.twist].after_move(game, events);
}

void snake_twist_after_food(snake_game *game, snake_cell food, snake_events *events)
{
    if (twists[game->rules.twist].after_food)
        twists[game->rules.twist].after_food(game, food, events);
}
