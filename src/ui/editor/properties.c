#include "ui/editor/state.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* The top left stays where it is. A wall round the whole map moves with the edges. */
static bool resize(history *edits, int32_t width, int32_t height)
{
    const snake_map *old = edits->map;
    if (width == snake_map_width(old) && height == snake_map_height(old))
        return true;
    const bool has_border = snake_map_is_ringed(old, 0) && width > 2 && height > 2;
    if (!has_border)
        return history_replace(edits, snake_map_crop(old, 0, 0, width, height));

    snake_map *opened =
        snake_map_crop(old, 0, 0, snake_map_width(old) - 1, snake_map_height(old) - 1);
    snake_map *resized = opened ? snake_map_crop(opened, 0, 0, width, height) : NULL;
    snake_map_free(opened);
    return history_replace(edits, resized) && shape_paint_border(edits);
}

static bool read_side(const form_field *field, int32_t *side, problem *why)
{
    uint64_t number = 0;
    const snake_text text = snake_text_trim(snake_text_of(field->value));
    if (!snake_text_number(text, SNAKE_MAX_SIDE, &number) || number == 0)
        return PROBLEM(why, NULL, "%s must be from 1 to %d", field->label, SNAKE_MAX_SIDE);
    *side = (int32_t)number;
    return true;
}

static bool accept_size(screen *asker, app *ui, const form_field *fields, problem *why)
{
    editor *self = (editor *)asker;
    int32_t width = 0;
    int32_t height = 0;
    (void)ui;
    if (!read_side(&fields[0], &width, why) || !read_side(&fields[1], &height, why))
        return false;
    const bool resized = resize(&self->work.edits, width, height);
    history_begin_step(&self->work.edits);
    tools_fit_map(self);
    if (!resized)
        return PROBLEM_MEMORY(why);
    return true;
}

void properties_ask_size(editor *self, app *ui)
{
    form blank = {.title = "Size",
                  .note = "32 by 22 fills a terminal of 80 by 24",
                  .fields = {{.label = "width"}, {.label = "height"}},
                  .count = 2,
                  .accept = accept_size};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%d", (int)snake_map_width(editor_map(self)));
    snprintf(blank.fields[1].value, FORM_VALUE_SIZE, "%d", (int)snake_map_height(editor_map(self)));
    form_open(ui, &blank);
}

/* A value that was not touched stays as it is, even if the form showed only a part of it. */
static bool is_touched(const snake_map *map, const form_field *field)
{
    char shown[FORM_VALUE_SIZE];
    snake_text_copy(snake_map_key(map, field->label), shown, sizeof shown);
    return strcmp(shown, field->value) != 0;
}

static bool set_key(snake_map *map, const form_field *field, problem *why)
{
    char value[FORM_VALUE_SIZE];
    snake_error error;
    snake_text_copy(snake_text_trim(snake_text_of(field->value)), value, sizeof value);
    if (!snake_map_set_key(map, field->label, value, &error))
        return PROBLEM(why, NULL, "%s", error.message);
    return true;
}

static bool accept_keys(screen *asker, app *ui, const form_field *fields, problem *why)
{
    editor *self = (editor *)asker;
    snake_map *changed = NULL;
    (void)ui;
    for (int32_t i = 0; snake_map_key_name(i); i++) {
        if (!is_touched(editor_map(self), &fields[i]))
            continue;
        if (!changed)
            changed = snake_map_copy(editor_map(self));
        if (!changed)
            return PROBLEM_MEMORY(why);
        if (!set_key(changed, &fields[i], why)) {
            snake_map_free(changed);
            return false;
        }
    }
    if (changed && !history_replace(&self->work.edits, changed))
        return PROBLEM_MEMORY(why);
    history_begin_step(&self->work.edits);
    return true;
}

void properties_ask_keys(editor *self, app *ui)
{
    form blank = {.title = "About this map",
                  .note = "What is left empty is up to the mode",
                  .accept = accept_keys};
    for (; snake_map_key_name(blank.count); blank.count++) {
        assert(blank.count < FORM_FIELDS);
        form_field *field = &blank.fields[blank.count];
        field->label = snake_map_key_name(blank.count);
        snake_text_copy(snake_map_key(editor_map(self), field->label), field->value,
                        sizeof field->value);
        const char **words = self->words[blank.count];
        for (int32_t i = 0; i < MOST_KEY_WORDS; i++)
            words[i] = snake_map_key_word(field->label, i);
        field->words = words[0] ? words : NULL;
    }
    form_open(ui, &blank);
}
