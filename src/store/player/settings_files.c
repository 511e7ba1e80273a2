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
           xdg_path(menu, &ignored, XDG_STATE, "%s" MENU_FILE, who->folder) &&
           file_changed_at(settings) > file_changed_at(menu);
}

static bool read_menu(char path[PATH_SIZE], const profile *who, file_text *file, problem *why)
{
    return xdg_path(path, why, XDG_STATE, "%s" MENU_FILE, who->folder) &&
           versioned_read(path, &menu_format, file, why);
}

bool menu_file_read(const profile *who,
                    void (*take)(snake_text key, snake_text value, void *context), void *context,
                    problem *why)
{
    char path[PATH_SIZE];
    file_text file;
    if (!read_menu(path, who, &file, why))
        return false;
    snake_reader lines = file_lines(file_view(file));
    for (snake_text line, key, value; snake_reader_next(&lines, &line);)
        if (snake_text_pair(line, &key, &value) && !snake_text_is(key, menu_format.name))
            take(key, value, context);
    free(file.bytes);
    return true;
}

bool menu_file_save(const profile *who, const char *lines, problem *why)
{
    char path[PATH_SIZE];
    file_text old;
    if (!read_menu(path, who, &old, why))
        return false;
    free(old.bytes);
    return versioned_store(path, &menu_format, snake_text_of(lines), why);
}
