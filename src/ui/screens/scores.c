/* The score tables, a page each. */
#include "store/scores.h"
#include "base/printable.h"
#include "store/replays.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/scores.h"
#include "ui/screens/watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TABLE_WIDTH = 64, RANK_WIDTH = 3 };

typedef struct {
    screen base;
    scores all;
    int32_t first, end; /* the entries of the table that shows */
    int32_t table, table_count;
    int32_t newest;
    list cursor;
} score_screen;

static void draw_columns(app *ui, rect row, const char *const cells[5], role part)
{
    const bool wide = row.width >= TABLE_WIDTH - 8;
    const int score_width = wide ? 8 : 6;
    char left[64];
    char right[64] = "";
    snprintf(left, sizeof left, "%*s %*s ", RANK_WIDTH - !wide, cells[0], score_width, cells[1]);
    if (wide)
        snprintf(right, sizeof right, " %6s  %-10.10s", cells[3], cells[4]);
    const int32_t right_x = row.x + row.width - (int32_t)strlen(right) - (wide ? 5 : 1);
    canvas_fill(&ui->display.page, row, L' ', part);
    const int32_t x =
        row.x + canvas_print(&ui->display.page, row.x, row.y, row.width, left, part) + wide;
    canvas_print(&ui->display.page, x, row.y, right_x - x, cells[2], part);
    canvas_print(&ui->display.page, right_x, row.y, row.width, right, part);
}

static void draw_entry(const score_screen *self, app *ui, int32_t place, rect row)
{
    const score *entry = &self->all.entries[self->first + place];
    const bool newest = self->first + place == self->newest;
    const role part = place == self->cursor.selected ? ROLE_SELECTED
                      : newest                       ? ROLE_TITLE
                                                     : ROLE_TEXT;
    char cells[5][FORM_VALUE_SIZE];
    snprintf(cells[0], sizeof cells[0], "%d", (int)place + 1);
    snprintf(cells[1], sizeof cells[1], "%" PRId64, entry->points);
    snake_text_copy(entry->player, cells[2], sizeof cells[2]);
    snprintf(cells[3], sizeof cells[3], "%d", (int)entry->length);
    snake_text_copy(entry->date, cells[4], sizeof cells[4]);
    draw_columns(ui, row, (const char *const[]){cells[0], cells[1], cells[2], cells[3], cells[4]},
                 part);
    if (newest && row.width >= TABLE_WIDTH - 8)
        canvas_print(&ui->display.page, row.x + row.width - 4, row.y, 3, "new", part);
    else if (newest)
        canvas_put(&ui->display.page, row.x + row.width - 1, row.y, L'<', part);
    canvas_hotspot(&ui->display.page, row, (key){.code = K_ITEM, .x = place});
}

static void draw_table(score_screen *self, app *ui)
{
    const canvas *page = &ui->display.page;
    const int32_t width = min_of(TABLE_WIDTH, page->width);
    const int32_t x = (page->width - width) / 2;
    const bool roomy = page->height >= SCORES_KEPT + 8;
    int32_t y = roomy ? (page->height - SCORES_KEPT - 4) / 2 : 1;
    char text[LINE_SIZE];
    snake_text_copy(self->all.entries[self->first].level, text, sizeof text);
    y += canvas_paragraph(&ui->display.page, (rect){0, y, page->width, 1}, text, ROLE_TITLE) > 0;
    score_describe_table(&self->all.entries[self->first], text, sizeof text);
    canvas_paragraph(&ui->display.page, (rect){0, y++, page->width, 1}, text, ROLE_FAINT);
    if (roomy) {
        draw_columns(ui, (rect){x, y + 1, width, 1},
                     (const char *const[]){"", "Score", "Player", "Length", "Date"}, ROLE_KEY);
        y += 2;
    }
    const int32_t count = self->end - self->first;
    list_scroll(&self->cursor, page->height - 1 - y, count);
    for (int32_t i = self->cursor.first; i < count && y < page->height - 1; i++)
        draw_entry(self, ui, i, (rect){x, y++, width, 1});
}

