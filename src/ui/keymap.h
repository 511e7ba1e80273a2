/* Which key does what. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "base/problem.h"
#include "ui/key.h"

enum { KEYBOARD_PLAYERS = 2 };

/* Steering comes first: 4 * player + snake_dir. */
typedef enum {
    ACTION_PAUSE = 4 * KEYBOARD_PLAYERS,
    ACTION_RESTART,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_MUTE,
    ACTION_NONE
} action;

enum { KEYS_AN_ACTION = 4, KEY_NAME_SIZE = 16, KEYS_NAME_SIZE = 4 * KEY_NAME_SIZE };

typedef struct {
    int32_t keys[ACTION_NONE][KEYS_AN_ACTION]; /* the first is the one for hints; 0 ends them */
    bool by_user[ACTION_NONE];
} keymap;

const keymap *keymap_defaults(void);
action keymap_action(const keymap *map, int32_t code);
/* The direction of a key outside play, where the usual keys work whatever the settings say.
 * SNAKE_AHEAD for none. */
snake_dir keymap_direction(const keymap *map, int32_t code);

/* Actions have names in the settings. ACTION_NONE if this is none. */
action keymap_find(snake_text name);
const char *keymap_action_name(action what);
/* Gives an action the keys in a list of names. They leave any action that had them by default. */
bool keymap_bind(keymap *map, action what, snake_text list, problem *why);

void key_label(int32_t code, char name[KEY_NAME_SIZE]);
/* "p, Space". */
void keymap_name_keys(const keymap *map, action what, char name[KEYS_NAME_SIZE]);
/* "arrows" or "wasd": a player's first, second... set of four keys. "" if there is no such set. */
void keymap_name_steering(const keymap *map, int32_t player, int32_t set,
                          char name[KEYS_NAME_SIZE]);

#endif
