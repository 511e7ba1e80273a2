#include "store/drafts/drafts.h"

#include "store/files/header.h"
#include "store/files/xdg.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Without a home, drafts go in the current folder, under names that begin like this. */
#define HOMELESS_START "snake-recovered"
#define HEADER_KIND "snake-draft" /* its words are the source's hash, name and path */

enum {
    MOST_DRAFT_BYTES = 2 * SNAKE_MAX_MAP_BYTES, /* a draft may be too large to be saved as a map */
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
    char folder[PATH_SIZE];
    char real_folder[PATH_SIZE];
    problem ignored;
    if (realpath(path, real))
        return;
    snprintf(folder, sizeof folder, "%.*s.", file_folder_length(path), path);
    if (!realpath(folder, real_folder) ||
        !file_join(real, real_folder, file_name_of(path), &ignored))
        snprintf(real, PATH_SIZE, "%s", path);
}

/* ---- One draft ---- */

bool drafts_claim(file_claim *claim, const draft *kept, problem *why)
{
    char path[PATH_SIZE];
    if (!path_of(path, kept->file, why))
        return false;
    if (!claim_take(claim, path, why))
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL, "another editor is working on this draft");
    return true;
}

bool drafts_discard(const draft *kept, problem *why)
{
    file_claim claim;
    return drafts_claim(&claim, kept, why) && claim_remove(&claim, why);
}

/* The id is random, so the first name is all but certain to be free. */
static bool claim_new(file_claim *claim, uint64_t id, const char *name, problem *why)
{
    char path[PATH_SIZE];
    char start[NAME_PART_SIZE] = "";
    file_name_append(start, sizeof start, snake_text_of(find_folder(path) ? name : HOMELESS_START));
    for (;; id++) {
        char file[LEVEL_NAME_SIZE];
        snprintf(file, sizeof file, "%s-%016" PRIx64 ".txt", start[0] ? start : "new", id);
        if (!path_of(path, file, why))
            return false;
        if (!file_exists(path) && claim_take(claim, path, why))
            return true;
    }
}

bool drafts_write(file_claim *claim, uint64_t id, const draft_source *source, const snake_map *map,
                  problem *why)
{
    char hash[24];
    char path[PATH_SIZE] = "";
    char header[HEADER_SIZE];
    if (!claim->taken && !claim_new(claim, id, source->name, why))
        return false;
    snprintf(hash, sizeof hash, "%" PRIu64, source->file_hash);
    if (source->path[0])
        resolve(path, source->path);
    header_format(header, HEADER_KIND, (const char *[]){hash, source->name, path, NULL});

    file_text text;
    text.bytes = snake_map_format(map, &text.size);
    if (!text.bytes)
        return PROBLEM_MEMORY(why);
    const bool written = file_store_after(claim->path, header, file_view(text), why);
    snake_free(text.bytes);
    return written;
}

snake_map *drafts_read(const draft *kept, size_t *text_size, problem *why)
{
    char path[PATH_SIZE];
    file_text file;
    if (!path_of(path, kept->file, why) || !file_read(path, MOST_DRAFT_BYTES, &file, why))
        return NULL;
    snake_text text = file_view(file);
    file_header unused;
    snake_error error;
    const bool has_header = header_take(&text, HEADER_KIND, &unused);
    snake_map *map = snake_map_parse_draft(text.at, text.size, &error);
    *text_size = text.size;
    free(file.bytes);
    if (!map) {
        if (has_header && error.line > 0)
            error.line++;
        problem_locate(why, path, &error);
    }
    return map;
}

/* ---- Listing ---- */

/* One that cannot be read is still listed. */
static void describe(draft *found, const unclaimed_file *file, const draft_source *of)
{
    char path[PATH_SIZE];
    file_header header;
    problem ignored;
    draft_source *source = &found->source;
    snprintf(found->file, sizeof found->file, "%s", file->name);
    found->kept_at = file->changed_at;
    if (path_of(path, file->name, &ignored) && header_read(path, HEADER_KIND, &header) &&
        snake_text_number(snake_text_of(header.words[0]), UINT64_MAX, &source->file_hash)) {
        snprintf(source->name, sizeof source->name, "%.*s", LEVEL_NAME_SIZE - 1, header.words[1]);
        snprintf(source->path, sizeof source->path, "%s", header.words[2]);
    } else {
        drafts_guess_source(found, of && of->path[0] ? of->path : NULL);
    }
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

static bool is_draft(const char *name)
{
    return fnmatch("*.txt", name, 0) == 0;
}

static bool is_homeless_draft(const char *name)
{
    return fnmatch(HOMELESS_START "*.txt", name, 0) == 0;
}

bool drafts_list(draft_list *list, const draft_source *of, problem *why)
{
    char folder[PATH_SIZE];
    unclaimed_files found;
    *list = (draft_list){0};
    const bool has_home = find_folder(folder);
    if (!unclaimed_list(&found, folder, has_home ? is_draft : is_homeless_draft, INT32_MAX, why))
        return false;
    list->drafts = calloc((size_t)found.count + 1, sizeof *list->drafts);
    for (int32_t i = 0; list->drafts && i < found.count; i++) {
        draft *next = &list->drafts[list->count];
        describe(next, &found.files[i], of);
        if (!of || belongs_to(&next->source, of))
            list->count++;
    }
    free(found.files);
    return list->drafts || PROBLEM_MEMORY(why);
}

void draft_list_free(draft_list *list)
{
    free(list->drafts);
    *list = (draft_list){0};
}
