/* Finds the lines of a replay in a text that may have been through mail or chat. */
#ifndef SNAKE_REPLAY_LINES_H
#define SNAKE_REPLAY_LINES_H

#include "replay.h"

typedef struct {
    snake_reader text;
    snake_text quote; /* what stands before every line, such as "> " */
    char joined[512]; /* the line last read, if it had been wrapped */
} replay_lines;

/* "key = value check". The texts are valid until the next line is read. */
typedef struct {
    snake_text key, value, check;
    int32_t number; /* of the line of the text where it begins */
} replay_line;

/* Skips to the next line that begins a replay, and gives its version. False if there is none. */
bool snake_replay_find_start(replay_lines *lines, int32_t *version);

typedef enum { REPLAY_LINE_READ, REPLAY_LINE_DAMAGED, REPLAY_LINE_MISSING } replay_line_result;

/* Reads a line whose value has no blanks. Its check is for the caller to test. */
replay_line_result snake_replay_read_line(replay_lines *lines, replay_line *line);
/* Reads a line whose value may have blanks. Only its check can show where that value ends, so this
 * needs the hash of the lines before it. The caller still tests the check. */
replay_line_result snake_replay_read_note_line(replay_lines *lines, uint64_t hash,
                                               replay_line *line);

#endif
