/* The values that a page's arrows go through, and their names. */
#include "ui/menu/page.h"

#include "base/printable.h"
#include "ui/screens/level_picker.h"

#include <string.h>

enum { MOST_STEPS = 16 };

/* The choices that can be left to the level or the window. Their steps rise, and end with the
 * value that leaves them so. */
static const struct {
    choice which;
    int32_t steps[MOST_STEPS];
} ranges[] = {
    {CHOICE_SPEED, {2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60, UNSET}},
    {CHOICE_FOOD, {1, 2, 3, 5, 10, 20, UNSET}},
    {CHOICE_ROCKS, {0, 5, 10, 20, 40, 80, UNSET}},
    {CHOICE_TWIST, {SNAKE_NO_TWIST, SNAKE_RUBBLE, SNAKE_RUNNER, SNAKE_FLIP, SNAKE_POISON, UNSET}},
    {CHOICE_ZOOM, {1, 2, 3, 4, AUTOMATIC}},
};

static const choices *choices_of(const page *self, const app *ui)
{
    return self->room ? self->room : &ui->user.chosen;
}

static bool is_automatic(const page *self, const app *ui, choice which)
{
    return choices_of(self, ui)->value[which] < 0;
}

/* The campaign, the daily game and the arena have lines of their own on the title page. */
static bool is_on_offer(const page *self, const app *ui, choice which, int32_t value)
{
    if (which == CHOICE_MODE && self->room)
        return mode_players(mode_at(value)) > 1;
    if (which == CHOICE_MODE)
        return mode_at(value)->level == PLAYS_CHOSEN_LEVEL;
    if (which == CHOICE_RIVAL && value == RIVAL_HUMAN)
        return !self->room;
    if (which == CHOICE_SOUND && value == SOUND_SYNTH)
        return ui->user.may.use_audio_device;
    return true;
}

int32_t page_value(const page *self, const app *ui, choice which)
{
    const int32_t value = choices_of(self, ui)->value[which];
    const snake_rules *rules = &self->view.shown.plan.rules;
    const int32_t usual[CHOICE_COUNT] = {
        [CHOICE_RIVAL] = RIVAL_EVEN,
        [CHOICE_SPEED] = rules->speed,
        [CHOICE_FOOD] = rules->food,
        [CHOICE_ROCKS] = rules->rocks,
        [CHOICE_TWIST] = rules->twist,
        [CHOICE_WRAP] = choices_get(&ui->user.set.defaults, CHOICE_WRAP, false),
        [CHOICE_COLOUR] = (int32_t)ui->display.own_colour,
        [CHOICE_GLIDE] = true,
        [CHOICE_GHOST] = true,
    };
    return value >= 0 && is_on_offer(self, ui, which, value) ? value : usual[which];
}

/* A new room may leave its level to the mode. */
static const char *level_of(const page *self, const app *ui)
{
    const char *name = choices_of(self, ui)->map;
    return name[0] || self->room ? name : LEVEL_DEFAULT;
}

void page_name_value(const page *self, const app *ui, choice which, char text[LINE_SIZE])
{
    if (which == CHOICE_MAP) {
        const char *name = file_name_of(level_of(self, ui));
        text_append(text, LINE_SIZE, "%s", name[0] ? name : "auto");
        return;
    }
    if (which == CHOICE_THEME) {
        text_append(text, LINE_SIZE, "%s", ui->display.look->name);
        return;
    }
    const int32_t value = page_value(self, ui, which);
    const char *word = choice_value_name(which, value);
    if (word)
        text_append(text, LINE_SIZE, "%s", word);
    else if (which == CHOICE_ZOOM && is_automatic(self, ui, which))
        text_append(text, LINE_SIZE, "auto");
    else
        text_append(text, LINE_SIZE, "%d", (int)value);
}

const char *page_describe_rival(const page *self, const app *ui)
{
    static const char *const rivals[] = {
        [RIVAL_EVEN] = "The computer plays as well as you do",
        [RIVAL_EASY] = "The computer is easy to beat",
        [RIVAL_NORMAL] = "The computer beats most people",
        [RIVAL_HARD] = "The computer plays its best",
        [RIVAL_HUMAN] = "A friend plays at this keyboard",
    };
    return rivals[page_value(self, ui, CHOICE_RIVAL)];
}

/* ---- Levels ---- */

static void take_level(screen *asker, app *ui, const char *name, bool is_pack)
{
    page *self = (page *)asker;
    problem ignored; /* a name from the list is a good one */
    (void)is_pack;
    if (!self->room)
        preferences_choose_text(&ui->user, CHOICE_MAP, name, &ignored);
    else if (!choices_set(self->room, CHOICE_MAP, snake_text_of(name), &ignored))
        choices_unset(self->room, CHOICE_MAP);
}

void page_pick_level(app *ui)
{
    const page *self = (const page *)ui->screens.top;
    level_picker_open(ui, PICK_LEVEL, level_of(self, ui), take_level);
}

/* For a room, the empty name comes after the last level. */
static void step_level(page *self, app *ui, int32_t way)
{
    level_list all;
    problem ignored; /* the list has whatever could be read */
    levels_list(&all, &ignored);
    int32_t count = 0;
    while (count < all.count && !all.entries[count].is_pack)
        count++;
    int32_t index = 0;
    while (index < count && strcmp(all.entries[index].name, level_of(self, ui)) != 0)
        index++;
    const int32_t places = self->room || index == count ? count + 1 : count;
    index = (index + way + places) % places;
    take_level(&self->view.base, ui, index < count ? all.entries[index].name : "", false);
    level_list_free(&all);
}

/* ---- Numbers and words ---- */

/* The nearest step beyond `value`, which need not be a step itself. Past either end comes the
 * automatic value, and past that the other end. */
static int32_t next_step(const int32_t *steps, int32_t value, bool automatic, int32_t way)
{
    int32_t count = 0;
    while (steps[count] >= 0)
        count++;
    const int32_t first = way > 0 ? 0 : count - 1;
    for (int32_t i = first; i >= 0 && i < count; i += way)
        if (compare_numbers(steps[i], value) == way)
            return steps[i];
    return automatic ? steps[first] : steps[count];
}

static int32_t next_value(const page *self, const app *ui, choice which, int32_t way)
{
    int32_t value = page_value(self, ui, which);
    for (int32_t i = 0; i < COUNT(ranges); i++)
        if (ranges[i].which == which)
            return next_step(ranges[i].steps, value, is_automatic(self, ui, which), way);
    int32_t count = 1;
    while (choice_value_name(which, count))
        count++;
    do
        value = (value + way + count) % count;
    while (!is_on_offer(self, ui, which, value));
    return value;
}

void page_step(page *self, app *ui, choice which, int32_t way)
{
    if (which == CHOICE_MAP) {
        step_level(self, ui, way);
        return;
    }
    if (which == CHOICE_THEME) {
        preferences_step_theme(&ui->user, &ui->display, way);
        return;
    }
    /* A rule that is left to the level is read from the preview, which may not be made yet. */
    if (is_automatic(self, ui, which))
        self->kind->show(self, ui);
    const int32_t value = next_value(self, ui, which, way);
    if (self->room)
        self->room->value[which] = value;
    else
        preferences_choose(&ui->user, which, value);
    if (which == CHOICE_SOUND)
        ui->sound.cues |= CUE_EAT;
}
