#include "store/levels/pack.h"

#include "base/array.h"
#include "base/fields.h"
#include "base/numbers.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <string.h>

#define INDEX_FILE "campaign"

enum { INDEX_MAX_BYTES = 1 << 20, LOOKED_AT_BYTES = 4096 };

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
    rules.goal = listed->goal;
    snake_rules_apply_map(&rules, opened.map);
    memcpy(listed->title, opened.title, sizeof listed->title);
    listed->goal = rules.goal;
    listed->twist = (snake_twist)rules.twist;
    listed->board = snake_map_id(opened.map);
    level_close(&opened);
    return true;
}

/* ---- The index ----
 *
 * It lists levels in order, one to a line: "NAME", "NAME = GOAL" or "NAME = GOAL PAR". A remark
 * begins with ';' or '#'. */

typedef struct {
    snake_text name;
    int32_t goal, par; /* 0 if left out */
    bool valid;
} index_line;

/* Takes a number off the front of `rest`, unless that is empty. */
static bool take_number(snake_text *rest, int32_t *number)
{
    const snake_text text = snake_text_trim(*rest);
    size_t size = 0;
    while (size < text.size && text.at[size] != ' ' && text.at[size] != '\t')
        size++;
    *rest = (snake_text){text.at + size, text.size - size};
    return size == 0 || fields_count((snake_text){text.at, size}, number);
}

static index_line parse_line(snake_text rest)
{
    index_line line = {.name = snake_text_trim(fields_take(&rest, '='))};
    const bool is_plain_name =
        line.name.size > 0 && line.name.at[0] != '.' && !memchr(line.name.at, '/', line.name.size);
    line.valid = is_plain_name && take_number(&rest, &line.goal) && take_number(&rest, &line.par) &&
                 snake_text_trim(rest).size == 0;
    return line;
}

/* Reads the next line that is neither blank nor a remark. False at the end. */
static bool next_in_index(snake_reader *reader, index_line *line)
{
    for (snake_text text; snake_reader_next(reader, &text);) {
        text = snake_text_trim(text);
        if (text.size > 0 && text.at[0] != ';' && text.at[0] != '#') {
            *line = parse_line(snake_text_uncomment(text));
            return true;
        }
    }
    return false;
}

/* ---- Which levels a pack has ---- */

/* Adds a level, whose map is not read yet. */
static bool add(pack *levels, index_line line, problem *why)
{
    pack_level listed = {.goal = line.goal > 0 ? line.goal : snake_mode_rules(SNAKE_CAMPAIGN).goal,
                         .par = line.par};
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
    for (index_line line; next_in_index(&reader, &line);) {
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
        return add_from_index(levels, INDEX_FILE, levels_campaign_index(), why) &&
               read_first_levels(levels, true, why);
    if (!file_join(path, levels->path, INDEX_FILE, why))
        return false;
    if (!file_is_regular(path))
        return add_every_file(levels, why) && read_first_levels(levels, false, why);
    const bool listed = file_read(path, INDEX_MAX_BYTES, &index, why) &&
                        add_from_index(levels, path, file_view(index), why);
    free(index.bytes);
    return listed && read_first_levels(levels, true, why);
}

bool pack_list_new_level(const char *map_path, problem *why)
{
    char path[PATH_SIZE + sizeof INDEX_FILE];
    char line[LEVEL_NAME_SIZE + 2];
    file_text index;
    const char *file = file_name_of(map_path);
    snprintf(path, sizeof path, "%.*s" INDEX_FILE, file_folder_length(map_path), map_path);
    if (!file_is_regular(path) || file_is_same(path, map_path))
        return true;
    if (file[0] == '.' || strpbrk(file, LEVEL_UNFIT_FOR_INDEX))
        return PROBLEM(why, path, "the map is saved, but its name cannot be listed in this index");
    if (!file_read(path, INDEX_MAX_BYTES, &index, why))
        return false;
    bool is_listed = false;
    snake_reader lines = file_lines(file_view(index));
    for (index_line listed; !is_listed && next_in_index(&lines, &listed);)
        is_listed =
            fields_equal(listed.name, map_files_stem(file)) || snake_text_is(listed.name, file);
    const bool ends_in_mid_line = index.size > 0 && index.bytes[index.size - 1] != '\n';
    snprintf(line, sizeof line, "%s%.*s\n", ends_in_mid_line ? "\n" : "",
             SPREAD(map_files_stem(file)));
    free(index.bytes);
    return is_listed || file_append(path, snake_text_of(line), why);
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
