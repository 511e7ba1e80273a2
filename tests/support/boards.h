/* Boards as text, before and after. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "core/snakecore.h"
#include "support.h"

/* Rows may be separated by '/' as well as by line ends. */
snake_map *map_of(const char *text);
/* Under the mode's rules and the map's keys, with as many pieces of food as `food`. */
snake_game *game_of(const char *text, snake_mode mode, int32_t food, uint64_t seed);
/* The rows, separated by '/'. The second snake is 'x'. Valid until the next call. */
const char *picture_of(const snake_game *game);
/* A step for each of "^>v<.", for the first player and, if not NULL, the second. */
snake_events steer(snake_game *game, const char *first, const char *second);
/* A turn that is not fatal if there is one, toward food more often than not. */
snake_dir wander(const snake_game *game, int32_t player, uint64_t *dice);
int32_t roll(uint64_t *dice, int32_t sides);
/* Up to 9x9, a quarter of it wall, and always playable. */
snake_map *random_map(uint64_t *dice);

#endif
