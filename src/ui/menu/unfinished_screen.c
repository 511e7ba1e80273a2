#include "ui/menu/unfinished_screen.h"

#include "base/dates.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"
#include "ui/menu/preview.h"
#include "ui/play/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LIST_LEAST_WIDTH = 42,
    LIST_MOST_WIDTH = 52,
    MARK_WIDTH = 4,
    SCORE_WIDTH = 6,
    DAY_WIDTH = 10
};

typedef struct {
    screen base;
    unfinished_games left;
    bool *marks; /* one for each game */
    int32_t marked;
    list cursor;
    preview_layout layout;
    preview shown;
} unfinished_screen;

static void tick(screen *base, app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    preview_unfinished(&self->shown, ui, &self->left.games[self->cursor.selected]);
    base->due = NEVER;
}

/* Closes the screen if there is nothing to list. */
static void load(unfinished_screen *self, app *ui)
{
    problem why;
    unfinished_games_free(&self->left);
    free(self->marks);
    bool ok = unfinished_list(&self->left, &ui->user.who, &why);
    self->marks = calloc((size_t)self->left.count + 1, sizeof *self->marks);
    if (!self->marks)
        ok = PROBLEM_MEMORY(&why);
    self->marked = 0;
    self->cursor.selected = clamp(self->cursor.selected, 0, self->left.count - 1);
    self->base.due = ui->clock.now;
    if (!ok || self->left.count == 0)
        app_pop(ui);
    if (!ok)
        dialog_tell(ui, &why);
}

/* ---- Drawing ---- */

static void lay_out(screen *base, const app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    self->layout = preview_lay_out(&ui->display, LIST_LEAST_WIDTH, LIST_MOST_WIDTH);
    list_scroll(&self->cursor, self->layout.rows.height, self->left.count);
}

static void draw_row(const unfinished_screen *self, display *out, int32_t index)
{
    const unfinished_game *game = &self->left.games[index];
    const list *cursor = &self->cursor;
    const role part = list_role(cursor, index, self->marks[index] ? ROLE_WARNING : ROLE_TEXT);
    rect row = list_draw_row(cursor, out, self->layout.rows, index);
    const bool wide = row.width >= LIST_LEAST_WIDTH;
    char text[LINE_SIZE];
    if (wide) {
        char date[DATE_SIZE];
        date_name_moment(date, game->left_at);
        row.x++;
        row.width -= DAY_WIDTH + 3;
        canvas_print(&out->page, row.x + row.width + 1, row.y, DAY_WIDTH, date,
                     list_role(cursor, index, ROLE_FAINT));
    }
    snprintf(text, sizeof text, "[%c]%*" PRId64 " %s", self->marks[index] ? 'x' : ' ', SCORE_WIDTH,
             game->score, game->level[0] ? game->level : "damaged");
    const int32_t used = canvas_print(&out->page, row.x, row.y, row.width, text, part) + 1;
    if (wide)
        canvas_print(&out->page, row.x + used, row.y, row.width - used, game->mode,
                     list_role(cursor, index, ROLE_FAINT));
    if (index == cursor->selected)
        canvas_hotspot(&out->page, (rect){row.x, row.y, MARK_WIDTH, 1}, (key){.code = ' '});
}

static void draw(const screen *base, const app *ui, display *out)
{
    const unfinished_screen *self = (const unfinished_screen *)base;
    const bool narrow = out->page.width < LIST_LEAST_WIDTH;
    char place[LIST_PLACE_SIZE];
    list_name_place(&self->cursor, self->left.count, place);
    bar line = {.right = place};
    bar_add(&line, "%s", narrow ? "Games" : "Unfinished games");
    if (self->marked > 0)
        bar_add(&line, "Marked %d", (int)self->marked);
    bar_draw(&line, out, self->layout.bar);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->left.count); i++)
        draw_row(self, out, i);
    preview_draw_beside(&self->shown, out, &self->layout);
    if (ui->screens.top != base)
        return;
    const hint hints[] = {
        {narrow ? 0 : K_ENTER, "continue", NULL},
        {'x', "discard", NULL},
        {'a', self->marked == self->left.count ? "none" : "all", NULL},
        {' ', "mark", NULL},
        {K_ESCAPE, "back", NULL},
    };
    chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

