/* A map that is being edited, with unlimited undo. */
#ifndef UI_EDITOR_DRAFT_H
#define UI_EDITOR_DRAFT_H

#include "core/snakecore.h"

/* Applying a change exchanges it with what the map has, so applying it again takes it back. */
typedef struct {
    snake_map *whole; /* a map of another size or with other keys; or NULL */
    snake_cell cell;
    uint8_t mark;
    bool begins_step;
} change;

typedef struct {
    snake_map *map;
    snake_survey *survey; /* NULL until asked for, after each change */
    change *log;
    size_t done, logged, capacity;
    size_t saved; /* `done` when it was last saved; SIZE_MAX if that cannot come back */
    bool step_is_open;
} draft;

typedef enum { SHAPE_LINE, SHAPE_BOX, SHAPE_BLOCK } shape_kind;
enum { MIRROR_ACROSS = 1, MIRROR_DOWN = 2, MIRROR_KINDS = 4 };

typedef struct {
    shape_kind kind;
    snake_cell from, to;
    int32_t mirror;
} shape;

void draft_free(draft *work);
/* The changes from now on are undone together. */
void draft_begin_step(draft *work);
/* These are false if memory runs out; setting also if that would be a third start. */
bool draft_set(draft *work, snake_cell cell, snake_mark mark);
bool draft_paint(draft *work, shape figure, snake_mark mark);
/* Adds the mirror images of all walls. */
bool draft_reflect(draft *work, int32_t mirror);
/* Takes over `map`, which may be NULL, even if it fails. */
bool draft_replace(draft *work, snake_map *map);
/* False if there is nothing to undo or redo. */
bool draft_undo(draft *work);
bool draft_redo(draft *work);
/* NULL if memory runs out. */
const snake_survey *draft_survey(draft *work);

bool shape_covers(shape figure, const snake_map *map, snake_cell cell);

#endif
