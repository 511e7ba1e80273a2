/* Tells prose from grid. The danger is a row with a typing mistake that passes for a title or a
 * comment and silently goes missing, so whatever is in doubt is a row and gets its error. */
#include "map.h"

enum { ROW_DIGITS = 5 }; /* a title has fewer 0s and 1s in a row */

typedef struct {
    size_t marks, others; /* visible characters of maps, and the rest */
    bool has_word;        /* two different letters in a row */
    bool has_spaced_word; /* ... after a space */
    bool has_letter, has_digit;
    bool has_cells; /* several 0s and 1s with nothing but separators between them */
} census;

/* Letters of other scripts count, but not U+2000 to U+2FFF, which has the boxes and blocks. */
static bool begins_letter(char c)
{
    return text_is_letter(c) || ((unsigned char)c > 0xC2 && c != '\xE2');
}

static census take_census(snake_text line)
{
    census found = {0};
    size_t word_at = 0;
    bool in_word = false;
    size_t digits = 0;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.at[i];
        if (text_continues(c))
            continue;
        const bool letter = begins_letter(c);
        if (letter && !in_word)
            word_at = i;
        else if (letter && (c != line.at[word_at] || !text_is_letter(c))) {
            found.has_word = true;
            found.has_spaced_word |= word_at > 0 && line.at[word_at - 1] == ' ';
        }
        in_word = letter;
        if (map_is_separator(c) || text_blank(text_from(line, i)))
            continue;
        digits = c == '0' || c == '1' ? digits + 1 : 0;
        found.has_cells |= digits >= ROW_DIGITS;
        if (map_mark_of(c) >= 0) {
            found.marks++;
        } else {
            found.others++;
            found.has_letter |= letter;
            found.has_digit |= text_is_digit(c);
        }
    }
    return found;
}

line_kind snake_map_classify(snake_text line)
{
    snake_text key;
    snake_text value;
    line = snake_text_trim(line);
    if (line.size == 0)
        return LINE_BLANK;
    if (snake_text_is(line, "start"))
        return LINE_START;
    if (snake_text_is(line, "end"))
        return LINE_END;
    if (snake_text_pair(line, &key, &value))
        return LINE_PAIR;
    if (line.at[0] == '`') /* the fence round a map that was pasted from Markdown */
        return LINE_COMMENT;
    /* A spreadsheet with an empty first column begins its rows with a semicolon too. */
    if (line.at[0] == ';')
        return line.size > 2 && (line.at[1] == '0' || line.at[1] == '1') && line.at[2] == ';'
                   ? LINE_ROW
                   : LINE_COMMENT;

    const census found = take_census(line);
    if (found.marks + found.others == 0)
        return LINE_BLANK;
    const bool wordy = found.has_word && found.others >= found.marks;
    if (line.at[0] == '#')
        return wordy || found.has_spaced_word ? LINE_COMMENT : LINE_ROW;
    if (found.has_cells)
        return LINE_ROW;
    if (wordy || (found.has_word && map_mark_of(line.at[0]) < 0))
        return LINE_TITLE;
    const bool short_name = found.has_letter ? line.size <= 3 : found.has_digit && line.size <= 4;
    return short_name && map_mark_of(line.at[0]) < 0 ? LINE_TITLE : LINE_ROW;
}
