#include "ui/editor/history.h"

#include "base/array.h"

#include <string.h>

enum { MAP_OVERHEAD = 4096 }; /* more than a map takes besides its cells and comments */

void history_init(history *self, snake_map *map, size_t text_size)
{
    *self = (history){.map = map, .done_when_saved = -1, .text_size = text_size};
}

static size_t bytes_of(const history *self, const history_change *change)
{
    const snake_map *whole = change->whole;
    if (!whole)
        return sizeof *change;
    const size_t cells = (size_t)snake_map_width(whole) * (size_t)snake_map_height(whole);
    return sizeof *change + cells + self->text_size + MAP_OVERHEAD;
}

static void forget(history *self, const history_change *change)
{
    self->bytes -= bytes_of(self, change);
    snake_map_free(change->whole);
}

void history_free(history *self)
{
    while (self->count > 0)
        forget(self, &self->changes[--self->count]);
    free(self->changes);
    snake_map_free(self->map);
    *self = (history){0};
}

void history_begin_step(history *self)
{
    self->step_is_open = false;
}

/* Before a new step, forgets all that could have been redone, and whole old steps until the rest
 * fit. */
static void make_room(history *self)
{
    while (self->count > self->done)
        forget(self, &self->changes[--self->count]);
    if (self->done_when_saved > self->done)
        self->done_when_saved = -1;

    int32_t gone = 0;
    while (gone < self->count &&
           (self->bytes > HISTORY_MOST_BYTES || !self->changes[gone].begins_step))
        forget(self, &self->changes[gone++]);
    if (gone == 0)
        return;
    self->count -= gone;
    self->done -= gone;
    self->done_when_saved = self->done_when_saved >= gone ? self->done_when_saved - gone : -1;
    memmove(self->changes, self->changes + gone, (size_t)self->count * sizeof *self->changes);
}

/* The map can refuse only a new change. Old ones come and go in the order that it took them in. */
static bool exchange(history *self, history_change *change)
{
    if (change->whole) {
        snake_map *had = self->map;
        self->bytes -= bytes_of(self, change);
        self->map = change->whole;
        change->whole = had;
        self->bytes += bytes_of(self, change);
    } else {
        const snake_mark had = snake_map_mark(self->map, change->cell);
        if (!snake_map_set_mark(self->map, change->cell, (snake_mark)change->mark))
            return false;
        change->mark = (uint8_t)had;
    }
    self->revision++;
    return true;
}

static bool add(history *self, history_change change)
{
    change.begins_step = !self->step_is_open;
    if (change.begins_step)
        make_room(self);
    history_change *changes = array_grow(self->changes, self->count, sizeof change);
    self->changes = changes ? changes : self->changes;
    self->bytes += bytes_of(self, &change);
    if (!changes || !exchange(self, &change)) {
        forget(self, &change);
        return false;
    }
    changes[self->count++] = change;
    self->done = self->count;
    self->step_is_open = true;
    return true;
}

bool history_set(history *self, snake_cell cell, snake_mark mark)
{
    return snake_map_mark(self->map, cell) == mark ||
           add(self, (history_change){.cell = cell, .mark = (uint8_t)mark});
}

bool history_replace(history *self, snake_map *map)
{
    history_begin_step(self);
    return map && add(self, (history_change){.whole = map});
}

bool history_undo(history *self)
{
    if (self->done == 0)
        return false;
    history_begin_step(self);
    do
        exchange(self, &self->changes[--self->done]);
    while (!self->changes[self->done].begins_step);
    return true;
}

bool history_redo(history *self)
{
    if (self->done == self->count)
        return false;
    do
        exchange(self, &self->changes[self->done++]);
    while (self->done < self->count && !self->changes[self->done].begins_step);
    return true;
}
