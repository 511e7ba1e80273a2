#include "store/drafts/draft_source.h"

#include "base/numbers.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 1000 };

static void set_place(draft_source *source, const char *name, const char *path)
{
    snake_text_copy(snake_text_of(name), source->name, sizeof source->name);
    snprintf(source->path, sizeof source->path, "%s", path);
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
    opened->source.file_hash = draft_source_hash(file_view(bytes));
    opened->bytes = bytes;
    return true;
}

bool draft_source_open(opened_source *opened, const char *name, level_scope scope, problem *why)
{
    *opened = (opened_source){0};
    level found = {0};
    const bool is_playable = level_open(&found, name, scope, why);
    if (file_is_regular(found.path) && (is_playable || why->code == PROBLEM_INVALID)) {
        level_close(&found);
        const char *shown_name = is_playable ? found.name : file_name_of(found.path);
        return open_file(opened, shown_name, found.path, why);
    }
    if (is_playable) { /* built in, or from a pipe: there is no file to write back to */
        set_place(&opened->source, found.name, "");
        opened->map = found.map;
        return true;
    }
    if (scope == LEVELS_ANYWHERE && why->code == PROBLEM_MISSING)
        return open_missing(opened, name, why);
    return false;
}

/* ---- Looking ---- */

uint64_t draft_source_hash(snake_text file)
{
    return file.size > 0 ? file_hash(file) : DRAFT_NO_FILE;
}

bool draft_source_has_changed(const draft_source *source)
{
    file_text file;
    problem ignored;
    if (!file_is_regular(source->path))
        return false;
    if (!file_read(source->path, SNAKE_MAX_MAP_BYTES, &file, &ignored))
        return true;
    const uint64_t hash = draft_source_hash(file_view(file));
    free(file.bytes);
    return hash != DRAFT_NO_FILE && hash != source->file_hash;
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
    const char *own = source->name;
    const char *start = strncmp(own, "my-", 3) == 0 ? "" : "my-";
    const int stem = min_of((int32_t)strcspn(own, "."), LEVEL_NAME_SIZE / 2);
    char path[PATH_SIZE];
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

static bool save_as_level(draft_source *source, const char *name, snake_text text, problem *why)
{
    char path[PATH_SIZE];
    if (!levels_new_path(path, name, why))
        return false;
    if (ends_in_csv(source->path))
        memcpy(strrchr(path, '.'), ".csv", sizeof ".csv"); /* in place of ".txt" */
    if (!xdg_make_folders(path, why) || !file_create(path, text, why))
        return false;
    set_place(source, name, path);
    return true;
}

static bool save_as_file(draft_source *source, const char *typed, snake_text text, problem *why)
{
    char path[PATH_SIZE];
    if (!file_full_path(path, typed, why))
        return false;
    if (file_exists(path))
        return PROBLEM_AS(why, PROBLEM_EXISTS, path, "there is already a file of that name");
    if (!file_create(path, text, why))
        return false;
    set_place(source, file_name_of(path), path);
    return true;
}

bool draft_source_save(draft_source *source, save_place place, const char *name, snake_text text,
                       problem *why)
{
    bool saved = false;
    if (place == SAVE_AS_LEVEL)
        saved = save_as_level(source, name, text, why);
    else if (place == SAVE_AS_FILE)
        saved = save_as_file(source, name, text, why);
    else
        saved = file_replace(source->path, text, why);
    if (saved)
        source->file_hash = draft_source_hash(text);
    return saved;
}
