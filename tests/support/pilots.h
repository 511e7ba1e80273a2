/* Floors, matches and modelled opponents for the autopilot, shared by tests and benchmarks. */
#ifndef TESTS_SUPPORT_PILOTS_H
#define TESTS_SUPPORT_PILOTS_H

#include "core/rng.h"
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

/* A modelled player in the arena. It owes nothing to the autopilot: it takes the shortest way to
 * the nearest food. None of these figures was measured on anyone. */
typedef struct {
    const char *name;
    bool careful;          /* it keeps out of pockets, and out of the way of rivals' heads */
    int32_t reaction;      /* moves before it sees that a rival has turned */
    int32_t pause;         /* moves after a meal before it turns to the next */
    int32_t late_percent;  /* of its turns come a move late, if that is not fatal, */
    int32_t fatal_percent; /* or even if it is */
} modelled_player;

/* A script that chases food and never slips, a decent player, and a beginner. */
extern const modelled_player modelled_chaser, modelled_decent, modelled_beginner;
/* For finish_arena(), where it steers as the first snake's pilot does, and only its slips count. */
extern const modelled_player modelled_skilled;

/* SNAKE_JOIN if it has yet to join. */
snake_dir modelled_turn(const modelled_player *who, const snake_game *game, int32_t player,
                        rng *dice);
/* Plays to the end, with `who` in place of the first snake's pilot unless it is NULL. */
void finish_arena(const match *played, const modelled_player *who, uint64_t seed);

#endif
