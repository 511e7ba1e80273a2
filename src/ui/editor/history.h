/* A map that is being edited, with undo and redo. */
#ifndef UI_EDITOR_HISTORY_H
#define UI_EDITOR_HISTORY_H

#include "core/snakecore.h"

/* Once undo takes more memory than this, the oldest steps are forgotten. */
enum { HISTORY_MOST_BYTES = 32 << 20 };

/* A change keeps what the map does not have: before it is undone the old contents, and afterwards
 * the new. So undo and redo are the same exchange. */
typedef struct {
    snake_map *whole; /* another map; or NULL, for another mark in one cell */
    snake_cell cell;
    uint8_t mark;
    bool begins_step; /* the changes of a step are undone together */
} history_change;

typedef struct {
    snake_map *map;
    uint64_t revision; /* goes up with every change to `map`, undo and redo included */

    history_change *changes; /* the oldest first */
    int32_t count, done;     /* those after the first `done` have been undone */
    int32_t done_when_saved; /* negative if neither undo nor redo leads to the saved map */
    bool step_is_open;       /* the next change joins the last step */
    size_t bytes;            /* that the changes take */
    size_t text_size;        /* of the file, whose comments each copy of the map has */
} history;

/* Takes over `map`, which was read from a text of `text_size` bytes, or from none. */
void history_init(history *self, snake_map *map, size_t text_size);
void history_free(history *self);

/* The changes from now on are undone together. */
void history_begin_step(history *self);
/* False, and no change, if the map refuses the mark or memory runs out. */
bool history_set(history *self, snake_cell cell, snake_mark mark);
/* Begins a step that puts another map in place, and takes that over even if it fails.
 * False if `map` is NULL or memory runs out. */
bool history_replace(history *self, snake_map *map);

/* False if there is nothing to undo or redo. */
bool history_undo(history *self);
bool history_redo(history *self);

#endif
