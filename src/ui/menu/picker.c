/* The list of levels, with a preview. Only the files that show are read. */
#include "base/printable.h"
#include "store/scores.h"
#include "ui/draw/chrome.h"
#include "ui/draw/map_view.h"
#include "ui/menu/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_WIDTH = 15, PREVIEW_NEEDS_WIDTH = 36 };

typedef struct {
    const char *name;
    bool checked, broken;
} entry;

typedef struct {
    screen base;
    file_list own;
    entry *entries;
    int32_t count;
    list cursor;
    scores all;
    int32_t previewed; /* the entry that `shown` is of, or -1 */
    level shown;
    problem fault; /* if it has no map */
    int64_t best;
} picker;

static void draw_preview(const picker *self, app *ui, rect space)
{
    const rect area = map_view_preview(&ui->display, space, self->shown.map);
    canvas_hotspot(&ui->display.page, area, (key){.code = K_ENTER});
}

/* The player's own best on this board in this mode, at any speed. */
static int64_t personal_best(const picker *self, const app *ui)
{
    char prefix[TABLE_KEY_SIZE];
    snprintf(prefix, sizeof prefix, "%s %016" PRIx64, plan_chosen_mode(&ui->user.chosen)->name,
             snake_map_id(self->shown.map));
    const size_t size = strlen(prefix);
    int64_t best = 0;
    for (int32_t i = 0; i < self->all.count; i++) {
        const score *one = &self->all.entries[i];
        if (one->points > best && one->table.size >= size &&
            memcmp(one->table.at, prefix, size) == 0 &&
            snake_text_is(one->player, ui->user.chosen.name))
            best = one->points;
    }
    return best;
}

static void load_selected(picker *self, const app *ui)
{
    entry *selected = &self->entries[self->cursor.selected];
    if (self->previewed == self->cursor.selected)
        return;
    self->previewed = self->cursor.selected;
    level_close(&self->shown);
    selected->checked = true;
    selected->broken = !level_open(&self->shown, selected->name, LEVELS_NAMED, &self->fault);
    self->best = selected->broken ? 0 : personal_best(self, ui);
}

static void draw_entry(picker *self, app *ui, int32_t index, rect row)
{
    entry *one = &self->entries[index];
    if (!one->checked) {
        level opened;
        problem ignored;
        one->broken = !level_open(&opened, one->name, LEVELS_NAMED, &ignored);
        one->checked = true;
        level_close(&opened);
    }
    const role part = index == self->cursor.selected ? ROLE_SELECTED
                      : one->broken                  ? ROLE_WARNING
                                                     : ROLE_TEXT;
    canvas_fill(&ui->display.page, row, L' ', part);
    canvas_put(&ui->display.page, row.x, row.y, one->broken ? L'!' : L' ', part);
    canvas_print(&ui->display.page, row.x + 1, row.y, row.width - 1, one->name, part);
    canvas_hotspot(&ui->display.page, row, (key){.code = K_ITEM, .x = index});
}

static void draw_bar(const picker *self, app *ui, bool broken)
{
    char place[32];
    snprintf(place, sizeof place, "%d of %d", (int)self->cursor.selected + 1, (int)self->count);
    bar line = {.right = place};
    if (ui->display.page.width >= PREVIEW_NEEDS_WIDTH || broken)
        bar_add(&line, "%s", broken ? "Broken file" : self->shown.title);
    if (!broken) {
        const snake_text author = snake_map_key(self->shown.map, "author");
        bar_add(&line, "%dx%d", (int)snake_map_width(self->shown.map),
                (int)snake_map_height(self->shown.map));
        if (self->best > 0)
            bar_add(&line, "Best %" PRId64, self->best);
        if (author.size > 0)
            bar_add(&line, "by %.*s", (int)(author.size < 40 ? author.size : 40), author.at);
    }
    bar_draw(&line, &ui->display, (rect){0, 0, ui->display.page.width, 1});
}

