/* The map in the editor, the file that it came from, and the draft that keeps it until it is saved.
 * Nothing here draws or asks. */
#ifndef UI_EDITOR_DOCUMENT_H
#define UI_EDITOR_DOCUMENT_H

#include "store/drafts/drafts.h"
#include "ui/app.h"
#include "ui/editor/history.h"

typedef struct {
    history edits;
    draft_source source;
    bool is_read_only;

    /* The map as it was last read or saved, and the bytes of its file, if it has one. */
    snake_map *saved_map;
    file_text saved_bytes;

    /* The draft is written in the background, so that no key waits for the disk. Meanwhile the
     * document must not move, and `claim` is the worker's. */
    app *ui;
    file_claim claim;
    uint64_t kept_revision; /* of `edits`, when the draft was last brought up to date */
    int32_t writes;         /* that are under way */
    bool has_failed;        /* the last write did */
    problem failure;
} document;

/* Whether the name is "" or "PACK/", and so stands for a map that is yet to get its name. */
bool document_is_new(const char *name);
/* As draft_source_open(), but with a walled board for a map that is new or has no file yet. */
bool document_read(opened_source *opened, const char *name, level_scope scope, problem *why);

/* After a failure of either there is nothing to close. */
bool document_open(document *work, app *ui, const char *name, level_scope scope, problem *why);
/* Opens a draft as the map that it belongs to. */
bool document_open_draft(document *work, app *ui, const draft *kept, problem *why);
/* Puts a draft in place of the map, which must not have been edited yet. */
bool document_restore(document *work, const draft *kept, problem *why);
/* Leaves the draft, if there is one, as it is. */
void document_close(document *work);

const char *document_title(const draft_source *source);
/* Quick, but true also if the edits cancel out. */
bool document_is_edited(const document *work);
/* Whether there is anything to save. */
bool document_is_changed(const document *work);
/* The map as the game would read it from a file; NULL if it would refuse it. */
snake_map *document_playable_map(const document *work, problem *why);
/* As draft_source_save(), but refuses a map that is not playable. The draft is then removed. */
bool document_save(document *work, save_place place, const char *name, problem *why);

/* Starts to bring the draft up to date, or removes it if all edits have been undone. */
void document_keep(document *work);
/* The same, but waits for it. False, with `failure` set, if it cannot be written. */
bool document_keep_now(document *work);
/* The user wants the changes no more. */
bool document_discard_draft(document *work, problem *why);

#endif
