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
    snake_text line; /* in the file; ignored when saving */
    int32_t moves;   /* in a table that is ranked by moves, which keeps no length; else 0 */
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
/* Whether the table's key has the word "by=moves": the fewest moves then come first. */
bool score_is_by_moves(const score *entry);
/* The first two words of the table's key: the mode's name, and the board's snake_map_id(). */
snake_text score_mode(const score *entry);
bool score_is_on_board(const score *entry, uint64_t map_id);

/* One table, as a range of `entries`. */
typedef struct {
    int32_t first, count;
    int32_t latest; /* the index in `entries` of its newest entry */
} score_table;

typedef struct {
    score_table *tables; /* for free() */
    int32_t count;
} score_overview;

/* Every table, the one with the newest entry first. */
bool scores_overview(const scores *all, score_overview *overview, problem *why);

/* Ids are lowercase hexadecimal, and so safe as file names. */
bool score_id_is_valid(snake_text id);

/* A table's highest points, or its fewest moves if it is ranked by those; 0 if it is empty. */
int64_t scores_best(const char *table);

typedef enum {
    SCORES_ROW_PER_GAME,
    SCORES_ROW_PER_NAME /* the score takes the place of its player's best, if it is better */
} score_rows;

typedef struct {
    int32_t rank;      /* from 1; 0 if the score is not in the table */
    int32_t name_rank; /* of the player's best entry, be it this one or not; 0 if there is none */
    bool deferred;     /* it is kept in a file of its own, until a later save merges it */
} score_standing;

/* Enters a score, and keeps `replay` while the entry lasts. A game that is saved again has one
 * entry, which takes the new name and keeps its date unless the result is better. Waits at most
 * 200 ms for the lock; without it the score is deferred, and every reader counts it all the same.
 */
bool scores_save(const score *entry, score_rows rows, snake_text replay, score_standing *standing,
                 problem *why);
/* Enters a score, in place of any earlier one of the same run, and keeps `replay` while the entry
 * lasts. `rank` counts from 1, and is 0 for a score outside the table. */
bool scores_submit(const score *entry, snake_text replay, int32_t *rank, problem *why);

#endif
