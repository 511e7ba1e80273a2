/* The high-score file: a version line, then one line for each entry, complete in itself, so that
 * damage to one line costs no other. snake(6) describes it. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/file.h"

#define SCORES_MAGIC "snake-scores"

enum { SCORES_VERSION = 1, SCORES_KEPT = 10, SCORES_MAX_BYTES = 256 << 20, SCORE_ID_SIZE = 24 };

typedef struct {
    snake_text table; /* "MODE BOARD RULES...": entries with the same one compete */
    snake_text level, player;
    snake_text date; /* "YYYY-MM-DD HH:MM:SS" */
    snake_text id;   /* of the run, which has one entry however often it is saved */
    int64_t points;
    int32_t length;
    snake_text line;
} score;

typedef struct {
    file_text file;
    score *entries; /* by table, and in each the best first */
    int32_t count;
    int32_t damaged; /* lines that are no entries */
} scores;

/* Fails only for a newer version or for want of memory. The entries point into `text`.
 * If `table` is not NULL, only its entries are read. */
bool scores_parse(scores *all, snake_text text, const char *table, problem *why);
/* The same for the user's file, which need not exist. */
bool scores_load(scores *all, const char *table, problem *why);
void scores_free(scores *all);

/* Whether a line of the file is neither an entry, nor the version, nor blank. */
bool scores_line_is_damaged(snake_text line);
/* Negative if `a` stands before `b`. */
int score_compare(const score *a, const score *b);
/* Negative if `a` is the older. */
int score_compare_age(const score *a, const score *b);
bool score_same_table(const score *a, const score *b);
/* The index after the last entry of the table that the entry `index` is in. */
int32_t scores_table_end(const scores *all, int32_t index);
/* "classic, speed 8, 3 food", for people. */
void score_describe_table(const score *entry, char *text, size_t size);
/* Ids are lowercase hexadecimal, and so safe as file names. */
bool score_id_is_valid(snake_text id);

/* The best score of a table; 0 if there is none. */
int64_t scores_best(const char *table);
/* Enters a score, in place of any earlier one of the same run, and keeps `replay` while the entry
 * lasts. `rank` counts from 1, and is 0 for a score outside the table. */
bool scores_submit(const score *entry, snake_text replay, int32_t *rank, problem *why);

#endif
