#include "ui/editor/document.h"

#include "base/fields.h"
#include "ui/editor/shape.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 32, USUAL_HEIGHT = 22 };

/* ---- Opening ---- */

/* Takes over `bytes`. Without memory for a copy, the map will just always count as changed. */
static void note_saved(document *work, file_text bytes)
{
    snake_map_free(work->saved_map);
    free(work->saved_bytes.bytes);
    work->saved_map = snake_map_copy(work->edits.map);
    work->saved_bytes = bytes;
    work->is_read_only = draft_source_is_read_only(&work->source);
    history_begin_step(&work->edits);
    work->has_saved_state = true;
    work->saved_state = history_state(&work->edits);
    work->kept_revision = work->edits.revision;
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

bool document_open(document *work, const char *name, level_scope scope, problem *why)
{
    opened_source opened = {0};
    if (name && !draft_source_open(&opened, name, scope, why))
        return false;
    if (!opened.map)
        opened.map = new_walled_map();
    if (!opened.map)
        return PROBLEM_MEMORY(why);
    *work = (document){.source = opened.source};
    history_init(&work->edits, opened.map, opened.bytes.size);
    note_saved(work, opened.bytes);
    return true;
}

bool document_restore(document *work, const draft *kept, problem *why)
{
    assert(work->edits.revision == 0 && !work->draft.claim.taken);
    if (!drafts_claim(&work->draft.claim, kept, why))
        return false;
    size_t text_size = 0;
    snake_map *map = drafts_read(kept, &text_size, why);
    if (!map) {
        drafts_release(&work->draft.claim);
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
    *work = (document){.source = kept->source};
    work->is_read_only = draft_source_is_read_only(&work->source);
    return document_restore(work, kept, why);
}

void document_close(document *work)
{
    keeper_finish(&work->draft);
    drafts_release(&work->draft.claim);
    history_free(&work->edits);
    snake_map_free(work->saved_map);
    free(work->saved_bytes.bytes);
}

/* ---- Comparing and saving ---- */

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
        problem_set_no_memory(why);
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

bool document_save(document *work, save_place place, const char *name, problem *why)
{
    const file_text text = text_of(work);
    snake_map *playable = parse_playable(text, why);
    const bool saved =
        playable && draft_source_save(&work->source, place, name, file_view(text), why);
    snake_map_free(playable);
    if (!saved) {
        free(text.bytes);
        return false;
    }
    note_saved(work, text);
    problem ignored; /* a draft that stays behind loses nothing */
    document_discard_draft(work, &ignored);
    return true;
}

/* ---- The draft ---- */

bool document_discard_draft(document *work, problem *why)
{
    keeper_finish(&work->draft);
    work->draft.has_failed = false;
    work->kept_revision = work->edits.revision;
    return drafts_remove(&work->draft.claim, why);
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
