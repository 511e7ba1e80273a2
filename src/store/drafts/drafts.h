/* Drafts: the editor's unsaved work, each in a file of its own that says which map it belongs to.
 * The editor that works on one claims it, and meanwhile it is offered to nobody else. */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "store/drafts/draft_source.h"
#include "store/files/lock.h"

typedef struct {
    char file[LEVEL_NAME_SIZE]; /* its own, within the folder of drafts */
    draft_source source;
    int64_t kept_at; /* in Unix time */
} draft;

typedef struct {
    draft *drafts;
    int32_t count;
} draft_list;

/* The drafts that nobody claims, the newest first: those of one map, or with `of` NULL all. A draft
 * belongs to a file however that is named, and follows one that was moved without a change. */
bool drafts_list(draft_list *list, const draft_source *of, problem *why);
void draft_list_free(draft_list *list);
/* Reads a draft's map, which need not be playable. `text_size` gets the size of its text. */
snake_map *drafts_read(const draft *kept, size_t *text_size, problem *why);
/* PROBLEM_BUSY if an editor has taken it meanwhile. */
bool drafts_discard(const draft *kept, problem *why);

/* Claims a draft that is there. PROBLEM_BUSY if another editor has it. */
bool drafts_claim(file_claim *claim, const draft *kept, problem *why);
/* Replaces the draft that is claimed. If none is, it claims a new one, whose name has `id` in it.
 */
bool drafts_write(file_claim *claim, uint64_t id, const draft_source *source, const snake_map *map,
                  problem *why);

/* For drafts_list(): fills in the source of a draft without a header from its file's name. `wanted`
 * is a file that it may belong to, or NULL. */
void drafts_guess_source(draft *copy, const char *wanted);

#endif
