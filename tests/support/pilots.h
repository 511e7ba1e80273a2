/* Floors, matches and modelled opponents for the autopilot, shared by tests and benchmarks. */
#ifndef TESTS_SUPPORT_PILOTS_H
#define TESTS_SUPPORT_PILOTS_H

#include "core/rng.h"
#include "core/snakecore.h"

extern const char *const skill_names[SNAKE_SKILL_COUNT];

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

/* A modelled player. It owes nothing to the autopilot: it takes the shortest way to the nearest
 * food. None of these figures was measured on anyone. */
typedef struct {
    const char *name;
    /* It keeps out of a pocket that is too small for it, unless that has so many cells. With 0 it
     * heeds neither pockets nor rivals' heads. */
    int32_t foresight;
    int32_t reaction;      /* moves before it sees that a rival has turned */
    int32_t pause;         /* moves after a meal before it turns to the next */
    int32_t late_percent;  /* of its turns come a move late, if that is not fatal, */
    int32_t fatal_percent; /* or even if it is */
} modelled_player;

extern const modelled_player modelled_beginner, modelled_casual, modelled_skilled;

/* SNAKE_JOIN if it has yet to join. */
snake_dir modelled_turn(const modelled_player *who, const snake_game *game, int32_t player,
                        rng *dice);

/* Sums over matches between modelled players and the computer. */
typedef struct {
    int32_t matches, rounds;
    int32_t won; /* by any of the players */
    int64_t moves;
    int64_t score; /* of the first player, as are the crashes */
    int32_t crashes;
    int32_t unseen_crashes; /* into a snake of which it had no warning */
    int64_t rival_score;    /* of the best of the computer's snakes */
    int32_t rival_crashes;
    int32_t rival_blunders; /* crashes into a wall or itself, with a vacant cell beside its head */
} modelled_record;

/* Plays a whole match in which `who` steers the first so many snakes, and then ends it. */
void play_modelled(match played, const modelled_player *who, int32_t people, uint64_t seed,
                   modelled_record *sum);

#endif
