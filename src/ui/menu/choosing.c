/* How the menu changes the user's choices, and remembers them. */
#include "ui/menu/state.h"

#include <string.h>

/* The numbers that the arrows go through, rising. UNSET leaves one to the level. */
static const int32_t speeds[] = {UNSET, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60};
static const int32_t rocks[] = {UNSET, 0, 5, 10, 20, 40, 80};
static const int32_t foods[] = {UNSET, 1, 2, 3, 5, 10, 20};
static const int32_t zooms[] = {AUTOMATIC, 1, 2, 3, 4};

enum { JUST_SLOWER = 6, JUST_FASTER = 10 };

static int32_t cycle(int32_t index, int32_t way, int32_t count)
{
    return (index + way + count) % count;
}

static void choose(menu *self, app *ui, choice which, int32_t value)
{
    ui->user.chosen.value[which] = value;
    ui->user.remembered.value[which] = value;
    self->changed = true;
}

static void choose_text(menu *self, app *ui, choice which, const char *text)
{
    problem ignored; /* only the empty text is refused, and that leaves it unset */
    choices_unset(&ui->user.chosen, which);
    choices_unset(&ui->user.remembered, which);
    choices_set(&ui->user.chosen, which, snake_text_of(text), &ignored);
    choices_set(&ui->user.remembered, which, snake_text_of(text), &ignored);
    self->changed = true;
}

void choosing_remember(menu *self, const app *ui)
{
    problem ignored; /* the next start simply shows the defaults */
    if (self->changed && ui->user.may.keep_progress)
        settings_remember(&ui->user.who, &ui->user.remembered, &ignored);
    self->changed = false;
}

game_request choosing_request(const menu *self, app *ui)
{
    game_request request = preferences_menu_request(&ui->user);
    if (menu_mode(ui)->level == PLAYS_PACK) {
        request.campaign = &ui->campaign;
        request.level_index = self->level_index;
    }
    return request;
}

/* ---- Levels and packs ---- */

static void offer_first_level(menu *self, const app *ui)
{
    self->level_index = campaign_first_level(&ui->campaign);
    self->cleared = ui->campaign.progress.cleared;
}

static void open_chosen_pack(menu *self, app *ui)
{
    const char *name = ui->user.chosen.pack;
    problem why;
    if (!app_open_pack(ui, name, name[0] == '/' ? LEVELS_ANYWHERE : ui->user.scope, &why)) {
        app_notify(ui, "Cannot open the pack %.60s, so this is the built-in one", name);
        choose_text(self, ui, CHOICE_PACK, "");
        if (!app_open_pack(ui, "", LEVELS_BUILTIN, &why)) { /* for want of memory */
            choose(self, ui, CHOICE_MODE, mode_that_plays(PLAYS_CHOSEN_LEVEL));
            return;
        }
    }
    offer_first_level(self, ui);
}

/* A pack that is open stays so, even if a continued game has brought it in. */
static void check_pack(menu *self, app *ui)
{
    const campaign *levels = &ui->campaign;
    problem ignored;
    if (levels->pack.count == 0 || !app_open_pack(ui, levels->pack.path, LEVELS_ANYWHERE, &ignored))
        open_chosen_pack(self, ui);
    else if (!self->loaded || levels->progress.cleared != self->cleared ||
             self->level_index >= levels->pack.count ||
             !levels->progress.levels[self->level_index].open)
        offer_first_level(self, ui);
}

static void check_level(menu *self, app *ui)
{
    const char *name = ui->user.chosen.map;
    const bool is_remembered = name[0] && strcmp(name, ui->user.remembered.map) == 0;
    if (is_remembered && !level_exists(name, ui->user.scope)) {
        app_notify(ui, "The level %.60s is gone, so this is " LEVEL_DEFAULT, name);
        choose_text(self, ui, CHOICE_MAP, "");
    }
}

void choosing_check(menu *self, app *ui)
{
    if (menu_mode(ui)->level == PLAYS_PACK)
        check_pack(self, ui);
    else if (menu_mode(ui)->level == PLAYS_CHOSEN_LEVEL)
        check_level(self, ui);
}

