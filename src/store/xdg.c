#include "store/xdg.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *variable, *fallback;
} homes[] = {
    [XDG_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [XDG_STATE] = {"XDG_STATE_HOME", "/.local/state"},
    [XDG_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
};

bool xdg_path(char path[PATH_SIZE], problem *why, xdg_home home, const char *format, ...)
{
    const char *base = getenv(homes[home].variable);
    const char *below = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = homes[home].fallback;
    }
    if (!base || base[0] != '/')
        return PROBLEM(why, NULL, "neither HOME nor %s names a folder", homes[home].variable);

    int used = snprintf(path, PATH_SIZE, "%s%s/snake/", base, below);
    va_list arguments;
    va_start(arguments, format);
    if (used < PATH_SIZE)
        used += vsnprintf(path + used, (size_t)(PATH_SIZE - used), format, arguments);
    va_end(arguments);
    return used < PATH_SIZE || PROBLEM(why, NULL, "%s is too long", homes[home].variable);
}

bool xdg_make_folders(const char *path, problem *why)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, 0700) != 0 && errno != EEXIST)
            return PROBLEM_ERRNO(why, folder);
        *slash = '/';
    }
    return true;
}
