/* Which key does what. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "base/problem.h"
#include "ui/key.h"

enum { KEYBOARD_PLAYERS = 2 };
/* It changes the theme in the menu and in a pause, unless the user has given it to an action. */
enum { THEME_KEY = 't' };

typedef enum {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_UP2, /* the second player's */
    ACTION_RIGHT2,
    ACTION_DOWN2,
    ACTION_LEFT2,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_MUTE,
    ACTION_NONE
} action;

enum { ACTION_COUNT = ACTION_NONE };
enum { KEYS_AN_ACTION = 4, KEY_NAME_SIZE = 16, KEYS_NAME_SIZE = 4 * KEY_NAME_SIZE };

typedef struct {
    int32_t keys[ACTION_COUNT][KEYS_AN_ACTION]; /* the first is the one for hints; 0 ends them */
    bool by_user[ACTION_COUNT];
} keymap;

/* Which way an action steers; SNAKE_AHEAD if it does not steer. */
snake_dir action_direction(action what);
/* Whose snake a steering action turns, from 0. */
int32_t action_player(action what);
action action_to_steer(int32_t player, snake_dir direction);

const keymap *keymap_defaults(void);
/* The action that has this very key. */
action keymap_bound(const keymap *map, int32_t code);
/* The same, but the keypad's 8, 6, 2 and 4 do what the arrows do, unless they are bound. */
action keymap_action(const keymap *map, int32_t code);
/* The direction of a key outside play, where the usual keys work whatever the settings say.
 * SNAKE_AHEAD for none. */
snake_dir keymap_direction(const keymap *map, int32_t code);
/* Whether it is a letter of another script than the Latin one, and no action has it. The keyboard's
 * layout then keeps the player from the keys that the hints name. */
bool keymap_is_wrong_layout(const keymap *map, int32_t code);

/* Actions have names in the settings. ACTION_NONE if this is none. */
action keymap_find(snake_text name);
const char *keymap_action_name(action what);
/* Gives an action the keys in a list of names. They leave any action that had them by default. */
bool keymap_bind(keymap *map, action what, snake_text list, problem *why);

void key_label(int32_t code, char name[KEY_NAME_SIZE]);
/* "p, Space"; "" if the action has no key. */
void keymap_name_keys(const keymap *map, action what, char name[KEYS_NAME_SIZE]);
/* A player's first, second... set of four keys: "arrows", "wasd", or "w/none/s/d" if one is
 * missing. "" if there is no such set. */
void keymap_name_steering(const keymap *map, int32_t player, int32_t set,
                          char name[KEYS_NAME_SIZE]);

#endif
