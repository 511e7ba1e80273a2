/* The list of unfinished games. */
#include "ui/menu/menu.h"

#include "base/dates.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/picker.h"

#include <inttypes.h>

enum { COLUMN_SCORE, COLUMN_LEVEL, COLUMN_MODE, COLUMN_DAY };

typedef struct {
    picker view;
    unfinished_games left;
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
    const bool ok = unfinished_list(&self->left, &ui->user.who, &why);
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
    list_set(row, COLUMN_DAY, "%.10s", date);
    if (!game->is_described)
        return;
    list_set(row, COLUMN_SCORE, "%" PRId64, game->score);
    list_set(row, COLUMN_LEVEL, "%s", game->level[0] ? game->level : "damaged");
    list_set(row, COLUMN_MODE, "%s", game->mode);
}

static void draw(const screen *base, const app *ui, display *out)
{
    static const hint hints[] = {
        {K_ENTER, "continue", NULL}, {'x', "discard", NULL}, {K_ESCAPE, "back", NULL}};
    bar title = {0};
    bar_add(&title, "Unfinished games");
    picker_draw((const picker *)base, ui, out, &title, hints, COUNT(hints));
}

/* ---- Keys ---- */

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    unfinished_screen *self = (unfinished_screen *)asker;
    problem why;
    if (code != 'y')
        return;
    if (!unfinished_discard(&ui->user.who, self->left.games[self->view.cursor.selected].id, &why))
        app_notify(ui, "Not discarded: %.200s", why.text + why.cause);
    ui->report.farewell[0] = '\0'; /* it may say that there is a game to continue */
    load(self, ui);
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
    static const answer answers[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    unfinished_screen *self = (unfinished_screen *)base;
    const int32_t code = key_fold(pressed.code);
    const snake_dir dir = keymap_direction(&ui->user.set.keys, code);
    if ((code == 'x' && dir != SNAKE_UP && dir != SNAKE_DOWN) || code == K_DELETE)
        dialog_open(ui, "Unfinished game", "Discard this game? Its score stays.", answers,
                    COUNT(answers), answer_discard);
    else if (picker_press(&self->view, ui, pressed))
        continue_selected(self, ui);
}

static void close_screen(screen *base, app *ui)
{
    unfinished_screen *self = (unfinished_screen *)base;
    unfinished_games_free(&self->left);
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
        .columns = {{"Score", .width = 6, .to_right = true},
                    {.heading = "Level"},
                    {"Mode", .width = 8, .needs = 30, .part = ROLE_FAINT},
                    {"Left", .width = 10, .needs = 44, .part = ROLE_FAINT}},
        .describe = describe,
        .least_width = 40,
        .most_width = 54};
    unfinished_screen *self = picker_push(ui, &type, sizeof *self, &listing);
    if (self)
        load(self, ui);
}
