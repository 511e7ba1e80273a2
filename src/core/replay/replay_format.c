/* Writes a replay as text. It runs the game again, for the checks at the ends of the lines. */
#include "replay.h"

#include "../game/rules.h"
#include "../map/map.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    /* With key and check that makes 69 columns, which mail leaves alone, even when quoted. */
    LINE_CHARS = 52,
    LONGEST_RUN = 8 /* characters for a run of cells: "1048576." */
};

typedef struct {
    text_buffer out;
    uint64_t hash;
} writer;

static void put_line(writer *file, const char *key, snake_text value, const snake_game *game)
{
    char check[CHECK_DIGITS + 1];
    snake_replay_hash_line(&file->hash, snake_text_of(key), value, game, check);
    const snake_text parts[] = {
        snake_text_of(key), {" = ", 3}, value, {" ", 1}, {check, CHECK_DIGITS}, {"\n", 1},
    };
    for (size_t i = 0; i < COUNT(parts); i++)
        snake_buffer_add(&file->out, parts[i]);
}

static void put_number(writer *file, const char *key, uint64_t number, const snake_game *game)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    put_line(file, key, snake_text_of(digits), game);
}

/* Runs of equal cells, each a count (left out if 1) and a character. */
static void put_cells(writer *file, const snake_map *map)
{
    const int32_t cells = grid_cells(map->size);
    char line[LINE_CHARS + 1];
    size_t used = 0;
    for (snake_cell cell = 0, end = 0; cell < cells; cell = end) {
        while (end < cells && map->marks[end] == map->marks[cell])
            end++;
        if (end - cell > 1)
            used += (size_t)snprintf(line + used, sizeof line - used, "%d", (int)(end - cell));
        line[used++] = snake_mark_char(snake_map_mark(map, cell));
        if (used + LONGEST_RUN > LINE_CHARS || end == cells) {
            put_line(file, "cells", (snake_text){line, used}, NULL);
            used = 0;
        }
    }
}

/* Most games have no turns but left and right, which makes their files half the size. */
static int32_t find_base(const snake_replay *replay)
{
    int32_t base = LEAST_BASE;
    for (size_t i = 0; i < replay->turns.size; i++)
        if (replay->turns.bytes[i] >= base)
            base = replay->turns.bytes[i] + 1;
    return base;
}

/* The character for the turns from `*next` on, which moves past them. */
static char pack_turns(const snake_replay *replay, int32_t base, size_t *next)
{
    int32_t place = 0;
    int32_t weight = 1;
    for (int32_t i = 0; i < turns_a_char(base) && *next < replay->turns.size; i++) {
        place += weight * replay->turns.bytes[*next];
        weight *= base;
        ++*next;
    }
    return TURN_ALPHABET[place];
}

static void put_turns(writer *file, const snake_replay *replay, snake_game *game)
{
    const int32_t base = find_base(replay);
    put_number(file, "base", (uint64_t)base, NULL);
    put_number(file, "moves", (uint64_t)snake_replay_moves(replay), NULL);
    size_t next = 0;
    while (next < replay->turns.size) {
        char line[LINE_CHARS];
        size_t used = 0;
        while (used < LINE_CHARS && next < replay->turns.size)
            line[used++] = pack_turns(replay, base, &next);
        /* The check covers the game after the last whole move on the line. */
        const int64_t moves = (int64_t)next / replay->rules.players;
        while (snake_game_moves(game) < moves)
            if (!snake_replay_advance(replay, game, NULL))
                break;
        put_line(file, "turns", (snake_text){line, used}, game);
    }
}

static void put_heading(writer *file, const snake_replay *replay)
{
    char first_line[32];
    snprintf(first_line, sizeof first_line, REPLAY_MAGIC " = %d\n", NEWEST_VERSION);
    snake_buffer_add(&file->out, snake_text_of(first_line));
    for (int32_t i = 0; i < MOST_NOTES; i++)
        if (replay->notes[i].value[0] != '\0')
            put_line(file, replay->notes[i].key, snake_text_of(replay->notes[i].value), NULL);
    put_number(file, "seed", replay->seed, NULL);
    snake_rules rules = replay->rules;
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        const rule_field *field = &snake_rule_fields[i];
        put_number(file, field->name, (uint64_t)*rule_in(&rules, field), NULL);
    }
}

char *snake_replay_format(const snake_replay *replay, size_t *size)
{
    snake_game *game = snake_replay_begin(replay, NULL);
    if (!game)
        return NULL;
    writer file = {0};
    put_heading(&file, replay);
    put_number(&file, "width", (uint64_t)replay->map->size.width, NULL);
    put_number(&file, "height", (uint64_t)replay->map->size.height, NULL);
    put_cells(&file, replay->map);
    put_turns(&file, replay, game);
    put_number(&file, "score", (uint64_t)snake_game_player(game, 0)->score, game);
    snake_game_free(game);
    return snake_buffer_finish(&file.out, size);
}
