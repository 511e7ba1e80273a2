/* Records moves and plays them back. */
#include "replay.h"

#include "../game/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

snake_replay *snake_replay_new(const snake_map *map, const snake_rules *rules, uint64_t seed)
{
    snake_replay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    *replay = (snake_replay){.map = snake_map_copy(map), .rules = *rules, .seed = seed};
    if (replay->map)
        return replay;
    free(replay);
    return NULL;
}

void snake_replay_free(snake_replay *replay)
{
    if (!replay)
        return;
    snake_map_free(replay->map);
    free(replay->turns.bytes);
    free(replay);
}

int64_t snake_replay_moves(const snake_replay *replay)
{
    return (int64_t)replay->turns.size / replay->rules.players;
}

const snake_map *snake_replay_map(const snake_replay *replay)
{
    return replay->map;
}

bool snake_replay_record(snake_replay *replay, const snake_game *game, const snake_input *input)
{
    if (game->state != SNAKE_PLAYING || game->moves != snake_replay_moves(replay) ||
        game->moves == SNAKE_MAX_REPLAY_MOVES)
        return false;
    char turns[SNAKE_MAX_PLAYERS] = {TURN_NONE, TURN_NONE};
    for (int32_t i = 0; i < replay->rules.players; i++) {
        if (input->turn[i] == grid_turn(game->players[i].heading, 1))
            turns[i] = TURN_RIGHT;
        else if (input->turn[i] == grid_turn(game->players[i].heading, 3))
            turns[i] = TURN_LEFT;
    }
    snake_buffer_add(&replay->turns, (snake_text){turns, (size_t)replay->rules.players});
    return !replay->turns.failed;
}

snake_game *snake_replay_begin(const snake_replay *replay, snake_error *error)
{
    return snake_game_new(replay->map, &replay->rules, replay->seed, error);
}

bool snake_replay_advance(const snake_replay *replay, snake_game *game, snake_events *events)
{
    static const int32_t quarters[TURN_KINDS] = {[TURN_LEFT] = 3, [TURN_RIGHT] = 1};
    const size_t first = (size_t)(game->moves * replay->rules.players);
    if (first >= replay->turns.size)
        return false;
    snake_game_next_round(game);
    if (game->state != SNAKE_PLAYING)
        return false;
    const uint8_t *turns = (const uint8_t *)replay->turns.bytes + first;
    snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
    for (int32_t i = 0; i < replay->rules.players; i++)
        input.turn[i] = grid_turn(game->players[i].heading, quarters[turns[i]]);
    snake_game_step(game, &input, events);
    return true;
}

/* The place of the note with this key, or else the first unused one, or else REPLAY_NOTES. */
static size_t find_note(const snake_replay *replay, const char *key)
{
    size_t i = 0;
    while (i < REPLAY_NOTES && replay->notes[i].key[0] && strcmp(replay->notes[i].key, key) != 0)
        i++;
    return i;
}

bool snake_replay_set_note(snake_replay *replay, const char *key, const char *value)
{
    const size_t length = strlen(key);
    const size_t i = find_note(replay, key);
    /* In a file, the notes end where the seed begins. */
    if (i == REPLAY_NOTES || length == 0 || length >= sizeof replay->notes[i].key ||
        strspn(key, "abcdefghijklmnopqrstuvwxyz") != length || strcmp(key, "seed") == 0)
        return false;
    replay_note note = {0};
    memcpy(note.key, key, length);
    snake_text_copy(snake_text_of(value), note.value, sizeof note.value);
    replay->notes[i] = note;
    snake_text_copy(snake_text_trim(snake_text_of(note.value)), replay->notes[i].value,
                    sizeof note.value);
    return true;
}

const char *snake_replay_note(const snake_replay *replay, const char *key)
{
    const size_t i = find_note(replay, key);
    return i < REPLAY_NOTES ? replay->notes[i].value : "";
}

void snake_replay_seal(uint64_t *check, snake_text key, snake_text value, const snake_game *game,
                       char digits[CHECK_DIGITS + 1])
{
    rng mixer = {hash_add(HASH_START, *check)};
    for (size_t i = 0; i < key.size; i++)
        mixer.state = hash_add(mixer.state, (unsigned char)key.at[i]);
    mixer.state = hash_add(mixer.state, '=');
    for (size_t i = 0; i < value.size; i++)
        mixer.state = hash_add(mixer.state, (unsigned char)value.at[i]);
    if (game)
        mixer.state = hash_add(mixer.state, snake_game_digest(game));
    *check = rng_next(&mixer);
    snprintf(digits, CHECK_DIGITS + 1, "%08lx", (unsigned long)(*check >> 32));
}
