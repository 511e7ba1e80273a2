/* Writes the editor's draft in the background, so that no key waits for the disk. */
#ifndef UI_EDITOR_KEEPER_H
#define UI_EDITOR_KEEPER_H

#include "base/worker.h"
#include "store/drafts/drafts.h"

/* Zeroed, it is ready for use. It must not move once it has been asked to write. */
typedef struct {
    worker writer;
    file_claim claim; /* the writer's, while `pending` is not 0 */
    uint64_t id;      /* a random number, to name new drafts by */
    int32_t pending;  /* writes that have not been collected */
    bool has_failed;  /* the last write that was collected */
    problem failure;
} keeper;

/* Starts to write a copy of `map`. */
void keeper_write(keeper *self, const draft_source *source, const snake_map *map);
/* Takes in the results of the writes that are done, without waiting. */
void keeper_collect(keeper *self);
/* Returns when every write is done. Then the caller may use `claim`. */
void keeper_finish(keeper *self);

#endif
