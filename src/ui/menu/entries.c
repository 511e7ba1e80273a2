/* Which entries the menu has, and what each of them says. */
#include "ui/menu/state.h"

#include "base/dates.h"
#include "base/printable.h"

#include <stdio.h>
#include <string.h>

static const entry_facts facts[ENTRY_COUNT] = {
    [ENTRY_CONTINUE] = {"Continue", CHOICE_NONE, .about = "The game that was left last",
                        .subject = SHOWS_UNFINISHED},
    [ENTRY_PLAY] = {"Play", CHOICE_NONE, .about = ""},
    [ENTRY_MODE] = {"Mode", CHOICE_MODE, .about = "", .begins_group = true},
    [ENTRY_RIVAL] = {"Rival", CHOICE_RIVAL, .about = "The computer, or a friend at these keys"},
    [ENTRY_LEVEL] = {"Level", CHOICE_MAP, .about = "Enter shows them all"},
    [ENTRY_SPEED] = {"Speed", CHOICE_SPEED, .about = "Moves a second; auto is the level's own"},
    [ENTRY_THEME] = {"Theme", CHOICE_THEME, .about = "Characters and colours"},
    [ENTRY_SOUND] = {"Sound", CHOICE_SOUND,
                     .about = "The bell works over SSH; synth needs a speaker on this host"},
    [ENTRY_OPTIONS] = {"Options", CHOICE_NONE, .about = "Wrap, rocks, food, zoom and colour"},
    [ENTRY_ARENA] = {"Arena", CHOICE_NONE, .about = "Play with anyone on this host",
                     .subject = SHOWS_ARENA, .begins_group = true},
    [ENTRY_SCORES] = {"Scores", CHOICE_NONE, .about = "The best ten of each game, with replays"},
    [ENTRY_EDITOR] = {"Editor", CHOICE_NONE, .about = "Draw your own level"},
    [ENTRY_AUTOPILOT] = {"Autopilot", CHOICE_NONE, .about = "Watch the computer play this level"},
    [ENTRY_HELP] = {"Help", CHOICE_NONE, .about = "Keys and rules"},
    [ENTRY_QUIT] = {"Quit", CHOICE_NONE, .about = ""},

    [ENTRY_WRAP] = {"Wrap", CHOICE_WRAP, "Out at one side, in at the other", .page = PAGE_OPTIONS},
    [ENTRY_ROCKS] = {"Rocks", CHOICE_ROCKS, "At random; auto is the level's own",
                     .page = PAGE_OPTIONS},
    [ENTRY_FOOD] = {"Food", CHOICE_FOOD, "Pieces at once; auto is the level's own",
                    .page = PAGE_OPTIONS},
    [ENTRY_ZOOM] = {"Zoom", CHOICE_ZOOM, "Size of a cell; auto fills the window", PAGE_OPTIONS,
                    .begins_group = true},
    [ENTRY_COLOUR] = {"Colour", CHOICE_COLOUR, "Of your snake, in a theme with colours",
                      .page = PAGE_OPTIONS},
    [ENTRY_BACK] = {"Back", CHOICE_NONE, "", PAGE_OPTIONS, .begins_group = true},
};

const entry_facts *entry_about(menu_entry entry)
{
    return &facts[entry];
}

static bool is_offered(const menu *self, const app *ui, menu_entry entry)
{
    if (entry == ENTRY_CONTINUE)
        return self->unfinished_count > 0;
    if (entry == ENTRY_RIVAL)
        return mode_players(menu_mode(ui)) > 1 && !menu_mode(ui)->needs_room;
    if (entry == ENTRY_EDITOR)
        return ui->user.may.name_files;
    return true;
}

void entries_list(menu *self, const app *ui, menu_entry wanted)
{
    if (!is_offered(self, ui, wanted))
        wanted = ENTRY_PLAY;
    self->page = facts[wanted].page;
    self->count = 0;
    for (menu_entry entry = 0; entry < ENTRY_COUNT; entry++) {
        if (entry == wanted)
            self->cursor.selected = self->count;
        if (facts[entry].page == self->page && is_offered(self, ui, entry))
            self->entries[self->count++] = entry;
    }
}

bool entry_is_stepped(menu_entry entry)
{
    return facts[entry].changes != CHOICE_NONE && entry != ENTRY_LEVEL;
}

bool entry_is_fixed(const app *ui, menu_entry entry)
{
    const game_mode *mode = menu_mode(ui);
    if (entry == ENTRY_LEVEL)
        return mode->level != PLAYS_CHOSEN_LEVEL && mode->level != PLAYS_PACK;
    if (entry == ENTRY_SPEED)
        return mode->freedom == RULES_FIXED;
    if (entry == ENTRY_WRAP || entry == ENTRY_ROCKS || entry == ENTRY_FOOD)
        return mode->freedom != RULES_OPEN;
    return false;
}

