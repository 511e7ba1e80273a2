/* A map that is being edited, with undo and redo. */
#ifndef UI_EDITOR_HISTORY_H
#define UI_EDITOR_HISTORY_H

#include "core/snakecore.h"

/* The most memory that undo takes. Past it, the oldest steps are forgotten. */
enum { HISTORY_MOST_BYTES = 32 << 20 };

/* The changes that are undone together. */
typedef struct history_step history_step;

typedef struct {
    snake_map *map;
    uint64_t revision; /* goes up with every change to `map`, undo and redo included */

    history_step *oldest;
    history_step *last_done; /* NULL if there is nothing to undo */
    bool step_is_open;       /* the next change joins `last_done` */
    uint64_t oldest_state;   /* the state with every step undone */
    size_t bytes;            /* that the steps take */
    size_t notes_bytes;      /* that each copy of the map takes for keys and comments, at most */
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
/* A number for the place in the history. It is the same whenever undo or redo comes back there. */
uint64_t history_state(const history *self);

#endif
