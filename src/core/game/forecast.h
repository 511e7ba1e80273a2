/* What a step will do, worked out for every snake before anything changes. So the order of the
 * players never matters, and a step can be foreseen. */
#ifndef SNAKE_FORECAST_H
#define SNAKE_FORECAST_H

#include "game.h"

/* What one snake is about to do. All snakes move at once. */
typedef struct {
    snake_cell head;   /* where its head is now */
    snake_cell target; /* where its head goes; SNAKE_NO_CELL if it does not move */
    snake_cell freed;  /* the cell that its tail leaves; SNAKE_NO_CELL if the tail stays */
    snake_tile ahead;  /* what lies in `target` now */
} snake_move;

typedef struct {
    snake_dir headings[SNAKE_MAX_PLAYERS];
    snake_move moves[SNAKE_MAX_PLAYERS];
    snake_hit hits[SNAKE_MAX_PLAYERS];
    int32_t crashes;
} step_forecast;

static inline snake_move standing_move(snake_cell head)
{
    return (snake_move){.head = head, .target = SNAKE_NO_CELL, .freed = SNAKE_NO_CELL};
}

void snake_forecast_step(const snake_game *game, const snake_input *input, step_forecast *forecast);
/* Works out the hits afresh, from the moves. */
void snake_forecast_hits(const snake_game *game, step_forecast *forecast);
/* Whether the crashes leave at most one snake. If so, `survivor` gets it, or NO_WINNER. */
bool snake_forecast_ends_round(const snake_game *game, const step_forecast *forecast,
                               int32_t *survivor);
/* Whether a snake that plays alone fills the board or reaches its goal, unless it crashes. */
bool snake_forecast_wins(const snake_game *game, const step_forecast *forecast);

#endif
