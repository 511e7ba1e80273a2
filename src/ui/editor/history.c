/* The steps are a list from the oldest to the newest. Each holds what the map does not: before it
 * is undone the old contents, and afterwards the new. So undo and redo are the same exchange.
 *
 * A small step lists its cells. One that grows large keeps a whole map instead, at a byte a cell.
 */
#include "ui/editor/history.h"

#include <assert.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 4,
    MOST_LISTED_CELLS = 1 << 14,
    MAP_OVERHEAD = 4096, /* more than a map takes besides its cells and its file's notes */
    STEP_OVERHEAD = 32   /* what malloc adds to a step and its list */
};

typedef struct {
    snake_cell cell;
    snake_mark mark;
} cell_change;

struct history_step {
    history_step *older, *newer;
    uint64_t state;
    snake_map *whole; /* if not NULL, there is no list */
    cell_change *changes;
    size_t count, capacity;
    size_t bytes;
};

static size_t cells_of(const snake_map *map)
{
    return (size_t)snake_map_width(map) * (size_t)snake_map_height(map);
}

void history_init(history *self, snake_map *map, size_t text_size)
{
    *self = (history){.map = map};
    if (text_size > cells_of(map))
        self->notes_bytes = text_size - cells_of(map);
}

static void free_step(history *self, history_step *step)
{
    self->bytes -= step->bytes;
    snake_map_free(step->whole);
    free(step->changes);
    free(step);
}

static history_step *first_undone(const history *self)
{
    return self->last_done ? self->last_done->newer : self->oldest;
}

static void forget_undone(history *self)
{
    history_step *step = first_undone(self);
    while (step) {
        history_step *newer = step->newer;
        free_step(self, step);
        step = newer;
    }
    if (self->last_done)
        self->last_done->newer = NULL;
    else
        self->oldest = NULL;
}

void history_free(history *self)
{
    self->last_done = NULL;
    forget_undone(self);
    snake_map_free(self->map);
    *self = (history){0};
}

/* Counts what the newest step takes now, and forgets old ones until all fit. */
static void stay_within_limit(history *self)
{
    history_step *newest = self->last_done;
    self->bytes -= newest->bytes;
    newest->bytes = sizeof *newest + STEP_OVERHEAD + newest->capacity * sizeof(cell_change);
    if (newest->whole) {
        /* Undo exchanges the two maps, so count the larger. */
        const size_t held = cells_of(newest->whole);
        const size_t current = cells_of(self->map);
        newest->bytes += (held > current ? held : current) + self->notes_bytes + MAP_OVERHEAD;
    }
    self->bytes += newest->bytes;

    while (self->bytes > HISTORY_MOST_BYTES && self->oldest != newest) {
        history_step *forgotten = self->oldest;
        self->oldest = forgotten->newer;
        self->oldest->older = NULL;
        self->oldest_state = forgotten->state;
        free_step(self, forgotten);
    }
}

void history_begin_step(history *self)
{
    self->step_is_open = false;
}

/* Makes `step` the newest, in place of all that could have been redone. */
static void append(history *self, history_step *step)
{
    forget_undone(self);
    step->state = self->revision;
    step->older = self->last_done;
    if (self->last_done)
        self->last_done->newer = step;
    else
        self->oldest = step;
    self->last_done = step;
    self->step_is_open = true;
    stay_within_limit(self);
}

/* The map cannot refuse, because changes are taken back in the order opposite to their making. */
static void exchange_cell(snake_map *map, cell_change *change)
{
    const snake_mark had = snake_map_mark(map, change->cell);
    const bool accepted = snake_map_set_mark(map, change->cell, change->mark);
    assert(accepted);
    (void)accepted;
    change->mark = had;
}

/* Makes room in the open step for one more change. */
static bool grow(history *self)
{
    history_step *step = self->last_done;
    if (step->capacity < MOST_LISTED_CELLS) {
        cell_change *changes = realloc(step->changes, 2 * step->capacity * sizeof *changes);
        if (!changes)
            return false;
        step->changes = changes;
        step->capacity *= 2;
    } else {
        step->whole = snake_map_copy(self->map);
        if (!step->whole)
            return false;
        while (step->count > 0)
            exchange_cell(step->whole, &step->changes[--step->count]);
        free(step->changes);
        step->changes = NULL;
        step->capacity = 0;
    }
    stay_within_limit(self);
    return true;
}

static bool set_in_open_step(history *self, cell_change old, snake_mark mark)
{
    history_step *step = self->last_done;
    if (!step->whole && step->count == step->capacity && !grow(self))
        return false;
    if (!snake_map_set_mark(self->map, old.cell, mark))
        return false;
    if (!step->whole)
        step->changes[step->count++] = old;
    self->revision++;
    return true;
}

static bool set_in_new_step(history *self, cell_change old, snake_mark mark)
{
    history_step *step = malloc(sizeof *step);
    cell_change *changes = malloc(FIRST_CAPACITY * sizeof *changes);
    if (!step || !changes || !snake_map_set_mark(self->map, old.cell, mark)) {
        free(step);
        free(changes);
        return false;
    }
    changes[0] = old;
    *step = (history_step){.changes = changes, .count = 1, .capacity = FIRST_CAPACITY};
    self->revision++;
    append(self, step);
    return true;
}

bool history_set(history *self, snake_cell cell, snake_mark mark)
{
    const cell_change old = {cell, snake_map_mark(self->map, cell)};
    if (old.mark == mark)
        return true;
    if (self->step_is_open)
        return set_in_open_step(self, old, mark);
    return set_in_new_step(self, old, mark);
}

bool history_replace(history *self, snake_map *map)
{
    history_step *step = map ? malloc(sizeof *step) : NULL;
    if (!step) {
        snake_map_free(map);
        return false;
    }
    *step = (history_step){.whole = self->map};
    self->map = map;
    self->revision++;
    append(self, step);
    return true;
}

static void exchange_whole(history *self, history_step *step)
{
    if (step->whole) {
        snake_map *had = self->map;
        self->map = step->whole;
        step->whole = had;
    }
    self->step_is_open = false;
    self->revision++;
}

bool history_undo(history *self)
{
    history_step *step = self->last_done;
    if (!step)
        return false;
    for (size_t i = step->count; i > 0; i--)
        exchange_cell(self->map, &step->changes[i - 1]);
    exchange_whole(self, step);
    self->last_done = step->older;
    return true;
}

bool history_redo(history *self)
{
    history_step *step = first_undone(self);
    if (!step)
        return false;
    for (size_t i = 0; i < step->count; i++)
        exchange_cell(self->map, &step->changes[i]);
    exchange_whole(self, step);
    self->last_done = step;
    return true;
}

uint64_t history_state(const history *self)
{
    return self->last_done ? self->last_done->state : self->oldest_state;
}
