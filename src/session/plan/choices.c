#include "session/plan/choices.h"

#include "base/printable.h"
#include "session/plan/modes.h"

#include <ctype.h>
#include <string.h>

typedef enum {
    TAKES_MODE,
    TAKES_TWIST,
    TAKES_WORD,
    TAKES_SWITCH,
    TAKES_NUMBER,
    TAKES_TEXT
} value_kind;

typedef struct {
    const char *name;
    choice_topic topic;
    value_kind takes;
    const char *const *words; /* by value, ended by NULL */
    int32_t min, max;         /* of a number, or of a text's size */
    bool may_be_auto;
} choice_row;

static const char *const rivals[] = {
    [RIVAL_EVEN] = "even", [RIVAL_EASY] = "easy",   [RIVAL_NORMAL] = "normal",
    [RIVAL_HARD] = "hard", [RIVAL_HUMAN] = "human", NULL};
static const char *const sounds[] = {
    [SOUND_OFF] = "off", [SOUND_BELL] = "bell", [SOUND_SYNTH] = "synth", NULL};
static const char *const themes[] = {[THEME_GARDEN] = "garden",
                                     [THEME_BLOCKS] = "blocks",
                                     [THEME_CLASSIC] = "classic",
                                     [THEME_MONO] = "mono",
                                     [THEME_LCD] = "lcd",
                                     [THEME_COLOURBLIND] = "colourblind",
                                     NULL};
static const char *const colours[] = {[COLOUR_GREEN] = "green",   [COLOUR_BLUE] = "blue",
                                      [COLOUR_YELLOW] = "yellow", [COLOUR_ORANGE] = "orange",
                                      [COLOUR_PINK] = "pink",     [COLOUR_PURPLE] = "purple",
                                      [COLOUR_CYAN] = "cyan",     [COLOUR_BROWN] = "brown",
                                      [COLOUR_WHITE] = "white",   NULL};
static const char *const switches[] = {[false] = "no", [true] = "yes", NULL};

static const choice_row rows[CHOICE_COUNT] = {
    [CHOICE_MODE] = {"mode", ABOUT_GAME, .takes = TAKES_MODE},
    [CHOICE_RIVAL] = {"rival", ABOUT_GAME, TAKES_WORD, .words = rivals},
    [CHOICE_SPEED] = {"speed", ABOUT_RULES, TAKES_NUMBER, .min = 1, .max = SNAKE_MAX_SPEED},
    [CHOICE_FOOD] = {"food", ABOUT_RULES, TAKES_NUMBER, .min = 1, .max = SNAKE_MAX_FOOD},
    [CHOICE_ROCKS] = {"rocks", ABOUT_RULES, TAKES_NUMBER, .max = SNAKE_MAX_ROCKS},
    [CHOICE_WRAP] = {"wrap", ABOUT_RULES, TAKES_SWITCH, .words = switches},
    [CHOICE_TWIST] = {"twist", ABOUT_RULES, .takes = TAKES_TWIST},
    [CHOICE_THEME] = {"theme", ABOUT_PLAYER, TAKES_WORD, .words = themes},
    [CHOICE_SOUND] = {"sound", ABOUT_PLAYER, TAKES_WORD, .words = sounds},
    [CHOICE_COLOUR] = {"colour", ABOUT_PLAYER, TAKES_WORD, .words = colours},
    [CHOICE_ZOOM] = {"zoom", ABOUT_PLAYER, TAKES_NUMBER, .min = 1, .max = MOST_ZOOM,
                     .may_be_auto = true},
    [CHOICE_GLIDE] = {"glide", ABOUT_PLAYER, TAKES_SWITCH, .words = switches},
    [CHOICE_GHOST] = {"ghost", ABOUT_PLAYER, TAKES_SWITCH, .words = switches},
    [CHOICE_LAG] = {"lag", ABOUT_PLAYER, TAKES_NUMBER, .max = MOST_LAG_MS, .may_be_auto = true},
    [CHOICE_MAP] = {"map", ABOUT_GAME, TAKES_TEXT, .max = PATH_SIZE - 1},
    [CHOICE_PACK] = {"pack", ABOUT_GAME, TAKES_TEXT, .max = PATH_SIZE - 1},
    [CHOICE_NAME] = {"name", ABOUT_PLAYER, TAKES_TEXT, .max = PLAYER_NAME_SIZE - 1},
    [CHOICE_VIA] = {"via", ABOUT_PLAYER, TAKES_TEXT, .max = DESTINATION_SIZE - 1},
    [CHOICE_VIA_PROGRAM] = {"via-program", ABOUT_PLAYER, TAKES_TEXT, .max = DESTINATION_SIZE - 1},
};

