/* The user's settings file, and the choices that the menu remembers. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "session/choices.h"
#include "ui/keymap.h"

typedef struct {
    choices defaults;
    keymap keys;
} settings;

typedef void complaint_handler(const problem *complaint, void *context);

void settings_init(settings *set);
/* Applies every good line, and complains of each bad one. `path` is for the complaints. */
void settings_parse(settings *set, snake_text text, const char *path, complaint_handler *complain,
                    void *context);
/* The same for the user's file, which need not exist. */
void settings_load(settings *set, complaint_handler *complain, void *context);

/* What was last chosen in the menu, less whatever `set` has been changed to say since. */
void settings_recall(const settings *set, choices *remembered);
bool settings_remember(const choices *remembered, problem *why);

#endif
