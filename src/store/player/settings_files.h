/* The settings files, which people write, and the menu's choices, which the game remembers. */
#ifndef STORE_SETTINGS_FILES_H
#define STORE_SETTINGS_FILES_H

#include "store/player/profile.h"

typedef struct {
    const char *path;
    snake_text text;
    const problem *unreadable; /* NULL if it was read */
} settings_file;

/* Calls `take` for each settings file that exists: the host's first, and the user's last. */
void settings_files_read(void (*take)(const settings_file *file, void *context), void *context);
/* Whether the user's settings file has changed since the menu's choices were saved. */
bool settings_files_are_newer(const profile *who);

/* Calls `take` for each "key = value" that was saved. A missing file has none. */
bool menu_file_read(const profile *who,
                    void (*take)(snake_text key, snake_text value, void *context), void *context,
                    problem *why);
/* Saves lines of "key = value", unless the file is from a newer version. */
bool menu_file_save(const profile *who, const char *lines, problem *why);

#endif
