/* Undoes what mail and chat do to a replay: text before it, quoting, code fences and wrapping.
 *
 * A line that has been wrapped arrives in pieces, and at each break some spaces may have been lost.
 * So a line is tried by itself, then joined with the next, and so on, with each possible number of
 * spaces at each break. A wrong guess cannot be misread, since it would fail its check. */
#include "replay_lines.h"

#include <string.h>

enum {
    MOST_PIECES = 3,      /* of a line whose value has no blanks */
    MOST_NOTE_PIECES = 6, /* a note can be three times as long */
    GAP_KINDS = 3         /* none, one or two spaces at a break */
};

/* Cuts the backticks of a code fence off both ends. */
static snake_text without_fence(snake_text text)
{
    return snake_text_trim(snake_text_strip(text, "`"));
}

/* The run of '>' and blanks that a trimmed line begins with. */
static snake_text leading_quote(snake_text line)
{
    size_t size = 0;
    while (size < line.size && (line.at[size] == '>' || line.at[size] == ' '))
        size++;
    return (snake_text){line.at, size};
}

bool snake_replay_find_start(replay_lines *lines, int32_t *version)
{
    snake_text line;
    while (snake_reader_next(&lines->text, &line)) {
        line = snake_text_trim(line);
        lines->quote = leading_quote(line);
        snake_text key;
        snake_text value;
        uint64_t number = 0;
        if (snake_text_pair(without_fence(text_from(line, lines->quote.size)), &key, &value) &&
            snake_text_is(key, REPLAY_MAGIC) && snake_text_number(value, INT32_MAX, &number) &&
            number > 0) {
            *version = (int32_t)number;
            return true;
        }
    }
    return false;
}

bool snake_replay_is_one(const char *text, size_t size)
{
    replay_lines lines;
    int32_t version = 0;
    /* Binary data further on is no reason to say no, so a refusal here does not count. */
    snake_reader_open(&lines.text, text, size, NULL);
    return snake_replay_find_start(&lines, &version);
}

/* A piece that was wrapped after it was quoted has no quote, and may begin with a '>' of its own.
 * So only the first line's exact quote is taken off. */
static snake_text unquote(snake_text line, snake_text quote)
{
    line = snake_text_trim(line);
    if (line.size >= quote.size && memcmp(line.at, quote.at, quote.size) == 0)
        return snake_text_trim(text_from(line, quote.size));
    /* A quoted empty line has lost the space after its quote. */
    if (line.size == snake_text_trim(quote).size && memcmp(line.at, quote.at, line.size) == 0)
        line.size = 0;
    return line;
}

/* The next line of the text that is not empty, without its quote. */
static bool next_piece(replay_lines *lines, snake_text *piece)
{
    while (snake_reader_next(&lines->text, piece)) {
        *piece = unquote(*piece, lines->quote);
        if (piece->size > 0)
            return true;
    }
    return false;
}

/* False unless the text has the form "key = value check". */
static bool split(snake_text text, replay_line *line)
{
    snake_text rest;
    if (!snake_text_pair(without_fence(text), &line->key, &rest) || rest.size <= CHECK_DIGITS + 1)
        return false;
    line->value = (snake_text){rest.at, rest.size - CHECK_DIGITS - 1};
    line->check = text_from(rest, rest.size - CHECK_DIGITS);
    return rest.at[line->value.size] == ' ';
}

/* `gaps` is a number in base GAP_KINDS, whose digits are the spaces to put at the breaks. The
 * result is empty if the pieces are too long to be one line. */
static snake_text join(replay_lines *lines, const snake_text *pieces, int32_t count, int32_t gaps)
{
    if (count == 1)
        return pieces[0];
    size_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        const size_t spaces = (size_t)(gaps % GAP_KINDS);
        gaps /= GAP_KINDS;
        if (size + pieces[i].size + spaces > sizeof lines->joined)
            return (snake_text){lines->joined, 0};
        memcpy(lines->joined + size, pieces[i].at, pieces[i].size);
        memset(lines->joined + size + pieces[i].size, ' ', spaces);
        size += pieces[i].size + spaces;
    }
    return (snake_text){lines->joined, size};
}

/* Whether a line is all there: by its check if there is a `hash`, and otherwise by its form. */
static bool is_whole(const replay_line *line, const uint64_t *hash)
{
    if (!hash)
        return !memchr(line->value.at, ' ', line->value.size);
    uint64_t next_hash = *hash;
    char check[CHECK_DIGITS + 1];
    snake_replay_hash_line(&next_hash, line->key, line->value, NULL, check);
    return memcmp(check, line->check.at, CHECK_DIGITS) == 0;
}

static replay_line_result read_pieces(replay_lines *lines, int32_t most, const uint64_t *hash,
                                      replay_line *line)
{
    snake_text pieces[MOST_NOTE_PIECES];
    const bool found = next_piece(lines, &pieces[0]);
    line->number = lines->text.line;
    if (!found)
        return REPLAY_LINE_MISSING;
    int32_t ways = 1;
    for (int32_t count = 1;; count++) {
        for (int32_t gaps = 0; gaps < ways; gaps++)
            if (split(join(lines, pieces, count, gaps), line) && is_whole(line, hash))
                return REPLAY_LINE_READ;
        if (count == most || !next_piece(lines, &pieces[count]))
            break;
        ways *= GAP_KINDS;
    }
    /* A note that has the right form by itself has been changed, as the caller's test will show. */
    if (hash && split(pieces[0], line))
        return REPLAY_LINE_READ;
    return REPLAY_LINE_DAMAGED;
}

replay_line_result snake_replay_read_line(replay_lines *lines, replay_line *line)
{
    return read_pieces(lines, MOST_PIECES, NULL, line);
}

replay_line_result snake_replay_read_note_line(replay_lines *lines, uint64_t hash,
                                               replay_line *line)
{
    return read_pieces(lines, MOST_NOTE_PIECES, &hash, line);
}
