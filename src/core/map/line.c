/* Tells prose from grid. The danger is a row with a typing mistake that passes for a title or a
 * comment and silently goes missing, so whatever is in doubt is a row and gets its error. */
#include "map_file.h"

enum {
    ROW_DIGITS = 5,  /* a title has fewer 0s and 1s in a row */
    SIZE_DIGITS = 4, /* of a number in a size line */
    SIZE_NUMBERS = 6,
    TIMES_SIGN = 0xD7
};

/* The characters that only rows are likely to have many of. */
#define PLAIN_CELLS "#.01^>v<@"

/* ---- What spreadsheets add ---- */

/* Whether a text is one quoted field of a CSV file, in which other quotes come in pairs. */
static bool is_quoted_field(snake_text text)
{
    if (text.size < 2 || text.at[0] != '"' || text.at[text.size - 1] != '"')
        return false;
    for (size_t i = 1; i < text.size - 1; i++) {
        if (text.at[i] != '"')
            continue;
        i++;
        if (i == text.size - 1 || text.at[i] != '"')
            return false;
    }
    return true;
}

/* It takes the blank cells off the end, each a separator with or without a "" after it. */
snake_text snake_line_content(snake_text line)
{
    line = snake_text_trim(line);
    snake_text field = line;
    int32_t separators = 0;
    while (field.size > 0) {
        size_t last = field.size - 1;
        if (last >= 2 && text_begins(text_from(field, last - 1), "\"\""))
            last -= 2;
        if (!text_is_among((uint32_t)field.at[last], SHEET_SEPARATORS))
            break;
        field = snake_text_trim((snake_text){field.at, last});
        separators++;
    }
    if (is_quoted_field(field))
        return snake_text_trim((snake_text){field.at + 1, field.size - 2});
    /* One comma is punctuation: "Wait for it," */
    return separators >= 2 ? field : line;
}

/* ---- Lines that are plainly rows ---- */

bool snake_line_is_all_cells(const map_legend *legend, snake_text line)
{
    while (line.size > 0) {
        const uint32_t glyph = text_take(&line);
        if (!snake_glyph_is_known(legend, glyph) && !text_is_among(glyph, TABLE_SEPARATORS) &&
            glyph != CHAR_NO_BREAK_SPACE)
            return false;
    }
    return true;
}

static bool has_declared_glyph(const map_legend *legend, snake_text line)
{
    while (line.size > 0)
        if (snake_legend_find(legend, text_take(&line)))
            return true;
    return false;
}

static bool is_all_portals(const map_legend *legend, snake_text line)
{
    while (line.size > 0) {
        const legend_entry *entry = snake_legend_find(legend, text_take(&line));
        if (!entry || !snake_mark_is_portal((snake_mark)entry->mark))
            return false;
    }
    return true;
}

/* A row of a sheet begins with a semicolon, as a comment does, if its first cell is blank. */
static bool is_row_after_semicolon(const map_legend *legend, snake_text line)
{
    if (text_begins(line, ";0;") || text_begins(line, ";1;"))
        return true;
    if (snake_legend_find(legend, ';'))
        return snake_line_is_all_cells(legend, line);
    if (!text_has(text_from(line, 1), ';') || text_begins(line, "; ") || text_begins(line, ";; "))
        return false;

    static const map_style sheet = {
        .is_table = true, .is_sheet = true, .separator = ';', .decimal_point = '.'};
    glyph_cache glyphs = {.style = &sheet};
    row_reader row = row_open(&glyphs, line);
    bool has_cell = false;
    for (row_cell cell; row_next(&row, &cell);) {
        const bool is_decimal = cell.glyph == '0' && cell.text.at[-1] == ',';
        if (!snake_glyph_is_known(legend, cell.glyph) || (cell.shares_field && !is_decimal))
            return false;
        if (cell.text.size > 0)
            has_cell = true;
    }
    return has_cell;
}

/* Nearly every row is of this kind, so it is worth a quick test of its own. */
static bool is_plain_row(snake_text line)
{
    static const bool is_plain[256] = {
        ['#'] = true, ['.'] = true, ['0'] = true,  ['1'] = true, [' '] = true,
        [','] = true, [';'] = true, ['\t'] = true, ['"'] = true};
    if (line.at[0] == ';' || line.at[0] == '"') /* as a comment may begin */
        return false;
    for (size_t i = 0; i < line.size; i++)
        if (!is_plain[(unsigned char)line.at[i]])
            return false;
    return snake_text_has_any(line, "#.01");
}

static bool is_digit_field(snake_text field)
{
    if (is_quoted_field(field))
        field = (snake_text){field.at + 1, field.size - 2};
    if (!text_begins(field, "0") && !text_begins(field, "1"))
        return false;
    return field.size == 1 || text_begins(text_from(field, 1), ".0");
}

