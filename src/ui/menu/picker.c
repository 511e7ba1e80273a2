/* Only the files that show are read, one in each tick, so that no key waits for more than one. */
#include "ui/menu/picker.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"
#include "ui/menu/bests.h"
#include "ui/menu/preview.h"
#include "ui/screens/stars.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_LEAST_WIDTH = 15, LIST_MOST_WIDTH = 32, MOST_AUTHOR = 40, NO_ROW = -1 };

typedef enum { FILE_UNREAD, FILE_GOOD, FILE_BROKEN } file_state;

typedef struct {
    const char *name;
    level_origin origin;
    bool is_pack;
    file_state state;
} row;

typedef struct {
    screen base;
    pick_handler *picked;
    level_list levels; /* owns the names */
    row *rows;
    int32_t count;
    list cursor;
    preview_layout layout;

    int32_t previewed; /* the row that `shown` and `summary` are of, or NO_ROW */
    preview shown;
    bar summary;
    personal_bests bests;
    bool has_bests;
} picker;

/* ---- Reading ---- */

static game_request request_that_plays(const app *ui, level_source source)
{
    preferences user = ui->user;
    if (plan_chosen_mode(&user.chosen)->level != source)
        user.chosen.value[CHOICE_MODE] = mode_that_plays(source);
    game_request request = preferences_menu_request(&user);
    request.defaults = &ui->user.set.defaults;
    request.level = NULL;
    request.scope = LEVELS_NAMED;
    return request;
}

static bool show_level(picker *self, app *ui, const char *name)
{
    game_request request = request_that_plays(ui, PLAYS_CHOSEN_LEVEL);
    request.level = name;
    preview_new_game(&self->shown, ui, &request);
    const game_plan *plan = &self->shown.plan;
    if (!plan->map)
        return false;
    if (!self->has_bests)
        bests_load(&self->bests, plan->mode->name, ui->user.chosen.name);
    self->has_bests = true;
    const int64_t best = bests_on(&self->bests, snake_map_id(plan->map));
    const snake_text author = snake_map_key(plan->map, "author");
    bar_add(&self->summary, "%s", plan->level);
    bar_add(&self->summary, "%dx%d", (int)snake_map_width(plan->map),
            (int)snake_map_height(plan->map));
    if (best > 0)
        bar_add(&self->summary, "Best %" PRId64, best);
    if (author.size > 0)
        bar_add(&self->summary, "by %.*s", min_of((int32_t)author.size, MOST_AUTHOR), author.at);
    return true;
}

static bool show_pack(picker *self, app *ui, const char *name)
{
    campaign levels = {0};
    problem why;
    if (!campaign_open(&levels, name, LEVELS_NAMED, preferences_kept_profile(&ui->user), &why)) {
        preview_fault(&self->shown, &why);
        return false;
    }
    game_request request = request_that_plays(ui, PLAYS_PACK);
    request.campaign = &levels;
    request.level_index = campaign_first_level(&levels);
    preview_new_game(&self->shown, ui, &request);
    bar_add(&self->summary, "Pack of %d", (int)levels.pack.count);
    bar_add(&self->summary, "Cleared %d", (int)levels.progress.cleared);
    bar_add(&self->summary, "Stars %d/%d", (int)levels.progress.stars, (int)stars_most(&levels));
    campaign_close(&levels);
    return true;
}

static void show_selected(picker *self, app *ui)
{
    row *one = &self->rows[self->cursor.selected];
    self->previewed = self->cursor.selected;
    self->summary = (bar){0};
    const bool good =
        one->is_pack ? show_pack(self, ui, one->name) : show_level(self, ui, one->name);
    one->state = good ? FILE_GOOD : FILE_BROKEN;
    if (!good)
        bar_add(&self->summary, "Broken file");
    if (one->origin == LEVEL_OF_HOST)
        bar_add(&self->summary, "from this host");
}

static row *first_unread_in_sight(picker *self)
{
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->count); i++)
        if (self->rows[i].state == FILE_UNREAD)
            return &self->rows[i];
    return NULL;
}

static void tick(screen *base, app *ui)
{
    picker *self = (picker *)base;
    row *unread = first_unread_in_sight(self);
    base->due = NEVER;
    if (self->previewed != self->cursor.selected) {
        show_selected(self, ui);
    } else if (unread) {
        level opened;
        problem ignored;
        const bool good = level_open(&opened, unread->name, LEVELS_NAMED, &ignored);
        level_close(&opened);
        unread->state = good ? FILE_GOOD : FILE_BROKEN;
    }
    if (first_unread_in_sight(self))
        base->due = ui->clock.now;
}

/* ---- Drawing ---- */

static void lay_out(screen *base, const app *ui)
{
    picker *self = (picker *)base;
    self->layout = preview_lay_out(&ui->display, LIST_LEAST_WIDTH, LIST_MOST_WIDTH);
    if (!self->shown.fault[0]) /* which is all that the note is for */
        self->layout.rows.height += self->layout.note.height;
    list_scroll(&self->cursor, self->layout.rows.height, self->count);
    if (self->previewed != self->cursor.selected || first_unread_in_sight(self))
        base->due = ui->clock.now;
}

