/* What the title screen does. */
#include "ui/menu/menu.h"

#include "base/dates.h"
#include "ui/editor/editor.h"
#include "ui/menu/campaign_screen.h"
#include "ui/menu/picker.h"
#include "ui/menu/state.h"
#include "ui/menu/unfinished_screen.h"
#include "ui/play/play.h"
#include "ui/room/room_screen.h"
#include "ui/screens/dialog.h"
#include "ui/screens/help.h"
#include "ui/screens/scores.h"

#include <string.h>

/* Nobody has reacted to a new screen this soon. */
#define REACTION_TIME (200 * MILLISECOND)

/* ---- Keeping up to date ---- */

static void select_entry(menu *self, const app *ui, menu_entry entry)
{
    entries_list(self, ui, entry);
    if (entry_about(menu_selected(self))->subject != self->subject ||
        date_day_of(ui->clock.wall_time) != self->preview_day)
        self->preview_is_current = false;
    if (!self->preview_is_current)
        self->base.due = ui->clock.now;
}

static void find_latest(menu *self, const app *ui)
{
    self->latest = (unfinished_game){0};
    if (ui->user.may.keep_progress)
        self->unfinished_count = unfinished_latest(&self->latest, &ui->user.who);
    self->knows_latest = true;
}

/* There may be thousands of unfinished games, so the first frame asks only whether there is one. */
static void load(menu *self, app *ui)
{
    if (ui->user.may.keep_progress && unfinished_any(&ui->user.who))
        self->unfinished_count = 1;
    choosing_check(self, ui);
    self->loaded = true;
    select_entry(self, ui, ENTRY_CONTINUE);
}

static void finish_loading(menu *self, const app *ui)
{
    if (self->knows_latest)
        return;
    find_latest(self, ui);
    select_entry(self, ui, menu_selected(self));
}

/* The game that the player has just left is selected, but only if it is saved before they can have
 * aimed at anything else. */
static void reload(screen *base, app *ui)
{
    menu *self = (menu *)base;
    const unfinished_game before = self->latest;
    const bool is_unseen =
        self->uncovered_at != NEVER && ui->clock.now - self->uncovered_at < REACTION_TIME;
    menu_entry selected = menu_selected(self);
    find_latest(self, ui);
    if (selected == ENTRY_PLAY && is_unseen && strcmp(before.id, self->latest.id) != 0)
        selected = ENTRY_CONTINUE;
    choosing_check(self, ui);
    self->preview_is_current = false;
    select_entry(self, ui, selected);
}

static void uncover(screen *base, app *ui)
{
    menu *self = (menu *)base;
    ui->user.chosen.value[CHOICE_RIVAL] = choices_get(&ui->user.chosen, CHOICE_RIVAL, RIVAL_NORMAL);
    level_list_free(&self->levels);
    self->has_asked_arena = false;
    self->uncovered_at = ui->clock.now;
    if (self->loaded)
        reload(base, ui);
    else
        load(self, ui);
}

/* Whatever can be slow, and is not needed for Enter to work. */
static void tick(screen *base, app *ui)
{
    menu *self = (menu *)base;
    finish_loading(self, ui);
    if (!self->has_asked_arena)
        room_screen_name_players(self->arena_players, sizeof self->arena_players);
    self->has_asked_arena = true;
    caption_make_preview(self, ui);
    base->due = NEVER;
}

/* ---- The screens that it opens ---- */

static void open_picker(screen *asker, app *ui);

static void take_pick(screen *asker, app *ui, const char *name, bool is_pack)
{
    menu *self = (menu *)asker;
    if (is_pack)
        choosing_pack(self, ui, name);
    else
        choosing_level(self, ui, name);
    select_entry(self, ui, ENTRY_PLAY);
    if (menu_mode(ui)->level == PLAYS_PACK) {
        choosing_remember(self, ui);
        campaign_screen_open(ui, self->level_index, open_picker);
    }
}

static void open_picker(screen *asker, app *ui)
{
    if (menu_mode(ui)->level == PLAYS_PACK)
        picker_open(ui, ui->user.chosen.pack, true, take_pick);
    else
        picker_open(ui, entry_level((menu *)asker, ui), false, take_pick);
}

