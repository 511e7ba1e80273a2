/* Tells prose from grid, one line at a time. The danger is a row with a typing mistake that passes
 * for a title or a comment and silently goes missing, so whatever is in doubt is a row and gets its
 * error. */
#include "map_file.h"

enum {
    ROW_DIGITS = 5,  /* a title has fewer 0s and 1s in a row */
    SIZE_DIGITS = 4, /* of a number in a size line */
    SIZE_NUMBERS = 6,
    TIMES_SIGN = 0xD7
};

/* The characters that only rows are likely to have many of. */
#define PLAIN_CELLS "#.01^>v<@"

int32_t snake_line_width(snake_text line)
{
    line = snake_text_trim(line);
    return snake_text_column(line, text_end(line)) - 1;
}

int32_t snake_line_count_unknown(const map_legend *legend, snake_text line)
{
    int32_t count = 0;
    while (line.size > 0) {
        const uint32_t glyph = text_take(&line);
        if (!snake_glyph_is_known(legend, glyph) && !text_is_among(glyph, TABLE_SEPARATORS) &&
            glyph != CHAR_NO_BREAK_SPACE)
            count++;
    }
    return count;
}

/* ---- Lines that are plainly rows ---- */

/* Letters may be cells, if the legend says so: with "portals = den", even "end" is a row. */
static bool is_row_by_legend(const map_legend *legend, snake_text line)
{
    for (snake_text rest = line; rest.size > 0;)
        if (snake_legend_find(legend, text_take(&rest)))
            return snake_line_count_unknown(legend, line) == 0;
    return false;
}

/* A row of a sheet begins with a semicolon, as a comment does, if its first cell is blank. */
static bool is_row_after_semicolon(const map_legend *legend, snake_text line)
{
    if (text_begins(line, ";0;") || text_begins(line, ";1;"))
        return true;
    if (snake_legend_find(legend, ';'))
        return snake_line_count_unknown(legend, line) == 0;
    if (!text_has(text_from(line, 1), ';') || text_begins(line, "; ") || text_begins(line, ";; "))
        return false;

    static const map_style sheet = {
        .is_table = true, .is_sheet = true, .separator = ';', .decimal_point = '.'};
    row_reader row = {.style = &sheet, .rest = line};
    bool has_cell = false;
    for (row_cell cell; snake_row_next(&row, &cell);) {
        const bool is_decimal = cell.glyph == '0' && cell.text.at[-1] == ',';
        if (!snake_glyph_is_known(legend, cell.glyph) || (cell.shares_field && !is_decimal))
            return false;
        if (cell.text.size > 0)
            has_cell = true;
    }
    return has_cell;
}

/* A row of a sheet, even with words such as NaN or #REF! in place of some digits. */
static bool is_half_digit_fields(snake_text line)
{
    size_t digits = 0;
    size_t others = 0;
    const char *start = line.at;
    for (const char *at = line.at; at <= text_end(line); at++) {
        if (at < text_end(line) && !text_is_among((uint32_t)*at, SHEET_SEPARATORS))
            continue;
        const snake_text field = snake_text_strip(text_between(start, at), " \"");
        if (text_has(field, ' '))
            return false;
        if ((text_begins(field, "0") || text_begins(field, "1")) &&
            (field.size == 1 || text_begins(text_from(field, 1), ".0")))
            digits++;
        else if (field.size > 0)
            others++;
        start = at + 1;
    }
    return digits >= 2 && digits >= others;
}

/* ---- Rows against words ---- */

typedef struct {
    size_t cells, others; /* visible characters: those in PLAIN_CELLS, and the rest */
    bool has_word;        /* a run of letters that are not all the same, so "XXXX" is none */
    bool has_spaced_word; /* such a word after a space */
    bool has_letter, has_digit;
    bool has_digit_run; /* several 0s and 1s with nothing but separators between them */
} line_counts;

/* Letters of other scripts count, but not U+2000 to U+2FFF, which has the boxes and blocks. */
static bool begins_letter(char c)
{
    return text_is_letter(c) || ((unsigned char)c > 0xC2 && c != '\xE2');
}