/* ---- Names ---- */

choice choice_find(snake_text name)
{
    for (choice which = 0; which < CHOICE_COUNT; which++)
        if (snake_text_is(name, rows[which].name))
            return which;
    return snake_text_is(name, "color") ? CHOICE_COLOUR : CHOICE_NONE;
}

const char *choice_name(choice which)
{
    return rows[which].name;
}

const char *choice_value_name(choice which, int32_t value)
{
    if (rows[which].takes == TAKES_MODE)
        return mode_at(value) ? mode_at(value)->name : NULL;
    if (rows[which].takes == TAKES_TWIST)
        return value < SNAKE_TWIST_COUNT ? snake_twist_name((snake_twist)value) : NULL;
    return rows[which].words ? rows[which].words[value] : NULL;
}

int32_t choice_value_find(choice which, snake_text name)
{
    for (int32_t value = 0; choice_value_name(which, value); value++)
        if (snake_text_is(name, choice_value_name(which, value)))
            return value;
    if (rows[which].takes != TAKES_SWITCH)
        return UNSET;
    if (snake_text_is(name, "on") || snake_text_is(name, "true") || snake_text_is(name, "1"))
        return true;
    if (snake_text_is(name, "off") || snake_text_is(name, "false") || snake_text_is(name, "0"))
        return false;
    return UNSET;
}

/* ---- One choice ---- */

static const char *text_of(const choices *made, choice which)
{
    if (which == CHOICE_MAP)
        return made->map;
    if (which == CHOICE_VIA)
        return made->via;
    if (which == CHOICE_VIA_PROGRAM)
        return made->via_program;
    return which == CHOICE_PACK ? made->pack : made->name;
}

static void put_text(choices *made, choice which, snake_text value)
{
    char *text = (char *)text_of(made, which);
    memmove(text, value.at, value.size);
    text[value.size] = '\0';
}

bool choices_has(const choices *made, choice which)
{
    if (rows[which].takes == TAKES_TEXT)
        return text_of(made, which)[0] != '\0';
    return made->value[which] != UNSET;
}

int32_t choices_get(const choices *made, choice which, int32_t fallback)
{
    return made->value[which] == UNSET ? fallback : made->value[which];
}

void choices_unset(choices *made, choice which)
{
    made->value[which] = UNSET;
    if (rows[which].takes == TAKES_TEXT)
        put_text(made, which, snake_text_of(""));
}

static bool set_word(choices *made, choice which, snake_text word, problem *why)
{
    const int32_t value = choice_value_find(which, word);
    if (value != UNSET) {
        made->value[which] = value;
        return true;
    }
    char words[128] = "";
    for (int32_t i = 0; choice_value_name(which, i); i++) {
        if (i > 0)
            text_append(words, sizeof words, "%s", choice_value_name(which, i + 1) ? ", " : " or ");
        text_append(words, sizeof words, "%s", choice_value_name(which, i));
    }
    return PROBLEM(why, NULL, "%s must be %s, not '%.*s'", rows[which].name, words, SPREAD(word));
}

static bool set_number(choices *made, choice which, snake_text digits, problem *why)
{
    const choice_row *row = &rows[which];
    uint64_t number = 0;
    if (row->may_be_auto && snake_text_is(digits, "auto")) {
        made->value[which] = AUTOMATIC;
        return true;
    }
    if (!snake_text_number(digits, (uint64_t)row->max, &number) || number < (uint64_t)row->min)
        return PROBLEM(why, NULL, "%s must be %sa whole number from %d to %d, not '%.*s'",
                       row->name, row->may_be_auto ? "auto or " : "", (int)row->min, (int)row->max,
                       SPREAD(digits));
    made->value[which] = (int32_t)number;
    return true;
}

