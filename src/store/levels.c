#include "store/levels.h"

#include "store/xdg.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Made from the folder maps by build-aux/embed-levels: defines builtin_levels[]. */
#include "levels.inc"

/* What a level's name may leave out, in the order in which they are tried. */
static const char *const extensions[] = {"", ".txt", ".nsnake", ".map", ".csv"};

int32_t levels_builtin_count(void)
{
    return COUNT(builtin_levels);
}

const builtin_level *levels_builtin(int32_t index)
{
    return &builtin_levels[index];
}

int32_t levels_builtin_find(const char *name)
{
    for (int32_t i = 0; i < COUNT(builtin_levels); i++)
        if (snake_text_is(snake_text_of(name), builtin_levels[i].name))
            return i;
    return -1;
}

/* The length of a file's name without an extension from the list. */
static size_t stem_length(const char *file)
{
    const char *dot = strrchr(file, '.');
    for (int32_t i = 1; dot && dot > file && i < COUNT(extensions); i++)
        if (strcmp(dot, extensions[i]) == 0)
            return (size_t)(dot - file);
    return strlen(file);
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool find_own(char path[PATH_SIZE], const char *name)
{
    problem ignored;
    for (int32_t i = 0; i < COUNT(extensions) && name[0] && !strchr(name, '/'); i++)
        if (xdg_path(path, &ignored, XDG_DATA, "maps/%s%s", name, extensions[i]) && is_file(path))
            return true;
    return false;
}

static bool parse(level *opened, const char *source, snake_text text, problem *why)
{
    snake_error error;
    opened->map = snake_map_parse(text.at, text.size, &error);
    if (!opened->map) {
        problem_locate(why, source, &error);
        errno = EINVAL;
        return false;
    }
    const char *file = file_name_of(source);
    const snake_text title = snake_map_key(opened->map, "name");
    snake_text_copy((snake_text){file, stem_length(file)}, opened->name, sizeof opened->name);
    snake_text_copy(title.size ? title : snake_text_of(opened->name), opened->title,
                    sizeof opened->title);
    return true;
}

static bool open_file(level *opened, const char *path, problem *why)
{
    file_text file;
    snprintf(opened->path, sizeof opened->path, "%s", path);
    if (!file_read(path, SNAKE_MAX_MAP_BYTES, &file, why))
        return false;
    const bool ok = parse(opened, path, file_view(file), why);
    free(file.bytes);
    return ok;
}

bool level_open(level *opened, const char *name, level_scope scope, problem *why)
{
    char path[PATH_SIZE];
    const int32_t index = levels_builtin_find(name);
    *opened = (level){0};
    if (scope == LEVELS_ANYWHERE && is_file(name))
        return open_file(opened, name, why);
    if (scope >= LEVELS_NAMED && find_own(path, name))
        return open_file(opened, path, why);
    if (index >= 0) {
        const builtin_level *builtin = &builtin_levels[index];
        return parse(opened, builtin->name,
                     (snake_text){(const char *)builtin->text, builtin->size}, why);
    }
    /* A pipe or a device; or a folder, which does not hide a level of the same name. */
    if (scope == LEVELS_ANYWHERE && (file_exists(name) || errno != ENOENT))
        return open_file(opened, name, why);
    problem_set_as(why, PROBLEM_MISSING, name, "no such %slevel; --list-maps names the levels",
                   scope == LEVELS_ANYWHERE ? "file or " : "");
    errno = ENOENT;
    return false;
}

void level_close(level *opened)
{
    snake_map_free(opened->map);
    opened->map = NULL;
}

/* Drops the extension from a file's name, if what is left still opens that file. */
static void shorten(char *file, const char *path)
{
    char stem[LEVEL_NAME_SIZE];
    char found[PATH_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)stem_length(file), file);
    if (find_own(found, stem) && strcmp(found, path) == 0)
        file[strlen(stem)] = '\0';
}

bool levels_list_own(file_list *list, problem *why)
{
    char path[PATH_SIZE];
    *list = (file_list){0};
    if (!xdg_path(path, why, XDG_DATA, "maps"))
        return true;
    if (!file_list_read(path, list, why))
        return false;
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        char *file = list->names[i];
        const bool is_backup = file[strlen(file) - 1] == '~';
        if (!is_backup && find_own(path, file)) {
            shorten(file, path);
            list->names[kept++] = file;
        } else {
            free(file);
        }
    }
    list->count = kept;
    return true;
}

bool levels_new_path(char path[PATH_SIZE], const char *name, problem *why)
{
    if (!name[0] || name[0] == '.' || strchr(name, '/'))
        return PROBLEM(why, NULL, "a name may not be empty, begin with '.' or contain '/'");
    if (find_own(path, name) || levels_builtin_find(name) >= 0)
        return PROBLEM(why, NULL, "there is already a level of that name");
    return xdg_path(path, why, XDG_DATA, "maps/%.*s.txt", (int)stem_length(name), name) &&
           (!file_exists(path) || PROBLEM(why, NULL, "there is already a file of that name"));
}
