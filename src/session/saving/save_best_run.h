/* A player's best run at a level of a pack, or at the daily game. It moves beside them as a ghost,
 * and the daily game's is told in a line for a friend. */
#ifndef SESSION_SAVE_BEST_RUN_H
#define SESSION_SAVE_BEST_RUN_H

#include "session/plan/plan.h"

/* It has the plan's map, seed and rules, perhaps at another speed. NULL if there is none. `who` is
 * NULL for someone of whom nothing is kept but scores. */
snake_replay *best_run_load(const game_plan *plan, const profile *who, const char *player);
/* Keeps a run, which is also given as its `text`, unless there is a better one. */
bool best_run_save(const game_plan *plan, const profile *who, const char *player,
                   const snake_replay *run, snake_text text, problem *why);

enum { RUN_PICTURE_SIZE = 17 };

typedef struct {
    int64_t points, moves;
    /* The run from left to right, drawn as a snake such as "-o-oO%o--X": '-' where it went hungry,
     * 'o' and 'O' where it ate and ate well, '%' where it ate poison. The head is 'X' after a
     * crash, '!' after a win, and '>' if the game was left. */
    char picture[RUN_PICTURE_SIZE];
} run_outline;

/* Plays a run through. All zero for NULL, or if memory runs out. */
run_outline best_run_outline(const snake_replay *run);

#endif
