#include "ui/editor/document.h"

#include "base/fields.h"
#include "base/numbers.h"
#include "store/xdg.h"
#include "ui/editor/shape.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 32, USUAL_HEIGHT = 22, MOST_COPIES = 1000 };

/* ---- Opening ---- */

/* Takes over `bytes`. Without memory for a copy, the map will just always count as changed. */
static void note_saved(document *work, file_text bytes)
{
    snake_map_free(work->saved_map);
    free(work->saved_bytes.bytes);
    work->saved_map = snake_map_copy(work->edits.map);
    work->saved_bytes = bytes;
    work->source.file_hash = drafts_hash(file_view(bytes));
    history_begin_step(&work->edits);
    work->has_saved_state = true;
    work->saved_state = history_state(&work->edits);
    work->kept_revision = work->edits.revision;
}

static void check_read_only(document *work)
{
    problem why;
    work->is_read_only = work->source.path[0] && !file_check_writable(work->source.path, &why) &&
                         why.code == PROBLEM_DENIED;
}

static void set_source(document *work, const char *name, const char *path)
{
    snake_text_copy(snake_text_of(name), work->source.name, sizeof work->source.name);
    snprintf(work->source.path, sizeof work->source.path, "%s", path);
    check_read_only(work);
}

static snake_map *new_walled_map(void)
{
    history blank = {.map = snake_map_new(USUAL_WIDTH, USUAL_HEIGHT)};
    snake_map *map = NULL;
    if (blank.map && shape_paint_border(&blank))
        map = snake_map_copy(blank.map);
    history_free(&blank);
    return map;
}

/* `path` is "" for a map that has no name yet. */
static bool open_new(document *work, const char *path, problem *why)
{
    if (path[0] && !file_check_writable(path, why))
        return false;
    snake_map *map = new_walled_map();
    if (!map)
        return PROBLEM_MEMORY(why);
    history_init(&work->edits, map, 0);
    set_source(work, file_name_of(path), path);
    note_saved(work, (file_text){0});
    return true;
}

/* Reads the file itself, so that the map and the bytes agree, and so that a map which the game
 * refuses can be mended. */
static bool open_file(document *work, const char *name, const char *path, problem *why)
{
    file_text bytes;
    if (!file_read(path, SNAKE_MAX_MAP_BYTES, &bytes, why))
        return false;
    if (bytes.size == 0) { /* as `touch` leaves it */
        free(bytes.bytes);
        return open_new(work, path, why);
    }
    snake_error error;
    snake_map *map = snake_map_parse_draft(bytes.bytes, bytes.size, &error);
    if (!map) {
        free(bytes.bytes);
        problem_locate(why, path, &error);
        return false;
    }
    history_init(&work->edits, map, bytes.size);
    set_source(work, name, path);
    note_saved(work, bytes);
    return true;
}

bool document_open(document *work, const char *name, level_scope scope, problem *why)
{
    *work = (document){0};
    if (!name)
        return open_new(work, "", why);
    level found = {0};
    const bool is_playable = level_open(&found, name, scope, why);
    if (file_is_regular(found.path) && (is_playable || why->code == PROBLEM_INVALID)) {
        level_close(&found);
        return open_file(work, is_playable ? found.name : file_name_of(found.path), found.path,
                         why);
    }
    if (!is_playable)
        return scope == LEVELS_ANYWHERE && why->code == PROBLEM_MISSING &&
               open_new(work, name, why);

    /* It is built in, or came through a pipe: there is no file to write back to. */
    history_init(&work->edits, found.map, 0);
    set_source(work, found.name, "");
    note_saved(work, (file_text){0});
    return true;
}

bool document_restore(document *work, const draft *kept, problem *why)
{
    assert(work->edits.revision == 0 && !work->draft.hold.held);
    if (!drafts_hold(&work->draft.hold, kept, why))
        return false;
    size_t text_size = 0;
    snake_map *map = drafts_read(kept, &text_size, why);
    if (!map) {
        drafts_release(&work->draft.hold);
        return false;
    }
    history_free(&work->edits);
    history_init(&work->edits, map, text_size);
    work->has_saved_state = false;
    /* If the file has changed since, the draft has not seen that, and saving must ask. */
    if (work->source.file_hash != kept->source.file_hash) {
        work->source.file_hash = kept->source.file_hash;
        snake_map_free(work->saved_map);
        work->saved_map = NULL;
    }
    return true;
}

bool document_open_draft(document *work, const draft *kept, problem *why)
{
    *work = (document){0};
    set_source(work, kept->source.name, kept->source.path);
    return document_restore(work, kept, why);
}

void document_close(document *work)
{
    keeper_finish(&work->draft);
    drafts_release(&work->draft.hold);
    history_free(&work->edits);
    snake_map_free(work->saved_map);
    free(work->saved_bytes.bytes);
}

