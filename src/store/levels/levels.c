#include "store/levels/levels.h"

#include "base/array.h"
#include "base/fields.h"
#include "store/files/versioned.h"
#include "store/files/xdg.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <string.h>

/* ---- The folder `maps` of the sources, as it is compiled into the program ---- */

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} builtin_level;

/* Made by build-aux/embed-levels. It defines builtin_levels[], with the campaign's first and in its
 * order; the bytes of campaign_index[]; and the names in daily_levels[] and arena_levels[]. */
#include "levels.inc"

/* In any letter case. NULL if no level has that name. */
static const builtin_level *find_builtin(const char *name)
{
    for (int32_t i = 0; i < COUNT(builtin_levels); i++)
        if (snake_text_is(snake_text_of(name), builtin_levels[i].name))
            return &builtin_levels[i];
    return NULL;
}

snake_text levels_campaign_index(void)
{
    return (snake_text){(const char *)campaign_index, sizeof campaign_index};
}

/* From 0 to `count` - 1, also for a negative number. */
static int32_t going_round(int64_t number, int32_t count)
{
    return (int32_t)((number % count + count) % count);
}

const char *levels_daily(int64_t day)
{
    return daily_levels[going_round(day, COUNT(daily_levels))];
}

snake_twist levels_daily_twist(int64_t day)
{
    /* The twists follow each other from level to level, and each time round the list a level has
     * the twist before its last. */
    const int64_t number = day % COUNT(daily_levels) - day / COUNT(daily_levels);
    return (snake_twist)(SNAKE_NO_TWIST + 1 + going_round(number, SNAKE_TWIST_COUNT - 1));
}

int32_t levels_arena_count(void)
{
    return COUNT(arena_levels);
}

const char *levels_arena(int32_t index)
{
    return arena_levels[going_round(index, COUNT(arena_levels))];
}

/* ---- One level, by its name ---- */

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
    const bool ok = file_read(path, SNAKE_MAX_MAP_BYTES, &file, why) &&
                    parse(opened, path, file_view(file), why);
    free(file.bytes);
    if (!ok && file_is_regular(path) && map_files_is_archive(path))
        return PROBLEM(why, path, "this is an archive; unpack it, and name the folder or the map");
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
    const builtin_level *builtin = find_builtin(name);
    if (builtin)
        return parse(opened, builtin->name,
                     (snake_text){(const char *)builtin->bytes, builtin->size}, why);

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
    if (find_builtin(name))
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
    if (pack_name[0] && strpbrk(file_name_of(name), LEVEL_UNFIT_FOR_INDEX))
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

/* ---- The list ----
 *
 * A file is listed only under a name that leads back to it, which leaves out whatever is hidden by
 * another of the same name. */

static bool add(level_list *list, const char *name, level_origin origin, bool is_pack, problem *why)
{
    level_entry *entries = array_grow(list->entries, list->count, sizeof *entries);
    if (!entries)
        return PROBLEM_MEMORY(why);
    list->entries = entries;
    entries[list->count] = (level_entry){strdup(name), origin, is_pack};
    if (!entries[list->count].name)
        return PROBLEM_MEMORY(why);
    list->count++;
    return true;
}

static bool add_builtins(level_list *list, problem *why)
{
    char path[PATH_SIZE];
    for (int32_t i = 0; i < COUNT(builtin_levels); i++)
        if (map_files_find_level(path, builtin_levels[i].name) == MAP_FILES_NOWHERE &&
            !add(list, builtin_levels[i].name, LEVEL_BUILTIN, false, why))
            return false;
    return true;
}

static bool leads_to(const char *name, int32_t place, const char *file)
{
    char path[PATH_SIZE];
    return map_files_find_level(path, name) == place && strcmp(file_name_of(path), file) == 0;
}

