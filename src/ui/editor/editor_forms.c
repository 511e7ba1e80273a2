/* The editor's forms for a map's size and keys. */
#include "ui/editor/state.h"

#include <stdio.h>
#include <string.h>

static const char *const map_keys[FORM_FIELDS] = {"name",   "author", "speed", "length",
                                                  "points", "food",   "goal"};

/* The top left stays where it is. A wall round the whole map moves with the edges. */
static bool resize(draft *work, int32_t width, int32_t height)
{
    const int32_t inset = snake_map_is_ringed(work->map, 0) && width > 2 && height > 2;
    snake_map *kept = snake_map_crop(work->map, 0, 0, snake_map_width(work->map) - inset,
                                     snake_map_height(work->map) - inset);
    draft_begin_step(work);
    const bool ok = kept && draft_replace(work, snake_map_crop(kept, 0, 0, width, height));
    snake_map_free(kept);
    return ok && (!inset ||
                  draft_paint(work, (shape){SHAPE_BOX, 0, width * height - 1, 0}, SNAKE_MARK_WALL));
}

static bool accept_size(screen *asker, app *ui, const form_field *fields, problem *why)
{
    editor *self = (editor *)asker;
    uint64_t sides[2];
    (void)ui;
    for (int32_t i = 0; i < COUNT(sides); i++)
        if (!snake_text_number(snake_text_trim(snake_text_of(fields[i].value)), SNAKE_MAX_SIDE,
                               &sides[i]) ||
            !sides[i])
            return PROBLEM(why, NULL, "%s must be from 1 to %d", fields[i].label, SNAKE_MAX_SIDE);
    const int32_t width = (int32_t)sides[0];
    const int32_t height = (int32_t)sides[1];
    const bool ok =
        (width == snake_map_width(self->work.map) && height == snake_map_height(self->work.map)) ||
        resize(&self->work, width, height);
    self->figure.from = SNAKE_NO_CELL;
    editor_move_to(self, self->x, self->y);
    return ok || PROBLEM_MEMORY(why);
}

void editor_ask_size(editor *self, app *ui)
{
    form blank = {.title = "Size",
                  .fields = {{"width", ""}, {"height", ""}},
                  .count = 2,
                  .accept = accept_size};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%d", (int)snake_map_width(self->work.map));
    snprintf(blank.fields[1].value, FORM_VALUE_SIZE, "%d", (int)snake_map_height(self->work.map));
    form_open(ui, &blank);
}

static bool accept_keys(screen *asker, app *ui, const form_field *fields, problem *why)
{
    editor *self = (editor *)asker;
    snake_map *map = snake_map_copy(self->work.map);
    bool changed = false;
    (void)ui;
    for (int32_t i = 0; map && i < FORM_FIELDS; i++) {
        char value[FORM_VALUE_SIZE];
        snake_error error;
        /* A value that was not touched stays as it is, even if the form showed only a part. */
        snake_text_copy(snake_map_key(map, map_keys[i]), value, sizeof value);
        if (strcmp(value, fields[i].value) == 0)
            continue;
        changed = true;
        snake_text_copy(snake_text_trim(snake_text_of(fields[i].value)), value, sizeof value);
        if (!snake_map_set_key(map, map_keys[i], value, &error)) {
            snake_map_free(map);
            return PROBLEM(why, NULL, "%s", error.message);
        }
    }
    if (map && !changed) {
        snake_map_free(map);
        return true;
    }
    draft_begin_step(&self->work);
    return draft_replace(&self->work, map) || PROBLEM_MEMORY(why);
}

void editor_ask_keys(editor *self, app *ui)
{
    form blank = {.title = "Keys of this map", .count = FORM_FIELDS, .accept = accept_keys};
    for (int32_t i = 0; i < FORM_FIELDS; i++) {
        blank.fields[i].label = map_keys[i];
        snake_text_copy(snake_map_key(self->work.map, map_keys[i]), blank.fields[i].value,
                        FORM_VALUE_SIZE);
    }
    form_open(ui, &blank);
}
