#include "store/drafts/draft_source.h"

#include "base/numbers.h"
#include "store/files/xdg.h"
#include "store/levels/map_files.h"
#include "store/levels/pack_edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 1000 };

static void set_place(draft_source *source, const char *name, const char *path)
{
    snake_text_copy(snake_text_of(name), source->name, sizeof source->name);
    snprintf(source->path, sizeof source->path, "%s", path);
}

static uint64_t hash_of(snake_text file)
{
    return file.size > 0 ? file_hash(file) : DRAFT_NO_FILE;
}

/* ---- Opening ---- */

static bool open_missing(opened_source *opened, const char *path, problem *why)
{
    set_place(&opened->source, file_name_of(path), path);
    return file_check_writable(path, why);
}

/* Reads the file itself, so that the map and the bytes agree, and so that a map which the game
 * refuses can be mended. */
static bool open_file(opened_source *opened, const char *name, const char *path, problem *why)
{
    file_text bytes;
    if (!file_read(path, SNAKE_MAX_MAP_BYTES, &bytes, why))
        return false;
    if (bytes.size == 0) { /* as `touch` leaves it */
        free(bytes.bytes);
        return open_missing(opened, path, why);
    }
    snake_error error;
    opened->map = snake_map_parse_draft(bytes.bytes, bytes.size, &error);
    if (!opened->map) {
        free(bytes.bytes);
        problem_locate(why, path, &error);
        return false;
    }
    set_place(&opened->source, name, path);
    opened->source.file_hash = hash_of(file_view(bytes));
    opened->bytes = bytes;
    return true;
}

bool draft_source_open(opened_source *opened, const char *name, level_scope scope, problem *why)
{
    *opened = (opened_source){0};
    level found = {0};
    const bool is_playable = level_open(&found, name, scope, why);
    const bool may_be_mended =
        !is_playable && why->code == PROBLEM_INVALID && !map_files_is_archive(found.path);
    if (file_is_regular(found.path) && (is_playable || may_be_mended)) {
        level_close(&found);
        const char *shown_name = is_playable ? found.name : file_name_of(found.path);
        if (found.origin != LEVEL_BY_PATH && strchr(name, '/'))
            shown_name = name; /* with its pack */
        return open_file(opened, shown_name, found.path, why);
    }
    if (is_playable) { /* built in, or from a pipe: there is no file to write back to */
        set_place(&opened->source, found.name, "");
        opened->map = found.map;
        return true;
    }
    if (scope == LEVELS_BUILTIN || why->code != PROBLEM_MISSING)
        return false;
    if (scope == LEVELS_ANYWHERE && open_missing(opened, name, why))
        return true;
    /* It leads into a folder that is not here, so it may be a new level of a pack. */
    problem ignored;
    if (why->code != PROBLEM_MISSING || !strchr(name, '/') || draft_source_is_file_name(name) ||
        !levels_new_path(found.path, name, &ignored))
        return false;
    set_place(&opened->source, name, found.path);
    return true;
}

/* ---- Looking ---- */

uint64_t draft_source_hash_file(const char *path)
{
    const file_text file = file_read_start(path, SNAKE_MAX_MAP_BYTES + 1);
    const uint64_t hash = hash_of(file_view(file));
    free(file.bytes);
    return hash;
}

bool draft_source_has_changed(const draft_source *source)
{
    return file_size(source->path) > 0 && draft_source_hash_file(source->path) != source->file_hash;
}

bool draft_source_is_builtin(const draft_source *source)
{
    return !source->path[0] && level_exists(source->name, LEVELS_BUILTIN);
}

bool draft_source_is_read_only(const draft_source *source)
{
    problem why;
    return source->path[0] && !file_check_writable(source->path, &why) &&
           why.code == PROBLEM_DENIED;
}

bool draft_source_is_missing(const draft_source *source)
{
    return source->path[0] && !file_exists(source->path);
}

/* ---- Saving ---- */

void draft_source_suggest_name(const draft_source *source, char name[LEVEL_NAME_SIZE])
{
    char path[PATH_SIZE];
    const char *own = source->name;
    const bool is_in_own_pack =
        strchr(own, '/') && map_files_find_level(path, own) == XDG_USERS_PLACE;
    const char *start = is_in_own_pack || strncmp(own, "my-", 3) == 0 ? "" : "my-";
    const int stem = min_of((int32_t)strcspn(own, "."), LEVEL_NAME_SIZE / 2);
    problem why;
    snprintf(name, LEVEL_NAME_SIZE, "%s%.*s", start, stem, own);
    for (int copy = 2; copy < MOST_COPIES; copy++) {
        if (levels_new_path(path, name, &why) || why.code != PROBLEM_EXISTS)
            return;
        snprintf(name, LEVEL_NAME_SIZE, "%s%.*s-%d", start, stem, own, copy);
    }
}

static bool ends_in_csv(const char *path)
{
    const char *dot = strrchr(file_name_of(path), '.');
    return dot && snake_text_is(snake_text_of(dot), ".csv");
}

static bool create(draft_source *source, const char *name, const char *path, snake_text text,
                   problem *why)
{
    if (!file_create(path, text, why))
        return false;
    set_place(source, name, path);
    source->file_hash = hash_of(text);
    return pack_list_new_level(path, why);
}

bool draft_source_is_file_name(const char *name)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)strcspn(name, "/"), name);
    if (strchr(name, '.') || name[0] == '/' || strcmp(folder, "~") == 0)
        return true;
    return strchr(name, '/') && file_is_folder(folder);
}

bool draft_source_save(draft_source *source, save_place place, const char *name, snake_text text,
                       problem *why)
{
    char path[PATH_SIZE];
    if (place == SAVE_AS_FILE)
        return file_full_path(path, name, why) &&
               create(source, file_name_of(path), path, text, why);
    if (place == SAVE_AS_LEVEL) {
        if (!levels_new_path(path, name, why) || !xdg_make_folders(path, why))
            return false;
        if (ends_in_csv(source->path))
            memcpy(strrchr(path, '.'), ".csv", sizeof ".csv"); /* in place of ".txt" */
        return create(source, name, path, text, why);
    }
    const bool is_new = draft_source_is_missing(source);
    const bool is_new_level = is_new && strchr(source->name, '/'); /* its pack may be new too */
    file_clear_temporaries(source->path);
    if ((is_new_level && !xdg_make_folders(source->path, why)) ||
        !file_replace(source->path, text, why))
        return false;
    source->file_hash = hash_of(text);
    return !is_new || pack_list_new_level(source->path, why);
}
