/* Records moves and plays them back. */
#include "replay.h"

#include "../game/game.h"
#include "../game/rules.h"

#include <stdlib.h>
#include <string.h>

snake_replay *snake_replay_new(const snake_map *map, const snake_rules *rules, uint64_t seed)
{
    if (!snake_rules_check(*rules, NULL))
        return NULL;
    snake_replay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    *replay = (snake_replay){
        .map = snake_map_copy(map),
        .rules = *rules,
        .seed = seed,
    };
    if (!replay->map) {
        free(replay);
        return NULL;
    }
    return replay;
}

snake_replay *snake_replay_copy(const snake_replay *replay)
{
    snake_replay *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *replay;
    copy->map = snake_map_copy(replay->map);
    copy->turns = (text_buffer){0};
    snake_buffer_add(&copy->turns, (snake_text){replay->turns.bytes, replay->turns.size});
    if (!copy->map || copy->turns.failed) {
        snake_replay_free(copy);
        return NULL;
    }
    return copy;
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

uint64_t snake_replay_seed(const snake_replay *replay)
{
    return replay->seed;
}

/* The input that a turn stands for, given the snake's heading. */
static snake_dir input_of_turn(replay_turn turn, snake_dir heading)
{
    static const snake_dir inputs[][4] = {
        /* A column for each heading: up, right, down and left. */
        [TURN_NONE] = {SNAKE_UP, SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT},
        [TURN_LEFT] = {SNAKE_LEFT, SNAKE_UP, SNAKE_RIGHT, SNAKE_DOWN},
        [TURN_RIGHT] = {SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP},
        [TURN_BACK] = {SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP, SNAKE_RIGHT},
        [TURN_JOIN] = {SNAKE_JOIN, SNAKE_JOIN, SNAKE_JOIN, SNAKE_JOIN},
        [TURN_LEAVE] = {SNAKE_LEAVE, SNAKE_LEAVE, SNAKE_LEAVE, SNAKE_LEAVE},
        [TURN_RETURN] = {SNAKE_RETURN, SNAKE_RETURN, SNAKE_RETURN, SNAKE_RETURN},
    };
    return inputs[turn][heading];
}

static replay_turn turn_of_input(snake_dir input, snake_dir heading)
{
    for (int32_t turn = 0; turn < TURN_KINDS; turn++)
        if (input_of_turn((replay_turn)turn, heading) == input)
            return (replay_turn)turn;
    return TURN_NONE;
}

bool snake_replay_record(snake_replay *replay, const snake_game *game, const snake_input *input)
{
    const size_t players = (size_t)replay->rules.players;
    if (game->state != SNAKE_PLAYING || game->moves != snake_replay_moves(replay))
        return false;
    if (game->moves == SNAKE_MAX_REPLAY_MOVES || replay->turns.size + players > MOST_TURNS)
        return false;
    char turns[SNAKE_MAX_PLAYERS];
    for (size_t i = 0; i < players; i++)
        turns[i] = (char)turn_of_input(input->turn[i], game->players[i].heading);
    snake_buffer_add(&replay->turns, (snake_text){turns, players});
    return !replay->turns.failed;
}

snake_game *snake_replay_begin(const snake_replay *replay, snake_error *error)
{
    return snake_game_new(replay->map, &replay->rules, replay->seed, error);
}

bool snake_replay_input(const snake_replay *replay, const snake_game *game, snake_input *input)
{
    const int32_t players = replay->rules.players;
    if ((game->moves + 1) * players > (int64_t)replay->turns.size || game->state != SNAKE_PLAYING)
        return false;
    const char *turns = replay->turns.bytes + game->moves * players;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input->turn[i] = SNAKE_AHEAD;
    for (int32_t i = 0; i < players; i++)
        if (turns[i] != TURN_NONE)
            input->turn[i] = input_of_turn((replay_turn)turns[i], game->players[i].heading);
    return true;
}

bool snake_replay_advance(const snake_replay *replay, snake_game *game, snake_events *events)
{
    if (game->state == SNAKE_ROUND_OVER && game->moves < snake_replay_moves(replay))
        snake_game_next_round(game);
    snake_input input;
    if (!snake_replay_input(replay, game, &input))
        return false;
    snake_game_step(game, &input, events);
    return true;
}

/* The place of the note with this key, or else the first unused one, or else -1. */
static int32_t find_note(const snake_replay *replay, const char *key)
{
    for (int32_t i = 0; i < MOST_NOTES; i++)
        if (replay->notes[i].key[0] == '\0' || strcmp(replay->notes[i].key, key) == 0)
            return i;
    return -1;
}

static bool is_note_key(const char *key)
{
    const size_t length = strlen(key);
    if (length == 0 || length >= NOTE_KEY_CAPACITY)
        return false;
    /* In a file, the notes end where the seed begins. */
    return strspn(key, "abcdefghijklmnopqrstuvwxyz") == length && strcmp(key, "seed") != 0;
}

bool snake_replay_set_note(snake_replay *replay, const char *key, const char *value)
{
    const int32_t place = find_note(replay, key);
    if (place < 0 || !is_note_key(key))
        return false;
    replay_note note = {0};
    /* Control characters become spaces, which must then be trimmed too. */
    char printable[sizeof note.value];
    snake_text_copy(snake_text_of(value), printable, sizeof printable);
    snake_text_copy(snake_text_trim(snake_text_of(printable)), note.value, sizeof note.value);
    snake_text_copy(snake_text_of(key), note.key, sizeof note.key);
    replay->notes[place] = note;
    return true;
}

const char *snake_replay_note(const snake_replay *replay, const char *key)
{
    const int32_t place = find_note(replay, key);
    return place < 0 ? "" : replay->notes[place].value;
}
