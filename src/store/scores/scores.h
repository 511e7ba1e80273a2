/* The high-score tables. Their file has a line for each entry, complete in itself, so that damage
 * to one line costs no other. snake-files(5) describes it. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/files/file.h"

enum { SCORES_KEPT = 10, SCORES_MAX_BYTES = 256 << 20, SCORE_ID_SIZE = 24 };

/* ---- One entry ---- */

typedef struct {
    snake_text table; /* its key, "MODE BOARD RULES...": entries with the same one compete */
    snake_text level, player;
    snake_text date; /* "YYYY-MM-DD HH:MM:SS" */
    snake_text id;   /* of the game, which has one entry however often it is saved */
    int64_t points;
    int32_t length;
    snake_text line; /* in the score file, if it is from there; ignored when saving */
    int32_t moves;   /* in a table that is ranked by moves, which keeps no length; else 0 */
} score;

/* Negative if `a` stands before `b`: by table, then by result, then the older first. */
int score_compare(const score *a, const score *b);
/* Negative if `a` is the older. */
int score_compare_age(const score *a, const score *b);
bool score_same_table(const score *a, const score *b);
/* Whether the table's key has the word "by=moves": the fewest moves then come first. */
bool score_is_by_moves(const score *entry);
/* The first two words of the table's key: the mode's name, and the board's snake_map_id(). */
snake_text score_mode(const score *entry);
uint64_t score_board(const score *entry);
/* Its date without the time. */
snake_text score_day(const score *entry);
/* "classic, speed 8, food 3", for people. */
void score_describe_table(const score *entry, char *text, size_t size);
/* Ids are lowercase hexadecimal, and so safe as file names. */
bool score_id_is_valid(snake_text id);

/* ---- Reading ---- */

typedef struct {
    score *entries; /* by table, and in each the best first */
    int32_t count;
    int32_t damaged; /* lines that are no entries */

    /* What the entries point into. */
    file_text file;
    struct deferred_score *deferred;
    int32_t deferred_count;
} scores;

/* Reads the user's scores, deferred ones included. If `table` is not NULL, only its entries. */
bool scores_load(scores *all, const char *table, problem *why);
/* Adds the entries of a score file's text, to which they then point. Fails only for a newer version
 * or for want of memory. */
bool scores_parse(scores *all, snake_text text, const char *table, problem *why);
void scores_free(scores *all);

/* The index after the last entry of the table that the entry `index` is in. */
int32_t scores_table_end(const scores *all, int32_t index);
/* A table's highest points, or its fewest moves if it is ranked by those; 0 if it is empty. */
int64_t scores_best(const char *table);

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

/* ---- Saving ---- */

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
 * entry, which takes the new name and keeps its date unless the result is better. Waits 200 ms for
 * a lock that is stuck, and up to 4 s behind games that are saving; without it the score is
 * deferred, and every reader counts it all the same.
 */
bool scores_save(const score *entry, score_rows rows, snake_text replay, score_standing *standing,
                 problem *why);

#endif
