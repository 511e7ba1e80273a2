#include "store/drafts/drafts.h"

#include "base/array.h"
#include "base/numbers.h"
#include "store/drafts/draft_head.h"
#include "store/files/lock.h"
#include "store/files/xdg.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Without a home, drafts go in the current folder, under names that begin like this. */
#define HOMELESS_START "snake-recovered"

enum {
    MOST_DRAFT_BYTES = 2 * SNAKE_MAX_MAP_BYTES, /* a draft may be too large to be saved as a map */
    LOCK_PATIENCE_MS = 40, /* to outlast another process that is only looking */
    NAME_PART_SIZE = 48
};

/* ---- Paths ---- */

/* Returns false if there is no home, and the folder is the current one. */
static bool find_folder(char folder[PATH_SIZE])
{
    problem ignored;
    if (xdg_path(folder, &ignored, XDG_STATE, "recovered"))
        return true;
    snprintf(folder, PATH_SIZE, ".");
    return false;
}

static bool path_of(char path[PATH_SIZE], const char *file, problem *why)
{
    char folder[PATH_SIZE];
    find_folder(folder);
    return file_join(path, folder, file, why);
}

/* The absolute path without links or dots. The file itself need not exist. */
static void resolve(char real[PATH_SIZE], const char *path)
{
    char full[PATH_SIZE];
    char folder[PATH_SIZE];
    char real_folder[PATH_SIZE];
    problem ignored;
    if (realpath(path, real))
        return;
    /* A relative path gets "./", so that a folder that is really called "~" is not the home. */
    if (!file_join(folder, path[0] == '/' ? "" : ".", path, &ignored) ||
        !file_full_path(full, folder, &ignored))
        snprintf(full, sizeof full, "%s", path);
    const char *name = file_name_of(full);
    snprintf(folder, sizeof folder, "%.*s", (int)(name - full), full);
    if (!realpath(folder, real_folder) || !file_join(real, real_folder, name, &ignored))
        memcpy(real, full, PATH_SIZE);
}

/* ---- Holding ---- */

static void name_lock(char lock_path[PATH_SIZE + 8], const char *path)
{
    const char *name = file_name_of(path);
    snprintf(lock_path, PATH_SIZE + 8, "%.*s.%s.lock", (int)(name - path), path, name);
}

static bool hold_file(file_claim *claim, const char *file, int32_t patience_ms, problem *why)
{
    char lock_path[PATH_SIZE + 8];
    if (!path_of(claim->path, file, why))
        return false;
    name_lock(lock_path, claim->path);
    claim->lock = lock_take(lock_path, patience_ms, why);
    /* Where there can be no lock, a draft without one is better than none. */
    claim->taken = claim->lock >= 0 || why->code != PROBLEM_BUSY;
    if (!claim->taken)
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL, "another editor is working on this draft");
    return true;
}

bool drafts_claim(file_claim *claim, const draft *kept, problem *why)
{
    return hold_file(claim, kept->file, LOCK_PATIENCE_MS, why);
}

void drafts_release(file_claim *claim)
{
    if (claim->taken && claim->lock >= 0) {
        char lock_path[PATH_SIZE + 8];
        problem ignored;
        name_lock(lock_path, claim->path);
        file_remove(lock_path, &ignored);
        lock_release(claim->lock);
    }
    claim->taken = false;
}

bool drafts_remove(file_claim *claim, problem *why)
{
    const bool removed = !claim->taken || file_remove(claim->path, why);
    drafts_release(claim);
    return removed;
}

bool drafts_discard(const draft *kept, problem *why)
{
    file_claim claim;
    return drafts_claim(&claim, kept, why) && drafts_remove(&claim, why);
}

/* ---- Writing and reading ---- */

/* The id is random, so the first name is all but certain to be free. */
static bool hold_new(file_claim *claim, uint64_t id, const char *name, problem *why)
{
    char folder[PATH_SIZE];
    char start[NAME_PART_SIZE] = "";
    file_name_append(start, sizeof start,
                     snake_text_of(find_folder(folder) ? name : HOMELESS_START));
    for (;; id++) {
        char file[LEVEL_NAME_SIZE];
        snprintf(file, sizeof file, "%s-%016" PRIx64 ".txt", start[0] ? start : "new", id);
        if (!hold_file(claim, file, 0, why) && why->code != PROBLEM_BUSY)
            return false;
        if (claim->taken && !file_exists(claim->path))
            return true;
        drafts_release(claim);
    }
}

