/* Reads a replay, running the game as it goes, so that a fault is found on the line where it is. */
#include "replay.h"

#include "../game/rules.h"
#include "../map/map.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    snake_reader lines;
    snake_text key, value, digits; /* of the present line */
    uint64_t check;
    snake_replay *replay;
    snake_game *game;
    snake_error *error;
} parser;

#define REFUSE(file, ...) FAIL((file)->error, (file)->lines.line, 1, __VA_ARGS__)

static bool next_filled_line(parser *file, snake_text *line)
{
    while (snake_reader_next(&file->lines, line))
        if (snake_text_trim(*line).size > 0)
            return true;
    return false;
}

static bool next_line(parser *file)
{
    snake_text line;
    if (!next_filled_line(file, &line))
        return REFUSE(file, "the replay is cut short after move %ld",
                      file->game ? (long)snake_game_moves(file->game) : 0L);
    if (!snake_text_pair(line, &file->key, &file->value) || file->value.size <= CHECK_DIGITS + 1 ||
        file->value.at[file->value.size - CHECK_DIGITS - 1] != ' ')
        return REFUSE(file, "this line is damaged or cut short");
    file->digits = text_from(file->value, file->value.size - CHECK_DIGITS);
    file->value.size -= CHECK_DIGITS + 1;
    return true;
}

static bool expect(parser *file, const char *key)
{
    return next_line(file) &&
           (snake_text_is(file->key, key) || REFUSE(file, "a '%s' line belongs here", key));
}

static bool is_sealed(parser *file)
{
    char digits[CHECK_DIGITS + 1];
    snake_replay_seal(&file->check, file->key, file->value, file->game, digits);
    return memcmp(digits, file->digits.at, CHECK_DIGITS) == 0;
}

static bool confirm(parser *file)
{
    return is_sealed(file) ||
           REFUSE(file, "this line fails its check; the replay has been changed");
}

static bool take_number(parser *file, uint64_t min, uint64_t max, uint64_t *number)
{
    return confirm(file) && ((snake_text_number(file->value, max, number) && *number >= min) ||
                             REFUSE(file, "this number is out of range"));
}

static bool read_number(parser *file, const char *key, int32_t min, int32_t max, int32_t *number)
{
    uint64_t value = 0;
    const bool ok = expect(file, key) && take_number(file, (uint64_t)min, (uint64_t)max, &value);
    *number = (int32_t)value;
    return ok;
}

static bool read_version(parser *file)
{
    snake_text line;
    uint64_t version = 0;
    if (!next_filled_line(file, &line) || !snake_text_pair(line, &file->key, &file->value) ||
        !snake_text_is(file->key, REPLAY_MAGIC) ||
        !snake_text_number(file->value, INT32_MAX, &version) || version == 0)
        return FAIL(file->error, 1, 1,
                    "this is not a replay; one begins with '" REPLAY_MAGIC " = 1'");
    return version == REPLAY_VERSION ||
           REFUSE(file, "this replay has version %d and needs a newer snake", (int)version);
}

static bool read_notes_and_seed(parser *file)
{
    while (next_line(file)) {
        if (snake_text_is(file->key, "seed"))
            return take_number(file, 0, UINT64_MAX, &file->replay->seed);
        replay_note note;
        snake_text_copy(file->key, note.key, sizeof note.key);
        snake_text_copy(file->value, note.value, sizeof note.value);
        if (!confirm(file))
            return false;
        if (!snake_replay_set_note(file->replay, note.key, note.value))
            return REFUSE(file, "this is not a note that a replay can have");
    }
    return false;
}

static bool read_rules(parser *file)
{
    for (const rule_field *field = snake_rule_fields; field < snake_rule_fields + RULE_COUNT;
         field++)
        if (!read_number(file, field->name, field->min, field->max,
                         rule_in(&file->replay->rules, field)))
            return false;
    return true;
}