static bool is_letter_or_sign(char letter, const char *signs)
{
    return letter > ' ' && (isalnum((unsigned char)letter) || strchr(signs, letter));
}

/* Whatever ssh or a shell behind it could take for an option or a command is left out. A backslash
 * may stand inside the user's name, as in DOMAIN\user@host. */
static bool is_destination(snake_text text)
{
    for (size_t i = 0; i < text.size; i++) {
        const bool begins_name = i == 0 || text.at[i - 1] == '@';
        const bool is_before_host = memchr(text.at + i, '@', text.size - i) != NULL;
        if (text.at[i] == '\\' && is_before_host && !begins_name && text.at[i + 1] != '@')
            continue;
        if (!is_letter_or_sign(text.at[i], "%+-./:@[]_") || (text.at[i] == '-' && begins_name))
            return false;
    }
    return true;
}

/* The far end's shell reads it, and must find one word. */
#define SIGNS_IN_PROGRAM "+-./_~"

static bool is_program(snake_text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (!is_letter_or_sign(text.at[i], SIGNS_IN_PROGRAM))
            return false;
    return text.at[0] != '-';
}

static bool set_text(choices *made, choice which, snake_text text, problem *why)
{
    const choice_row *row = &rows[which];
    char name[PLAYER_NAME_SIZE];
    if (text.size > (size_t)row->max)
        return PROBLEM(why, NULL, "%s may have at most %d bytes", row->name, (int)row->max);
    if (which == CHOICE_NAME) {
        snake_text_copy(text, name, sizeof name);
        text = snake_text_trim(snake_text_of(name));
    }
    if (text.size == 0)
        return PROBLEM(why, NULL, "%s may not be empty", row->name);
    if (which == CHOICE_VIA && !is_destination(text))
        return PROBLEM(why, NULL, "via must be HOST or USER@HOST, as for ssh, not '%.*s'",
                       SPREAD(text));
    if (which == CHOICE_VIA_PROGRAM && !is_program(text))
        return PROBLEM(why, NULL,
                       "via-program must be a program's name or path, of letters, digits and "
                       "the signs %s, not '%.*s'",
                       SIGNS_IN_PROGRAM, SPREAD(text));
    put_text(made, which, text);
    return true;
}

bool choices_set(choices *made, choice which, snake_text value, problem *why)
{
    if (rows[which].takes == TAKES_TEXT)
        return set_text(made, which, value, why);
    if (rows[which].takes == TAKES_NUMBER)
        return set_number(made, which, value, why);
    return set_word(made, which, value, why);
}

/* ---- All of them ---- */

void choices_init(choices *made)
{
    for (choice which = 0; which < CHOICE_COUNT; which++)
        choices_unset(made, which);
}

void choices_overlay(choices *made, const choices *top)
{
    for (choice which = 0; which < CHOICE_COUNT; which++) {
        if (!choices_has(top, which))
            continue;
        if (rows[which].takes == TAKES_TEXT)
            put_text(made, which, snake_text_of(text_of(top, which)));
        else
            made->value[which] = top->value[which];
    }
}

void choices_drop(choices *made, choice_topic topic)
{
    for (choice which = 0; which < CHOICE_COUNT; which++)
        if (rows[which].topic == topic)
            choices_unset(made, which);
}

void choices_format(const choices *made, char *text, size_t size)
{
    text[0] = '\0';
    for (choice which = 0; which < CHOICE_COUNT; which++) {
        const int32_t value = made->value[which];
        if (!choices_has(made, which))
            continue;
        text_append(text, size, "%s = ", rows[which].name);
        if (rows[which].takes == TAKES_TEXT)
            text_append(text, size, "%s\n", text_of(made, which));
        else if (value == AUTOMATIC)
            text_append(text, size, "auto\n");
        else if (rows[which].takes == TAKES_NUMBER)
            text_append(text, size, "%d\n", (int)value);
        else
            text_append(text, size, "%s\n", choice_value_name(which, value));
    }
}
