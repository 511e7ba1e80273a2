/* Opens a level by its name. */
#include "store/levels/levels.h"

#include "store/files/xdg.h"
#include "store/levels/builtin.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `source` is the file's path, or the name of a built-in level. */
static bool parse(level *opened, const char *source, snake_text text, problem *why)
{
    snake_error error;
    opened->map = snake_map_parse(text.at, text.size, &error);
    if (!opened->map) {
        problem_locate(why, source, &error);
        return false;
    }
    const snake_text title = snake_map_key(opened->map, "name");
    snake_text_copy(map_files_stem(file_name_of(source)), opened->name, sizeof opened->name);
    snake_text_copy(title.size > 0 ? title : snake_text_of(opened->name), opened->title,
                    sizeof opened->title);
    return true;
}

bool level_open_file(level *opened, const char *path, problem *why)
{
    file_text file;
    *opened = (level){.origin = LEVEL_BY_PATH};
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
    if (scope == LEVELS_ANYWHERE && file_is_regular(name))
        return level_open_file(opened, name, why);

    const int32_t place =
        scope == LEVELS_BUILTIN ? MAP_FILES_NOWHERE : map_files_find_level(path, name);
    if (place != MAP_FILES_NOWHERE) {
        const bool ok = level_open_file(opened, path, why);
        opened->origin = map_files_origin(place);
        return ok;
    }

    *opened = (level){.origin = LEVEL_BUILTIN};
    const int32_t number = builtin_find(snake_text_of(name));
    if (number >= 0)
        return parse(opened, builtin_name(number), builtin_text(number), why);

    /* What is left may be a pipe or a device, or a path that cannot be read. */
    if (scope == LEVELS_ANYWHERE) {
        if (level_open_file(opened, name, why))
            return true;
        if (why->code != PROBLEM_MISSING)
            return false;
        opened->path[0] = '\0';
    }
    if (scope != LEVELS_BUILTIN && map_files_find_pack(path, name) != MAP_FILES_NOWHERE)
        return PROBLEM(why, name, "this is a pack of levels; play it with --mode campaign");
    return PROBLEM_AS(why, PROBLEM_MISSING, name, "no such %s; --list-maps names the levels",
                      scope == LEVELS_ANYWHERE ? "file or level" : "level");
}

void level_close(level *opened)
{
    snake_map_free(opened->map);
    opened->map = NULL;
}

bool level_exists(const char *name, level_scope scope)
{
    char path[PATH_SIZE];
    if (builtin_find(snake_text_of(name)) >= 0)
        return true;
    if (scope == LEVELS_ANYWHERE && file_exists(name) && !file_is_folder(name))
        return true;
    return scope != LEVELS_BUILTIN && map_files_find_level(path, name) != MAP_FILES_NOWHERE;
}

static bool is_fit_name(const char *name)
{
    return name[0] && name[0] != '.' && name[0] != '/';
}

bool levels_new_path(char path[PATH_SIZE], const char *name, problem *why)
{
    char pack_name[LEVEL_NAME_SIZE];
    snprintf(pack_name, sizeof pack_name, "%.*s", file_folder_length(name), name);
    if (!is_fit_name(name) || !is_fit_name(file_name_of(name)) ||
        strchr(name, '/') != strrchr(name, '/'))
        return PROBLEM(why, NULL,
                       "write NAME or PACK/NAME; a name may not be empty or begin with '.'");
    if (pack_name[0] && strpbrk(file_name_of(name), "=;#")) /* its index could not list it */
        return PROBLEM(why, NULL, "the name of a level in a pack may not contain '=', ';' or '#'");
    if (map_files_find_pack(path, pack_name) > XDG_USERS_PLACE) /* a new folder would hide it */
        return PROBLEM(why, NULL, "that pack is this host's; choose another name for yours");
    if (level_exists(name, LEVELS_NAMED))
        return PROBLEM_AS(why, PROBLEM_EXISTS, NULL, "there is already a level of that name");
    if (!xdg_path(path, why, XDG_DATA, "maps/%.*s.txt", SPREAD(map_files_stem(name))))
        return false;
    if (map_files_naming(file_name_of(path)) == NAMED_AS_OTHER)
        return PROBLEM(why, NULL, "a file of that name would not be taken for a level");
    if (file_exists(path))
        return PROBLEM_AS(why, PROBLEM_EXISTS, NULL, "there is already a file of that name");
    return true;
}