/* A row of a sheet with a word such as NaN or #REF! in place of a digit. */
static bool is_mostly_digit_fields(snake_text line)
{
    size_t digits = 0;
    size_t others = 0;
    const char *start = line.at;
    for (const char *at = line.at; at <= text_end(line); at++) {
        if (at < text_end(line) && !text_is_among((uint32_t)*at, SHEET_SEPARATORS))
            continue;
        const snake_text field = snake_text_trim(text_between(start, at));
        if (text_has(field, ' '))
            return false;
        if (is_digit_field(field))
            digits++;
        else if (field.size > 0)
            others++;
        start = at + 1;
    }
    return digits >= 2 && digits > others;
}

/* ---- Rows against words ---- */

typedef struct {
    size_t cells, others; /* visible characters: those in PLAIN_CELLS, and the rest */
    bool has_word;        /* two different letters in a row */
    bool has_spaced_word; /* such a word after a space */
    bool has_letter, has_digit;
    bool has_digit_run; /* several 0s and 1s with nothing but separators between them */
} line_counts;

/* Letters of other scripts count, but not U+2000 to U+2FFF, which has the boxes and blocks. */
static bool begins_letter(char c)
{
    return text_is_letter(c) || ((unsigned char)c > 0xC2 && c != '\xE2');
}

/* A word is a run of letters that are not all the same, so "XXXX" is none. */
static void find_words(snake_text line, line_counts *counts)
{
    size_t word_at = 0;
    bool in_word = false;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.at[i];
        if (text_continues(c))
            continue;
        if (!begins_letter(c)) {
            in_word = false;
        } else if (!in_word) {
            in_word = true;
            word_at = i;
        } else if (c != line.at[word_at] || !text_is_letter(c)) {
            counts->has_word = true;
            if (word_at > 0 && line.at[word_at - 1] == ' ')
                counts->has_spaced_word = true;
        }
    }
}

static line_counts count_characters(snake_text line)
{
    line_counts counts = {0};
    size_t digit_run = 0;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.at[i];
        if (text_continues(c) || text_blank(text_from(line, i)))
            continue;
        const bool is_cell = text_is_among((uint32_t)c, PLAIN_CELLS);
        if (!is_cell && text_is_among((uint32_t)c, TABLE_SEPARATORS))
            continue;
        digit_run = c == '0' || c == '1' ? digit_run + 1 : 0;
        if (digit_run >= ROW_DIGITS)
            counts.has_digit_run = true;
        if (is_cell) {
            counts.cells++;
            continue;
        }
        counts.others++;
        if (begins_letter(c))
            counts.has_letter = true;
        if (text_is_digit(c))
            counts.has_digit = true;
    }
    find_words(line, &counts);
    return counts;
}

/* A name without a word in it, such as "L1" or "2048". "X X" is the side of a narrow room. */
static bool is_short_name(snake_text line, const line_counts *counts)
{
    if (line.size == 3 && line.at[0] == line.at[2] && text_is_among((uint32_t)line.at[0], "Xx"))
        return line.at[1] == line.at[0];
    if (counts->has_letter)
        return line.size <= SHORT_NAME_BYTES;
    return counts->has_digit && line.size <= 4;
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
        const bool has_words = is_mostly_words || counts.has_spaced_word;
        const bool is_walled_in =
            line.at[line.size - 1] == '#' && snake_line_is_all_cells(legend, line);
        return has_words && !is_walled_in ? LINE_COMMENT : LINE_ROW;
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
    if (is_plain_row(line))
        return LINE_ROW;
    if (snake_text_is(line, "start") && !is_all_portals(legend, line))
        return LINE_START;
    if (snake_text_is(line, "end") && !is_all_portals(legend, line))
        return LINE_END;

    snake_text key;
    snake_text value;
    const bool is_key = snake_key_split(line, &key, &value);
    if (is_key && snake_key_is_known(key))
        return LINE_KEY;
    if (line.at[0] == ';')
        return is_row_after_semicolon(legend, line) ? LINE_ROW : LINE_COMMENT;
    if (legend->count > 0 && snake_line_is_all_cells(legend, line) &&
        has_declared_glyph(legend, line))
        return LINE_ROW;
    if (is_key)
        return LINE_KEY;
    if (line.at[0] == '`') /* round a map that was pasted from Markdown */
        return LINE_COMMENT;
    if (is_mostly_digit_fields(line))
        return LINE_ROW;

    /* A spreadsheet puts a comment in quotes if there is a separator in it. */
    const snake_text content = snake_line_content(line);
    if (line.at[0] == '"' && text_begins(content, ";"))
        return LINE_COMMENT;
    if (line.at[0] == '"' && text_begins(content, "#"))
        return row_or_words(legend, content);
    return row_or_words(legend, line);
}

bool snake_line_is_numbers(snake_text line, int32_t *first, int32_t *last)
{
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
    return count > 0;
}
