/* The levels of the open pack, with what has been won on each. Of a very large pack only the
 * selected level is read, and the others go by their files' names until then. */
#include "ui/menu/menu.h"

#include "base/printable.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/level_picker.h"
#include "ui/screens/picker.h"
#include "ui/screens/stars.h"

#include <inttypes.h>
#include <stdio.h>

enum { COLUMN_NUMBER, COLUMN_LEVEL, COLUMN_TWIST, COLUMN_STARS, COLUMN_BEST };

typedef struct {
    picker view;
    int32_t cleared; /* when the player last saw this screen */
} campaign_screen;

/* ---- The pack and its games ---- */

static bool open_chosen_pack(app *ui)
{
    const char *name = ui->user.chosen.pack;
    problem why;
    if (app_open_pack(ui, name, name[0] == '/' ? LEVELS_ANYWHERE : ui->user.scope, &why))
        return true;
    app_notify(ui, "Cannot open the pack %.60s, so this is the built-in one", name);
    preferences_choose_text(&ui->user, CHOICE_PACK, "", &why);
    return app_open_pack(ui, "", LEVELS_BUILTIN, &why);
}

bool campaign_screen_load(app *ui)
{
    /* A pack that is open stays so, even if a continued game has brought it in. */
    const pack *levels = &ui->campaign.pack;
    problem ignored;
    if (levels->count > 0 && app_open_pack(ui, levels->path, LEVELS_ANYWHERE, &ignored))
        return true;
    return open_chosen_pack(ui);
}

static game_request request_level(const app *ui, int32_t index)
{
    game_request request = preferences_request_for(&ui->user, PLAYS_PACK);
    request.campaign = &ui->campaign;
    request.level_index = index;
    return request;
}

void campaign_screen_play(app *ui, int32_t index)
{
    const game_request request = request_level(ui, index);
    problem why;
    campaign_read_level(&ui->campaign, index);
    if (!ui->campaign.progress.levels[index].open && !ui->campaign.pack.levels[index].broken)
        app_notify(ui, "Not open yet");
    else if (!play_open(ui, &request, &why))
        dialog_tell(ui, &why);
}

void campaign_screen_preview(preview *shown, app *ui, int32_t index)
{
    const level_progress *made = &ui->campaign.progress.levels[index];
    const game_request request = request_level(ui, index);
    campaign_read_level(&ui->campaign, index);
    preview_new_game(shown, ui, &request);
    if (!shown->game)
        return;
    snprintf(shown->title, LINE_SIZE, "%d. %s: eat %d", (int)index + 1, shown->plan.level,
             (int)shown->plan.rules.goal);
    const int32_t for_three = progress_moves_for(3, made->par);
    if (!made->open)
        text_append(shown->facts, LINE_SIZE, "Locked: clear an open level first");
    else if (made->par > 0)
        text_append(shown->facts, LINE_SIZE, "3 stars in %d move%s, 2 in %d", (int)for_three,
                    plural(for_three), (int)progress_moves_for(2, made->par));
}

/* ---- Drawing ---- */

static void describe(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const pack_level *listed = &ui->campaign.pack.levels[index];
    const level_progress *made = &ui->campaign.progress.levels[index];
    (void)view;
    list_set(row, COLUMN_NUMBER, "%d", (int)index + 1);
    list_set(row, COLUMN_LEVEL, "%s", listed->title);
    if (listed->broken) {
        list_set(row, COLUMN_STARS, "!");
        row->part = ROLE_WARNING;
        return;
    }
    if (listed->twist != SNAKE_NO_TWIST)
        list_set(row, COLUMN_TWIST, "%s", snake_twist_name(listed->twist));
    if (!made->open)
        row->part = ROLE_FAINT;
    for (int32_t star = 0; made->open && star < PROGRESS_MAX_STARS; star++)
        text_append(row->cells[COLUMN_STARS], LINE_SIZE, "%s",
                    prize_star_text(&ui->display, star < made->stars));
    if (made->moves > 0)
        list_set(row, COLUMN_BEST, "%d", (int)made->moves);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const picker *view = (const picker *)base;
    const campaign *opened = &ui->campaign;
    const int64_t moves = stars_total_moves(&opened->progress);
    bar title = {.right = opened->pack.origin == LEVEL_BUILTIN ? "Campaign" : opened->pack.name};
    bar_add(&title, "Stars %d/%d", (int)opened->progress.stars, (int)stars_most(opened));
    bar_add(&title, "Cleared %d/%d", (int)opened->progress.cleared, (int)opened->pack.count);
    if (moves > 0)
        bar_add(&title, "Moves %" PRId64, moves);
    const hint hints[] = {
        {opened->progress.levels[view->cursor.selected].open ? K_ENTER : 0, "play", NULL},
        {K_ESCAPE, "back", NULL},
        {K_TAB, "other packs", NULL},
    };
    picker_draw(view, ui, out, &title, hints, COUNT(hints));
}

/* ---- The screen ---- */

static void tick(screen *base, app *ui)
{
    picker *view = (picker *)base;
    campaign_screen_preview(&view->shown, ui, view->cursor.selected);
    base->due = NEVER;
}

static void select_next_level(campaign_screen *self, const app *ui)
{
    self->cleared = ui->campaign.progress.cleared;
    self->view.count = ui->campaign.pack.count;
    self->view.cursor.selected = campaign_first_level(&ui->campaign);
}

static void refresh(screen *base, app *ui)
{
    campaign_screen *self = (campaign_screen *)base;
    if (ui->campaign.progress.cleared != self->cleared ||
        ui->campaign.pack.count != self->view.count)
        select_next_level(self, ui);
    base->due = ui->clock.now;
}

static void take_pack(screen *asker, app *ui, const char *name, bool is_pack)
{
    problem ignored; /* a name from the list is a good one */
    (void)is_pack;
    preferences_choose_text(&ui->user, CHOICE_PACK, name, &ignored);
    open_chosen_pack(ui);
    preferences_remember(&ui->user);
    select_next_level((campaign_screen *)asker, ui);
}

static void press(screen *base, app *ui, key pressed)
{
    picker *view = (picker *)base;
    const pack *levels = &ui->campaign.pack;
    const char *listed_as = levels->origin == LEVEL_BY_PATH ? levels->path : ui->user.chosen.pack;
    if (pressed.code == K_TAB)
        level_picker_open(ui, PICK_PACK, listed_as, take_pack);
    else if (picker_press(view, ui, pressed))
        campaign_screen_play(ui, view->cursor.selected);
}

void campaign_screen_open(app *ui)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .saved = refresh,
                                     .uncover = refresh,
                                     .close = picker_close};
    static const picker_style listing = {
        .columns = {{"", .width = 4, .to_right = true, .part = ROLE_FAINT},
                    {.heading = "Level"},
                    {"Twist", .width = 6, .needs = 32, .part = ROLE_FAINT},
                    {"Stars", .width = 5, .to_right = true, .part = ROLE_PRIZE},
                    {"Moves", .width = 5, .needs = 41, .to_right = true}},
        .describe = describe,
        .least_width = 41,
        .most_width = 48};
    if (!campaign_screen_load(ui))
        return;
    campaign_screen *self = picker_push(ui, &type, sizeof *self, &listing);
    if (self)
        select_next_level(self, ui);
}
