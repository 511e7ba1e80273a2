#include "ui/menu/campaign_screen.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"
#include "ui/menu/preview.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/stars.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

enum { LIST_LEAST_WIDTH = 37, LIST_MOST_WIDTH = 48, NUMBER_WIDTH = 6, HEADING_NEEDS_ROWS = 8 };

typedef struct {
    screen base;
    other_packs_handler *show_others;
    int32_t cleared; /* when the player last saw this screen */
    list cursor;
    preview_layout layout;
    bool has_heading;
    preview shown;
} campaign_screen;

static game_request request_selected(const campaign_screen *self, app *ui)
{
    game_request request = preferences_menu_request(&ui->user);
    request.campaign = &ui->campaign;
    request.level_index = self->cursor.selected;
    return request;
}

static void tick(screen *base, app *ui)
{
    campaign_screen *self = (campaign_screen *)base;
    const level_progress *made = &ui->campaign.progress.levels[self->cursor.selected];
    const game_request request = request_selected(self, ui);
    char *facts = self->shown.facts;
    preview_new_game(&self->shown, ui, &request);
    if (self->shown.game) {
        text_append(self->shown.title, LINE_SIZE, ": eat %d", (int)self->shown.plan.rules.goal);
        if (!made->open)
            text_append(facts, LINE_SIZE, "Locked: clear an open level first");
        else if (made->par > 0)
            text_append(facts, LINE_SIZE, "3 stars in %d moves, 2 stars in %d",
                        (int)progress_moves_for(3, made->par),
                        (int)progress_moves_for(2, made->par));
    }
    base->due = NEVER;
}

/* ---- Drawing ---- */

static void lay_out(screen *base, const app *ui)
{
    campaign_screen *self = (campaign_screen *)base;
    self->layout = preview_lay_out(&ui->display, LIST_LEAST_WIDTH, LIST_MOST_WIDTH);
    rect *rows = &self->layout.rows;
    self->has_heading = rows->height >= HEADING_NEEDS_ROWS && rows->width >= LIST_LEAST_WIDTH;
    if (self->has_heading) {
        rows->y++;
        rows->height--;
    }
    list_scroll(&self->cursor, rows->height, ui->campaign.pack.count);
}

/* Where the parts of a row go. The best and the par are left out of a narrow one. */
typedef struct {
    rect name, stars, best, par;
} columns;

static columns columns_of(rect row)
{
    const int32_t margin = row.width >= LIST_LEAST_WIDTH ? 1 : 0;
    const int32_t number = margin * NUMBER_WIDTH;
    columns at;
    at.par = (rect){row.x + row.width - margin - number, row.y, number, 1};
    at.best = (rect){at.par.x - number, row.y, number, 1};
    at.stars = (rect){at.best.x - PROGRESS_MAX_STARS, row.y, PROGRESS_MAX_STARS, 1};
    at.name = (rect){row.x + margin, row.y, at.stars.x - row.x - margin - 1, 1};
    return at;
}

static void draw_moves(display *out, rect place, int32_t moves, role part)
{
    char text[16];
    snprintf(text, sizeof text, "%d", (int)moves);
    if (moves > 0)
        list_print_right(out, place, text, part);
}

static void draw_row(const campaign_screen *self, const campaign *levels, display *out,
                     int32_t index)
{
    const level_progress *made = &levels->progress.levels[index];
    const list *cursor = &self->cursor;
    const columns at = columns_of(list_draw_row(cursor, out, self->layout.rows, index));
    const bool broken = levels->pack.levels[index].broken;
    const char *box = "   ";
    role part = ROLE_FAINT;
    if (broken) {
        box = " ! ";
        part = ROLE_WARNING;
    } else if (made->open) {
        box = "[ ]";
        part = made->cleared ? ROLE_TEXT : ROLE_KEY;
    }
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s %2d %s", box, (int)index + 1, levels->pack.levels[index].title);
    canvas_print(&out->page, at.name.x, at.name.y, at.name.width, text,
                 list_role(cursor, index, part));
    if (made->cleared)
        canvas_put(&out->page, at.name.x + 1, at.name.y, out->look->blocks ? L'\u2713' : L'x',
                   list_role(cursor, index, ROLE_TITLE));
    if (made->open && !broken)
        stars_draw(out, at.stars, made->stars, index == cursor->selected);
    draw_moves(out, at.best, made->moves, list_role(cursor, index, ROLE_TEXT));
    draw_moves(out, at.par, made->par, list_role(cursor, index, ROLE_FAINT));
}

