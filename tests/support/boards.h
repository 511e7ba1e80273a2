/* Boards as text, before and after. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "core/snakecore.h"
#include "support.h"

/* Rows may be separated by '/' as well as by line ends. */
snake_map *map_of(const char *text);
/* Under the mode's rules and the map's keys, with as many pieces of food as `food`. */
snake_game *game_of(const char *text, snake_mode mode, int32_t food, uint64_t seed);
snake_game *game_with(const char *text, snake_rules rules, uint64_t seed);
/* The rows, separated by '/'. The snakes are o, x, and 3 to 8; poison is !. Valid until the next
 * call. */
const char *picture_of(const snake_game *game);
/* One player's turn, while the rest go ahead. */
snake_input input_for(int32_t player, snake_dir turn);
/* One of "^>v<.JLR" for each player from the first; J joins, L leaves and R returns. The rest go
 * ahead. */
snake_input input_of(const char *turns);
snake_events step_all(snake_game *game, const char *turns);
/* A step for each of "^>v<.", for the first player and, if not NULL, the second. */
snake_events steer(snake_game *game, const char *first, const char *second);
/* A turn that is not fatal if there is one, toward food more often than not. */
snake_dir wander(const snake_game *game, int32_t player, uint64_t *dice);
/* Every player wanders, and now and then turns blindly; in the arena they also come and go. */
snake_input wander_all(const snake_game *game, uint64_t *dice);
int32_t roll(uint64_t *dice, int32_t sides);
/* Up to 9x9, a quarter of it wall, and always playable. */
snake_map *random_map(uint64_t *dice);
/* Up to so many pairs, anywhere. The map may no longer be playable. */
void add_random_portals(snake_map *map, int32_t pairs, uint64_t *dice);

#endif
