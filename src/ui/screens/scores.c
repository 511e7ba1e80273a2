#include "ui/screens/scores.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/screens/dialog.h"
#include "ui/screens/ranking.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WIDTH = 110,
    DAY_NEEDS_WIDTH = 70,
    PLAYER_NEEDS_WIDTH = 54,
    RULES_NEED_WIDTH = 40,
    HEADING_NEEDS_ROWS = 12,
    DAY_WIDTH = 10,
    BEST_WIDTH = 10,
    LEAST_RULES_WIDTH = 4
};

typedef struct {
    screen base;
    scores all;
    score_overview overview;
    list cursor;
    rect rows;
    bool has_heading;
} score_screen;

typedef struct {
    char level[LEVEL_TITLE_SIZE], rules[LINE_SIZE], best[32], player[PLAYER_NAME_SIZE], day[16];
} row_texts;

static void lay_out(screen *base, const app *ui)
{
    score_screen *self = (score_screen *)base;
    const canvas *page = &ui->display.page;
    const int32_t width = min_of(MOST_WIDTH, page->width);
    self->has_heading = page->height >= HEADING_NEEDS_ROWS;
    const int32_t top = self->has_heading ? 3 : 1;
    self->rows = (rect){(page->width - width) / 2, top, width, page->height - 1 - top};
    list_scroll(&self->cursor, self->rows.height, self->overview.count);
}

/* Cuts a column, and the gap before it, off the right end of `row`. */
static rect take_column(rect *row, int32_t width)
{
    row->width -= width + 1;
    return (rect){row->x + row->width + 1, row->y, width, 1};
}

static void print_in(display *out, rect place, const char *text, role part)
{
    canvas_print(&out->page, place.x, place.y, place.width, text, part);
}

/* As many whole parts of "classic, speed 8, food 3" as fit. */
static void print_rules(display *out, rect place, const char *text, role part)
{
    size_t size = strlen(text);
    while (size > 0 && (size > (size_t)place.width || (text[size] != ',' && text[size] != '\0')))
        size--;
    if (size == 0)
        size = strlen(text);
    canvas_text(&out->page, place.x, place.y, place.width, (snake_text){text, size}, part);
}

/* The narrower the row, the fewer columns it has. `all` is the role for all of them, or else
 * ROLE_TEXT. */
static void draw_texts(display *out, rect row, const row_texts *texts, role all)
{
    const int32_t width = row.width;
    const role faint = all == ROLE_TEXT ? ROLE_FAINT : all;
    if (width >= RULES_NEED_WIDTH) {
        row.x++;
        row.width -= 2;
    }
    if (width >= DAY_NEEDS_WIDTH)
        print_in(out, take_column(&row, DAY_WIDTH), texts->day, faint);
    if (width >= PLAYER_NEEDS_WIDTH) {
        print_in(out, take_column(&row, width / 8), texts->player, all);
        row.width--;
    }
    const rect best =
        take_column(&row, width >= RULES_NEED_WIDTH ? BEST_WIDTH : (int32_t)strlen(texts->best));
    list_print_right(out, best, texts->best, all == ROLE_TEXT ? ROLE_PRIZE : all);
    /* A narrow row has the rules straight after the level, if there is room. */
    const int32_t level_width = text_width(snake_text_of(texts->level));
    const int32_t rules_width =
        width >= RULES_NEED_WIDTH ? row.width * 2 / 3 : row.width - level_width - 1;
    if (rules_width >= LEAST_RULES_WIDTH)
        print_rules(out, take_column(&row, rules_width), texts->rules, faint);
    print_in(out, row, texts->level, all);
}

static void draw_table(const score_screen *self, display *out, int32_t index)
{
    const score_table *table = &self->overview.tables[index];
    const score *best = &self->all.entries[table->first];
    row_texts texts;
    snake_text_copy(best->level, texts.level, sizeof texts.level);
    score_describe_table(best, texts.rules, sizeof texts.rules);
    if (score_is_by_moves(best))
        snprintf(texts.best, sizeof texts.best, "%d moves", (int)best->moves);
    else
        snprintf(texts.best, sizeof texts.best, "%" PRId64, best->points);
    snake_text_copy(best->player, texts.player, sizeof texts.player);
    snake_text_copy(score_day(&self->all.entries[table->latest]), texts.day, sizeof texts.day);
    draw_texts(out, list_draw_row(&self->cursor, out, self->rows, index), &texts,
               list_role(&self->cursor, index, ROLE_TEXT));
}

static void draw(const screen *base, const app *ui, display *out)
{
    static const row_texts heading = {"Level", "Rules", "Best", "By", "Played"};
    const score_screen *self = (const score_screen *)base;
    const bool any = self->overview.count > 0;
    char place[LIST_PLACE_SIZE];
    (void)ui;
    list_name_place(&self->cursor, self->overview.count, place);
    bar line = {.right = any ? place : NULL};
    bar_add(&line, "Scores");
    bar_draw(&line, out, (rect){0, 0, out->page.width, 1});
    if (!any)
        canvas_paragraph(&out->page, (rect){0, out->page.height / 2 - 1, out->page.width, 3},
                         "No scores yet. Eat something!", ROLE_TEXT);
    else if (self->has_heading)
        draw_texts(out, (rect){self->rows.x, self->rows.y - 1, self->rows.width, 1}, &heading,
                   ROLE_KEY);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->overview.count); i++)
        draw_table(self, out, i);
    const hint hints[] = {{any ? K_ENTER : 0, "open", NULL}, {K_ESCAPE, "back", NULL}};
    chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

static void press(screen *base, app *ui, key pressed)
{
    score_screen *self = (score_screen *)base;
    const bool any = self->overview.count > 0;
    const bool opens = list_chooses(&self->cursor, pressed) ||
                       keymap_direction(&ui->user.set.keys, pressed.code) == SNAKE_RIGHT;
    if (opens && any)
        ranking_open(ui, &self->all, &self->overview, &self->cursor);
    else if (pressed.code == K_ENTER)
        app_pop(ui);
    else if (!list_press(&self->cursor, ui, pressed, self->overview.count))
        list_leave_for(ui, pressed);
}

static void close_scores(screen *base, app *ui)
{
    score_screen *self = (score_screen *)base;
    (void)ui;
    free(self->overview.tables);
    scores_free(&self->all);
}

void scores_open(app *ui)
{
    static const screen_type type = {
        .lay_out = lay_out, .draw = draw, .press = press, .close = close_scores};
    score_screen *self = app_push(ui, &type, sizeof *self);
    problem why;
    if (!self)
        return;
    if (!scores_load(&self->all, NULL, &why) ||
        !scores_overview(&self->all, &self->overview, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
    }
}
