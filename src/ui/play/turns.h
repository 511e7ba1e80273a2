/* The turns that a player has asked for and not yet made. Each move takes one, so two quick keys
 * make two turns; the queue is short, so mashing cannot steer for long afterwards. */
#ifndef UI_PLAY_TURNS_H
#define UI_PLAY_TURNS_H

#include "core/snakecore.h"

enum { TURNS_WAITING = 3 };

typedef struct {
    snake_dir waiting[TURNS_WAITING];
    int32_t count;
} turns;

/* Drops a turn that would change nothing or go straight back, given the snake's present heading. */
void turns_push(turns *queue, snake_dir heading, snake_dir turn);
/* SNAKE_AHEAD if none is waiting. */
snake_dir turns_next(const turns *queue);
void turns_pop(turns *queue);

#endif