static const char *tag_of(const row *one)
{
    if (one->is_pack)
        return "pack";
    if (one->origin == LEVEL_BUILTIN)
        return "";
    return one->origin == LEVEL_OF_HOST ? "host" : "own";
}

static void draw_row(const picker *self, display *out, int32_t index)
{
    const row *one = &self->rows[index];
    const rect place = list_draw_row(&self->cursor, out, self->layout.rows, index);
    const char *tag = tag_of(one);
    role part = one->is_pack ? ROLE_TITLE : ROLE_TEXT;
    if (one->state == FILE_BROKEN) {
        part = ROLE_WARNING;
        canvas_put(&out->page, place.x, place.y, L'!', list_role(&self->cursor, index, part));
    }
    char name[LEVEL_NAME_SIZE + 2] = "";
    text_append(name, sizeof name, "%s", one->name[0] ? one->name : "campaign");
    if (one->is_pack && !strchr(name, '/'))
        text_append(name, sizeof name, "/");
    const int32_t used = canvas_print(&out->page, place.x + 1, place.y, place.width - 1, name,
                                      list_role(&self->cursor, index, part));
    if (used + (int32_t)strlen(tag) + 4 <= place.width)
        list_print_right(out, (rect){place.x, place.y, place.width - 1, 1}, tag,
                         list_role(&self->cursor, index, ROLE_FAINT));
}

static void draw(const screen *base, const app *ui, display *out)
{
    const picker *self = (const picker *)base;
    const row *selected = &self->rows[self->cursor.selected];
    const game_mode *mode = plan_chosen_mode(&ui->user.chosen);
    char place[LIST_PLACE_SIZE];
    list_name_place(&self->cursor, self->count, place);
    bar line = self->summary;
    line.right = place;
    bar_draw(&line, out, self->layout.bar);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->count); i++)
        draw_row(self, out, i);
    if (self->layout.picture.width > 0)
        canvas_hotspot(&out->page, preview_draw_board(&self->shown, out, self->layout.picture),
                       (key){.code = K_ENTER});
    else
        preview_draw_beside(&self->shown, out, &self->layout);

    char label[LINE_SIZE] = "choose";
    if (!selected->is_pack && mode->level != PLAYS_CHOSEN_LEVEL && self->layout.picture.width > 0)
        text_append(label, sizeof label, ", and leave the %s mode", mode->name);
    const hint hints[] = {{selected->state == FILE_BROKEN ? 0 : K_ENTER, label, NULL},
                          {K_ESCAPE, "back", NULL},
                          {0, "move", "arrows"}};
    chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

/* ---- Keys ---- */

static void pick_selected(picker *self, app *ui)
{
    if (self->previewed != self->cursor.selected)
        show_selected(self, ui);
    const row one = self->rows[self->cursor.selected];
    if (one.state == FILE_BROKEN)
        return;
    pick_handler *picked = self->picked;
    char name[LEVEL_NAME_SIZE + 1];
    snprintf(name, sizeof name, "%s", one.name);
    app_pop(ui);
    picked(ui->screens.top, ui, name, one.is_pack);
}

static void press(screen *base, app *ui, key pressed)
{
    picker *self = (picker *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_LEFT || dir == SNAKE_RIGHT)
        pressed.code = dir == SNAKE_LEFT ? K_PAGE_UP : K_PAGE_DOWN;
    base->due = ui->clock.now;
    if (list_press(&self->cursor, ui, pressed, self->count))
        return;
    if (list_chooses(&self->cursor, pressed))
        pick_selected(self, ui);
    else
        list_leave_for(ui, pressed);
}

/* ---- Opening and closing ---- */

static void close_picker(screen *base, app *ui)
{
    picker *self = (picker *)base;
    (void)ui;
    preview_free(&self->shown);
    free(self->bests.tables);
    level_list_free(&self->levels);
    free(self->rows);
}

static void add_rows(picker *self, bool built_in)
{
    for (int32_t i = 0; i < self->levels.count; i++) {
        const level_entry *entry = &self->levels.entries[i];
        const file_state state = built_in || entry->is_pack ? FILE_GOOD : FILE_UNREAD;
        if ((entry->origin == LEVEL_BUILTIN) == built_in)
            self->rows[self->count++] = (row){entry->name, entry->origin, entry->is_pack, state};
    }
}

void picker_open(app *ui, const char *name, bool is_pack, pick_handler *picked)
{
    static const screen_type type = {
        .lay_out = lay_out, .draw = draw, .press = press, .tick = tick, .close = close_picker};
    picker *self = app_push(ui, &type, sizeof *self);
    problem why;
    if (!self)
        return;
    if (!levels_list(&self->levels, &why))
        app_notify(ui, "%.200s", why.text);
    self->rows = calloc((size_t)self->levels.count + 1, sizeof *self->rows);
    if (!self->rows) {
        problem_set_no_memory(&why);
        app_fail(ui, &why);
        return;
    }
    add_rows(self, false);
    self->rows[self->count++] = (row){"", LEVEL_BUILTIN, true, FILE_GOOD};
    add_rows(self, true);
    for (int32_t i = 0; i < self->count; i++)
        if (self->rows[i].is_pack == is_pack && strcmp(self->rows[i].name, name) == 0)
            self->cursor.selected = i;
    self->picked = picked;
    self->previewed = NO_ROW;
    self->base.due = ui->clock.now;
}