static bool add_level(level_list *list, int32_t place, const char *file, problem *why)
{
    char stem[LEVEL_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", SPREAD(map_files_stem(file)));
    if (leads_to(stem, place, file))
        return add(list, stem, map_files_origin(place), false, why);
    return !leads_to(file, place, file) || add(list, file, map_files_origin(place), false, why);
}

static bool has_maps(const char *folder)
{
    char path[PATH_SIZE];
    file_list files;
    problem ignored;
    bool any = false;
    file_list_read(folder, &files, &ignored);
    for (int32_t i = 0; !any && i < files.count; i++)
        any = map_files_may_be_map(path, folder, files.names[i]);
    file_list_free(&files);
    return any;
}

static bool add_pack(level_list *list, int32_t place, const char *folder, problem *why)
{
    char path[PATH_SIZE];
    char name[LEVEL_NAME_SIZE + 1];
    if (map_files_find_pack(path, folder) != place || !has_maps(path))
        return true;
    /* A level wins over a pack, unless the name ends in a slash. */
    snprintf(name, sizeof name, "%s%s", folder, level_exists(folder, LEVELS_NAMED) ? "/" : "");
    return add(list, name, map_files_origin(place), true, why);
}

static bool add_folder(level_list *list, int32_t place, problem *why)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    file_list files;
    if (!map_files_folder(folder, place))
        return true;
    /* A host's folder that this user may not read holds nothing for them. */
    if (!file_list_read(folder, &files, why))
        return place != XDG_USERS_PLACE && why->code == PROBLEM_DENIED;
    bool ok = true;
    for (int32_t i = 0; ok && i < files.count; i++) {
        const char *file = files.names[i];
        if (file_join(path, folder, file, why) && file_is_folder(path))
            ok = add_pack(list, place, file, why);
        else if (map_files_naming(file) != NAMED_AS_OTHER)
            ok = add_level(list, place, file, why);
    }
    file_list_free(&files);
    return ok;
}

static int levels_then_packs(const void *first, const void *second)
{
    const level_entry *a = first;
    const level_entry *b = second;
    if (a->is_pack != b->is_pack)
        return a->is_pack ? 1 : -1;
    return file_name_compare(a->name, b->name);
}

bool levels_list(level_list *list, problem *why)
{
    *list = (level_list){0};
    if (!add_builtins(list, why))
        return false;
    const int32_t builtins = list->count;
    bool ok = true;
    for (int32_t place = 0; place < xdg_place_count(XDG_DATA); place++) {
        problem failure;
        if (!add_folder(list, place, &failure)) {
            *why = failure;
            ok = false;
        }
    }
    if (list->count > builtins)
        qsort(list->entries + builtins, (size_t)(list->count - builtins), sizeof *list->entries,
              levels_then_packs);
    return ok;
}

void level_list_free(level_list *list)
{
    for (int32_t i = 0; i < list->count; i++)
        free(list->entries[i].name);
    free(list->entries);
    *list = (level_list){0};
}

/* ---- Packs that have been played by their paths ----
 *
 * Their file has a path on each line. None is ever taken out, since its disk may come back. */

#define PACKS_FILE "packs"

static const file_format packs_format = {"snake-packs", 1};

static bool read_remembered(char path[PATH_SIZE], file_text *file, problem *why)
{
    return xdg_path(path, why, XDG_STATE, PACKS_FILE) &&
           versioned_read(path, &packs_format, file, why);
}

bool levels_is_remembered(const char *folder)
{
    char path[PATH_SIZE];
    file_text file;
    problem ignored;
    if (!read_remembered(path, &file, &ignored))
        return false;
    bool found = false;
    snake_reader lines = file_lines(file_view(file));
    for (snake_text line; !found && snake_reader_next(&lines, &line);)
        found = fields_equal(line, snake_text_of(folder));
    free(file.bytes);
    return found;
}

void levels_remember_pack(const char *folder)
{
    char path[PATH_SIZE];
    char line[PATH_SIZE + 1];
    problem ignored;
    snprintf(line, sizeof line, "%s\n", folder);
    if (!strpbrk(folder, "\r\n") && !levels_is_remembered(folder) &&
        xdg_path(path, &ignored, XDG_STATE, PACKS_FILE))
        versioned_append(path, &packs_format, line, &ignored);
}

bool levels_list_remembered(level_list *list, problem *why)
{
    char path[PATH_SIZE];
    file_text file;
    if (!read_remembered(path, &file, why))
        return false;
    bool ok = true;
    snake_reader lines = file_lines(file_view(file));
    for (snake_text line; ok && snake_reader_next(&lines, &line);) {
        snprintf(path, sizeof path, "%.*s", SPREAD(line));
        if (path[0] == '/' && has_maps(path))
            ok = add(list, path, LEVEL_BY_PATH, true, why);
    }
    free(file.bytes);
    return ok;
}
