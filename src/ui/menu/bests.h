/* One player's best scores in one mode, picked out once from what may be very many. */
#ifndef UI_MENU_BESTS_H
#define UI_MENU_BESTS_H

#include <stdint.h>

typedef struct {
    uint64_t board; /* snake_map_id() */
    int64_t points;
} table_best;

typedef struct {
    table_best *tables; /* for free() */
    int32_t count;
} personal_bests;

/* If the scores cannot be read, there are just no bests. */
void bests_load(personal_bests *bests, const char *mode, const char *player);
/* The best on that board by any rules; 0 for none. */
int64_t bests_on(const personal_bests *bests, uint64_t board);

#endif
