/* What the title screen does. */
#include "ui/menu/state.h"

#include "base/printable.h"
#include "store/replays.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

/* UNSET leaves the speed to the level. */
static const int32_t speeds[] = {UNSET, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60};

choice menu_choice_of(menu_item item)
{
    static const choice shown[] = {CHOICE_MODE,  CHOICE_RIVAL, CHOICE_MAP,
                                   CHOICE_SPEED, CHOICE_THEME, CHOICE_SOUND};
    return item >= ITEM_MODE && item <= ITEM_SOUND ? shown[item - ITEM_MODE] : CHOICE_NONE;
}

const char *menu_level(const menu *self, const app *ui)
{
    const snake_mode mode = setup_mode(&ui->user.chosen);
    if (mode == SNAKE_CAMPAIGN)
        return ui->tour.pack.levels[self->stage].name;
    if (mode == SNAKE_DAILY)
        return levels_daily(date_day_of(ui->clock.wall_time));
    return ui->user.chosen.map[0] ? ui->user.chosen.map : LEVEL_DEFAULT;
}

static void list_items(menu *self, const app *ui)
{
    self->item_count = 0;
    for (menu_item item = 0; item < ITEM_COUNT; item++)
        if (!(item == ITEM_CONTINUE && self->unfinished.count == 0) &&
            !(item == ITEM_RIVAL && snake_mode_rules(setup_mode(&ui->user.chosen)).players == 1) &&
            !(item == ITEM_EDITOR && !ui->user.may.keep_progress))
            self->items[self->item_count++] = item;
}

static bool offered_path(const menu *self, char path[PATH_SIZE], problem *why)
{
    return replays_unfinished_path(path, snake_text_of(self->unfinished.names[self->offered]), why);
}

static void describe_offer(menu *self)
{
    char path[PATH_SIZE];
    problem why;
    snake_game *game = NULL;
    snake_replay *replay = offered_path(self, path, &why) ? replays_load(path, &game, &why) : NULL;
    self->offer[0] = '\0';
    if (replay)
        text_append(self->offer, sizeof self->offer, "%" PRId64 " points on %s, %s",
                    snake_game_player(game, 0)->score, snake_replay_note(replay, "level"),
                    snake_replay_note(replay, "mode"));
    else
        text_append(self->offer, sizeof self->offer, "Cannot be read: %s", why.text + why.cause);
    snake_game_free(game);
    snake_replay_free(replay);
}

/* A level that is gone since it was last played must not stand between Enter and a game. */
static void forget_missing_level(app *ui)
{
    level opened;
    problem why;
    if (!ui->user.remembered.map[0])
        return;
    if (!level_open(&opened, ui->user.chosen.map, ui->user.scope, &why) &&
        why.code == PROBLEM_MISSING)
        ui->user.chosen.map[0] = ui->user.remembered.map[0] = '\0';
    level_close(&opened);
}

static void load(screen *base, app *ui)
{
    menu *self = (menu *)base;
    problem ignored;
    const int32_t had = self->unfinished.count;
    app_open_pack(ui, "", LEVELS_NAMED, &ignored);
    const int32_t cleared = ui->tour.progress.cleared;
    if (!self->loaded || cleared != self->cleared)
        self->stage = min_of(cleared, levels_builtin_count() - 1);
    self->cleared = cleared;
    if (!self->loaded)
        forget_missing_level(ui);
    self->loaded = true;
    ui->user.chosen.value[CHOICE_RIVAL] = choices_get(&ui->user.chosen, CHOICE_RIVAL, SNAKE_NORMAL);

    file_list_free(&self->unfinished);
    if (ui->user.may.keep_progress)
        replays_list_unfinished(&self->unfinished, &ignored);
    self->offered = 0;
    if (self->unfinished.count > 0)
        describe_offer(self);
    if (had != self->unfinished.count)
        self->cursor.selected = 0;
    list_items(self, ui);
}

static void remember(menu *self, app *ui)
{
    problem ignored; /* the next start simply shows the defaults */
    if (self->changed && ui->user.may.keep_progress)
        settings_remember(&ui->user.who, &ui->user.remembered, &ignored);
    self->changed = false;
}

static int32_t cycle(int32_t value, int32_t way, int32_t count)
{
    return (value + way + count) % count;
}

static int32_t next_speed(int32_t speed, int32_t way)
{
    int32_t at = 0;
    while (at + 1 < COUNT(speeds) && speeds[at + 1] <= speed)
        at++;
    if (speed == UNSET) /* begin near the usual speed, not at an end of the range */
        return way > 0 ? 10 : 6;
    return speeds[way < 0 && speeds[at] < speed ? at : cycle(at, way, COUNT(speeds))];
}

