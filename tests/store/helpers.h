/* What the store's tests share. */
#ifndef TESTS_STORE_HELPERS_H
#define TESTS_STORE_HELPERS_H

#include "store/player/profile.h"
#include "store/scores/scores.h"

#define TABLE "classic 0123 speed=8"

extern const profile account;

/* An entry of Ada's on Box. Its id is valid for the next few calls. */
score score_of(const char *table, int64_t points, int32_t id);
/* Saves it with a replay. The rank is -1 if that fails. */
score_standing save(score entry, score_rows rows);
/* What a reader sees of a table, as in "Ada 30, Bob 10". Valid until the next call. */
const char *table_text(const char *table);

/* Runs `job` in so many processes, which all start at one moment. Each must return true. */
void run_together(int32_t count, bool (*job)(int32_t number));

/* The text of a replay on an open board, with notes. free() it. */
char *replay_text(const char *level, int32_t moves);

#endif