int32_t entry_value(const app *ui, choice which)
{
    const theme *look = ui->display.look;
    if (choices_has(&ui->user.chosen, which))
        return ui->user.chosen.value[which];
    if (which == CHOICE_THEME)
        return choice_value_find(which, snake_text_of(look->name));
    if (which == CHOICE_COLOUR)
        return (int32_t)look->skins[0];
    if (which == CHOICE_WRAP)
        return choices_get(&ui->user.set.defaults, which, false);
    return choice_value_name(which, 0) ? 0 : UNSET;
}

const char *entry_level(const menu *self, const app *ui)
{
    const level_source source = menu_mode(ui)->level;
    if (source == PLAYS_PACK)
        return ui->campaign.pack.levels[self->level_index].name;
    if (source == PLAYS_LEVEL_OF_DAY)
        return levels_daily(date_day_of(ui->clock.wall_time));
    return ui->user.chosen.map[0] ? ui->user.chosen.map : LEVEL_DEFAULT;
}

/* ---- Values ---- */

static void name_level(const menu *self, const app *ui, char text[LINE_SIZE])
{
    const level_source source = menu_mode(ui)->level;
    if (source == PLAYS_PACK)
        text_append(text, LINE_SIZE, "%d. %s", (int)self->level_index + 1,
                    ui->campaign.pack.levels[self->level_index].title);
    else if (source == PLAYS_ARENA_LEVELS)
        text_append(text, LINE_SIZE, "the room's");
    else
        text_append(text, LINE_SIZE, "%s", file_name_of(entry_level(self, ui)));
}

/* The options that change the game, which would otherwise be out of sight. */
static void name_options(const app *ui, char text[LINE_SIZE])
{
    static const menu_entry rules[] = {ENTRY_WRAP, ENTRY_ROCKS, ENTRY_FOOD};
    for (int32_t i = 0; i < COUNT(rules); i++) {
        const choice which = facts[rules[i]].changes;
        if (entry_value(ui, which) > 0 && !entry_is_fixed(ui, rules[i]))
            text_append(text, LINE_SIZE, "%s%s", text[0] ? " " : "", choice_name(which));
    }
}

static void name_choice(const app *ui, choice which, char text[LINE_SIZE])
{
    const int32_t value = entry_value(ui, which);
    if (value == UNSET || value == AUTOMATIC)
        text_append(text, LINE_SIZE, "auto");
    else if (choice_value_name(which, value))
        text_append(text, LINE_SIZE, "%s", choice_value_name(which, value));
    else
        text_append(text, LINE_SIZE, "%d", (int)value);
}

void entry_name_value(const menu *self, const app *ui, menu_entry entry, char text[LINE_SIZE])
{
    text[0] = '\0';
    if (entry == ENTRY_CONTINUE && self->unfinished_count > 1)
        text_append(text, LINE_SIZE, "%d more", (int)self->unfinished_count - 1);
    else if (entry == ENTRY_LEVEL)
        name_level(self, ui, text);
    else if (entry == ENTRY_OPTIONS)
        name_options(ui, text);
    else if (entry == ENTRY_ARENA)
        text_append(text, LINE_SIZE, "%s", self->arena_players);
    else if (entry_is_fixed(ui, entry))
        text_append(text, LINE_SIZE, "fixed");
    else if (facts[entry].changes != CHOICE_NONE)
        name_choice(ui, facts[entry].changes, text);
}

/* ---- Explanations ---- */

static bool theme_is_replaced(const app *ui)
{
    const char *wanted = choice_value_name(CHOICE_THEME, entry_value(ui, CHOICE_THEME));
    return strcmp(ui->display.look->name, wanted) != 0;
}

void entry_explain(const menu *self, const app *ui, menu_entry entry, char text[LINE_SIZE])
{
    const game_mode *mode = menu_mode(ui);
    text[0] = '\0';
    if (entry == ENTRY_CONTINUE && self->knows_latest && self->layout.picture.width == 0)
        preview_describe_unfinished(&self->latest, text);
    else if (entry == ENTRY_PLAY || entry == ENTRY_MODE)
        text_append(text, LINE_SIZE, "%s", mode->about);
    else if (entry == ENTRY_LEVEL && entry_is_fixed(ui, entry))
        text_append(text, LINE_SIZE, "Set by the %s mode; Enter shows other levels", mode->name);
    else if (entry_is_fixed(ui, entry))
        text_append(text, LINE_SIZE, "Set by the %s mode", mode->name);
    else if (entry == ENTRY_ARENA && self->arena_players[0])
        text_append(text, LINE_SIZE, "Playing now: %s", self->arena_players);
    else if (entry == ENTRY_THEME && theme_is_replaced(ui))
        text_append(text, LINE_SIZE, "This terminal cannot show it, so you see %s",
                    ui->display.look->name);
    else
        text_append(text, LINE_SIZE, "%s", facts[entry].about);
}