static void adjust_level(menu *self, app *ui, int32_t way)
{
    const int32_t count = levels_builtin_count();
    if (setup_mode(&ui->user.chosen) == SNAKE_CAMPAIGN)
        self->stage = cycle(self->stage, way, min_of(self->cleared + 1, count));
    if (setup_mode_sets_level(&ui->user.chosen))
        return;
    const int32_t index = cycle(max_of(0, levels_builtin_find(menu_level(self, ui))), way, count);
    picker_choose(ui, levels_builtin(index)->name);
}

static void adjust(menu *self, app *ui, menu_item item, int32_t way)
{
    const choice which = menu_choice_of(item);
    if (item == ITEM_CONTINUE) {
        self->offered = cycle(self->offered, way, self->unfinished.count);
        describe_offer(self);
    } else if (which == CHOICE_MAP) {
        adjust_level(self, ui, way);
    } else if (which != CHOICE_NONE) {
        int32_t *value = &ui->user.chosen.value[which];
        int32_t count = 0;
        while (which != CHOICE_SPEED && choice_value_name(which, count))
            count++;
        /* The synthesizer would play on the kiosk's host, not for its visitor. */
        count -= which == CHOICE_SOUND && !ui->user.may.keep_progress;
        *value = count ? cycle(max_of(0, *value), way, count) : next_speed(*value, way);
        ui->user.remembered.value[which] = *value;
        ui->sound.cues |= which == CHOICE_SOUND ? CUE_EAT : 0;
        list_items(self, ui);
    }
    self->changed |= which != CHOICE_NONE;
}

static void answer_editor(screen *asker, app *ui, int32_t code)
{
    problem why;
    if (!editor_open(ui, code == 'e' ? menu_level((menu *)asker, ui) : NULL, ui->user.scope, &why))
        dialog_tell(ui, &why);
}

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    if (code == 'y')
        unlink(((menu *)asker)->doomed);
    load(asker, ui);
}

static void ask_to_discard(menu *self, app *ui)
{
    static const answer discards[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    problem ignored;
    if (offered_path(self, self->doomed, &ignored))
        dialog_open(ui, "Unfinished game", self->offer, discards, COUNT(discards), answer_discard);
}

static void activate(menu *self, app *ui, menu_item item)
{
    static const answer edits[] = {{'n', "Draw a new level"}, {'e', "Edit the chosen level"}};
    problem why;
    bool ok = true;
    remember(self, ui);
    if (item == ITEM_CONTINUE) {
        ok = play_continue(ui, self->unfinished.names[self->offered], &why);
    } else if (item == ITEM_PLAY || item == ITEM_AUTOPILOT) {
        game_request request = preferences_menu_request(&ui->user);
        request.autopilot = item == ITEM_AUTOPILOT;
        request.stage = self->stage;
        request.tour = setup_mode(&ui->user.chosen) == SNAKE_CAMPAIGN ? &ui->tour : NULL;
        ok = play_open(ui, &request, &why);
    } else if (item == ITEM_LEVEL && !setup_mode_sets_level(&ui->user.chosen)) {
        self->changed = true;
        picker_open(ui);
    } else if (item == ITEM_SCORES) {
        scores_open(ui);
    } else if (item == ITEM_EDITOR) {
        dialog_open(ui, "Editor", "", edits, COUNT(edits), answer_editor);
    } else if (item == ITEM_HELP) {
        help_open_game(ui);
    } else if (item == ITEM_QUIT) {
        app_quit(ui);
    } else {
        adjust(self, ui, item, 1);
    }
    if (!ok)
        dialog_tell(ui, &why);
}

static bool press(screen *base, app *ui, key pressed)
{
    menu *self = (menu *)base;
    if (pressed.code == K_ITEM)
        self->cursor.selected = pressed.x;
    const menu_item item = self->items[self->cursor.selected];
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (list_press(&self->cursor, ui, pressed, self->item_count))
        return true;
    if (dir != SNAKE_AHEAD)
        adjust(self, ui, item, dir == SNAKE_RIGHT ? 1 : -1);
    else if (pressed.code == K_ENTER || pressed.code == ' ' || pressed.code == K_ITEM)
        activate(self, ui, item);
    else if (app_action(ui, pressed) == ACTION_QUIT)
        app_quit(ui);
    else if (app_action(ui, pressed) == ACTION_HELP)
        help_open_game(ui);
    else if (item == ITEM_CONTINUE && (key_fold(pressed.code) == 'x' || pressed.code == K_DELETE))
        ask_to_discard(self, ui);
    return true;
}

void menu_select_play(screen *menu_screen)
{
    menu *self = (menu *)menu_screen;
    self->cursor.selected = self->items[0] == ITEM_PLAY ? 0 : 1;
}

static void close_menu(screen *base, app *ui)
{
    remember((menu *)base, ui);
    file_list_free(&((menu *)base)->unfinished);
}

void menu_open(app *ui, bool covered)
{
    static const screen_type type = {
        .old_draw = menu_draw, .press = press, .uncover = load, .saved = load, .close = close_menu};
    screen *opened = app_push(ui, &type, sizeof(menu));
    if (opened && !covered)
        load(opened, ui);
}
