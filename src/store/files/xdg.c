#include "store/files/xdg.h"

#include "base/fields.h"
#include "store/files/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *variable, *usual;           /* for the user's folder; the usual one is below HOME */
    const char *host_variable, *host_usual; /* for the host's folders, with colons between them */
} homes[] = {
    [XDG_DATA] = {"XDG_DATA_HOME", "/.local/share", "XDG_DATA_DIRS", "/usr/local/share:/usr/share"},
    [XDG_STATE] = {"XDG_STATE_HOME", "/.local/state", NULL, ""},
    [XDG_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "XDG_CONFIG_DIRS", "/etc/xdg"},
};

static bool is_absolute(const char *path)
{
    return path && path[0] == '/';
}

bool xdg_path(char path[PATH_SIZE], problem *why, xdg_home home, const char *format, ...)
{
    const char *base = getenv(homes[home].variable);
    const char *below = "";
    if (!is_absolute(base)) {
        base = getenv("HOME");
        below = homes[home].usual;
    }
    if (!is_absolute(base))
        return PROBLEM(why, NULL, "neither HOME nor %s names a folder", homes[home].variable);

    int used = snprintf(path, PATH_SIZE, "%s%s/snake/", base, below);
    va_list arguments;
    va_start(arguments, format);
    if (used < PATH_SIZE)
        used += vsnprintf(path + used, (size_t)(PATH_SIZE - used), format, arguments);
    va_end(arguments);
    if (used >= PATH_SIZE)
        return PROBLEM(why, NULL, "%s is too long", homes[home].variable);
    return true;
}

bool xdg_make_folders(const char *path, problem *why)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", file_folder_length(path), path);
    if (!folder[0] || file_is_folder(folder))
        return true;
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, 0700) != 0 && errno != EEXIST)
            return PROBLEM_ERRNO(why, folder);
        *slash = '/';
    }
    return true;
}

static snake_text host_folders(xdg_home home)
{
    const char *folders = homes[home].host_variable ? getenv(homes[home].host_variable) : NULL;
    return snake_text_of(folders && folders[0] ? folders : homes[home].host_usual);
}

int32_t xdg_place_count(xdg_home home)
{
    int32_t count = 1;
    for (snake_text folders = host_folders(home); folders.size > 0; fields_take(&folders, ':'))
        count++;
    return count;
}

bool xdg_place_path(char path[PATH_SIZE], xdg_home home, int32_t place, const char *name)
{
    problem ignored;
    if (place == XDG_USERS_PLACE)
        return xdg_path(path, &ignored, home, "%s", name);
    snake_text folders = host_folders(home);
    snake_text folder = {0};
    for (int32_t i = 0; i < place; i++)
        folder = fields_take(&folders, ':');
    return folder.size > 0 && is_absolute(folder.at) &&
           snprintf(path, PATH_SIZE, "%.*s/snake/%s", SPREAD(folder), name) < PATH_SIZE;
}
