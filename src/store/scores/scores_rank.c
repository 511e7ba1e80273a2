/* The rules for who stands where in a table. Nothing here touches a file. */
#include "store/scores/scores_private.h"

#include "base/array.h"
#include "base/fields.h"

#include <string.h>

enum { NOBODY = -1 };

/* What a table holds that matters to a new entry. All are indices into the entries. */
typedef struct {
    int32_t first, end; /* the table's range, which may be empty */
    int32_t same_game;  /* or NOBODY */
    int32_t same_name;  /* the best with that name, or NOBODY */
} table_survey;

/* A binary search for where the entry's table begins, or would begin. */
static int32_t find_table(const scores *all, const score *entry)
{
    int32_t low = 0;
    int32_t high = all->count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (fields_compare(all->entries[middle].table, entry->table) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static table_survey survey_table(const scores *all, const score *entry)
{
    const int32_t first = find_table(all, entry);
    table_survey table = {first, first, NOBODY, NOBODY};
    for (; table.end < all->count && score_same_table(&all->entries[table.end], entry);
         table.end++) {
        const score *other = &all->entries[table.end];
        if (table.same_game == NOBODY && fields_equal(other->id, entry->id))
            table.same_game = table.end;
        if (table.same_name == NOBODY && fields_equal(other->player, entry->player))
            table.same_name = table.end;
    }
    return table;
}

const score *scores_find_game(const scores *all, const score *entry)
{
    const int32_t index = survey_table(all, entry).same_game;
    return index == NOBODY ? NULL : &all->entries[index];
}

score_standing scores_standing(const scores *all, const score *entry)
{
    const table_survey table = survey_table(all, entry);
    score_standing standing = {0};
    if (table.same_game != NOBODY)
        standing.rank = table.same_game - table.first + 1;
    if (table.same_name != NOBODY)
        standing.name_rank = table.same_name - table.first + 1;
    return standing;
}

static bool note_dropped(dropped_scores *dropped, const score *entry)
{
    if (!dropped)
        return true;
    score *entries = array_grow(dropped->entries, dropped->count, sizeof *entries);
    if (!entries)
        return false;
    dropped->entries = entries;
    entries[dropped->count++] = *entry;
    return true;
}

static void remove_at(scores *all, int32_t index)
{
    all->count--;
    memmove(&all->entries[index], &all->entries[index + 1],
            (size_t)(all->count - index) * sizeof *all->entries);
}

/* Puts an entry in the row `index` of the table that begins at `first`, and moves it up past all
 * that it beats. Whatever the row held is overwritten. */
static void move_up_from(scores *all, int32_t first, int32_t index, const score *entry)
{
    for (; index > first && score_compare(entry, &all->entries[index - 1]) < 0; index--)
        all->entries[index] = all->entries[index - 1];
    all->entries[index] = *entry;
}

static bool add_row(scores *all, table_survey table, const score *entry)
{
    score *entries = array_grow(all->entries, all->count, sizeof *entries);
    if (!entries)
        return false;
    all->entries = entries;
    memmove(&entries[table.end + 1], &entries[table.end],
            (size_t)(all->count - table.end) * sizeof *entries);
    all->count++;
    move_up_from(all, table.first, table.end, entry);
    return true;
}

/* The entry and the one in that row compete for it. The loser is dropped. */
static bool contest_row(scores *all, int32_t first, int32_t row, const score *entry,
                        dropped_scores *dropped)
{
    if (score_compare(entry, &all->entries[row]) > 0)
        return note_dropped(dropped, entry);
    if (!note_dropped(dropped, &all->entries[row]))
        return false;
    move_up_from(all, first, row, entry);
    return true;
}

static bool enter_new_game(scores *all, const score *entry, score_rows rows,
                           dropped_scores *dropped)
{
    const table_survey table = survey_table(all, entry);
    if (rows == SCORES_ROW_PER_NAME && table.same_name != NOBODY)
        return contest_row(all, table.first, table.same_name, entry, dropped);
    if (table.end - table.first < SCORES_KEPT)
        return add_row(all, table, entry);
    return contest_row(all, table.first, table.end - 1, entry, dropped);
}

bool scores_enter(scores *all, const score *entry, score_rows rows, dropped_scores *dropped)
{
    score entered = *entry;
    const table_survey table = survey_table(all, entry);
    entered.line = (snake_text){0};
    if (table.same_game == NOBODY)
        return enter_new_game(all, &entered, rows, dropped);

    /* The game has been saved before. Only a better result is news. */
    const score earlier = all->entries[table.same_game];
    const int order = score_compare_result(entry, &earlier);
    if (order >= 0)
        entered.date = earlier.date;
    if (order > 0) {
        entered.points = earlier.points;
        entered.length = earlier.length;
        entered.moves = earlier.moves;
    }
    if (rows == SCORES_ROW_PER_NAME && table.same_name != NOBODY &&
        !fields_equal(earlier.player, entry->player)) {
        /* It now goes by a name that has a row already. */
        remove_at(all, table.same_game);
        return enter_new_game(all, &entered, rows, dropped);
    }
    move_up_from(all, table.first, table.same_game, &entered);
    return true;
}