/* ---- Discarding ---- */

bool unfinished_screen_discards(key pressed)
{
    return key_fold(pressed.code) == 'x' || pressed.code == K_DELETE;
}

void unfinished_screen_ask(app *ui, const unfinished_game *first, int32_t count,
                           answer_handler *answered)
{
    static const answer for_one[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    static const answer for_many[] = {{'n', "Keep them"}, {'y', "Discard them"}};
    char text[LINE_SIZE];
    if (count == 1) {
        preview_describe_unfinished(first, text);
        dialog_open(ui, "Unfinished game", text, for_one, COUNT(for_one), answered);
    } else {
        snprintf(text, sizeof text, "Discard %d games? Their scores stay.", (int)count);
        dialog_open(ui, "Unfinished games", text, for_many, COUNT(for_many), answered);
    }
}

/* The marked games, or the selected one if none is marked. */
static bool is_to_go(const unfinished_screen *self, int32_t index)
{
    return self->marked > 0 ? self->marks[index] : index == self->cursor.selected;
}

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    unfinished_screen *self = (unfinished_screen *)asker;
    unfinished_game *games = self->left.games;
    problem why;
    if (code != 'y')
        return;
    int32_t count = 0;
    for (int32_t i = 0; i < self->left.count; i++) /* the list is read afresh below */
        if (is_to_go(self, i))
            games[count++] = games[i];
    const int32_t gone = unfinished_discard(&ui->user.who, games, count, &why);
    ui->report.farewell[0] = '\0'; /* it may say that there is a game to continue */
    load(self, ui);
    if (gone < count)
        app_notify(ui, "%d not discarded: %.200s", (int)(count - gone), why.text + why.cause);
    else
        app_notify(ui, "Discarded %d", (int)gone);
}

static void ask_to_discard(const unfinished_screen *self, app *ui)
{
    int32_t first = 0;
    while (!is_to_go(self, first))
        first++;
    unfinished_screen_ask(ui, &self->left.games[first], max_of(self->marked, 1), answer_discard);
}

/* ---- Keys ---- */

static void mark_selected(unfinished_screen *self)
{
    bool *mark = &self->marks[self->cursor.selected];
    *mark = !*mark;
    self->marked += *mark ? 1 : -1;
    self->cursor.selected = min_of(self->cursor.selected + 1, self->left.count - 1);
}

static void mark_all_or_none(unfinished_screen *self)
{
    const bool all = self->marked < self->left.count;
    for (int32_t i = 0; i < self->left.count; i++)
        self->marks[i] = all;
    self->marked = all ? self->left.count : 0;
}

static void continue_selected(const unfinished_screen *self, app *ui)
{
    const unfinished_game game = self->left.games[self->cursor.selected];
    problem why;
    app_pop(ui);
    if (!play_continue(ui, game.id, &why))
        dialog_tell(ui, &why);
}

static void press(screen *base, app *ui, key pressed)
{
    unfinished_screen *self = (unfinished_screen *)base;
    base->due = ui->clock.now;
    if (list_press(&self->cursor, ui, pressed, self->left.count))
        return;
    if (list_chooses(&self->cursor, pressed))
        continue_selected(self, ui);
    else if (pressed.code == ' ')
        mark_selected(self);
    else if (key_fold(pressed.code) == 'a')
        mark_all_or_none(self);
    else if (unfinished_screen_discards(pressed))
        ask_to_discard(self, ui);
    else
        list_leave_for(ui, pressed);
}

static void close_screen(screen *base, app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    (void)ui;
    unfinished_games_free(&self->left);
    free(self->marks);
    preview_free(&self->shown);
}

void unfinished_screen_open(app *ui)
{
    static const screen_type type = {
        .lay_out = lay_out, .draw = draw, .press = press, .tick = tick, .close = close_screen};
    unfinished_screen *self = app_push(ui, &type, sizeof *self);
    if (self)
        load(self, ui);
}
