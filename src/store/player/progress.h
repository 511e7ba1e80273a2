/* How far a player has come in a pack. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/levels/pack.h"
#include "store/player/profile.h"

enum { PROGRESS_MAX_STARS = 3, PROGRESS_OPEN_AHEAD = 3 };

typedef struct {
    bool cleared;
    /* Cleared, or among the first PROGRESS_OPEN_AHEAD that are not. Levels without a twist are
     * also counted by themselves, so that a twist never keeps one of them closed. */
    bool open;
    int32_t moves; /* the fewest; 0 if none are known for the level as it is now */
    int32_t par;   /* the loosest of the pack's and those stored with results; 0 for none */
    int32_t stars;
} level_progress;

/* A level that has been cleared. */
typedef struct {
    int32_t index; /* in the pack */
    int32_t moves; /* 0 if they do not count */
    int32_t par;   /* what it was played against; 0 for none */
    /* What the level was then. If it has changed, it is still cleared, but the moves and the par
     * are another level's. A level that has not been read is taken to be as it was. */
    int32_t goal;
    uint64_t board;
} level_result;

typedef struct {
    level_result *results; /* from which all the rest follows */
    int32_t result_count;

    level_progress *levels; /* one for each of the pack's */
    int32_t count;
    int32_t cleared, stars; /* totals */
    bool complete;          /* every level that can be played is cleared */
} progress;

/* With `who` NULL, for someone of whom nothing is kept, it starts empty. If the file cannot be read
 * this is false but `made` is still usable, unless the code is PROBLEM_NO_MEMORY. */
bool progress_load(progress *made, const profile *who, const pack *levels, problem *why);
void progress_free(progress *made);
/* Whether it has this result already, or a better one. */
bool progress_has(const progress *made, level_result result);
/* Adds a result in memory alone. False if memory runs out. */
bool progress_add(progress *made, level_result result);
/* Brings the levels and totals up to date, after a result is added or a level is read. */
void progress_sum_up(progress *made, const pack *levels);
/* Stores a result. Progress never goes back, and games that end together lose nothing. */
bool progress_save(const profile *who, const pack *levels, level_result result, problem *why);

/* The first open level after `index` that is not cleared, going round; -1 if the pack is complete.
 * Give -1 to start at the beginning. It is `index` itself only if no other is left. */
int32_t progress_next(const progress *made, int32_t index);
/* For a cleared level: three within a tenth over par, two within half as many moves again, and
 * else one. Without a par there is nothing to fall short of, so that is three. */
int32_t progress_stars(int32_t moves, int32_t par);
/* The most moves that earn 2 or 3 stars. */
int32_t progress_moves_for(int32_t stars, int32_t par);

#endif
