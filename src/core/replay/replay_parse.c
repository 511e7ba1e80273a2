/* Reads a replay, running the game as it goes, so that a fault is found on the line where it is. */
#include "replay.h"

#include "../game/rules.h"
#include "../map/map.h"
#include "../numbers.h"
#include "replay_lines.h"

#include <stdlib.h>
#include <string.h>

/* How the versions of the format differ. */
typedef struct {
    int32_t rule_count; /* it has the first so many of snake_rule_fields */
    int32_t base;       /* of the turns; 0 if a line of the file gives it */
    const char *alphabet;
    bool has_forfeits; /* without them, leaving a game of rounds did nothing */
} replay_version;

static const replay_version versions[NEWEST_VERSION + 1] = {
    [1] = {11, 3, TURN_ALPHABET, false},
    [2] = {14, 6, "0123456789abcdefghijklmnopqrstuvwxyz", false},
    [3] = {RULE_COUNT, 0, TURN_ALPHABET, true},
};

typedef struct {
    replay_lines lines;
    replay_line line; /* the present one */
    uint64_t hash;    /* of the lines that have been checked */
    replay_version version;
    snake_replay *replay;
    snake_game *game; /* NULL until the turns begin */
    int32_t most_moves;
    snake_error *error;
} parser;

#define REFUSE(file, ...) FAIL((file)->error, (file)->line.number, 1, __VA_ARGS__)

static bool require_line(parser *file, replay_line_result result)
{
    if (result == REPLAY_LINE_MISSING)
        return REFUSE(file, "the replay is cut short after move %ld",
                      file->game ? (long)snake_game_moves(file->game) : 0L);
    if (result == REPLAY_LINE_DAMAGED)
        return REFUSE(file, "this line is damaged or cut short");
    return true;
}

/* Reads the next line, which must have this key. */
static bool expect_line(parser *file, const char *key)
{
    if (!require_line(file, snake_replay_read_line(&file->lines, &file->line)))
        return false;
    if (!snake_text_is(file->line.key, key))
        return REFUSE(file, "a '%s' line belongs here", key);
    return true;
}

/* Adds the present line to the hash, so it is called once for each. */
static bool passes_check(parser *file)
{
    char check[CHECK_DIGITS + 1];
    snake_replay_hash_line(&file->hash, file->line.key, file->line.value, file->game, check);
    return memcmp(check, file->line.check.at, CHECK_DIGITS) == 0;
}

static bool require_check(parser *file)
{
    if (!passes_check(file))
        return REFUSE(file, "this line fails its check; the replay has been changed");
    return true;
}

static bool take_number(parser *file, uint64_t min, uint64_t max, uint64_t *number)
{
    if (!require_check(file))
        return false;
    if (!snake_text_number(file->line.value, max, number) || *number < min)
        return REFUSE(file, "this number is out of range");
    return true;
}

static bool read_number(parser *file, const char *key, int32_t min, int32_t max, int32_t *number)
{
    uint64_t value = 0;
    if (!expect_line(file, key) || !take_number(file, (uint64_t)min, (uint64_t)max, &value))
        return false;
    *number = (int32_t)value;
    return true;
}

static bool read_version(parser *file)
{
    int32_t version = 0;
    if (!snake_replay_find_start(&file->lines, &version))
        return FAIL(file->error, 1, 1,
                    "this is not a replay; one begins with '" REPLAY_MAGIC " = 3'");
    file->line.number = file->lines.text.line;
    if (version > NEWEST_VERSION)
        return REFUSE(file, "this replay has version %d and needs a newer snake", (int)version);
    file->version = versions[version];
    return true;
}

static bool take_note(parser *file)
{
    if (!require_check(file))
        return false;
    replay_note note;
    snake_text_copy(file->line.key, note.key, sizeof note.key);
    snake_text_copy(file->line.value, note.value, sizeof note.value);
    if (!snake_replay_set_note(file->replay, note.key, note.value))
        return REFUSE(file, "this is not a note that a replay can have");
    return true;
}

static bool read_notes_and_seed(parser *file)
{
    for (int32_t notes = 0; notes <= MOST_NOTES; notes++) {
        if (!require_line(file, snake_replay_read_note_line(&file->lines, file->hash, &file->line)))
            return false;
        if (snake_text_is(file->line.key, "seed"))
            return take_number(file, 0, UINT64_MAX, &file->replay->seed);
        if (!take_note(file))
            return false;
    }
    return REFUSE(file, "the replay has too many notes");
}

static bool read_rules(parser *file)
{
    for (int32_t i = 0; i < file->version.rule_count; i++) {
        const rule_field *field = &snake_rule_fields[i];
        if (!read_number(file, field->name, field->min, field->max,
                         rule_in(&file->replay->rules, field)))
            return false;
    }
    return true;
}

/* Puts the present line's runs in the map from cell `*next` on, which moves past them. */
static bool take_cells(parser *file, snake_map *map, snake_cell *next)
{
    const int32_t cells = grid_cells(map->size);
    int32_t count = 0;
    for (size_t i = 0; i < file->line.value.size; i++) {
        const char c = file->line.value.at[i];
        if (text_is_digit(c) && count <= cells) {
            count = 10 * count + (c - '0');
            continue;
        }
        const snake_cell end = *next + (count > 0 ? count : 1);
        snake_mark mark = SNAKE_MARK_FLOOR;
        if (!snake_mark_from_char(c, &mark) || end > cells)
            return REFUSE(file, "these cells do not fit the map");
        for (; *next < end; ++*next)
            if (!snake_map_set_mark(map, *next, mark))
                return REFUSE(file, "the map has too many cells with '%c'", c);
        count = 0;
    }
    return true;
}