/* ---- What it holds ---- */

const char *document_title(const document *work)
{
    return work->source.name[0] ? work->source.name : "new level";
}

bool document_is_edited(const document *work)
{
    return !work->has_saved_state || history_state(&work->edits) != work->saved_state;
}

/* The editor changes nothing of a map but its size, its cells and its keys. */
static bool is_same_map(const snake_map *map, const snake_map *other)
{
    const int32_t width = snake_map_width(map);
    const int32_t height = snake_map_height(map);
    if (!other || snake_map_width(other) != width || snake_map_height(other) != height)
        return false;
    for (snake_cell cell = 0; cell < width * height; cell++)
        if (snake_map_mark(map, cell) != snake_map_mark(other, cell))
            return false;
    for (int32_t i = 0; snake_map_key_name(i); i++)
        if (!fields_equal(snake_map_key(map, snake_map_key_name(i)),
                          snake_map_key(other, snake_map_key_name(i))))
            return false;
    return true;
}

bool document_is_changed(const document *work)
{
    return document_is_edited(work) && !is_same_map(work->edits.map, work->saved_map);
}

/* A map that is as it was read goes back as the very bytes that it came as. */
static file_text text_of(const document *work)
{
    const file_text saved = work->saved_bytes;
    file_text text = {0};
    if (saved.bytes && is_same_map(work->edits.map, work->saved_map)) {
        text = (file_text){malloc(saved.size), saved.size};
        if (text.bytes)
            memcpy(text.bytes, saved.bytes, saved.size);
    } else {
        text.bytes = snake_map_format(work->edits.map, &text.size);
    }
    return text;
}

static snake_map *parse_playable(file_text text, problem *why)
{
    if (!text.bytes) {
        problem_set_as(why, PROBLEM_NO_MEMORY, NULL, "out of memory");
        return NULL;
    }
    snake_error error;
    snake_map *map = snake_map_parse(text.bytes, text.size, &error);
    if (!map)
        problem_set(why, NULL, "%s", error.message);
    return map;
}

snake_map *document_playable_map(const document *work, problem *why)
{
    const file_text text = text_of(work);
    snake_map *map = parse_playable(text, why);
    free(text.bytes);
    return map;
}

/* ---- Saving ---- */

typedef bool file_writer(const char *path, snake_text text, problem *why);

static bool save_to(document *work, const char *path, file_writer *write_file, problem *why)
{
    const file_text text = text_of(work);
    snake_map *playable = parse_playable(text, why);
    const bool written = playable && write_file(path, file_view(text), why);
    snake_map_free(playable);
    if (!written) {
        free(text.bytes);
        return false;
    }
    note_saved(work, text);
    problem ignored; /* a draft that stays behind loses nothing */
    document_discard_draft(work, &ignored);
    return true;
}

bool document_save(document *work, problem *why)
{
    return save_to(work, work->source.path, file_replace, why);
}

static bool create_with_folders(const char *path, snake_text text, problem *why)
{
    return xdg_make_folders(path, why) && file_create(path, text, why);
}

static bool ends_in_csv(const char *path)
{
    const char *dot = strrchr(file_name_of(path), '.');
    return dot && snake_text_is(snake_text_of(dot), ".csv");
}

bool document_save_as_level(document *work, const char *name, problem *why)
{
    char path[PATH_SIZE];
    if (!levels_new_path(path, name, why))
        return false;
    if (ends_in_csv(work->source.path))
        memcpy(strrchr(path, '.'), ".csv", sizeof ".csv"); /* in place of ".txt" */
    if (!save_to(work, path, create_with_folders, why))
        return false;
    set_source(work, name, path);
    return true;
}

bool document_save_as_file(document *work, const char *typed_path, problem *why)
{
    char path[PATH_SIZE];
    if (!file_full_path(path, typed_path, why))
        return false;
    if (file_exists(path))
        return PROBLEM_AS(why, PROBLEM_EXISTS, path, "there is already a file of that name");
    if (!save_to(work, path, file_create, why))
        return false;
    set_source(work, file_name_of(path), path);
    return true;
}

void document_suggest_name(const document *work, char name[LEVEL_NAME_SIZE])
{
    const char *own = work->source.name;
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

/* ---- The draft ---- */

bool document_discard_draft(document *work, problem *why)
{
    keeper_finish(&work->draft);
    work->draft.has_failed = false;
    work->kept_revision = work->edits.revision;
    return drafts_remove(&work->draft.hold, why);
}

void document_keep(document *work)
{
    problem ignored;
    if (work->kept_revision == work->edits.revision && !work->draft.has_failed)
        return;
    work->kept_revision = work->edits.revision;
    if (document_is_changed(work))
        keeper_write(&work->draft, &work->source, work->edits.map);
    else
        document_discard_draft(work, &ignored);
}
