/* Boards and games for the autopilot's tests. */
#ifndef TESTS_CORE_PILOT_GAMES_H
#define TESTS_CORE_PILOT_GAMES_H

#include "core/rng.h"
#include "support/boards.h"
#include "support/pilots.h"

snake_game *new_game(const snake_map *map, snake_rules rules, uint64_t seed);
/* Up to 7x7, with random walls, portals and rules. NULL if there is no room for the snakes. */
snake_game *odd_game(rng *dice, int32_t players);
/* Whether the round is still being played. Fails the test if that has gone on for too long. */
bool goes_on(const snake_game *game);

#endif