static void draw(screen *base, app *ui)
{
    score_screen *self = (score_screen *)base;
    const bool any = self->all.count > 0;
    char place[32];
    snprintf(place, sizeof place, "%d of %d", (int)self->table + 1, (int)self->table_count);
    bar title = {.right = any ? place : NULL};
    bar_add(&title, "Scores");
    bar_draw(&title, &ui->display, (rect){0, 0, ui->display.page.width, 1});
    if (any)
        draw_table(self, ui);
    else
        canvas_paragraph(&ui->display.page,
                         (rect){0, ui->display.page.height / 2 - 1, ui->display.page.width, 3},
                         "No scores yet. Eat something!", ROLE_TEXT);
    const hint hints[] = {
        {K_ESCAPE, "back", NULL},
        {any ? K_ENTER : 0, "replay", NULL},
        {self->table_count > 1 ? K_LEFT : 0, "previous table", NULL},
        {self->table_count > 1 ? K_RIGHT : 0, "next table", NULL},
    };
    chrome_footer(&ui->display, ui->display.page.height - 1, hints, COUNT(hints));
}

/* Shows the table that an entry is in. */
static void show_table(score_screen *self, int32_t index)
{
    while (index > 0 && score_same_table(&self->all.entries[index - 1], &self->all.entries[index]))
        index--;
    self->first = index;
    self->end = scores_table_end(&self->all, index);
    self->cursor = (list){
        .selected = self->newest >= index && self->newest < self->end ? self->newest - index : 0};
}

static void watch_selected(const score_screen *self, app *ui)
{
    char path[PATH_SIZE];
    problem why;
    if (!replays_entry_path(path, self->all.entries[self->first + self->cursor.selected].id,
                            &why) ||
        !file_exists(path))
        app_notify(ui, "This score has no replay");
    else if (!watch_open(ui, path, &why))
        dialog_tell(ui, &why);
}

static bool press(screen *base, app *ui, key pressed)
{
    score_screen *self = (score_screen *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int32_t count = self->all.count;
    const bool back = dir == SNAKE_LEFT || pressed.code == K_PAGE_UP;
    if (pressed.code == K_ESCAPE || (pressed.code == K_ENTER && count == 0)) {
        app_pop(ui);
    } else if (app_action(ui, pressed) == ACTION_QUIT) {
        app_quit(ui);
    } else if (count > 0 && (back || dir == SNAKE_RIGHT || pressed.code == K_PAGE_DOWN)) {
        show_table(self, (back ? self->first + count - 1 : self->end) % count);
        self->table = (self->table + (back ? self->table_count - 1 : 1)) % self->table_count;
    } else if (pressed.code == K_ITEM && pressed.x != self->cursor.selected) {
        self->cursor.selected = pressed.x;
    } else if (pressed.code == K_ENTER || pressed.code == K_ITEM) {
        watch_selected(self, ui);
    } else {
        list_press(&self->cursor, ui, pressed, self->end - self->first);
    }
    return true;
}

static void close_scores(screen *base, app *ui)
{
    (void)ui;
    scores_free(&((score_screen *)base)->all);
}

void scores_open(app *ui)
{
    static const screen_type type = {.old_draw = draw, .press = press, .close = close_scores};
    score_screen *self = app_push(ui, &type, sizeof *self);
    problem why;
    if (!self)
        return;
    if (!scores_load(&self->all, NULL, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
        return;
    }
    const score *entries = self->all.entries;
    for (int32_t i = 0; i < self->all.count; i++) {
        self->table_count += i == 0 || !score_same_table(&entries[i - 1], &entries[i]);
        if (score_compare_age(&entries[i], &entries[self->newest]) >= 0) {
            self->newest = i;
            self->table = self->table_count - 1;
        }
    }
    show_table(self, self->newest);
}