static line_counts count_characters(snake_text line)
{
    line_counts counts = {0};
    size_t digit_run = 0;
    const char *word = NULL; /* where the present run of letters began */
    for (const char *at = line.at; at < text_end(line); at++) {
        if (text_continues(*at))
            continue;
        if (!begins_letter(*at)) {
            word = NULL;
        } else if (!word) {
            word = at;
        } else if (*at != *word || !text_is_letter(*at)) {
            counts.has_word = true;
            counts.has_spaced_word |= word > line.at && word[-1] == ' ';
        }
        if (text_is_among((uint32_t)*at, PLAIN_CELLS)) {
            counts.cells++;
        } else if (text_is_among((uint32_t)*at, TABLE_SEPARATORS) ||
                   text_blank(text_between(at, text_end(line)))) {
            continue;
        } else {
            counts.others++;
            counts.has_letter |= begins_letter(*at);
            counts.has_digit |= text_is_digit(*at);
        }
        digit_run = *at == '0' || *at == '1' ? digit_run + 1 : 0;
        counts.has_digit_run |= digit_run >= ROW_DIGITS;
    }
    return counts;
}

/* A name without a word in it, such as "L1" or "2048". "X X" is the side of a narrow board. */
static bool is_short_name(snake_text line, const line_counts *counts)
{
    if (line.size == 3 && line.at[0] == line.at[2] && text_is_among((uint32_t)line.at[0], "Xx"))
        return line.at[1] == line.at[0];
    if (counts->has_letter)
        return line.size <= SHORT_NAME_BYTES;
    return counts->has_digit && line.size <= SIZE_DIGITS;
}

/* A line that begins with '#' is a comment or a row, and any other is a title or a row. It is prose
 * only if it has words or is a short name. */
static line_kind row_or_words(const map_legend *legend, snake_text line)
{
    const line_counts counts = count_characters(line);
    if (counts.cells + counts.others == 0)
        return text_has(line, '|') ? LINE_ROW : LINE_BLANK;
    const bool is_mostly_words = counts.has_word && counts.others >= counts.cells;
    if (line.at[0] == '#') {
        if (!is_mostly_words && !counts.has_spaced_word)
            return LINE_ROW;
        const bool is_walled_in =
            line.at[line.size - 1] == '#' && snake_line_count_unknown(legend, line) == 0;
        return is_walled_in ? LINE_ROW : LINE_COMMENT;
    }
    if (counts.has_digit_run)
        return LINE_ROW;
    if (is_mostly_words)
        return LINE_TITLE;
    if (text_is_among((uint32_t)line.at[0], PLAIN_CELLS))
        return LINE_ROW;
    return counts.has_word || is_short_name(line, &counts) ? LINE_TITLE : LINE_ROW;
}

line_kind snake_line_kind(const map_legend *legend, snake_text line)
{
    line = snake_text_trim(line);
    if (line.size == 0)
        return LINE_BLANK;
    key_line key;
    const bool is_key = snake_key_split(line, &key);
    if (is_key && key.known)
        return LINE_KEY;
    if (line.at[0] == ';')
        return is_row_after_semicolon(legend, line) ? LINE_ROW : LINE_COMMENT;
    if (is_row_by_legend(legend, line))
        return LINE_ROW;
    if (snake_text_is(line, "start"))
        return LINE_START;
    if (snake_text_is(line, "end"))
        return LINE_END;
    if (is_key)
        return LINE_KEY;
    if (line.at[0] == '`') /* round a map that was pasted from Markdown */
        return LINE_COMMENT;
    if (is_half_digit_fields(line))
        return LINE_ROW;

    /* A spreadsheet puts a comment in quotes if there is a separator in it. */
    const snake_text content = snake_line_content(line);
    if (line.at[0] == '"' && text_begins(content, ";"))
        return LINE_COMMENT;
    return row_or_words(legend, line.at[0] == '"' && text_begins(content, "#") ? content : line);
}

bool snake_line_is_size(snake_text line, int32_t *first, int32_t *last)
{
    const int32_t crosses = snake_text_count(line, "xX");
    int32_t count = 0;
    line = snake_text_trim(line);
    while (line.size > 0) {
        snake_text digits = {line.at, 0};
        while (digits.size < line.size && text_is_digit(line.at[digits.size]))
            digits.size++;
        if (digits.size == 0) {
            const uint32_t between = text_take(&line);
            if (count == 0 || !(text_is_among(between, " \t,;xX") || between == TIMES_SIGN))
                return false;
            continue;
        }
        uint64_t number = 0;
        const bool has_leading_zero = digits.size > 1 && digits.at[0] == '0';
        if (digits.size > SIZE_DIGITS || has_leading_zero || count == SIZE_NUMBERS)
            return false;
        snake_text_number(digits, INT32_MAX, &number);
        *last = (int32_t)number;
        if (count++ == 0)
            *first = *last;
        line = text_from(line, digits.size);
    }
    return count > crosses;
}
