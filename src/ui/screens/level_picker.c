/* Only the selected file is read, so the list opens at once however many there are. */
#include "ui/screens/level_picker.h"

#include "ui/screens/picker.h"
#include "ui/screens/stars.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_AUTHOR = 40 };

typedef struct {
    picker view;
    pick_kind kind;
    pick_handler *picked;
    level_list levels;
    int32_t built_in, not_packs; /* how many of those, which come first in this order */
    bar summary;                 /* of the selected row */
} level_picker;

/* What the user and the machine have added comes before what is built in. */
static level_entry row_at(const level_picker *self, int32_t index)
{
    static char no_name[] = "";
    if (self->kind != PICK_PACK)
        return self->levels.entries[(index + self->built_in) % self->view.count];
    if (index == self->view.count - 1)
        return (level_entry){no_name, LEVEL_BUILTIN, true};
    return self->levels.entries[self->not_packs + index];
}

/* ---- The preview ---- */

static void show_level(level_picker *self, app *ui, const char *name)
{
    preview *shown = &self->view.shown;
    game_request request = preferences_request_for(&ui->user, PLAYS_CHOSEN_LEVEL);
    request.level = name;
    request.scope = LEVELS_NAMED;
    preview_new_game(shown, ui, &request);
    const game_plan *plan = &shown->plan;
    if (!plan->map)
        return;
    const int64_t best = scores_best(plan->table);
    const snake_text author = snake_map_key(plan->map, "author");
    bar_add(&self->summary, "%s", plan->level);
    bar_add(&self->summary, "%dx%d", (int)snake_map_width(plan->map),
            (int)snake_map_height(plan->map));
    if (best > 0)
        bar_add(&self->summary, "Best %" PRId64, best);
    if (author.size > 0)
        bar_add(&self->summary, "by %.*s", min_of((int32_t)author.size, MOST_AUTHOR), author.at);
}

static void show_pack(level_picker *self, app *ui, level_entry folder)
{
    const level_scope scope = folder.origin == LEVEL_BY_PATH ? LEVELS_ANYWHERE : LEVELS_NAMED;
    campaign opened = {0};
    problem why;
    if (!campaign_open(&opened, folder.name, scope, preferences_kept_profile(&ui->user), &why)) {
        preview_fault(&self->view.shown, &why);
        return;
    }
    game_request request = preferences_request_for(&ui->user, PLAYS_PACK);
    request.campaign = &opened;
    request.level_index = campaign_first_level(&opened);
    preview_new_game(&self->view.shown, ui, &request);
    bar_add(&self->summary, "Levels %d", (int)opened.pack.count);
    bar_add(&self->summary, "Cleared %d", (int)opened.progress.cleared);
    bar_add(&self->summary, "Stars %d/%d", (int)opened.progress.stars, (int)stars_most(&opened));
    campaign_close(&opened);
}

static void tick(screen *base, app *ui)
{
    level_picker *self = (level_picker *)base;
    const level_entry selected = row_at(self, self->view.cursor.selected);
    self->summary = (bar){0};
    if (selected.is_pack)
        show_pack(self, ui, selected);
    else
        show_level(self, ui, selected.name);
    if (self->summary.count == 0)
        bar_add(&self->summary, "Broken file");
    if (selected.origin == LEVEL_OF_HOST)
        bar_add(&self->summary, "from this machine");
    if (selected.origin == LEVEL_BY_PATH)
        bar_add(&self->summary, "%s", selected.name);
    self->view.shown.title[0] = '\0'; /* the bar says it all, and the picture gets every row */
    base->due = NEVER;
}

/* A pack can be played although its first level is broken. */
static bool may_choose(const level_picker *self)
{
    return self->kind != PICK_LEVEL || !self->view.shown.fault[0];
}

/* ---- The screen ---- */

static void describe(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const level_entry entry = row_at((const level_picker *)view, index);
    const char *name = entry.origin == LEVEL_BY_PATH ? file_name_of(entry.name) : entry.name;
    const bool needs_slash = entry.is_pack && name[0] && !strchr(name, '/');
    (void)ui;
    list_set(row, 0, " %s%s", name[0] ? name : "campaign", needs_slash ? "/" : "");
    if (entry.origin != LEVEL_BUILTIN)
        row->part = ROLE_TITLE;
}

static void draw(const screen *base, const app *ui, display *out)
{
    const level_picker *self = (const level_picker *)base;
    const hint hints[] = {{may_choose(self) ? K_ENTER : 0, "choose", NULL},
                          {K_ESCAPE, "back", NULL}};
    picker_draw(&self->view, ui, out, &self->summary, hints, COUNT(hints));
}

static void press(screen *base, app *ui, key pressed)
{
    level_picker *self = (level_picker *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_LEFT || dir == SNAKE_RIGHT)
        pressed.code = dir == SNAKE_LEFT ? K_PAGE_UP : K_PAGE_DOWN;
    if (!picker_press(&self->view, ui, pressed))
        return;
    if (base->due != NEVER) /* Enter has come before the file was read */
        tick(base, ui);
    if (!may_choose(self))
        return;
    const level_entry selected = row_at(self, self->view.cursor.selected);
    pick_handler *picked = self->picked;
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s", selected.name);
    app_pop(ui);
    picked(ui->screens.top, ui, name, selected.is_pack);
}

static void close_screen(screen *base, app *ui)
{
    level_picker *self = (level_picker *)base;
    picker_close(base, ui);
    level_list_free(&self->levels);
}

void level_picker_open(app *ui, pick_kind kind, const char *name, pick_handler *picked)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .close = close_screen};
    static const picker_style listing = {
        .columns = {{.heading = ""}}, .describe = describe, .least_width = 15, .most_width = 32};
    level_picker *self = picker_push(ui, &type, sizeof *self, &listing);
    problem why;
    if (!self)
        return;
    self->kind = kind;
    self->picked = picked;
    if (!levels_list(&self->levels, &why))
        app_notify(ui, "%.200s", why.text);
    if (self->levels.count == 0) { /* not even the built-in ones, for want of memory */
        app_fail(ui, &why);
        return;
    }
    if (kind != PICK_LEVEL && ui->user.may.name_files &&
        !levels_list_remembered(&self->levels, &why))
        app_notify(ui, "%.200s", why.text);
    for (int32_t i = 0; i < self->levels.count; i++) {
        self->built_in += self->levels.entries[i].origin == LEVEL_BUILTIN ? 1 : 0;
        self->not_packs += self->levels.entries[i].is_pack ? 0 : 1;
    }
    self->view.count = kind == PICK_LEVEL ? self->not_packs : self->levels.count;
    if (kind == PICK_PACK)
        self->view.count += 1 - self->not_packs;
    for (int32_t i = 0; i < self->view.count; i++)
        if (strcmp(row_at(self, i).name, name) == 0)
            self->view.cursor.selected = i;
}
