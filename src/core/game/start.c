/* Chooses where snakes start, where the map does not say. Each has a place that it would like, by
 * the shape of the board alone, and gets the safest floor that is nearest to it. */
#include "game.h"

enum {
    RUNWAY = 6,        /* free cells ahead that make a start safe */
    RUNWAY_WEIGHT = 4, /* a cell ahead counts for so many behind */
    BEHIND = 2,        /* free cells behind that show a new snake whole */
    CLEARANCE = 6,     /* between two starts */
    /* A cell of space outweighs any distance from the wished place. */
    SPACE_WEIGHT = 4 * SNAKE_MAX_SIDE,
    BEST_SPACE = (RUNWAY_WEIGHT * RUNWAY + BEHIND) * SPACE_WEIGHT
};

typedef struct {
    const snake_map *map;
    const uint8_t *zones;
    const start *taken; /* the starts that have been chosen so far */
    int32_t taken_count;
} placement;

static bool is_reachable(const placement *board, snake_cell cell)
{
    return board->zones[cell] == SNAKE_ZONE_OPEN || board->zones[cell] == SNAKE_ZONE_DEAD_END;
}

static bool is_taken(const placement *board, snake_cell cell)
{
    for (int32_t i = 0; i < board->taken_count; i++)
        if (board->taken[i].cell == cell)
            return true;
    return false;
}

static int32_t distance_to_taken(const placement *board, snake_cell cell)
{
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < board->taken_count; i++)
        nearest = min_of(nearest, grid_distance(board->map->size, cell, board->taken[i].cell));
    return nearest;
}

static int32_t count_free_cells(const placement *board, snake_cell from, snake_dir dir,
                                int32_t most)
{
    int32_t count = 0;
    snake_cell cell = map_beyond(board->map, from, dir);
    while (count < most && cell != from && !is_taken(board, cell) &&
           map_is_floor(board->map, cell)) {
        cell = map_beyond(board->map, cell, dir);
        count++;
    }
    return count;
}

/* Turns `place` to the heading with most space, its own if that is one, and returns the space. */
static int32_t face_most_space(const placement *board, start *place)
{
    const snake_dir first = place->heading;
    int32_t best = -1;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const snake_dir dir = grid_turn(first, quarters);
        const int32_t space = RUNWAY_WEIGHT * count_free_cells(board, place->cell, dir, RUNWAY) +
                              count_free_cells(board, place->cell, snake_dir_reverse(dir), BEHIND);
        if (space > best) {
            best = space;
            place->heading = dir;
        }
    }
    return best * SPACE_WEIGHT;
}

/* How good a start `place` is, once it faces the best way: BEST_SPACE at most. */
static int32_t rate(const placement *board, start *place)
{
    int32_t score = face_most_space(board, place);
    if (board->zones[place->cell] == SNAKE_ZONE_DEAD_END)
        score -= 2 * BEST_SPACE;
    if (distance_to_taken(board, place->cell) < CLEARANCE)
        score -= BEST_SPACE / 2;
    return score;
}

/* The safest start, and among those the nearest to `wish`. */
static start find_near(const placement *board, start wish)
{
    start best = wish;
    if (is_reachable(board, wish.cell) && rate(board, &best) == BEST_SPACE)
        return best;
    const grid size = board->map->size;
    int32_t best_score = INT32_MIN;
    best.cell = SNAKE_NO_CELL;
    for (snake_cell cell = 0; cell < grid_cells(size); cell++) {
        if (!is_reachable(board, cell))
            continue;
        const int32_t distance = grid_distance(size, cell, wish.cell);
        if (BEST_SPACE - distance <= best_score || is_taken(board, cell))
            continue;
        start place = {cell, wish.heading};
        const int32_t score = rate(board, &place) - distance;
        if (score > best_score) {
            best_score = score;
            best = place;
        }
    }
    return best;
}

typedef struct {
    bool left_right, top_bottom;
} mirror;

