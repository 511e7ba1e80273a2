/* The list of unfinished games. */
#include "ui/menu/menu.h"

#include "base/dates.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/picker.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLUMN_MARK, COLUMN_SCORE, COLUMN_LEVEL, COLUMN_MODE, COLUMN_DAY };
enum { MARK_WIDTH = 3, ALL_HINTS_NEED_WIDTH = 42 };

typedef struct {
    picker view;
    unfinished_games left;
    bool *marks; /* one for each game */
    int32_t marked;
} unfinished_screen;

/* There may be thousands of games, so only those in sight are read. */
static void tick(screen *base, app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    const list *cursor = &self->view.cursor;
    picker_lay_out(base, ui);
    for (int32_t i = cursor->first; i < list_end(cursor, self->left.count); i++)
        unfinished_describe(&self->left.games[i], &ui->user.who);
    preview_unfinished(&self->view.shown, ui, &self->left.games[cursor->selected]);
    base->due = NEVER;
}

/* A resize may bring more games into sight. */
static void interrupt(screen *base, app *ui)
{
    base->due = ui->clock.now;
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
    self->view.count = self->left.count;
    self->view.cursor.selected = clamp(self->view.cursor.selected, 0, self->left.count - 1);
    self->view.base.due = ui->clock.now;
    if (!ok || self->left.count == 0)
        app_pop(ui);
    if (!ok)
        dialog_tell(ui, &why);
}

/* ---- Drawing ---- */

static void describe(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const unfinished_screen *self = (const unfinished_screen *)view;
    const unfinished_game *game = &self->left.games[index];
    char date[DATE_SIZE];
    (void)ui;
    date_name_moment(date, game->left_at);
    list_set(row, COLUMN_MARK, "[%c]", self->marks[index] ? 'x' : ' ');
    list_set(row, COLUMN_DAY, "%.10s", date);
    if (self->marks[index])
        row->part = ROLE_WARNING;
    if (!game->is_described)
        return;
    list_set(row, COLUMN_SCORE, "%" PRId64, game->score);
    list_set(row, COLUMN_LEVEL, "%s", game->level[0] ? game->level : "damaged");
    list_set(row, COLUMN_MODE, "%s", game->mode);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const unfinished_screen *self = (const unfinished_screen *)base;
    const picker *view = &self->view;
    const bool narrow = out->page.width < ALL_HINTS_NEED_WIDTH;
    bar line = {0};
    bar_add(&line, "%s", narrow ? "Games" : "Unfinished games");
    if (self->marked > 0)
        bar_add(&line, "Marked %d", (int)self->marked);
    const hint hints[] = {
        {narrow ? 0 : K_ENTER, "continue", NULL},
        {'x', "discard", NULL},
        {'a', self->marked == view->count ? "none" : "all", NULL},
        {' ', "mark", NULL},
        {K_ESCAPE, "back", NULL},
    };
    picker_draw(view, ui, out, &line, hints, COUNT(hints));
    const int32_t y = view->rows.y + view->cursor.selected - view->cursor.first;
    canvas_hotspot(&out->page, (rect){view->rows.x, y, MARK_WIDTH + 1, 1}, (key){.code = ' '});
}

/* ---- Discarding ---- */

/* The marked games, or the selected one if none is marked. */
static bool is_to_go(const unfinished_screen *self, int32_t index)
{
    return self->marked > 0 ? self->marks[index] : index == self->view.cursor.selected;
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
    static const answer for_one[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    static const answer for_many[] = {{'n', "Keep them"}, {'y', "Discard them"}};
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "Discard %d games? Their scores stay.", (int)self->marked);
    if (self->marked > 1)
        dialog_open(ui, "Unfinished games", text, for_many, COUNT(for_many), answer_discard);
    else
        dialog_open(ui, "Unfinished game",
                    self->marked > 0 ? "Discard the marked game? Its score stays."
                                     : "Discard this game? Its score stays.",
                    for_one, COUNT(for_one), answer_discard);
}

/* ---- Keys ---- */

static void mark_selected(unfinished_screen *self, const app *ui)
{
    bool *mark = &self->marks[self->view.cursor.selected];
    *mark = !*mark;
    self->marked += *mark ? 1 : -1;
    self->view.cursor.selected = min_of(self->view.cursor.selected + 1, self->left.count - 1);
    self->view.base.due = ui->clock.now;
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
    const unfinished_game game = self->left.games[self->view.cursor.selected];
    problem why;
    app_pop(ui);
    if (!play_continue(ui, game.id, &why))
        dialog_tell(ui, &why);
}

static void press(screen *base, app *ui, key pressed)
{
    unfinished_screen *self = (unfinished_screen *)base;
    const int32_t code = key_fold(pressed.code);
    const bool moves = keymap_direction(&ui->user.set.keys, code) == SNAKE_UP ||
                       keymap_direction(&ui->user.set.keys, code) == SNAKE_DOWN;
    if (code == ' ')
        mark_selected(self, ui);
    else if (code == 'a' && !moves)
        mark_all_or_none(self);
    else if ((code == 'x' && !moves) || code == K_DELETE)
        ask_to_discard(self, ui);
    else if (picker_press(&self->view, ui, pressed))
        continue_selected(self, ui);
}

static void close_screen(screen *base, app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    unfinished_games_free(&self->left);
    free(self->marks);
    picker_close(base, ui);
}

void unfinished_screen_open(app *ui)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .interrupt = interrupt,
                                     .close = close_screen};
    static const picker_style listing = {
        .columns = {{"", .width = MARK_WIDTH},
                    {"Score", .width = 6, .to_right = true},
                    {.heading = "Level"},
                    {"Mode", .width = 8, .needs = 36, .part = ROLE_FAINT},
                    {"Left", .width = 10, .needs = 50, .part = ROLE_FAINT}},
        .describe = describe,
        .least_width = 40,
        .most_width = 54};
    unfinished_screen *self = picker_push(ui, &type, sizeof *self, &listing);
    if (self)
        load(self, ui);
}
