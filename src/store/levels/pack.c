#include "store/levels/pack.h"

#include "base/array.h"
#include "store/levels/builtin.h"
#include "store/levels/level_index.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INDEX_FILE "campaign"

enum { INDEX_MAX_BYTES = 1 << 20 };

int32_t pack_find(const pack *levels, const char *name)
{
    for (int32_t i = 0; i < levels->count; i++)
        if (strcmp(levels->levels[i].name, name) == 0)
            return i;
    return -1;
}

static bool open_level(const pack *levels, const pack_level *listed, level *opened, problem *why)
{
    char path[PATH_SIZE];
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

bool pack_open_level(const pack *levels, int32_t index, level *opened, problem *why)
{
    return open_level(levels, &levels->levels[index], opened, why);
}

/* Reads a level's map for what a list shows of it. Fails only for want of memory. */
static bool describe(const pack *levels, pack_level *listed, problem *why)
{
    level opened;
    listed->broken = !open_level(levels, listed, &opened, why);
    snake_text_copy(snake_text_of(listed->broken ? listed->name : opened.title), listed->title,
                    sizeof listed->title);
    if (listed->broken)
        return why->code != PROBLEM_NO_MEMORY;
    snake_rules rules = snake_mode_rules(SNAKE_CAMPAIGN);
    if (listed->goal > 0)
        rules.goal = listed->goal;
    snake_rules_apply_map(&rules, opened.map);
    listed->goal = rules.goal;
    listed->board = snake_map_id(opened.map);
    level_close(&opened);
    return true;
}

/* Adds a level, whose map is not read yet. */
static bool add(pack *levels, index_line line, problem *why)
{
    pack_level listed = {.goal = line.goal, .par = line.par};
    if (levels->count == PACK_MAX_LEVELS)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, levels->path, "a pack may have at most %d levels",
                          PACK_MAX_LEVELS);
    snprintf(listed.file, sizeof listed.file, "%.*s", SPREAD(line.name));
    snake_text_copy(map_files_stem(listed.file), listed.name, sizeof listed.name);
    if (pack_find(levels, listed.name) >= 0) /* as with "a.csv" and "a.txt" */
        snake_text_copy(line.name, listed.name, sizeof listed.name);
    if (pack_find(levels, listed.name) >= 0)
        return PROBLEM(why, levels->path, "this pack has the level '%s' twice", listed.name);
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
    for (index_line line; level_index_next(&reader, &line);) {
        if (!line.valid) {
            error = (snake_error){reader.line, 0, "write a level as 'NAME' or 'NAME = GOAL PAR'"};
            problem_locate(why, path, &error);
            return false;
        }
        if (!add(levels, line, why))
            return false;
    }
    return true;
}

static bool add_from_index_file(pack *levels, const char *path, problem *why)
{
    file_text index;
    if (!file_read(path, INDEX_MAX_BYTES, &index, why))
        return false;
    const bool ok = add_from_index(levels, path, file_view(index), why);
    free(index.bytes);
    return ok;
}

static bool add_every_file(pack *levels, problem *why)
{
    file_list files;
    bool ok = map_files_list(levels->path, &files, why);
    for (int32_t i = 0; ok && i < files.count; i++)
        ok = add(levels, (index_line){.name = snake_text_of(files.names[i])}, why);
    file_list_free(&files);
    return ok;
}

/* Reads every map. Unless an index has listed it, a file that neither is a map nor is named as one
 * is left out. */
static bool describe_all(pack *levels, bool indexed, problem *why)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < levels->count; i++) {
        pack_level *listed = &levels->levels[i];
        if (!describe(levels, listed, why))
            return false;
        if (indexed || !listed->broken || map_files_naming(listed->file) == NAMED_AS_MAP)
            levels->levels[kept++] = *listed;
    }
    levels->count = kept;
    return true;
}

/* False, with the first level's fault, if none can be played. */
static bool check_playable(const pack *levels, problem *why)
{
    level opened;
    for (int32_t i = 0; i < levels->count; i++)
        if (!levels->levels[i].broken)
            return true;
    if (levels->count == 0)
        return PROBLEM(why, levels->path, "this folder has no maps");
    const bool mended = pack_open_level(levels, 0, &opened, why);
    level_close(&opened);
    return mended;
}

static bool read_levels(pack *levels, problem *why)
{
    char index[PATH_SIZE];
    if (levels->origin == LEVEL_BUILTIN)
        return add_from_index(levels, INDEX_FILE, builtin_campaign_index(), why) &&
               describe_all(levels, true, why);
    if (!file_join(index, levels->path, INDEX_FILE, why))
        return false;
    const bool indexed = file_is_regular(index);
    const bool listed =
        indexed ? add_from_index_file(levels, index, why) : add_every_file(levels, why);
    return listed && describe_all(levels, indexed, why) && check_playable(levels, why);
}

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
    if (!locate(opened, name, scope, why) || !read_levels(opened, why)) {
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