static void draw_heading(display *out, rect rows)
{
    const columns at = columns_of((rect){rows.x, rows.y - 1, rows.width, 1});
    canvas_print(&out->page, at.name.x, at.name.y, at.name.width, "       Level", ROLE_FAINT);
    list_print_right(out, (rect){at.stars.x - 2, at.stars.y, at.stars.width + 2, 1}, "Stars",
                     ROLE_FAINT);
    list_print_right(out, at.best, "Best", ROLE_FAINT);
    list_print_right(out, at.par, "Par", ROLE_FAINT);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const campaign_screen *self = (const campaign_screen *)base;
    const campaign *levels = &ui->campaign;
    const int64_t moves = stars_total_moves(&levels->progress);
    bar line = {.right = levels->pack.origin == LEVEL_BUILTIN ? "Campaign" : levels->pack.name};
    bar_add(&line, "Stars %d/%d", (int)levels->progress.stars, (int)stars_most(levels));
    bar_add(&line, "Cleared %d/%d", (int)levels->progress.cleared, (int)levels->pack.count);
    if (moves > 0)
        bar_add(&line, "Moves %" PRId64, moves);
    bar_draw(&line, out, self->layout.bar);
    if (self->has_heading)
        draw_heading(out, self->layout.rows);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, levels->pack.count); i++)
        draw_row(self, levels, out, i);
    preview_draw_beside(&self->shown, out, &self->layout);
    const hint hints[] = {
        {levels->progress.levels[self->cursor.selected].open ? K_ENTER : 0, "play", NULL},
        {K_ESCAPE, "back", NULL},
        {K_TAB, "other packs and levels", NULL},
    };
    chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

/* ---- Keys ---- */

static void play_selected(const campaign_screen *self, app *ui)
{
    const int32_t level_index = self->cursor.selected;
    const game_request request = request_selected(self, ui);
    problem why;
    if (!ui->campaign.progress.levels[level_index].open &&
        !ui->campaign.pack.levels[level_index].broken)
        app_notify(ui, "Not open yet");
    else if (!play_open(ui, &request, &why))
        dialog_tell(ui, &why);
}

static void press(screen *base, app *ui, key pressed)
{
    campaign_screen *self = (campaign_screen *)base;
    base->due = ui->clock.now;
    if (list_press(&self->cursor, ui, pressed, ui->campaign.pack.count))
        return;
    if (list_chooses(&self->cursor, pressed)) {
        play_selected(self, ui);
    } else if (pressed.code == K_TAB) {
        other_packs_handler *show_others = self->show_others;
        app_pop(ui);
        show_others(ui->screens.top, ui);
    } else {
        list_leave_for(ui, pressed);
    }
}

static void saved(screen *base, app *ui)
{
    base->due = ui->clock.now;
}

static void uncover(screen *base, app *ui)
{
    campaign_screen *self = (campaign_screen *)base;
    if (ui->campaign.progress.cleared != self->cleared)
        self->cursor.selected = campaign_first_level(&ui->campaign);
    self->cleared = ui->campaign.progress.cleared;
    base->due = ui->clock.now;
}

static void close_screen(screen *base, app *ui)
{
    (void)ui;
    preview_free(&((campaign_screen *)base)->shown);
}

void campaign_screen_open(app *ui, int32_t level_index, other_packs_handler *show_others)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .saved = saved,
                                     .uncover = uncover,
                                     .close = close_screen};
    assert(level_index < ui->campaign.pack.count);
    campaign_screen *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->show_others = show_others;
    self->cleared = ui->campaign.progress.cleared;
    self->cursor.selected = level_index;
    self->base.due = ui->clock.now;
}