static void open_editor(const menu *self, app *ui)
{
    const pack *levels = &ui->campaign.pack;
    char path[PATH_SIZE];
    problem ignored;
    if (menu_mode(ui)->level == PLAYS_PACK && levels->path[0] &&
        file_join(path, levels->path, levels->levels[self->level_index].file, &ignored))
        editor_open_picker(ui, path, LEVELS_ANYWHERE);
    else
        editor_open_picker(ui, entry_level(self, ui), ui->user.scope);
}

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    problem why;
    if (code != 'y')
        return;
    const bool gone = unfinished_discard(&ui->user.who, &((menu *)asker)->asked_about, 1, &why) > 0;
    ui->report.farewell[0] = '\0'; /* it may say that there is a game to continue */
    reload(asker, ui);
    if (!gone)
        dialog_tell(ui, &why);
}

static void ask_to_discard(menu *self, app *ui)
{
    self->asked_about = self->latest;
    unfinished_screen_ask(ui, &self->asked_about, 1, answer_discard);
}

static bool start_game(menu *self, app *ui, bool autopilot, problem *why)
{
    if (menu_mode(ui)->needs_room && !autopilot)
        return room_screen_open_arena(ui, why);
    choosing_check(self, ui);
    game_request request = choosing_request(self, ui);
    request.autopilot = autopilot;
    return play_open(ui, &request, why);
}

static void activate(menu *self, app *ui, menu_entry entry)
{
    problem why;
    bool ok = true;
    choosing_remember(self, ui);
    if (entry == ENTRY_CONTINUE)
        ok = play_continue(ui, self->latest.id, &why);
    else if (entry == ENTRY_PLAY || entry == ENTRY_AUTOPILOT)
        ok = start_game(self, ui, entry == ENTRY_AUTOPILOT, &why);
    else if (entry == ENTRY_ARENA)
        ok = room_screen_open_arena(ui, &why);
    else if (entry == ENTRY_LEVEL && menu_mode(ui)->level == PLAYS_PACK)
        campaign_screen_open(ui, self->level_index, open_picker);
    else if (entry == ENTRY_LEVEL)
        open_picker(&self->base, ui);
    else if (entry == ENTRY_OPTIONS)
        select_entry(self, ui, ENTRY_WRAP);
    else if (entry == ENTRY_BACK)
        select_entry(self, ui, ENTRY_OPTIONS);
    else if (entry == ENTRY_SCORES)
        scores_open(ui);
    else if (entry == ENTRY_EDITOR)
        open_editor(self, ui);
    else if (entry == ENTRY_HELP)
        help_open_game(ui);
    else if (entry == ENTRY_QUIT)
        app_quit(ui);
    if (!ok)
        dialog_tell(ui, &why);
}

/* ---- Keys ---- */

static void step(menu *self, app *ui, menu_entry entry, int32_t way)
{
    if (entry == ENTRY_CONTINUE) {
        unfinished_screen_open(ui);
        return;
    }
    choosing_step(self, ui, entry, way);
    select_entry(self, ui, entry);
}

static void press(screen *base, app *ui, key pressed)
{
    menu *self = (menu *)base;
    self->uncovered_at = NEVER;
    if (pressed.code == K_ITEM)
        self->cursor.selected = pressed.x;
    finish_loading(self, ui);
    const bool moved = list_press(&self->cursor, ui, pressed, self->count);
    const menu_entry entry = menu_selected(self);
    select_entry(self, ui, entry);
    if (moved)
        return;

    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const bool chooses = pressed.code == K_ENTER || pressed.code == ' ' || pressed.code == K_ITEM;
    if (dir == SNAKE_LEFT)
        step(self, ui, entry, -1);
    else if (dir == SNAKE_RIGHT || (chooses && entry_is_stepped(entry)))
        step(self, ui, entry, 1);
    else if (chooses)
        activate(self, ui, entry);
    else if (pressed.code == K_ESCAPE && self->page == PAGE_OPTIONS)
        activate(self, ui, ENTRY_BACK);
    else if (app_action(ui, pressed) == ACTION_QUIT)
        app_quit(ui);
    else if (app_action(ui, pressed) == ACTION_HELP)
        help_open_game(ui);
    else if (entry == ENTRY_CONTINUE && unfinished_screen_discards(pressed))
        ask_to_discard(self, ui);
}

static void close_menu(screen *base, app *ui)
{
    menu *self = (menu *)base;
    choosing_remember(self, ui);
    level_list_free(&self->levels);
    preview_free(&self->shown);
}

void menu_open(app *ui, bool covered)
{
    static const screen_type type = {.lay_out = menu_lay_out,
                                     .draw = menu_draw,
                                     .press = press,
                                     .tick = tick,
                                     .saved = reload,
                                     .uncover = uncover,
                                     .close = close_menu};
    screen *opened = app_push(ui, &type, sizeof(menu));
    if (opened && !covered)
        uncover(opened, ui);
}