static start reflect(grid size, start place, mirror axes)
{
    int32_t x = place.cell % size.width;
    int32_t y = place.cell / size.width;
    if (axes.left_right)
        x = size.width - 1 - x;
    if (axes.top_bottom)
        y = size.height - 1 - y;
    const bool sideways = place.heading == SNAKE_LEFT || place.heading == SNAKE_RIGHT;
    const bool reversed = sideways ? axes.left_right : axes.top_bottom;
    return (start){y * size.width + x, reversed ? snake_dir_reverse(place.heading) : place.heading};
}

static bool is_symmetric(const snake_map *map, mirror axes)
{
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++) {
        const snake_cell image = reflect(map->size, (start){cell, SNAKE_UP}, axes).cell;
        if (map_is_floor(map, cell) != map_is_floor(map, image))
            return false;
    }
    return true;
}

/* The first player's image, if the map has a symmetry; or else a safe place across the board. */
static start find_opposite(const placement *board, start first)
{
    static const mirror mirrors[] = {{true, true}, {false, true}, {true, false}};
    const grid size = board->map->size;
    for (size_t i = 0; i < COUNT(mirrors); i++) {
        const start image = reflect(size, first, mirrors[i]);
        if (is_reachable(board, image.cell) && distance_to_taken(board, image.cell) >= CLEARANCE &&
            is_symmetric(board->map, mirrors[i]))
            return image;
    }
    return find_near(board, reflect(size, first, mirrors[0]));
}

/* One of `count` places, evenly spaced round a rectangle a fifth of the way in from the edges. All
 * head clockwise, so that no snake faces another. */
static start place_on_circuit(grid size, int32_t index, int32_t count)
{
    const int32_t left = size.width / 5;
    const int32_t top = size.height / 5;
    const int32_t across = size.width - 1 - 2 * left;
    const int32_t down = size.height - 1 - 2 * top;
    const int32_t half = across + down;
    const int32_t along = 2 * half * index / count;
    /* The second half of the way round is the first, turned about the centre. */
    const bool second_half = along >= half;
    const int32_t rest = second_half ? along - half : along;
    start place = {top * size.width + left + rest, SNAKE_RIGHT};
    if (rest >= across)
        place = (start){(top + rest - across) * size.width + left + across, SNAKE_DOWN};
    return reflect(size, place, (mirror){second_half, second_half});
}

/* The place on the circuit that is farthest from the starts so far. That spreads the snakes also
 * when only the first few take part. */
static start wish_among_many(const placement *board, int32_t players)
{
    start wish = place_on_circuit(board->map->size, 0, players);
    for (int32_t i = 1; i < players; i++) {
        const start place = place_on_circuit(board->map->size, i, players);
        if (distance_to_taken(board, place.cell) > distance_to_taken(board, wish.cell))
            wish = place;
    }
    return wish;
}

static start choose_start(const placement *board, int32_t player, int32_t players)
{
    const snake_map *map = board->map;
    const snake_cell drawn = map->starts[player];
    if (drawn != SNAKE_NO_CELL) {
        start place = {drawn, snake_mark_heading(snake_map_mark(map, drawn))};
        if (place.heading == SNAKE_AHEAD) {
            place.heading = player % 2 == 0 ? SNAKE_RIGHT : SNAKE_LEFT;
            face_most_space(board, &place);
        }
        return place;
    }
    if (players > 2)
        return find_near(board, wish_among_many(board, players));
    if (player == 1)
        return find_opposite(board, board->taken[0]);
    /* Two snakes start in different rows, so that they do not simply run into each other. */
    const int32_t y = players == 1 ? map->size.height / 2 : map->size.height / 3;
    return find_near(board, (start){y * map->size.width + map->size.width / 4, SNAKE_RIGHT});
}

bool snake_start_choose(snake_game *game)
{
    placement board = {.map = game->map, .zones = game->survey->zones, .taken = game->starts};
    for (int32_t player = 0; player < game->rules.players; player++) {
        game->starts[player] = choose_start(&board, player, game->rules.players);
        if (game->starts[player].cell == SNAKE_NO_CELL)
            return false;
        board.taken_count++;
    }
    return true;
}
