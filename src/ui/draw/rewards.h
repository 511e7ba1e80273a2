/* The small things that a game shows besides its cells: points that rise from a meal, sparks round
 * a crash, a halo round a snake that has just appeared. They age by moves, not by time, so they
 * cost no wake-up. They take the place of empty floor, and only recolour anything else. */
#ifndef UI_DRAW_REWARDS_H
#define UI_DRAW_REWARDS_H

#include "ui/draw/view.h"

typedef enum {
    EFFECT_POINTS,
    EFFECT_CRASH,      /* what a snake that is still there has hit */
    EFFECT_PAST_CRASH, /* where one that has left the board had its head */
    EFFECT_SPARKS,
    EFFECT_HALO
} effect_kind;

typedef struct {
    effect_kind kind;
    rect cells;
    char text[16]; /* of points */
} effect;

typedef struct {
    snake_cell place;
    int32_t points;
    int32_t moves_left; /* 0 once it is over */
    bool passed_best;
} reward;

typedef struct {
    reward meals[SNAKE_MAX_PLAYERS], crashes[SNAKE_MAX_PLAYERS];
    /* What shows now: for each snake at most a meal or a halo, and a crash with its sparks. */
    effect effects[3 * SNAKE_MAX_PLAYERS];
    int32_t effect_count;
} rewards;

/* Ages one snake's rewards by a move, and starts those that the move has earned. */
void rewards_note(rewards *all, int32_t player, const snake_player_events *events,
                  bool passed_best);
/* Adds the effects that one snake has now. `watched` says that someone at this terminal cares about
 * it; the others' crashes get a small effect, and their meals none. */
void rewards_list_effects(rewards *all, const snake_game *shown, const snake_game *settled,
                          const view *window, int32_t player, bool watched);
/* The sprite of the cell at x, y, with any effect on it. */
sprite rewards_decorate(const rewards *all, const view *window, int32_t x, int32_t y, sprite plain);

/* The cell that a snake has run into, if it lies on the board where it crashed. */
snake_cell rewards_crash_site(const snake_game *settled, int32_t player);

#endif
