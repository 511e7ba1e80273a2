/* What a user can choose. The command line, the settings and the menu's memory all spell a choice
 * the same way and go through the same checks. */
#ifndef SESSION_CHOICES_H
#define SESSION_CHOICES_H

#include "base/problem.h"

typedef enum {
    CHOICE_MODE, /* an index for mode_at() */
    CHOICE_RIVAL,
    CHOICE_SPEED,
    CHOICE_FOOD,
    CHOICE_ROCKS,
    CHOICE_WRAP,
    CHOICE_TWIST, /* a snake_twist */
    CHOICE_THEME,
    CHOICE_SOUND,
    CHOICE_COLOUR,
    CHOICE_ZOOM,
    CHOICE_GLIDE, /* yes unless it is set */
    CHOICE_GHOST, /* likewise */
    CHOICE_LAG,
    CHOICE_MAP,
    CHOICE_PACK,
    CHOICE_NAME,
    CHOICE_VIA,
    CHOICE_VIA_PROGRAM,
    CHOICE_COUNT,
    CHOICE_NONE = CHOICE_COUNT
} choice;

typedef enum { RIVAL_EVEN, RIVAL_EASY, RIVAL_NORMAL, RIVAL_HARD, RIVAL_HUMAN } rival_kind;
typedef enum { SOUND_OFF, SOUND_BELL, SOUND_SYNTH } sound_kind;

typedef enum {
    THEME_GARDEN,
    THEME_BLOCKS,
    THEME_CLASSIC,
    THEME_MONO,
    THEME_LCD,
    THEME_COLOURBLIND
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
    COLOUR_BROWN,
    COLOUR_WHITE /* no rival has it, since it marks the own snake's head */
} colour_id;

enum {
    UNSET = -1,
    AUTOMATIC = -2, /* the value of a number that is chosen as "auto" */
    MOST_ZOOM = 16,
    MOST_LAG_MS = 3000,
    PLAYER_NAME_SIZE = 64,
    DESTINATION_SIZE = 256
};

typedef struct {
    int32_t value[CHOICE_COUNT]; /* of those that are not texts; or UNSET */
    char map[PATH_SIZE];         /* or "" */
    char pack[PATH_SIZE];        /* for the campaign; "" for the built-in one */
    char name[PLAYER_NAME_SIZE];
    char via[DESTINATION_SIZE]; /* the machine whose rooms are meant, for ssh; "" for this one */
    char via_program[DESTINATION_SIZE]; /* the game's name there; "" for the same as here */
} choices;

/* What a choice is about, which decides where it carries over. */
typedef enum {
    ABOUT_GAME,  /* which game to play */
    ABOUT_RULES, /* one of its rules, on which the mode and the map have a say too */
    ABOUT_PLAYER /* how any game looks and sounds, and who plays it */
} choice_topic;

void choices_init(choices *made);
bool choices_has(const choices *made, choice which);
int32_t choices_get(const choices *made, choice which, int32_t fallback);
bool choices_set(choices *made, choice which, snake_text value, problem *why);
void choices_unset(choices *made, choice which);
/* Copies whatever `top` has set. */
void choices_overlay(choices *made, const choices *top);
/* Unsets every choice about that. */
void choices_drop(choices *made, choice_topic topic);
/* A `key = value` line for each that is set. */
void choices_format(const choices *made, char *text, size_t size);

/* CHOICE_NONE if no choice has that name. */
choice choice_find(snake_text name);
const char *choice_name(choice which);
/* The name of a value; NULL past the last, and for a choice that is a number or a text. */
const char *choice_value_name(choice which, int32_t value);
/* The value of that name, or UNSET. */
int32_t choice_value_find(choice which, snake_text name);

#endif
