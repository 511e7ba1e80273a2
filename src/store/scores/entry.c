#include "store/scores/entry.h"

#include "base/fields.h"
#include "base/numbers.h"
#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIELD_TABLE,
    FIELD_LEVEL,
    FIELD_POINTS,
    FIELD_LENGTH_OR_MOVES,
    FIELD_DATE,
    FIELD_ID,
    FIELD_PLAYER,
    FIELD_COUNT
};

bool score_id_is_valid(snake_text id)
{
    for (size_t i = 0; i < id.size; i++) {
        const char c = id.at[i];
        if ((c < '0' || c > '9') && (c < 'a' || c > 'f'))
            return false;
    }
    return id.size > 0 && id.size < SCORE_ID_SIZE;
}

/* The file says so by a word in the table's key. */
static bool read_by_moves(snake_text table)
{
    while (table.size > 0)
        if (fields_equal(fields_take(&table, ' '), snake_text_of("by=moves")))
            return true;
    return false;
}

bool score_parse_line(snake_text line, score *entry)
{
    snake_text fields[FIELD_COUNT];
    const snake_text trimmed = snake_text_trim(line);
    if (trimmed.size >= SCORE_LINE_SIZE || !fields_split(trimmed, fields, FIELD_COUNT) ||
        memchr(trimmed.at, '\0', trimmed.size))
        return false;
    uint64_t points = 0;
    *entry = (score){.table = fields[FIELD_TABLE],
                     .level = fields[FIELD_LEVEL],
                     .player = fields[FIELD_PLAYER],
                     .date = fields[FIELD_DATE],
                     .id = fields[FIELD_ID],
                     .by_moves = read_by_moves(fields[FIELD_TABLE]),
                     .line = line};
    if (!snake_text_number(fields[FIELD_POINTS], INT64_MAX, &points) ||
        !fields_count(fields[FIELD_LENGTH_OR_MOVES],
                      entry->by_moves ? &entry->moves : &entry->length))
        return false;
    entry->points = (int64_t)points;
    return entry->date.size == strlen("YYYY-MM-DD HH:MM:SS") && score_id_is_valid(entry->id);
}

bool score_format_line(const score *entry, char line[SCORE_LINE_SIZE])
{
    score again;
    const int size =
        snprintf(line, SCORE_LINE_SIZE, "%.*s\t%.*s\t%" PRId64 "\t%d\t%.*s\t%.*s\t%.*s",
                 SPREAD(entry->table), SPREAD(entry->level), entry->points,
                 (int)(entry->by_moves ? entry->moves : entry->length), SPREAD(entry->date),
                 SPREAD(entry->id), SPREAD(entry->player));
    return size < SCORE_LINE_SIZE && !strpbrk(line, "\r\n") &&
           score_parse_line(snake_text_of(line), &again) && again.by_moves == entry->by_moves;
}

int score_compare_age(const score *a, const score *b)
{
    const int order = fields_compare(a->date, b->date);
    return order != 0 ? order : fields_compare(a->id, b->id);
}

int score_compare_result(const score *a, const score *b)
{
    /* In a table that is ranked by points, every entry has 0 moves. */
    if (a->moves != b->moves)
        return compare_numbers(a->moves, b->moves);
    return compare_numbers(b->points, a->points);
}

int score_compare(const score *a, const score *b)
{
    int order = fields_compare(a->table, b->table);
    if (order == 0)
        order = score_compare_result(a, b);
    if (order == 0)
        order = score_compare_age(a, b);
    return order;
}

int32_t score_rank(const score *first, int32_t row)
{
    while (row > 0 && score_compare_result(&first[row - 1], &first[row]) == 0)
        row--;
    return row + 1;
}

snake_text score_mode(const score *entry)
{
    snake_text words = entry->table;
    return fields_take(&words, ' ');
}

uint64_t score_board(const score *entry)
{
    char digits[sizeof "0123456789abcdef"];
    snake_text words = entry->table;
    fields_take(&words, ' ');
    snake_text_copy(fields_take(&words, ' '), digits, sizeof digits);
    return strtoull(digits, NULL, 16);
}

snake_text score_day(const score *entry)
{
    snake_text date = entry->date;
    return fields_take(&date, ' ');
}

void score_describe_table(const score *entry, char *text, size_t size)
{
    snake_text words = entry->table;
    const snake_text mode = fields_take(&words, ' ');
    fields_take(&words, ' '); /* the board's hash means nothing to people */
    snprintf(text, size, "%.*s", SPREAD(mode));
    while (words.size > 0) {
        snake_text value = fields_take(&words, ' ');
        const snake_text name = fields_take(&value, '=');
        if (snake_text_is(name, "twist"))
            text_append(text, size, ", with %.*s", SPREAD(value));
        else if (snake_text_is(name, "stakes"))
            text_append(text, size, ", with stakes");
        else if (snake_text_is(name, "lag"))
            text_append(text, size, ", lag %.*s ms", SPREAD(value));
        else
            text_append(text, size, ", %.*s%s%.*s", SPREAD(name), value.size > 0 ? " " : "",
                        SPREAD(value));
    }
}
