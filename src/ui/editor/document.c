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
    work->edits.done_when_saved = work->edits.done;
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

bool document_is_new(const char *name)
{
    return file_name_of(name)[0] == '\0';
}

bool document_read(opened_source *opened, const char *name, level_scope scope, problem *why)
{
    *opened = (opened_source){0};
    if (!document_is_new(name) && !draft_source_open(opened, name, scope, why))
        return false;
    if (!opened->map)
        opened->map = new_walled_map();
    return opened->map || PROBLEM_MEMORY(why);
}

bool document_open(document *work, app *ui, const char *name, level_scope scope, problem *why)
{
    opened_source opened;
    if (!document_read(&opened, name, scope, why))
        return false;
    *work = (document){.source = opened.source, .ui = ui};
    history_init(&work->edits, opened.map, opened.bytes.size);
    note_saved(work, opened.bytes);
    return true;
}

bool document_restore(document *work, const draft *kept, problem *why)
{
    assert(work->edits.revision == 0 && !work->claim.taken);
    if (!drafts_claim(&work->claim, kept, why))
        return false;
    size_t text_size = 0;
    snake_map *map = drafts_read(kept, &text_size, why);
    if (!map) {
        claim_release(&work->claim);
        return false;
    }
    history_free(&work->edits);
    history_init(&work->edits, map, text_size);
    /* If the file has changed since, the draft has not seen that, and saving must ask. */
    if (work->source.file_hash != kept->source.file_hash) {
        work->source.file_hash = kept->source.file_hash;
        snake_map_free(work->saved_map);
        work->saved_map = NULL;
    }
    return true;
}

bool document_open_draft(document *work, app *ui, const draft *kept, problem *why)
{
    *work = (document){.source = kept->source, .ui = ui};
    work->is_read_only = draft_source_is_read_only(&work->source);
    return document_restore(work, kept, why);
}

static void wait_for_draft(document *work)
{
    if (work->writes > 0)
        app_finish_saving(work->ui);
}

void document_close(document *work)
{
    wait_for_draft(work);
    claim_release(&work->claim);
    history_free(&work->edits);
    snake_map_free(work->saved_map);
    free(work->saved_bytes.bytes);
}

/* ---- Comparing and saving ---- */

const char *document_title(const draft_source *source)
{
    return source->name[0] ? source->name : "new level";
}

bool document_is_edited(const document *work)
{
    return work->edits.done != work->edits.done_when_saved;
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

typedef struct {
    task base;
    uint64_t id;
    draft_source source;
    snake_map *map;
    bool written;
    problem why;
} draft_task;

static bool write_draft(task *base)
{
    draft_task *job = (draft_task *)base;
    document *work = base->owner;
    job->written = drafts_write(&work->claim, job->id, &job->source, job->map, &job->why);
    return true;
}

static void note_failure(document *work, const problem *why)
{
    work->has_failed = true;
    work->failure = *why;
    app_notify(work->ui, "No draft can be kept, so save often: %s", why->text + why->cause);
}

static void finish_draft(task *base)
{
    draft_task *job = (draft_task *)base;
    document *work = base->owner;
    work->writes--;
    work->has_failed = false;
    if (!job->written)
        note_failure(work, &job->why);
    snake_map_free(job->map);
    free(job);
}

bool document_discard_draft(document *work, problem *why)
{
    wait_for_draft(work);
    work->has_failed = false;
    work->kept_revision = work->edits.revision;
    return claim_remove(&work->claim, why);
}

void document_keep(document *work)
{
    problem why;
    if (work->kept_revision == work->edits.revision && !work->has_failed)
        return;
    work->kept_revision = work->edits.revision;
    if (!document_is_changed(work)) {
        document_discard_draft(work, &why); /* a draft that stays behind loses nothing */
        return;
    }
    draft_task *job = malloc(sizeof *job);
    snake_map *copy = job ? snake_map_copy(work->edits.map) : NULL;
    if (!copy) {
        free(job);
        wait_for_draft(work);
        problem_set_no_memory(&why);
        note_failure(work, &why);
        return;
    }
    *job = (draft_task){.base = {.run = write_draft, .finish = finish_draft, .owner = work},
                        .id = app_moment(work->ui).random,
                        .source = work->source,
                        .map = copy};
    work->writes++;
    worker_add(&work->ui->background, &job->base);
}

bool document_keep_now(document *work)
{
    wait_for_draft(work); /* to learn whether it must be tried again */
    document_keep(work);
    wait_for_draft(work);
    return !work->has_failed;
}
