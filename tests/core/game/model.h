/* A model of the rules that is too plain to be wrong in the same way as the game. */
#ifndef TESTS_CORE_GAME_MODEL_H
#define TESTS_CORE_GAME_MODEL_H

#include "core/snakecore.h"

enum { MOST_CELLS = 81 };

typedef struct {
    snake_cell body[MOST_CELLS + 1]; /* the head first */
    int32_t length;                  /* 0 while it is not on the board */
    int32_t growth, stands_for;
    snake_dir heading, last_move;
    bool moved, ate, crashed; /* in the last step */
} model_snake;

typedef struct {
    snake_rules rules;
    int32_t width, cells;
    snake_tile tiles[MOST_CELLS]; /* as the game had them before the step */
    int32_t stripes[MOST_CELLS];
    char portals[MOST_CELLS];
    bool reachable[MOST_CELLS];
    model_snake snakes[SNAKE_MAX_PLAYERS];
    bool round_over;
} model;

model model_of(const snake_game *game);
/* Takes over what chance decides: where the food is, and the snakes that have just appeared. */
void model_follow(model *world, const snake_game *game);
snake_cell model_beyond(const model *world, snake_cell cell, snake_dir dir);
void model_step(model *world, const snake_input *input);

#endif
