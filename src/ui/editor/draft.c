#include "ui/editor/draft.h"

#include "ui/draw/canvas.h"

#include <stdlib.h>

static void forget_from(draft *work, size_t first)
{
    while (work->logged > first)
        snake_map_free(work->log[--work->logged].whole);
    if (work->saved > first)
        work->saved = SIZE_MAX;
}

void draft_free(draft *work)
{
    forget_from(work, 0);
    free(work->log);
    snake_survey_free(work->survey);
    snake_map_free(work->map);
    *work = (draft){0};
}

void draft_begin_step(draft *work)
{
    work->step_is_open = false;
}

static bool apply(draft *work, change *edit)
{
    snake_survey_free(work->survey);
    work->survey = NULL;
    if (edit->whole) {
        snake_map *old = work->map;
        work->map = edit->whole;
        edit->whole = old;
        return true;
    }
    const snake_mark mark = (snake_mark)edit->mark;
    edit->mark = (uint8_t)snake_map_mark(work->map, edit->cell);
    return snake_map_set_mark(work->map, edit->cell, mark);
}

static bool record(draft *work, change edit)
{
    if (work->done == work->capacity) {
        change *log = realloc(work->log, (2 * work->capacity + 64) * sizeof *log);
        if (!log)
            return false;
        work->log = log;
        work->capacity = 2 * work->capacity + 64;
    }
    if (!apply(work, &edit))
        return false;
    forget_from(work, work->done);
    edit.begins_step = !work->step_is_open;
    work->log[work->done] = edit;
    work->logged = ++work->done;
    work->step_is_open = true;
    return true;
}

bool draft_set(draft *work, snake_cell cell, snake_mark mark)
{
    return snake_map_mark(work->map, cell) == mark ||
           record(work, (change){.cell = cell, .mark = (uint8_t)mark});
}

bool draft_replace(draft *work, snake_map *map)
{
    if (map && record(work, (change){.whole = map}))
        return true;
    snake_map_free(map);
    return false;
}

bool draft_undo(draft *work)
{
    const bool any = work->done > 0;
    for (bool more = any; more; more = !work->log[work->done].begins_step)
        apply(work, &work->log[--work->done]);
    draft_begin_step(work);
    return any;
}

bool draft_redo(draft *work)
{
    const bool any = work->done < work->logged;
    for (bool more = any; more;
         more = work->done < work->logged && !work->log[work->done].begins_step)
        apply(work, &work->log[work->done++]);
    draft_begin_step(work);
    return any;
}

const snake_survey *draft_survey(draft *work)
{
    if (!work->survey)
        work->survey = snake_survey_new(work->map, SNAKE_MAX_PLAYERS);
    return work->survey;
}

static snake_cell image_of(const snake_map *map, snake_cell cell, int32_t flips)
{
    const int32_t width = snake_map_width(map);
    const int32_t x = cell % width;
    const int32_t y = cell / width;
    return (flips & MIRROR_DOWN ? snake_map_height(map) - 1 - y : y) * width +
           (flips & MIRROR_ACROSS ? width - 1 - x : x);
}

static bool set_with_images(draft *work, snake_cell cell, int32_t mirror, snake_mark mark)
{
    for (int32_t flips = 0; flips < MIRROR_KINDS; flips++)
        if ((flips & mirror) == flips && !draft_set(work, image_of(work->map, cell, flips), mark))
            return false;
    return true;
}

static rect bounds_of(shape figure, int32_t width)
{
    return (rect){min_of(figure.from % width, figure.to % width),
                  min_of(figure.from, figure.to) / width,
                  abs(figure.from % width - figure.to % width) + 1,
                  abs(figure.from / width - figure.to / width) + 1};
}

static bool covers_plainly(shape figure, int32_t width, snake_cell cell)
{
    const rect box = bounds_of(figure, width);
    const int32_t x = cell % width;
    const int32_t y = cell / width;
    if (!rect_holds(box, x, y))
        return false;
    if (figure.kind != SHAPE_LINE)
        return figure.kind == SHAPE_BLOCK ||
               !rect_holds((rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, x, y);
    /* On a line are the cells within half a step of it, measured across its longer extent. */
    const int32_t dx = figure.to % width - figure.from % width;
    const int32_t dy = figure.to / width - figure.from / width;
    const int32_t off = 2 * (dx * (y - figure.from / width) - dy * (x - figure.from % width));
    const int32_t extent = max_of(1, max_of(abs(dx), abs(dy)));
    return off > -extent && off <= extent;
}

bool shape_covers(shape figure, const snake_map *map, snake_cell cell)
{
    for (int32_t flips = 0; flips < MIRROR_KINDS; flips++)
        if ((flips & figure.mirror) == flips &&
            covers_plainly(figure, snake_map_width(map), image_of(map, cell, flips)))
            return true;
    return false;
}

bool draft_paint(draft *work, shape figure, snake_mark mark)
{
    const int32_t width = snake_map_width(work->map);
    const rect box = bounds_of(figure, width);
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (snake_cell cell = y * width + box.x; cell < y * width + box.x + box.width; cell++)
            if (covers_plainly(figure, width, cell) &&
                !set_with_images(work, cell, figure.mirror, mark))
                return false;
    return true;
}

bool draft_reflect(draft *work, int32_t mirror)
{
    for (snake_cell cell = 0; cell < snake_map_width(work->map) * snake_map_height(work->map);
         cell++)
        if (snake_map_mark(work->map, cell) == SNAKE_MARK_WALL &&
            !set_with_images(work, cell, mirror, SNAKE_MARK_WALL))
            return false;
    return true;
}
