/* What the files behind scores.h share. */
#ifndef STORE_SCORES_PRIVATE_H
#define STORE_SCORES_PRIVATE_H

#include "store/files/versioned.h"
#include "store/scores/scores.h"

#define SCORES_FILE "scores"

enum { SCORE_LINE_SIZE = 1025 };

/* ---- score_entry.c: one line ---- */

extern const file_format scores_format;

bool score_parse_line(snake_text line, score *entry);
/* Without a newline. False if the line would not be read back as this entry. */
bool score_format_line(const score *entry, char line[SCORE_LINE_SIZE]);
/* Whether a line of the file is neither an entry, nor the version, nor blank. */
bool score_line_is_damaged(snake_text line);
/* Negative if `a` has the better result; both are of one table. */
int score_compare_result(const score *a, const score *b);

/* ---- scores_rank.c: the rules for who stands where, in memory ---- */

/* A list of entries that are out of their tables, so that their replays can be removed. */
typedef struct {
    score *entries; /* for free() */
    int32_t count;
} dropped_scores;

/* Enters a score as scores_save() describes. Doing so twice is the same as doing it once. `dropped`
 * may be NULL. False if memory runs out. */
bool scores_enter(scores *all, const score *entry, score_rows rows, dropped_scores *dropped);
/* The entry of the same table and game, or NULL. */
const score *scores_find_game(const scores *all, const score *entry);
score_standing scores_standing(const scores *all, const score *entry);

/* ---- scores_deferred.c: scores that wait to be merged ---- */

typedef struct deferred_score {
    char name[SCORE_ID_SIZE + 16]; /* of its file */
    file_text file;
    score entry;
    score_rows rows;
} deferred_score;

/* Fills in `all->deferred`, in the order in which they were saved. */
bool deferred_read(scores *all, problem *why);
bool deferred_save(const score *entry, score_rows rows, problem *why);
/* Removes the files of `all->deferred`. */
void deferred_remove(const scores *all);

/* ---- scores_load.c ---- */

/* scores_load(), which also tells whom the deferred scores have pushed out. */
bool scores_load_merged(scores *all, const char *table, dropped_scores *dropped, problem *why);

#endif
