#include "store/player/settings_files.h"

#include "store/files/versioned.h"

#include <stdlib.h>

#define SETTINGS_FILE "config"
#define MENU_FILE "menu"

enum { SETTINGS_MAX_BYTES = 1 << 20 };

static const file_format menu_format = {"snake-menu", 1};

/* Whether a place that is preferred to this one has the very same file. */
static bool is_read_later(const char *path, int32_t place)
{
    char other[PATH_SIZE];
    for (int32_t i = 0; i < place; i++)
        if (xdg_place_path(other, XDG_CONFIG, i, SETTINGS_FILE) && file_is_same(path, other))
            return true;
    return false;
}

void settings_files_read(void (*take)(const settings_file *file, void *context), void *context)
{
    for (int32_t place = xdg_place_count(XDG_CONFIG) - 1; place >= 0; place--) {
        char path[PATH_SIZE];
        file_text file;
        problem why;
        if (!xdg_place_path(path, XDG_CONFIG, place, SETTINGS_FILE))
            continue;
        /* A host's folder that this user may not enter holds nothing for them. */
        if (place != XDG_USERS_PLACE && (!file_exists(path) || is_read_later(path, place)))
            continue;
        if (file_read(path, SETTINGS_MAX_BYTES, &file, &why))
            take(&(settings_file){path, file_view(file), NULL}, context);
        else if (why.code != PROBLEM_MISSING)
            take(&(settings_file){path, snake_text_of(""), &why}, context);
        free(file.bytes);
    }
}

bool settings_files_are_newer(const profile *who)
{
    char settings[PATH_SIZE];
    char menu[PATH_SIZE];
    problem ignored;
    return xdg_path(settings, &ignored, XDG_CONFIG, SETTINGS_FILE) &&
           profile_path(menu, who, XDG_STATE, MENU_FILE, &ignored) &&
           file_changed_at(settings) > file_changed_at(menu);
}

typedef struct {
    void (*take)(snake_text key, snake_text value, void *context);
    void *context;
} pair_taker;

static void take_pair(snake_text line, void *context)
{
    const pair_taker *taker = context;
    snake_text key;
    snake_text value;
    if (snake_text_pair(line, &key, &value))
        taker->take(key, value, taker->context);
}

bool menu_file_read(const profile *who,
                    void (*take)(snake_text key, snake_text value, void *context), void *context,
                    problem *why)
{
    char path[PATH_SIZE];
    return profile_path(path, who, XDG_STATE, MENU_FILE, why) &&
           versioned_read(path, &menu_format, take_pair, &(pair_taker){take, context}, why);
}

bool menu_file_save(const profile *who, const char *lines, problem *why)
{
    char path[PATH_SIZE];
    return profile_path(path, who, XDG_STATE, MENU_FILE, why) &&
           versioned_replace(path, &menu_format, lines, why);
}
