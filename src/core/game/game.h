/* The inside of a game, for the files that make up the rules. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "../map/grid.h"
#include "../rng.h"
#include "cellset.h"
#include "ring.h"

typedef struct {
    snake_cell cell;
    snake_dir heading;
} start;

struct snake_game {
    grid size;
    snake_rules rules;
    snake_state state;
    int64_t moves;
    int32_t round, winner;
    rng generator;

    snake_survey *survey;
    uint8_t *tiles; /* a snake_tile for each cell */
    uint8_t *links; /* a snake_dir for each cell of a body */
    /* Every reachable cell that holds nothing is in the set for its zone, open or dead end. */
    cellset vacant[2];
    cellset food;
    snake_bonus bonus;
    int32_t pieces_to_bonus;

    start starts[SNAKE_MAX_PLAYERS];
    snake_player players[SNAKE_MAX_PLAYERS];
    ring bodies[SNAKE_MAX_PLAYERS];
};

static inline void game_occupy(snake_game *game, snake_cell cell, snake_tile tile)
{
    if (game->tiles[cell] == SNAKE_TILE_FLOOR)
        cellset_remove(&game->vacant[game->survey->zones[cell]], cell);
    else if (game->tiles[cell] == SNAKE_TILE_FOOD)
        cellset_remove(&game->food, cell);
    game->tiles[cell] = (uint8_t)tile;
}

static inline void game_vacate(snake_game *game, snake_cell cell)
{
    game_occupy(game, cell, SNAKE_TILE_FLOOR);
    cellset_add(&game->vacant[game->survey->zones[cell]], cell);
}

static inline void events_note(snake_events *events, snake_cell cell)
{
    if (events)
        events->changed[events->changed_count++] = cell;
}

/* What one snake is about to do. */
typedef struct {
    snake_dir heading;
    snake_cell target;
    bool grows;
    snake_hit hit;
} move;

/* Works out every move and then every collision, so the order of the players never matters. */
void snake_collision_plan(const snake_game *game, const snake_input *input, move *moves);

/* Tops the food up, as far as there is room. `events` may be NULL. */
void snake_food_replenish(snake_game *game, snake_events *events);
/* Ages the bonus by a move, and brings a new one when it is due. */
void snake_food_tend_bonus(snake_game *game, snake_events *events);
void snake_food_schedule_bonus(snake_game *game);

/* A start for each player: the map's own, or a safe and fair one. False if there is no room. */
bool snake_start_choose(const snake_map *map, const snake_survey *survey, int32_t players,
                        start *starts);

/* Turns floor of `map` into wall, away from the starts, never cutting any floor off. */
bool snake_rocks_scatter(snake_map *map, snake_game *game);

/* A hash of the moving parts, for a replay's running check. */
uint64_t snake_game_digest(const snake_game *game);

#endif
