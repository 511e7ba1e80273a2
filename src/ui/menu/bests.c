#include "ui/menu/bests.h"

#include "base/array.h"
#include "store/scores/scores.h"

void bests_load(personal_bests *bests, const char *mode, const char *player)
{
    scores all = {0};
    problem ignored;
    *bests = (personal_bests){0};
    scores_load(&all, NULL, &ignored);
    for (int32_t i = 0; i < all.count; i++) {
        const score *entry = &all.entries[i];
        if (!snake_text_is(entry->player, player) || !snake_text_is(score_mode(entry), mode))
            continue;
        table_best *tables = array_grow(bests->tables, bests->count, sizeof *tables);
        if (!tables)
            break;
        bests->tables = tables;
        tables[bests->count++] = (table_best){score_board(entry), entry->points};
        i = scores_table_end(&all, i) - 1; /* the rest of the table is no better */
    }
    scores_free(&all);
}

int64_t bests_on(const personal_bests *bests, uint64_t board)
{
    int64_t best = 0;
    for (int32_t i = 0; i < bests->count; i++)
        if (bests->tables[i].board == board && bests->tables[i].points > best)
            best = bests->tables[i].points;
    return best;
}