static bool take_cells(parser *file, snake_map *map, snake_cell *next)
{
    int32_t count = 0;
    for (size_t i = 0; i < file->value.size; i++) {
        const char c = file->value.at[i];
        if (text_is_digit(c) && count <= grid_cells(map->size)) {
            count = 10 * count + (c - '0');
            continue;
        }
        const snake_cell end = *next + (count ? count : 1);
        if (map_mark_of(c) < 0 || end > grid_cells(map->size))
            return REFUSE(file, "these cells do not fit the map");
        for (count = 0; *next < end; ++*next)
            if (!snake_map_set_mark(map, *next, (snake_mark)map_mark_of(c)))
                return REFUSE(file, "the map has too many starts");
    }
    return true;
}

static bool read_map(parser *file)
{
    grid size;
    if (!read_number(file, "width", 1, SNAKE_MAX_SIDE, &size.width) ||
        !read_number(file, "height", 1, SNAKE_MAX_SIDE, &size.height))
        return false;
    file->replay->map = snake_map_new(size.width, size.height);
    if (!file->replay->map)
        return FAIL_MEMORY(file->error);
    for (snake_cell next = 0; next < grid_cells(size);)
        if (!expect(file, "cells") || !confirm(file) || !take_cells(file, file->replay->map, &next))
            return false;
    return true;
}

/* Stores and plays the present line's turns, of which the file has `total`. */
static bool take_turns(parser *file, size_t total)
{
    text_buffer *turns = &file->replay->turns;
    const long first_move = (long)snake_game_moves(file->game) + 1;
    for (size_t i = 0; i < file->value.size; i++) {
        if (file->value.at[i] < FIRST_TURN_CHAR || file->value.at[i] > LAST_TURN_CHAR)
            return REFUSE(file, "the turns from move %ld on are damaged", first_move);
        char four[TURNS_A_CHAR];
        size_t count = 0;
        for (int code = file->value.at[i] - FIRST_TURN_CHAR;
             count < TURNS_A_CHAR && turns->size + count < total; code /= TURN_KINDS)
            four[count++] = (char)(code % TURN_KINDS);
        snake_buffer_add(turns, (snake_text){four, count});
    }
    if (turns->failed)
        return FAIL_MEMORY(file->error);
    snake_events events;
    while (snake_replay_advance(file->replay, file->game, &events)) {
    }
    const int64_t last_move = snake_replay_moves(file->replay);
    return (is_sealed(file) && snake_game_moves(file->game) == last_move) ||
           REFUSE(file, "moves %ld to %ld fail their check; the replay has been changed",
                  first_move, (long)last_move);
}

static bool read_moves(parser *file)
{
    int32_t moves = 0;
    if (!read_number(file, "moves", 0, SNAKE_MAX_REPLAY_MOVES, &moves))
        return false;
    file->game = snake_replay_begin(file->replay, file->error);
    if (!file->game)
        return false;
    const size_t total = (size_t)moves * (size_t)file->replay->rules.players;
    while (file->replay->turns.size < total)
        if (!expect(file, "turns") || !take_turns(file, total))
            return false;
    return true;
}

static bool read_end(parser *file)
{
    const uint64_t score = (uint64_t)snake_game_player(file->game, 0)->score;
    uint64_t stated = 0;
    snake_text line;
    return expect(file, "score") && take_number(file, score, score, &stated) &&
           (!next_filled_line(file, &line) || REFUSE(file, "there is more after the replay's end"));
}

snake_replay *snake_replay_parse(const char *text, size_t size, snake_game **end,
                                 snake_error *error)
{
    parser file = {.replay = calloc(1, sizeof *file.replay), .error = error};
    const bool ok =
        (file.replay || FAIL_MEMORY(error)) &&
        (size <= SNAKE_MAX_REPLAY_BYTES ||
         FAIL(error, 1, 1, "this file is too large; a replay may have at most 16 MiB")) &&
        snake_reader_open(&file.lines, text, size, error) && read_version(&file) &&
        read_notes_and_seed(&file) && read_rules(&file) && read_map(&file) && read_moves(&file) &&
        read_end(&file);
    if (ok && end)
        *end = file.game;
    else
        snake_game_free(file.game);
    if (ok)
        return file.replay;
    snake_replay_free(file.replay);
    return NULL;
}
