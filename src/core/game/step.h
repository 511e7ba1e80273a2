/* The parts of a step that guess.c uses too. */
#ifndef SNAKE_STEP_H
#define SNAKE_STEP_H

#include "forecast.h"

/* Points the head where it will go, and counts the move for that snake. */
void snake_step_turn(snake_game *game, int32_t index, snake_dir heading, snake_events *events);
/* Moves and feeds the snakes that have not crashed. */
void snake_step_move(snake_game *game, const step_forecast *forecast, snake_events *events);
/* All that follows from a forecast: turns, crashes, moves and new food. */
void snake_step_make(snake_game *game, const step_forecast *forecast, snake_events *events);

#endif
