/* What the settings files say, and the choices that the menu remembers. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "session/plan/choices.h"
#include "store/player/profile.h"
#include "ui/keymap.h"

typedef struct {
    choices defaults;
    keymap keys;
} user_settings;

/* `path` is the file that the complaint is about. */
typedef void complaint_handler(const problem *complaint, const char *path, void *context);

void settings_init(user_settings *set);
/* Applies every good line, and complains of each bad one. */
void settings_parse(user_settings *set, snake_text text, const char *path,
                    complaint_handler *complain, void *context);
/* The same for the host's files and then the user's, none of which need exist. */
void settings_load(user_settings *set, complaint_handler *complain, void *context);

/* What was last chosen in the menu, less whatever `set` has been changed to say since. */
void settings_recall(const user_settings *set, const profile *who, choices *remembered);
bool settings_remember(const profile *who, const choices *remembered, problem *why);

#endif
