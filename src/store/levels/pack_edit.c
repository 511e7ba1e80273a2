#include "store/levels/pack_edit.h"

#include "base/fields.h"
#include "store/levels/map_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEW_INDEX_OPENING                                                                          \
    "; The pack is these levels, in this order: NAME, or NAME = GOAL PAR.\n"                       \
    "; A goal of 0 leaves it to the map.\n"

typedef struct {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    file_text text; /* for free(); none until it is read */
} index_file;

/* ---- Finding a level's line ---- */

static bool locate_index(index_file *index, const char *map_path, problem *why)
{
    *index = (index_file){.folder = "./"};
    if (file_folder_length(map_path) > 0)
        snprintf(index->folder, PATH_SIZE, "%.*s", file_folder_length(map_path), map_path);
    if (snprintf(index->path, PATH_SIZE, "%s" PACK_INDEX_FILE, index->folder) >= PATH_SIZE)
        return PROBLEM(why, map_path, "this path is too long");
    return true;
}

static bool read_index(index_file *index, problem *why)
{
    return file_read(index->path, PACK_INDEX_MAX_BYTES, &index->text, why);
}

/* A file goes by its name without the extension, if that leads to this very file. */
static snake_text name_in_index(const index_file *index, const char *file)
{
    char stem[LEVEL_NAME_SIZE];
    char found[PATH_SIZE];
    snprintf(stem, sizeof stem, "%.*s", SPREAD(map_files_stem(file)));
    if (map_files_find_in(found, index->folder, stem) && strcmp(file_name_of(found), file) == 0)
        return map_files_stem(file);
    return snake_text_of(file);
}

static bool find_line(const index_file *index, const char *map_path, index_line *line, problem *why)
{
    const char *file = file_name_of(map_path);
    const snake_text name = name_in_index(index, file);
    for (snake_reader lines = file_lines(file_view(index->text)); pack_index_next(&lines, line);)
        if (line->is_valid &&
            (fields_equal(line->name, name) || fields_equal(line->name, snake_text_of(file))))
            return true;
    return PROBLEM_AS(why, PROBLEM_MISSING, index->path, "the pack does not list %s", file);
}

bool pack_find_entry(const char *map_path, pack_entry *entry)
{
    index_file index;
    index_line line;
    problem ignored;
    *entry = (pack_entry){0};
    if (!file_is_regular(map_path) || !locate_index(&index, map_path, &ignored))
        return false;
    if (!file_is_regular(index.path))
        return pack_is_known(index.folder);
    const bool is_listed =
        read_index(&index, &ignored) && find_line(&index, map_path, &line, &ignored);
    if (is_listed)
        *entry = line.entry;
    free(index.text.bytes);
    return is_listed;
}

/* ---- Writing ---- */

/* Whether a line with this name would be read back as it. */
static bool can_be_listed(snake_text name)
{
    snake_reader reader = file_lines(name);
    index_line line;
    return pack_index_next(&reader, &line) && line.is_valid && fields_equal(line.name, name);
}

/* Lists the levels of a pack that has no index, as it plays them. */
static bool create_index(const index_file *index, problem *why)
{
    snake_text parts[1 + 2 * PACK_MAX_LEVELS] = {snake_text_of(NEW_INDEX_OPENING)};
    int32_t count = 1;
    pack levels;
    bool ok = pack_open(&levels, index->folder, LEVELS_ANYWHERE, why);
    for (int32_t i = 0; ok && i < levels.count; i++) {
        const snake_text name = name_in_index(index, levels.levels[i].file);
        parts[count++] = name;
        parts[count++] = snake_text_of("\n");
        if (!can_be_listed(name))
            ok = PROBLEM(why, NULL, "first rename '%s', without '=', ';' or '#'",
                         levels.levels[i].file);
    }
    ok = ok && file_store_parts(index->path, parts, count, why);
    pack_close(&levels);
    return ok;
}

static bool open_index(index_file *index, const char *map_path, problem *why)
{
    return locate_index(index, map_path, why) &&
           (file_exists(index->path) || create_index(index, why)) && read_index(index, why);
}

/* The parts of the index round some that lie in it. */
static snake_text before(const index_file *index, snake_text part)
{
    return (snake_text){index->text.bytes, (size_t)(part.at - index->text.bytes)};
}

static snake_text between(snake_text upper, snake_text lower)
{
    return (snake_text){upper.at + upper.size, (size_t)(lower.at - upper.at) - upper.size};
}

static snake_text after(const index_file *index, snake_text part)
{
    return between(part, (snake_text){index->text.bytes + index->text.size, 0});
}

static bool append_name(const index_file *index, snake_text name, problem *why)
{
    const snake_text old = file_view(index->text);
    const char *line_end = memchr(old.at, '\r', old.size) ? "\r\n" : "\n";
    const bool ends_in_mid_line = old.size > 0 && !strchr("\r\n", old.at[old.size - 1]);
    const snake_text parts[] = {old, snake_text_of(ends_in_mid_line ? line_end : ""), name,
                                snake_text_of(line_end)};
    if (!can_be_listed(name))
        return PROBLEM(why, index->path,
                       "the map is saved, but its name cannot be listed in this index");
    return file_store_parts(index->path, parts, COUNT(parts), why);
}

bool pack_list_new_level(const char *map_path, problem *why)
{
    index_file index;
    index_line line;
    if (!locate_index(&index, map_path, why) || !file_is_regular(index.path) ||
        file_is_same(index.path, map_path))
        return true;
    const bool ok = read_index(&index, why) &&
                    (find_line(&index, map_path, &line, why) ||
                     append_name(&index, name_in_index(&index, file_name_of(map_path)), why));
    free(index.text.bytes);
    return ok;
}

static bool write_par(const index_file *index, const index_line *line, int32_t par, problem *why)
{
    char numbers[32];
    snprintf(numbers, sizeof numbers, " = %d %d", (int)line->entry.goal, (int)par);
    const snake_text parts[] = {before(index, line->name), line->name, snake_text_of(numbers),
                                after(index, line->stated)};
    return file_store_parts(index->path, parts, COUNT(parts), why);
}

bool pack_set_par(const char *map_path, int32_t par, problem *why)
{
    index_file index;
    index_line line;
    const bool ok = open_index(&index, map_path, why) && find_line(&index, map_path, &line, why) &&
                    write_par(&index, &line, par, why);
    free(index.text.bytes);
    return ok;
}

static bool write_swapped(const index_file *index, snake_text one, snake_text other, problem *why)
{
    if (one.at == other.at)
        return true;
    const snake_text upper = one.at < other.at ? one : other;
    const snake_text lower = one.at < other.at ? other : one;
    const snake_text parts[] = {before(index, upper), lower, between(upper, lower), upper,
                                after(index, lower)};
    return file_store_parts(index->path, parts, COUNT(parts), why);
}

bool pack_swap_levels(const char *map_path, const char *other_path, problem *why)
{
    index_file index;
    index_line one;
    index_line other;
    const bool ok = open_index(&index, map_path, why) && find_line(&index, map_path, &one, why) &&
                    find_line(&index, other_path, &other, why) &&
                    write_swapped(&index, one.whole, other.whole, why);
    free(index.text.bytes);
    return ok;
}
