/* Reads the high-score file. */
#include "store/scores.h"

#include "store/xdg.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { F_TABLE, F_LEVEL, F_POINTS, F_LENGTH, F_DATE, F_ID, F_PLAYER, FIELDS };
enum { LONGEST_LINE = 1024 };

static int compare_text(snake_text a, snake_text b)
{
    const int order = memcmp(a.at, b.at, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

int score_compare_age(const score *a, const score *b)
{
    const int order = compare_text(a->date, b->date);
    return order ? order : compare_text(a->id, b->id);
}

int score_compare(const score *a, const score *b)
{
    int order = compare_text(a->table, b->table);
    order = order ? order : (a->points < b->points) - (a->points > b->points);
    return order ? order : score_compare_age(a, b);
}

static int compare_entries(const void *a, const void *b)
{
    return score_compare(a, b);
}

bool score_same_table(const score *a, const score *b)
{
    return compare_text(a->table, b->table) == 0;
}

bool score_id_is_valid(snake_text id)
{
    bool valid = id.size > 0 && id.size < SCORE_ID_SIZE;
    for (size_t i = 0; i < id.size; i++)
        valid &= ((unsigned char)(id.at[i] - '0') < 10) | ((unsigned char)(id.at[i] - 'a') < 6);
    return valid;
}

static bool parse_entry(snake_text line, score *entry)
{
    snake_text fields[FIELDS];
    snake_text rest = snake_text_trim(line);
    if (rest.size > LONGEST_LINE || memchr(rest.at, '\0', rest.size))
        return false;
    for (int32_t i = 0; i < FIELDS; i++) {
        const char *tab = memchr(rest.at, '\t', rest.size);
        if ((tab == NULL) != (i == FIELDS - 1))
            return false;
        fields[i] = (snake_text){rest.at, tab ? (size_t)(tab - rest.at) : rest.size};
        if (tab)
            rest = (snake_text){tab + 1, rest.size - fields[i].size - 1};
    }
    uint64_t points = 0;
    uint64_t length = 0;
    if (!snake_text_number(fields[F_POINTS], INT64_MAX, &points) ||
        !snake_text_number(fields[F_LENGTH], INT32_MAX, &length) ||
        fields[F_DATE].size != sizeof "YYYY-MM-DD HH:MM:SS" - 1 || !score_id_is_valid(fields[F_ID]))
        return false;
    *entry = (score){fields[F_TABLE], fields[F_LEVEL], fields[F_PLAYER], fields[F_DATE],
                     fields[F_ID],    (int64_t)points, (int32_t)length,  line};
    return true;
}

/* The version that a line states, or 0. */
static uint64_t version_of(snake_text line)
{
    snake_text key;
    snake_text value;
    uint64_t version = 0;
    const bool states = snake_text_pair(line, &key, &value) && snake_text_is(key, SCORES_MAGIC) &&
                        snake_text_number(value, UINT64_MAX, &version);
    return states ? version : 0;
}

bool scores_line_is_damaged(snake_text line)
{
    score entry;
    return snake_text_trim(line).size > 0 && !version_of(line) && !parse_entry(line, &entry);
}

static bool add_entry(scores *all, const score *entry)
{
    /* The capacity is the count rounded up to a power of two. */
    if ((all->count & (all->count - 1)) == 0) {
        score *entries = realloc(all->entries, 2 * ((size_t)all->count + 1) * sizeof *entries);
        if (!entries)
            return false;
        all->entries = entries;
    }
    all->entries[all->count++] = *entry;
    return true;
}

bool scores_parse(scores *all, snake_text text, const char *table, problem *why)
{
    const snake_text wanted = snake_text_of(table ? table : "");
    bool sorted = true;
    snake_reader reader;
    /* Binary junk spoils its own line and no more, so the reader's objection does not count. */
    snake_reader_open(&reader, text.at, text.size, NULL);
    for (snake_text line; snake_reader_next(&reader, &line);) {
        score entry;
        if (version_of(line) > SCORES_VERSION)
            return PROBLEM(why, NULL, "the score file is from a newer snake, and is left as it is");
        if (table && (line.size <= wanted.size || memcmp(line.at, table, wanted.size) != 0 ||
                      line.at[wanted.size] != '\t'))
            continue;
        if (!parse_entry(line, &entry)) {
            all->damaged += scores_line_is_damaged(line);
            continue;
        }
        sorted =
            sorted && (!all->count || score_compare(&all->entries[all->count - 1], &entry) <= 0);
        if (!add_entry(all, &entry))
            return PROBLEM_MEMORY(why);
    }
    if (!sorted)
        qsort(all->entries, (size_t)all->count, sizeof *all->entries, compare_entries);
    return true;
}

bool scores_load(scores *all, const char *table, problem *why)
{
    char path[PATH_SIZE];
    *all = (scores){0};
    if (xdg_path(path, why, XDG_DATA, "scores") &&
        file_read_if_any(path, SCORES_MAX_BYTES, &all->file, why) &&
        scores_parse(all, file_view(all->file), table, why))
        return true;
    scores_free(all);
    return false;
}

void scores_free(scores *all)
{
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

void score_describe_table(const score *entry, char *text, size_t size)
{
    size_t used = 0;
    int32_t word = 0;
    for (size_t i = 0; i < entry->table.size && used + 2 < size; i++) {
        const char c = entry->table.at[i];
        word += c == ' ';
        if (word == 1) /* the board's hash */
            continue;
        if (c == ' ')
            text[used++] = ',';
        text[used++] = (char)(c == '=' ? ' ' : c);
    }
    text[used] = '\0';
}

int64_t scores_best(const char *table)
{
    scores all;
    problem ignored;
    const int64_t best =
        scores_load(&all, table, &ignored) && all.count ? all.entries[0].points : 0;
    scores_free(&all);
    return best;
}
