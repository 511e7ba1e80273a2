/* What a user can choose. The command line, the settings and the menu's memory all spell a choice
 * the same way and go through the same checks. */
#ifndef SESSION_CHOICES_H
#define SESSION_CHOICES_H

#include "base/problem.h"

typedef enum {
    CHOICE_MODE,
    CHOICE_RIVAL,
    CHOICE_SPEED,
    CHOICE_FOOD,
    CHOICE_ROCKS,
    CHOICE_WRAP,
    CHOICE_THEME,
    CHOICE_SOUND,
    CHOICE_COLOUR,
    CHOICE_ZOOM,
    CHOICE_LAG,
    CHOICE_MAP, /* from here on they are texts, not numbers */
    CHOICE_NAME,
    CHOICE_NONE
} choice;

typedef enum {
    THEME_GARDEN,
    THEME_CLASSIC,
    THEME_MONO,
    THEME_LCD,
    THEME_COLOURBLIND,
    THEME_BLOCKS
} theme_id;
/* Of the player's own snake. */
typedef enum {
    COLOUR_GREEN,
    COLOUR_BLUE,
    COLOUR_YELLOW,
    COLOUR_ORANGE,
    COLOUR_PINK,
    COLOUR_PURPLE,
    COLOUR_CYAN,
    COLOUR_WHITE
} colour_id;
/* The value of a number that is chosen as "auto". */
enum { AUTOMATIC = -2, MOST_ZOOM = 16 };
typedef enum { SOUND_OFF, SOUND_BELL, SOUND_SYNTH } sound_kind;
/* The computer's strengths are those of snake_skill. */
enum { RIVAL_HUMAN = SNAKE_HARD + 1 };
enum { UNSET = -1, PLAYER_NAME_SIZE = 64 };

typedef struct {
    int32_t value[CHOICE_MAP]; /* or UNSET */
    char map[PATH_SIZE];       /* or "" */
    char name[PLAYER_NAME_SIZE];
} choices;

void choices_init(choices *made);
int32_t choices_get(const choices *made, choice which, int32_t fallback);
bool choices_set(choices *made, choice which, snake_text value, problem *why);
/* Copies whatever `top` has set. */
void choices_overlay(choices *made, const choices *top);
/* A `key = value` line for each that is set. */
void choices_format(const choices *made, char *text, size_t size);

/* CHOICE_NONE if no choice has that name. */
choice choice_find(snake_text name);
/* The name of a value of a choice among names; NULL past the last. */
const char *choice_value_name(choice which, int32_t value);
/* The value of that name, or UNSET. */
int32_t choice_value_find(choice which, snake_text name);

#endif
