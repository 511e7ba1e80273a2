/* Floors and matches for the autopilot, shared by its tests and its benchmark. */
#ifndef TESTS_SUPPORT_PILOTS_H
#define TESTS_SUPPORT_PILOTS_H

#include "core/snakecore.h"

void build_wall(snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height);
/* A floor of that size, with a wall round it. */
snake_map *walled_floor(int32_t width, int32_t height);

/* A game, with a pilot for each of its first snakes. Any others are absent. */
typedef struct {
    snake_game *game;
    int32_t count;
    snake_pilot *pilots[SNAKE_MAX_PLAYERS];
} match;

match start_match(snake_game *game, int32_t count, snake_skill first, snake_skill others);
/* Frees the game too. */
void end_match(match *played);
/* What a snake's pilot chooses; SNAKE_JOIN if it has yet to join. */
snake_dir match_turn(const match *played, int32_t player);
snake_input match_input(const match *played);

#endif