static bool read_map(parser *file)
{
    snake_replay *replay = file->replay;
    grid size = {0};
    if (!read_number(file, "width", 1, SNAKE_MAX_SIDE, &size.width) ||
        !read_number(file, "height", 1, SNAKE_MAX_SIDE, &size.height))
        return false;
    replay->map = snake_map_new(size.width, size.height);
    if (!replay->map)
        return FAIL_MEMORY(file->error);
    snake_cell next = 0;
    while (next < grid_cells(size))
        if (!expect_line(file, "cells") || !require_check(file) ||
            !take_cells(file, replay->map, &next))
            return false;
    return true;
}

/* Stores the turns of one character, up to `total` in the replay. False if it stands for none. */
static bool unpack_turns(parser *file, char c, size_t total)
{
    const replay_version *version = &file->version;
    snake_replay *replay = file->replay;
    const char *found = strchr(version->alphabet, c);
    if (!found)
        return false;
    int32_t place = (int32_t)(found - version->alphabet);
    char turns[MOST_TURNS_A_CHAR];
    size_t count = 0;
    while (count < (size_t)turns_a_char(version->base) && replay->turns.size + count < total) {
        replay_turn turn = (replay_turn)(place % version->base);
        if (turn == TURN_LEAVE && !version->has_forfeits && replay->rules.respawn == 0)
            turn = TURN_NONE;
        turns[count++] = (char)turn;
        place /= version->base;
    }
    snake_buffer_add(&replay->turns, (snake_text){turns, count});
    return true;
}

/* Stores and plays the present line's turns, of which the file has `total`. */
static bool take_turns(parser *file, size_t total)
{
    const long first_move = (long)snake_game_moves(file->game) + 1;
    for (size_t i = 0; i < file->line.value.size; i++)
        if (!unpack_turns(file, file->line.value.at[i], total))
            return REFUSE(file, "the turns from move %ld on are damaged", first_move);
    if (file->replay->turns.failed)
        return FAIL_MEMORY(file->error);
    const int64_t last_move = snake_replay_moves(file->replay);
    while (snake_replay_advance(file->replay, file->game, NULL))
        continue;
    if (!passes_check(file) || snake_game_moves(file->game) != last_move)
        return REFUSE(file, "moves %ld to %ld fail their check; the replay has been changed",
                      first_move, (long)last_move);
    return true;
}

static bool read_moves(parser *file)
{
    const int32_t players = file->replay->rules.players;
    const int32_t most = min_of(file->most_moves, MOST_TURNS / players);
    int32_t moves = 0;
    if (file->version.base == 0 &&
        !read_number(file, "base", LEAST_BASE, TURN_KINDS, &file->version.base))
        return false;
    if (!read_number(file, "moves", 0, most, &moves))
        return false;
    file->game = snake_replay_begin(file->replay, file->error);
    if (!file->game)
        return false;
    const size_t total = (size_t)moves * (size_t)players;
    while (file->replay->turns.size < total)
        if (!expect_line(file, "turns") || !take_turns(file, total))
            return false;
    return true;
}

/* Any text may follow the score, but with a second replay it is not clear which one is meant. */
static bool read_end(parser *file)
{
    const uint64_t score = (uint64_t)snake_game_player(file->game, 0)->score;
    uint64_t stated = 0;
    if (!expect_line(file, "score") || !take_number(file, score, score, &stated))
        return false;
    int32_t version = 0;
    if (snake_replay_find_start(&file->lines, &version))
        return FAIL(file->error, file->lines.text.line, 1,
                    "a second replay begins here; keep each in a file of its own");
    return true;
}

static bool read_replay(parser *file, const char *text, size_t size)
{
    if (!file->replay)
        return FAIL_MEMORY(file->error);
    if (size > SNAKE_MAX_REPLAY_BYTES)
        return FAIL(file->error, 1, 1, "this file is too large; a replay may have at most 16 MiB");
    if (!snake_reader_open(&file->lines.text, text, size, file->error))
        return false;
    return read_version(file) && read_notes_and_seed(file) && read_rules(file) && read_map(file) &&
           read_moves(file) && read_end(file);
}

static snake_replay *parse(parser *file, const char *text, size_t size, snake_game **end)
{
    file->replay = calloc(1, sizeof *file->replay);
    if (!read_replay(file, text, size)) {
        snake_game_free(file->game);
        snake_replay_free(file->replay);
        return NULL;
    }
    if (end)
        *end = file->game;
    else
        snake_game_free(file->game);
    return file->replay;
}

snake_replay *snake_replay_parse(const char *text, size_t size, snake_game **end,
                                 snake_error *error)
{
    return parse(&(parser){.most_moves = SNAKE_MAX_REPLAY_MOVES, .error = error}, text, size, end);
}

snake_replay *snake_replay_parse_start(const char *text, size_t size, snake_game **game,
                                       snake_error *error)
{
    return parse(&(parser){.most_moves = 0, .error = error}, text, size, game);
}
