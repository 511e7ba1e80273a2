/* The high-score tables. Their file has a line for each entry, complete in itself, so that damage
 * to one line costs no other. snake-files(5) describes it. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/files/file.h"
#include "store/scores/entry.h"

enum { SCORES_KEPT = 10 };

typedef struct {
    score *entries; /* by table, and in each the best first */
    int32_t count;
    int32_t damaged; /* lines that are no entries */

    /* What the entries point into. */
    file_text file;
    struct deferred_score *deferred;
    int32_t deferred_count;
} scores;

typedef enum {
    SCORES_ROW_PER_GAME,
    SCORES_ROW_PER_NAME /* the score takes the place of its player's best, if it is better */
} score_rows;

/* ---- tables.c: who stands where, in memory ---- */

/* The index after the last entry of the table that the entry `index` is in. */
int32_t scores_table_end(const scores *all, int32_t index);
/* The entry of the same table and game, or NULL. */
const score *scores_find_game(const scores *all, const score *entry);
/* The best entry of the same table and player, or NULL. */
const score *scores_find_player(const scores *all, const score *entry);
/* Enters a score as scores_add() describes; twice is the same as once. `loser` gets the entry that
 * is out of the table for it, which may be this one, or else is zeroed. False if memory runs out.
 */
bool scores_enter(scores *all, const score *entry, score_rows rows, score *loser);

/* One table, as a range of `entries`. */
typedef struct {
    int32_t first, count;
    const score *newest;
} score_table;

typedef struct {
    score_table *tables; /* for free() */
    int32_t count;
} score_overview;

/* Every table, the one with the newest entry first. */
bool scores_overview(const scores *all, score_overview *overview, problem *why);

/* ---- scores.c: the files ---- */

/* Reads the user's scores, deferred ones included. If `table` is not NULL, only its entries. */
bool scores_load(scores *all, const char *table, problem *why);
/* Adds the entries of a score file's text, to which they then point. False if memory runs out. */
bool scores_parse(scores *all, snake_text text, const char *table);
void scores_free(scores *all);
/* A table's highest points, or its fewest moves if it is ranked by those; 0 if it is empty. */
int64_t scores_best(const char *table);

/* Enters a score, and keeps `replay` while the entry lasts. One without points gets no entry.
 *
 * A game that is saved again has one entry, with the new name and the new result. That may be a
 * worse one, so the entry that the game had pushed out gets its chance to come back.
 *
 * Waits 200 ms for a lock that is stuck, and up to 4 s behind games that are saving. Without the
 * lock the score is deferred, and every reader counts it all the same. */
bool scores_add(const score *entry, score_rows rows, snake_text replay, problem *why);

typedef struct {
    int32_t rank;      /* from 1; 0 if the score is not in the table */
    int32_t name_rank; /* of the player's best entry, be it this one or not; 0 if there is none */
} score_standing;

/* Where some entries of the table `table` stand once all of them are saved, by whichever process.
 * All zero if the scores cannot be read. */
void scores_standings(const char *table, const score *entries, int32_t count, score_rows rows,
                      score_standing *standings);

#endif
