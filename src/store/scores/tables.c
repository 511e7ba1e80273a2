/* The rules for who stands where in a table. Nothing here touches a file. */
#include "store/scores/scores.h"

#include "base/array.h"
#include "base/fields.h"

#include <string.h>

int32_t scores_table_end(const scores *all, int32_t index)
{
    int32_t end = index;
    while (end < all->count && fields_equal(all->entries[index].table, all->entries[end].table))
        end++;
    return end;
}

const score *scores_find_game(const scores *all, const score *entry)
{
    for (int32_t i = 0; i < all->count; i++)
        if (fields_equal(all->entries[i].id, entry->id) &&
            fields_equal(all->entries[i].table, entry->table))
            return &all->entries[i];
    return NULL;
}

const score *scores_find_player(const scores *all, const score *entry)
{
    for (int32_t i = 0; i < all->count; i++)
        if (fields_equal(all->entries[i].table, entry->table) &&
            fields_equal(all->entries[i].player, entry->player))
            return &all->entries[i];
    return NULL;
}

/* The entry that a new one must beat to get into a full table; NULL if it is not full. */
static const score *last_of_full_table(const scores *all, const score *entry)
{
    for (int32_t first = 0; first < all->count; first++) {
        if (fields_equal(all->entries[first].table, entry->table)) {
            const int32_t end = scores_table_end(all, first);
            return end - first >= SCORES_KEPT ? &all->entries[end - 1] : NULL;
        }
    }
    return NULL;
}

static score take_out(scores *all, const score *entry)
{
    const score taken = *entry;
    const int32_t index = (int32_t)(entry - all->entries);
    all->count--;
    memmove(&all->entries[index], entry + 1, (size_t)(all->count - index) * sizeof *entry);
    return taken;
}

static bool put_in(scores *all, const score *entry)
{
    score *entries = array_grow(all->entries, all->count, sizeof *entries);
    if (!entries)
        return false;
    all->entries = entries;
    int32_t index = all->count++;
    for (; index > 0 && score_compare(entry, &entries[index - 1]) < 0; index--)
        entries[index] = entries[index - 1];
    entries[index] = *entry;
    return true;
}

bool scores_enter(scores *all, const score *entry, score_rows rows, score *loser)
{
    score entered = *entry;
    entered.line = (snake_text){0};
    *loser = (score){0};
    const score *earlier = scores_find_game(all, entry);
    if (earlier) {
        const int order = score_compare_result(entry, earlier);
        if (order > 0 && score_compare_age(entry, earlier) < 0)
            return true; /* it is the worse and the older, and has only come late */
        if (order == 0)
            entered.date = earlier->date;
        if (fields_equal(earlier->player, entry->player))
            rows = SCORES_ROW_PER_GAME; /* it has won its row already */
        take_out(all, earlier);
    }
    const score *to_beat = rows == SCORES_ROW_PER_NAME ? scores_find_player(all, entry) : NULL;
    if (!to_beat && !earlier)
        to_beat = last_of_full_table(all, entry);
    if (entry->points == 0 || (to_beat && score_compare(&entered, to_beat) > 0)) {
        *loser = entered;
        return true;
    }
    if (to_beat)
        *loser = take_out(all, to_beat);
    return put_in(all, &entered);
}

static int newest_first(const void *a, const void *b)
{
    return score_compare_age(((const score_table *)b)->newest, ((const score_table *)a)->newest);
}

bool scores_overview(const scores *all, score_overview *overview, problem *why)
{
    *overview = (score_overview){calloc((size_t)all->count + 1, sizeof *overview->tables), 0};
    if (!overview->tables)
        return PROBLEM_MEMORY(why);
    for (int32_t first = 0, end = 0; first < all->count; first = end) {
        const score *newest = &all->entries[first];
        end = scores_table_end(all, first);
        for (int32_t i = first; i < end; i++)
            if (score_compare_age(&all->entries[i], newest) > 0)
                newest = &all->entries[i];
        overview->tables[overview->count++] = (score_table){first, end - first, newest};
    }
    qsort(overview->tables, (size_t)overview->count, sizeof *overview->tables, newest_first);
    return true;
}