void choosing_level(menu *self, app *ui, const char *name)
{
    const game_mode *before = menu_mode(ui);
    ui->user.scope = LEVELS_NAMED;
    choose_text(self, ui, CHOICE_MAP, name);
    if (before->level != PLAYS_CHOSEN_LEVEL) {
        choose(self, ui, CHOICE_MODE, mode_that_plays(PLAYS_CHOSEN_LEVEL));
        app_notify(ui, "Mode is now %s, not %s", menu_mode(ui)->name, before->name);
    }
}

void choosing_pack(menu *self, app *ui, const char *name)
{
    ui->user.scope = LEVELS_NAMED;
    choose(self, ui, CHOICE_MODE, mode_that_plays(PLAYS_PACK));
    choose_text(self, ui, CHOICE_PACK, name);
    open_chosen_pack(self, ui);
}

static void step_in_pack(menu *self, const app *ui, int32_t way)
{
    const progress *made = &ui->campaign.progress;
    for (int32_t tried = 0; tried < made->count; tried++) {
        self->level_index = cycle(self->level_index, way, made->count);
        if (made->levels[self->level_index].open)
            return;
    }
}

static void step_level(menu *self, app *ui, int32_t way)
{
    problem ignored; /* the list has whatever could be read */
    if (self->levels.count == 0)
        levels_list(&self->levels, &ignored);
    const level_entry *entries = self->levels.entries;
    int32_t count = 0;
    int32_t current = 0;
    for (; count < self->levels.count && !entries[count].is_pack; count++)
        if (strcmp(entries[count].name, entry_level(self, ui)) == 0)
            current = count;
    if (count > 0)
        choosing_level(self, ui, entries[cycle(current, way, count)].name);
}

/* ---- Numbers and words ---- */

/* The nearest step beyond `value`, which need not be one of them, or else the far end. */
static int32_t next_step(const int32_t *steps, int32_t count, int32_t value, int32_t way)
{
    if (value == UNSET)
        value = steps[0];
    if (way > 0) {
        for (int32_t i = 0; i < count; i++)
            if (steps[i] > value)
                return steps[i];
        return steps[0];
    }
    for (int32_t i = count - 1; i >= 0; i--)
        if (steps[i] < value)
            return steps[i];
    return steps[count - 1];
}

static bool is_on_offer(const app *ui, choice which, int32_t value)
{
    if (which == CHOICE_SOUND && value == SOUND_SYNTH)
        return ui->user.may.use_audio_device;
    /* The arena has an entry of its own. */
    if (which == CHOICE_MODE && mode_at(value)->needs_room)
        return value == ui->user.set.defaults.value[CHOICE_MODE];
    return true;
}

static int32_t next_word(const app *ui, choice which, int32_t value, int32_t way)
{
    int32_t count = 1;
    while (choice_value_name(which, count))
        count++;
    value = cycle(value, way, count);
    while (!is_on_offer(ui, which, value))
        value = cycle(value, way, count);
    return value;
}

static int32_t next_value(const app *ui, choice which, int32_t way)
{
    const int32_t value = entry_value(ui, which);
    if (which == CHOICE_SPEED && value == UNSET) /* begin near the usual speed, not at an end */
        return way > 0 ? JUST_FASTER : JUST_SLOWER;
    if (which == CHOICE_SPEED)
        return next_step(speeds, COUNT(speeds), value, way);
    if (which == CHOICE_ROCKS)
        return next_step(rocks, COUNT(rocks), value, way);
    if (which == CHOICE_FOOD)
        return next_step(foods, COUNT(foods), value, way);
    if (which == CHOICE_ZOOM)
        return next_step(zooms, COUNT(zooms), value, way);
    return next_word(ui, which, value, way);
}

void choosing_step(menu *self, app *ui, menu_entry entry, int32_t way)
{
    const choice which = entry_about(entry)->changes;
    if (which == CHOICE_NONE || entry_is_fixed(ui, entry))
        return;
    if (which != CHOICE_MAP)
        choose(self, ui, which, next_value(ui, which, way));
    else if (menu_mode(ui)->level == PLAYS_PACK)
        step_in_pack(self, ui, way);
    else
        step_level(self, ui, way);

    if (which == CHOICE_MODE && menu_mode(ui)->level == PLAYS_PACK)
        open_chosen_pack(self, ui);
    else if (which == CHOICE_MODE)
        choosing_check(self, ui);
    if (which == CHOICE_SOUND)
        ui->sound.cues |= CUE_EAT;
    self->preview_is_current = false;
}