bool drafts_write(file_claim *claim, uint64_t id, const draft_source *source, const snake_map *map,
                  problem *why)
{
    if (!claim->taken && !hold_new(claim, id, source->name, why))
        return false;
    char head[DRAFT_HEAD_SIZE];
    draft_source resolved = *source;
    if (source->path[0])
        resolve(resolved.path, source->path);
    draft_head_format(head, &resolved);

    size_t size = 0;
    char *map_text = snake_map_format(map, &size);
    size += strlen(head);
    char *text = map_text ? malloc(size + 1) : NULL;
    if (text)
        snprintf(text, size + 1, "%s%s", head, map_text);
    snake_free(map_text);
    if (!text)
        return PROBLEM_MEMORY(why);
    const bool written = file_store(claim->path, (snake_text){text, size}, why);
    free(text);
    return written;
}

snake_map *drafts_read(const draft *kept, size_t *text_size, problem *why)
{
    char path[PATH_SIZE];
    file_text file;
    if (!path_of(path, kept->file, why) || !file_read(path, MOST_DRAFT_BYTES, &file, why))
        return NULL;
    snake_text text = file_view(file);
    draft_source unused;
    snake_error error;
    const bool has_head = draft_head_take(&text, &unused);
    snake_map *map = snake_map_parse_draft(text.at, text.size, &error);
    *text_size = text.size;
    free(file.bytes);
    if (!map) {
        if (has_head && error.line > 0)
            error.line++;
        problem_locate(why, path, &error);
    }
    return map;
}

/* ---- Listing ---- */

/* False if the file is no draft. One that cannot be read is still listed. */
static bool describe(draft *found, const char *file, const draft_source *of)
{
    char path[PATH_SIZE];
    problem ignored;
    const char *ending = strrchr(file, '.');
    if (!ending || strcmp(ending, ".txt") != 0 || !path_of(path, file, &ignored) ||
        !file_is_regular(path))
        return false;
    snprintf(found->file, sizeof found->file, "%s", file);
    found->kept_at = file_changed_at(path);

    file_text ends = {0};
    file_read_ends(path, DRAFT_HEAD_SIZE, &ends, &ignored);
    snake_text text = file_view(ends);
    if (!draft_head_take(&text, &found->source))
        draft_head_guess(found, of && of->path[0] ? of->path : NULL);
    free(ends.bytes);
    return true;
}

static bool belongs_to(const draft_source *kept, const draft_source *map)
{
    if (!kept->path[0] && !map->path[0])
        return strcmp(kept->name, map->name) == 0;
    if (!kept->path[0] || !map->path[0])
        return false;
    if (file_exists(kept->path))
        return file_is_same(kept->path, map->path);
    if (kept->file_hash != DRAFT_NO_FILE && kept->file_hash == map->file_hash)
        return true; /* the file has been moved */
    char kept_real[PATH_SIZE];
    char map_real[PATH_SIZE];
    resolve(kept_real, kept->path);
    resolve(map_real, map->path);
    return strcmp(kept_real, map_real) == 0;
}

static bool is_held(const draft *kept)
{
    file_claim claim = {0};
    problem ignored;
    const bool is_free = hold_file(&claim, kept->file, 0, &ignored);
    drafts_release(&claim);
    return !is_free;
}

static int compare_newest_first(const void *a, const void *b)
{
    const draft *one = a;
    const draft *other = b;
    const int order = compare_numbers(other->kept_at, one->kept_at);
    return order != 0 ? order : strcmp(one->file, other->file);
}

bool drafts_list(draft_list *list, const draft_source *of, problem *why)
{
    char folder[PATH_SIZE];
    file_list files;
    *list = (draft_list){0};
    const char *start = find_folder(folder) ? "" : HOMELESS_START;
    if (!file_list_read(folder, &files, why))
        return false;
    bool ok = true;
    for (int32_t i = 0; ok && i < files.count; i++) {
        draft found;
        if (strncmp(files.names[i], start, strlen(start)) != 0 ||
            !describe(&found, files.names[i], of) || (of && !belongs_to(&found.source, of)) ||
            is_held(&found))
            continue;
        draft *grown = array_grow(list->drafts, list->count, sizeof *grown);
        if (grown) {
            list->drafts = grown;
            grown[list->count++] = found;
        } else {
            ok = PROBLEM_MEMORY(why);
        }
    }
    file_list_free(&files);
    if (list->count > 1)
        qsort(list->drafts, (size_t)list->count, sizeof *list->drafts, compare_newest_first);
    return ok;
}

void draft_list_free(draft_list *list)
{
    free(list->drafts);
    *list = (draft_list){0};
}
