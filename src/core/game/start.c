/* Chooses where snakes start, where the map does not say. */
#include "../map/map.h"
#include "game.h"

enum {
    RUNWAY = 6,    /* free cells ahead that make a start safe */
    TRAIL = 2,     /* free cells behind that show a new snake whole */
    CLEARANCE = 6, /* between two starts */
    /* A cell of room outweighs any distance from the preferred place. */
    WEIGHT = 4 * SNAKE_MAX_SIDE,
    BEST_ROOM = (4 * RUNWAY + TRAIL) * WEIGHT
};

typedef struct {
    const snake_map *map;
    const uint8_t *zones;
    snake_cell taken; /* the other player's start */
} terrain;

static int32_t run(const terrain *land, snake_cell from, snake_dir dir, int32_t most)
{
    int32_t count = 0;
    snake_cell cell = grid_neighbour(land->map->size, from, dir);
    while (count < most && cell != from && cell != land->taken && !map_is_wall(land->map, cell)) {
        cell = grid_neighbour(land->map->size, cell, dir);
        count++;
    }
    return count;
}

/* Turns `place` to its roomiest heading, trying its present one first, and returns that room. */
static int32_t face(const terrain *land, start *place)
{
    const snake_dir first = place->heading;
    int32_t best = -1;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const snake_dir dir = grid_turn(first, quarters);
        const int32_t room = 4 * run(land, place->cell, dir, RUNWAY) +
                             run(land, place->cell, snake_dir_reverse(dir), TRAIL);
        if (room > best) {
            best = room;
            place->heading = dir;
        }
    }
    return best * WEIGHT;
}

/* The safest start, and among those the nearest to `wish`. */
static start search(const terrain *land, start wish)
{
    const grid size = land->map->size;
    start best = {SNAKE_NO_CELL, wish.heading};
    int32_t best_score = INT32_MIN;
    for (snake_cell cell = 0; cell < grid_cells(size); cell++) {
        if (land->zones[cell] > SNAKE_ZONE_DEAD_END || cell == land->taken)
            continue;
        int32_t score = -grid_distance(size, cell, wish.cell);
        if (land->zones[cell] == SNAKE_ZONE_DEAD_END)
            score -= 2 * BEST_ROOM;
        if (land->taken != SNAKE_NO_CELL && grid_distance(size, cell, land->taken) < CLEARANCE)
            score -= BEST_ROOM / 2;
        if (score + BEST_ROOM <= best_score)
            continue;
        start place = {cell, wish.heading};
        score += face(land, &place);
        if (score > best_score) {
            best_score = score;
            best = place;
        }
    }
    return best;
}

enum { FLIP_X = 1, FLIP_Y = 2 };

static start reflect(grid size, start place, int32_t flips)
{
    const int32_t x = place.cell % size.width;
    const int32_t y = place.cell / size.width;
    const bool sideways = place.heading == SNAKE_LEFT || place.heading == SNAKE_RIGHT;
    return (start){(flips & FLIP_Y ? size.height - 1 - y : y) * size.width +
                       (flips & FLIP_X ? size.width - 1 - x : x),
                   (flips & (sideways ? FLIP_X : FLIP_Y)) ? snake_dir_reverse(place.heading)
                                                          : place.heading};
}

static bool is_symmetric(const snake_map *map, int32_t flips)
{
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (map_is_wall(map, cell) !=
            map_is_wall(map, reflect(map->size, (start){cell, SNAKE_UP}, flips).cell))
            return false;
    return true;
}

/* The first player's image, if the map has a symmetry; or else a safe place across the board. */
static start oppose(const terrain *land, start first)
{
    const grid size = land->map->size;
    for (int32_t flips = FLIP_X | FLIP_Y; flips > 0; flips--) {
        const start image = reflect(size, first, flips);
        if (land->zones[image.cell] <= SNAKE_ZONE_DEAD_END &&
            grid_distance(size, image.cell, first.cell) >= CLEARANCE &&
            is_symmetric(land->map, flips))
            return image;
    }
    return search(land, reflect(size, first, FLIP_X | FLIP_Y));
}

bool snake_start_choose(const snake_map *map, const snake_survey *survey, int32_t players,
                        start *starts)
{
    terrain land = {map, survey->zones, SNAKE_NO_CELL};
    const grid size = map->size;
    for (int32_t player = 0; player < players; player++) {
        const snake_cell cell = map->starts[player];
        if (cell != SNAKE_NO_CELL) {
            starts[player] = (start){cell, (snake_dir)(map->marks[cell] - SNAKE_MARK_START)};
            if (starts[player].heading == SNAKE_AHEAD) {
                starts[player].heading = player == 0 ? SNAKE_RIGHT : SNAKE_LEFT;
                face(&land, &starts[player]);
            }
        } else if (player == 0) {
            /* Two snakes start in different rows, so that they do not simply run into each other.
             */
            const int32_t y = players == 1 ? size.height / 2 : size.height / 3;
            starts[0] = search(&land, (start){y * size.width + size.width / 4, SNAKE_RIGHT});
        } else {
            starts[player] = oppose(&land, starts[0]);
        }
        if (starts[player].cell == SNAKE_NO_CELL)
            return false;
        land.taken = starts[player].cell;
    }
    return true;
}
