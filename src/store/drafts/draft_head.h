/* How a draft says which map it belongs to. Only drafts.c uses this. */
#ifndef STORE_DRAFT_HEAD_H
#define STORE_DRAFT_HEAD_H

#include "store/drafts/drafts.h"

enum { DRAFT_HEAD_SIZE = 3 * (LEVEL_NAME_SIZE + PATH_SIZE) + 64 };

/* A draft's first line, which is a comment to any reader of maps. */
void draft_head_format(char line[DRAFT_HEAD_SIZE], const draft_source *source);
/* Takes that line off a text. False, and no change, if the text begins otherwise. */
bool draft_head_take(snake_text *text, draft_source *source);

/* For a copy that version 1.0 wrote, which has no such line: finds out what its file name tells.
 * `wanted` is a file that it may belong to, or NULL. */
void draft_head_guess(draft *copy, const char *wanted);

#endif
