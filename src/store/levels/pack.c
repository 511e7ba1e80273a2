#include "store/levels/pack.h"

#include "base/array.h"
#include "base/numbers.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <string.h>

enum { LOOKED_AT_BYTES = 4096 };

int32_t pack_find(const pack *levels, const char *name)
{
    for (int32_t i = 0; i < levels->count; i++)
        if (strcmp(levels->levels[i].name, name) == 0)
            return i;
    return -1;
}

bool pack_open_level(const pack *levels, int32_t index, level *opened, problem *why)
{
    char path[PATH_SIZE];
    const pack_level *listed = &levels->levels[index];
    *opened = (level){0};
    if (levels->origin == LEVEL_BUILTIN)
        return level_open(opened, listed->file, LEVELS_BUILTIN, why);
    if (!map_files_find_in(path, levels->path, listed->file))
        return PROBLEM_AS(why, PROBLEM_MISSING, levels->path, "this pack has no level '%s'",
                          listed->file);
    const bool ok = level_open_file(opened, path, why);
    opened->origin = levels->origin;
    snprintf(opened->name, sizeof opened->name, "%s", listed->name);
    return ok;
}

bool pack_read_level(pack *levels, int32_t index, problem *why)
{
    pack_level *listed = &levels->levels[index];
    level opened;
    if (listed->is_read)
        return true;
    listed->is_read = true;
    listed->broken = !pack_open_level(levels, index, &opened, why);
    if (listed->broken)
        return why->code != PROBLEM_NO_MEMORY;
    snake_rules rules = snake_mode_rules(SNAKE_CAMPAIGN);
    snake_rules_apply_map(&rules, opened.map);
    memcpy(listed->title, opened.title, sizeof listed->title);
    listed->goal = pack_index_goal(listed->goal, opened.map);
    listed->twist = (snake_twist)rules.twist;
    listed->board = snake_map_id(opened.map);
    level_close(&opened);
    return true;
}

/* ---- Which levels a pack has ---- */

/* Adds a level, whose map is not read yet. */
static bool add(pack *levels, index_line line, problem *why)
{
    pack_level listed = {.goal = pack_index_goal(line.entry.goal, NULL), .par = line.entry.par};
    if (levels->count == PACK_MAX_LEVELS)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, levels->path, "a pack may have at most %d levels",
                          PACK_MAX_LEVELS);
    snprintf(listed.file, sizeof listed.file, "%.*s", SPREAD(line.name));
    snake_text_copy(map_files_stem(listed.file), listed.name, sizeof listed.name);
    if (pack_find(levels, listed.name) >= 0) /* as with "a.csv" and "a.txt" */
        snake_text_copy(line.name, listed.name, sizeof listed.name);
    if (pack_find(levels, listed.name) >= 0)
        return PROBLEM(why, levels->path, "this pack has the level '%s' twice", listed.name);
    snake_text_copy(snake_text_of(listed.name), listed.title, sizeof listed.title);
    pack_level *grown = array_grow(levels->levels, levels->count, sizeof *grown);
    if (!grown)
        return PROBLEM_MEMORY(why);
    levels->levels = grown;
    grown[levels->count++] = listed;
    return true;
}

static bool add_from_index(pack *levels, const char *path, snake_text index, problem *why)
{
    snake_reader reader;
    snake_error error;
    if (!snake_reader_open(&reader, index.at, index.size, &error)) {
        problem_locate(why, path, &error);
        return false;
    }
    for (index_line line; pack_index_next(&reader, &line);) {
        if (!line.is_valid) {
            error = (snake_error){reader.line, 0, "write a level as 'NAME' or 'NAME = GOAL PAR'"};
            problem_locate(why, path, &error);
            return false;
        }
        if (!add(levels, line, why))
            return false;
    }
    return true;
}

static bool add_every_file(pack *levels, problem *why)
{
    char path[PATH_SIZE];
    file_list files;
    bool ok = file_list_read(levels->path, &files, why);
    for (int32_t i = 0; ok && i < files.count; i++)
        if (map_files_may_be_map(path, levels->path, files.names[i]))
            ok = add(levels, (index_line){.name = snake_text_of(files.names[i])}, why);
    file_list_free(&files);
    return ok;
}

/* A look at its start, which tells a large picture from a large map. */
static bool is_text(const char *path)
{
    const file_text start = file_read_start(path, LOOKED_AT_BYTES);
    snake_reader reader;
    const bool can_be_read = snake_reader_open(&reader, start.bytes, start.size, NULL);
    free(start.bytes);
    return can_be_read;
}

/* Reads the maps that cost little, and always up to one that can be played. Unless an index has
 * listed it, a file that neither is a map nor is named as one is left out. */
