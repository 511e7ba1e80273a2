/* Lists the levels and packs that have names. A file is listed only under a name that leads back to
 * it, which leaves out whatever is hidden by another of the same name. */
#include "store/levels/levels.h"

#include "base/array.h"
#include "store/files/xdg.h"
#include "store/levels/builtin.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <string.h>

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
    for (int32_t i = 0; i < builtin_count(); i++)
        if (map_files_find_level(path, builtin_name(i)) == MAP_FILES_NOWHERE &&
            !add(list, builtin_name(i), LEVEL_BUILTIN, false, why))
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