static void draw(screen *base, app *ui)
{
    picker *self = (picker *)base;
    const canvas *page = &ui->display.page;
    load_selected(self, ui);
    const bool broken = self->entries[self->cursor.selected].broken;
    const bool beside = page->width >= PREVIEW_NEEDS_WIDTH;
    const int32_t width =
        beside ? clamp(page->width - 65, LIST_WIDTH, 2 * LIST_WIDTH) : page->width;
    const int32_t rows = page->height - 2 - (!beside && broken ? 3 : 0);
    list_scroll(&self->cursor, rows, self->count);
    for (int32_t i = 0; i < rows && self->cursor.first + i < self->count; i++)
        draw_entry(self, ui, self->cursor.first + i, (rect){0, 1 + i, width, 1});
    draw_bar(self, ui, broken);

    const rect space = {width + 1, 1, page->width - width - 1, rows};
    const size_t folder = (size_t)(file_name_of(self->shown.path) - self->shown.path);
    if (broken && beside)
        canvas_paragraph(
            &ui->display.page, (rect){space.x, 1 + rows / 3, space.width, rows - rows / 3},
            self->fault.text + (folder < self->fault.cause ? folder : 0), ROLE_WARNING);
    else if (broken)
        canvas_paragraph(&ui->display.page, (rect){0, 1 + rows, width, 3},
                         self->fault.text + self->fault.cause, ROLE_WARNING);
    else if (beside)
        draw_preview(self, ui, space);
    const hint hints[] = {
        {broken ? 0 : K_ENTER, "choose", NULL}, {K_ESCAPE, "back", NULL}, {0, "move", "arrows"}};
    chrome_footer(&ui->display, page->height - 1, hints, COUNT(hints));
}

void picker_choose(app *ui, const char *name)
{
    problem ignored;
    ui->user.scope = LEVELS_NAMED;
    choices_set(&ui->user.chosen, CHOICE_MAP, snake_text_of(name), &ignored);
    choices_set(&ui->user.remembered, CHOICE_MAP, snake_text_of(name), &ignored);
}

static bool press(screen *base, app *ui, key pressed)
{
    picker *self = (picker *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_LEFT || dir == SNAKE_RIGHT)
        pressed.code = dir == SNAKE_LEFT ? K_PAGE_UP : K_PAGE_DOWN;
    if (list_press(&self->cursor, ui, pressed, self->count))
        return true;
    if (pressed.code == K_ITEM && pressed.x != self->cursor.selected) {
        self->cursor.selected = pressed.x;
    } else if (pressed.code == K_ENTER || pressed.code == K_ITEM) {
        load_selected(self, ui);
        if (self->entries[self->cursor.selected].broken)
            return true;
        picker_choose(ui, self->entries[self->cursor.selected].name);
        app_pop(ui);
        menu_select_play(ui->screens.top);
    } else if (pressed.code == K_ESCAPE) {
        app_pop(ui);
    } else if (app_action(ui, pressed) == ACTION_QUIT) {
        app_quit(ui);
    }
    return true;
}

static void close_picker(screen *base, app *ui)
{
    picker *self = (picker *)base;
    (void)ui;
    level_close(&self->shown);
    scores_free(&self->all);
    file_list_free(&self->own);
    free(self->entries);
}

/* The user's levels come first; one with a built-in level's name takes its place. */
static bool list_levels(picker *self, problem *why)
{
    if (!levels_list_own(&self->own, why))
        return false;
    self->entries =
        calloc((size_t)self->own.count + (size_t)levels_builtin_count(), sizeof *self->entries);
    if (!self->entries)
        return PROBLEM_MEMORY(why);
    for (int32_t i = 0; i < self->own.count; i++)
        self->entries[self->count++].name = self->own.names[i];
    for (int32_t i = 0; i < levels_builtin_count(); i++)
        if (!file_list_has(&self->own, levels_builtin(i)->name))
            self->entries[self->count++].name = levels_builtin(i)->name;
    return true;
}

void picker_open(app *ui)
{
    static const screen_type type = {.old_draw = draw, .press = press, .close = close_picker};
    picker *self = app_push(ui, &type, sizeof *self);
    problem why;
    if (!self)
        return;
    if (!list_levels(self, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
        return;
    }
    self->previewed = -1;
    scores_load(&self->all, NULL, &why); /* without them there is just no best to show */
    for (int32_t i = 0; i < self->count; i++)
        if (strcmp(self->entries[i].name,
                   ui->user.chosen.map[0] ? ui->user.chosen.map : LEVEL_DEFAULT) == 0)
            self->cursor.selected = i;
}
