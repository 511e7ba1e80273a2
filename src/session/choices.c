#include "session/choices.h"

#include "base/printable.h"

#include <string.h>

static const char *mode_name(int32_t index)
{
    return index < SNAKE_ARENA ? snake_mode_name((snake_mode)index) : NULL;
}

static const char *rival_name(int32_t index)
{
    return (const char *const[]){"easy", "normal", "hard", "human", NULL}[index];
}

static const char *theme_name(int32_t index)
{
    return (const char *const[]){
        "garden", "classic", "mono", "lcd", "colourblind", "blocks", NULL}[index];
}

static const char *colour_name(int32_t index)
{
    return (const char *const[]){"green",  "blue", "yellow", "orange", "pink",
                                 "purple", "cyan", "white",  NULL}[index];
}

static const char *sound_name(int32_t index)
{
    return (const char *const[]){"off", "bell", "synth", NULL}[index];
}

static const char *switch_name(int32_t index)
{
    return (const char *const[]){"no", "yes", "off", "on", "false", "true", "0", "1", NULL}[index];
}

static const struct {
    const char *name;
    const char *(*value_name)(int32_t index); /* NULL for a number or a text */
    int32_t min, max;
} kinds[CHOICE_NONE] = {
    [CHOICE_MODE] = {"mode", mode_name, 0, 0},
    [CHOICE_RIVAL] = {"rival", rival_name, 0, 0},
    [CHOICE_SPEED] = {"speed", NULL, 1, SNAKE_MAX_SPEED},
    [CHOICE_FOOD] = {"food", NULL, 1, SNAKE_MAX_FOOD},
    [CHOICE_ROCKS] = {"rocks", NULL, 0, SNAKE_MAX_ROCKS},
    [CHOICE_WRAP] = {"wrap", switch_name, 0, 0},
    [CHOICE_THEME] = {"theme", theme_name, 0, 0},
    [CHOICE_SOUND] = {"sound", sound_name, 0, 0},
    [CHOICE_COLOUR] = {"colour", colour_name, 0, 0},
    [CHOICE_ZOOM] = {"zoom", NULL, 1, MOST_ZOOM},
    [CHOICE_LAG] = {"lag", NULL, 0, 3000},
    [CHOICE_MAP] = {"map", NULL, 1, PATH_SIZE - 1},
    [CHOICE_NAME] = {"name", NULL, 1, PLAYER_NAME_SIZE - 1},
};

void choices_init(choices *made)
{
    for (int32_t i = 0; i < CHOICE_MAP; i++)
        made->value[i] = UNSET;
    made->map[0] = made->name[0] = '\0';
}

int32_t choices_get(const choices *made, choice which, int32_t fallback)
{
    return made->value[which] == UNSET ? fallback : made->value[which];
}

choice choice_find(snake_text name)
{
    int32_t which = 0;
    while (which < CHOICE_NONE && !snake_text_is(name, kinds[which].name))
        which++;
    return (choice)which;
}

const char *choice_value_name(choice which, int32_t value)
{
    return kinds[which].value_name(value);
}

int32_t choice_value_find(choice which, snake_text name)
{
    for (int32_t value = 0; choice_value_name(which, value); value++)
        if (snake_text_is(name, choice_value_name(which, value)))
            return value;
    return UNSET;
}

static bool set_named(choices *made, choice which, snake_text name, problem *why)
{
    const int32_t value = choice_value_find(which, name);
    if (value != UNSET) {
        made->value[which] = which == CHOICE_WRAP ? value % 2 : value;
        return true;
    }
    char names[128] = "";
    for (int32_t i = 0; choice_value_name(which, i); i++)
        text_append(names, sizeof names, "%s%s",
                    i == 0                            ? ""
                    : choice_value_name(which, i + 1) ? ", "
                                                      : " or ",
                    choice_value_name(which, i));
    return PROBLEM(why, NULL, "%s must be %s, not '%.*s'", kinds[which].name, names, SPREAD(name));
}

static bool set_text(choices *made, choice which, snake_text value, problem *why)
{
    char name[PLAYER_NAME_SIZE];
    if (value.size > (size_t)kinds[which].max)
        return PROBLEM(why, NULL, "%s may have at most %d bytes", kinds[which].name,
                       (int)kinds[which].max);
    if (which == CHOICE_NAME) {
        snake_text_copy(value, name, sizeof name);
        value = snake_text_trim(snake_text_of(name));
    }
    if (value.size == 0)
        return PROBLEM(why, NULL, "%s may not be empty", kinds[which].name);
    char *text = which == CHOICE_MAP ? made->map : made->name;
    memcpy(text, value.at, value.size);
    text[value.size] = '\0';
    return true;
}

bool choices_set(choices *made, choice which, snake_text value, problem *why)
{
    if (which >= CHOICE_MAP)
        return set_text(made, which, value, why);
    if (kinds[which].value_name)
        return set_named(made, which, value, why);
    uint64_t number = 0;
    if (!snake_text_number(value, (uint64_t)kinds[which].max, &number) ||
        number < (uint64_t)kinds[which].min)
        return PROBLEM(why, NULL, "%s must be a whole number from %d to %d, not '%.*s'",
                       kinds[which].name, (int)kinds[which].min, (int)kinds[which].max,
                       SPREAD(value));
    made->value[which] = (int32_t)number;
    return true;
}

void choices_overlay(choices *made, const choices *top)
{
    for (int32_t i = 0; i < CHOICE_MAP; i++)
        made->value[i] = choices_get(top, (choice)i, made->value[i]);
    if (top->map[0])
        memcpy(made->map, top->map, sizeof made->map);
    if (top->name[0])
        memcpy(made->name, top->name, sizeof made->name);
}

void choices_format(const choices *made, char *text, size_t size)
{
    text[0] = '\0';
    for (int32_t i = 0; i < CHOICE_MAP; i++) {
        if (made->value[i] != UNSET && kinds[i].value_name)
            text_append(text, size, "%s = %s\n", kinds[i].name,
                        kinds[i].value_name(made->value[i]));
        else if (made->value[i] != UNSET)
            text_append(text, size, "%s = %d\n", kinds[i].name, (int)made->value[i]);
    }
    if (made->map[0])
        text_append(text, size, "map = %s\n", made->map);
    if (made->name[0])
        text_append(text, size, "name = %s\n", made->name);
}