static bool read_first_levels(pack *levels, bool has_index, problem *why)
{
    int64_t bytes_left = PACK_BYTES_READ_AT_ONCE;
    bool has_playable = false;
    int32_t kept = 0;
    for (int32_t i = 0; i < levels->count; i++) {
        const pack_level *listed = &levels->levels[i];
        char path[PATH_SIZE] = "";
        if (levels->origin != LEVEL_BUILTIN)
            map_files_find_in(path, levels->path, listed->file);
        const int64_t size = file_size(path);
        if (!has_playable || size <= bytes_left) {
            if (!pack_read_level(levels, i, why))
                return false;
            bytes_left = max_of(0, bytes_left - size);
            has_playable = has_playable || !listed->broken;
        }
        if (has_index || map_files_naming(listed->file) == NAMED_AS_MAP ||
            (listed->is_read ? !listed->broken : is_text(path)))
            levels->levels[kept++] = *listed;
    }
    levels->count = kept;
    if (kept == 0)
        return PROBLEM(why, levels->path, "this folder has no maps");
    level first = {0}; /* its fault is the one to tell */
    has_playable = has_playable || pack_open_level(levels, 0, &first, why);
    level_close(&first);
    return has_playable;
}

static bool read_pack(pack *levels, problem *why)
{
    char path[PATH_SIZE];
    file_text index;
    if (levels->origin == LEVEL_BUILTIN)
        return add_from_index(levels, PACK_INDEX_FILE, levels_campaign_index(), why) &&
               read_first_levels(levels, true, why);
    if (!file_join(path, levels->path, PACK_INDEX_FILE, why))
        return false;
    if (!file_is_regular(path))
        return add_every_file(levels, why) && read_first_levels(levels, false, why);
    const bool listed = file_read(path, PACK_INDEX_MAX_BYTES, &index, why) &&
                        add_from_index(levels, path, file_view(index), why);
    free(index.bytes);
    return listed && read_first_levels(levels, true, why);
}

/* ---- Finding a pack ---- */

static bool locate_by_name(pack *levels, const char *name)
{
    const int32_t place = map_files_find_pack(levels->path, name);
    if (place == MAP_FILES_NOWHERE)
        return false;
    levels->origin = map_files_origin(place);
    return true;
}

/* A pack in a maps folder is the same pack, with the same progress, when it is given by its path.
 */
static bool locate_by_path(pack *levels, const char *path, problem *why)
{
    char given[PATH_SIZE];
    char resolved[PATH_SIZE];
    if (!realpath(path, resolved))
        return PROBLEM_ERRNO(why, path);
    snprintf(given, sizeof given, "%s", path);
    for (size_t end = strlen(given); end > 1 && given[end - 1] == '/'; end--)
        given[end - 1] = '\0';
    const char *names[] = {file_name_of(given), file_name_of(resolved)};
    for (int32_t i = 0; i < COUNT(names); i++)
        if (locate_by_name(levels, names[i]) && file_is_same(levels->path, resolved))
            return true;
    levels->origin = LEVEL_BY_PATH;
    snprintf(levels->path, sizeof levels->path, "%s", resolved);
    return true;
}

static bool locate(pack *levels, const char *name, level_scope scope, problem *why)
{
    if (!name[0]) {
        levels->origin = LEVEL_BUILTIN;
        return true;
    }
    if (scope == LEVELS_ANYWHERE && file_is_folder(name))
        return locate_by_path(levels, name, why);
    if (scope != LEVELS_BUILTIN && locate_by_name(levels, name))
        return true;
    return PROBLEM_AS(why, PROBLEM_MISSING, name, "no such pack; --list-maps names the packs");
}

bool pack_open(pack *opened, const char *name, level_scope scope, problem *why)
{
    *opened = (pack){0};
    if (!locate(opened, name, scope, why) || !read_pack(opened, why)) {
        pack_close(opened);
        return false;
    }
    const char *folder = opened->origin == LEVEL_BUILTIN ? "campaign" : file_name_of(opened->path);
    snake_text_copy(snake_text_of(folder), opened->name, sizeof opened->name);
    return true;
}

void pack_close(pack *opened)
{
    free(opened->levels);
    opened->levels = NULL;
    opened->count = 0;
}

bool pack_is_named(const char *name, level_scope scope)
{
    char path[PATH_SIZE];
    if (scope == LEVELS_BUILTIN || level_exists(name, scope))
        return false;
    if (scope == LEVELS_ANYWHERE && file_is_folder(name))
        return true;
    return map_files_find_pack(path, name) != MAP_FILES_NOWHERE;
}

bool pack_is_known(const char *folder)
{
    pack found;
    problem ignored;
    return locate_by_path(&found, folder, &ignored) &&
           (found.origin != LEVEL_BY_PATH || levels_is_remembered(found.path));
}
