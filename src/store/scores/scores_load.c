/* Reads the score tables. */
#include "store/scores/scores_private.h"

#include "base/array.h"
#include "base/fields.h"
#include "store/files/xdg.h"

#include <stdlib.h>
#include <string.h>

static int compare_entries(const void *a, const void *b)
{
    return score_compare(a, b);
}

static bool is_in_order(const scores *all)
{
    for (int32_t i = 1; i < all->count; i++)
        if (score_compare(&all->entries[i - 1], &all->entries[i]) > 0)
            return false;
    return true;
}

static bool is_of_table(snake_text line, snake_text table)
{
    line = snake_text_trim(line);
    return line.size > table.size && line.at[table.size] == '\t' &&
           memcmp(line.at, table.at, table.size) == 0;
}

static bool add_line(scores *all, snake_text line, problem *why)
{
    score entry;
    if (!score_parse_line(line, &entry)) {
        if (score_line_is_damaged(line))
            all->damaged++;
        return true;
    }
    score *entries = array_grow(all->entries, all->count, sizeof *entries);
    if (!entries)
        return PROBLEM_MEMORY(why);
    all->entries = entries;
    entries[all->count++] = entry;
    return true;
}

bool scores_parse(scores *all, snake_text text, const char *table, problem *why)
{
    const snake_text wanted = snake_text_of(table ? table : "");
    /* Binary junk spoils its own line and no more, so the reader's objection does not count. */
    snake_reader reader;
    snake_reader_open(&reader, text.at, text.size, NULL);
    for (snake_text line; snake_reader_next(&reader, &line);) {
        if (versioned_stated(&scores_format, line) > (uint64_t)scores_format.version)
            return PROBLEM_AS(why, PROBLEM_NEWER, NULL,
                              "the score file is from a newer snake, and is left as it is");
        if (table && !is_of_table(line, wanted))
            continue;
        if (!add_line(all, line, why))
            return false;
    }
    /* The game writes them in order, but someone may have joined two files. */
    if (!is_in_order(all))
        qsort(all->entries, (size_t)all->count, sizeof *all->entries, compare_entries);
    return true;
}

static bool enter_deferred(scores *all, const char *table, dropped_scores *dropped, problem *why)
{
    for (int32_t i = 0; i < all->deferred_count; i++) {
        const deferred_score *waiting = &all->deferred[i];
        if (table && !fields_equal(waiting->entry.table, snake_text_of(table)))
            continue;
        if (!scores_enter(all, &waiting->entry, waiting->rows, dropped))
            return PROBLEM_MEMORY(why);
    }
    return true;
}

bool scores_load_merged(scores *all, const char *table, dropped_scores *dropped, problem *why)
{
    char path[PATH_SIZE];
    *all = (scores){0};
    /* The deferred scores are read first. One that another process merges meanwhile is then seen
     * twice, which does no harm, where in the other order it would not be seen at all. */
    if (xdg_path(path, why, XDG_DATA, SCORES_FILE) && deferred_read(all, why) &&
        file_read_if_any(path, SCORES_MAX_BYTES, &all->file, why) &&
        scores_parse(all, file_view(all->file), table, why) &&
        enter_deferred(all, table, dropped, why))
        return true;
    scores_free(all);
    return false;
}

bool scores_load(scores *all, const char *table, problem *why)
{
    return scores_load_merged(all, table, NULL, why);
}

void scores_free(scores *all)
{
    for (int32_t i = 0; i < all->deferred_count; i++)
        free(all->deferred[i].file.bytes);
    free(all->deferred);
    free(all->file.bytes);
    free(all->entries);
    *all = (scores){0};
}

int32_t scores_table_end(const scores *all, int32_t index)
{
    int32_t end = index;
    while (end < all->count && score_same_table(&all->entries[index], &all->entries[end]))
        end++;
    return end;
}

int64_t scores_best(const char *table)
{
    scores all;
    problem ignored;
    int64_t best = 0;
    if (scores_load(&all, table, &ignored) && all.count > 0)
        best = score_is_by_moves(all.entries) ? all.entries->moves : all.entries->points;
    scores_free(&all);
    return best;
}

/* A table while the overview is sorted: qsort() cannot be told of the entries. */
typedef struct {
    score_table table;
    const score *latest;
} dated_table;

static dated_table table_at(const scores *all, int32_t first)
{
    const int32_t end = scores_table_end(all, first);
    int32_t latest = first;
    for (int32_t i = first + 1; i < end; i++)
        if (score_compare_age(&all->entries[i], &all->entries[latest]) > 0)
            latest = i;
    return (dated_table){{first, end - first, latest}, &all->entries[latest]};
}

static int latest_first(const void *a, const void *b)
{
    return score_compare_age(((const dated_table *)b)->latest, ((const dated_table *)a)->latest);
}

bool scores_overview(const scores *all, score_overview *overview, problem *why)
{
    int32_t count = 0;
    *overview = (score_overview){0};
    for (int32_t first = 0; first < all->count; first = scores_table_end(all, first))
        count++;
    if (count == 0)
        return true;
    dated_table *dated = calloc((size_t)count, sizeof *dated);
    score_table *tables = dated ? calloc((size_t)count, sizeof *tables) : NULL;
    if (!tables) {
        free(dated);
        return PROBLEM_MEMORY(why);
    }
    for (int32_t i = 0, first = 0; i < count; i++) {
        dated[i] = table_at(all, first);
        first += dated[i].table.count;
    }
    qsort(dated, (size_t)count, sizeof *dated, latest_first);
    for (int32_t i = 0; i < count; i++)
        tables[i] = dated[i].table;
    free(dated);
    *overview = (score_overview){tables, count};
    return true;
}
