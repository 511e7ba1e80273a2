/* The inside of a replay, and what its reader and writer share. */
#ifndef SNAKE_REPLAY_H
#define SNAKE_REPLAY_H

#include "../text/text.h"

#define REPLAY_MAGIC "snake-replay"

enum {
    NEWEST_VERSION = 3,
    MOST_NOTES = 24,
    NOTE_KEY_CAPACITY = 16,
    NOTE_VALUE_CAPACITY = 160,
    MOST_TURNS = 2 * SNAKE_MAX_REPLAY_MOVES, /* of all players together: what fits in a file */
    MOST_TURNS_A_CHAR = 4,
    CHECK_DIGITS = 8
};

/* What a player does in one move, relative to the snake's heading. Files hold these numbers. */
typedef enum {
    TURN_NONE = 0,
    TURN_LEFT = 1,
    TURN_RIGHT = 2,
    TURN_BACK = 3, /* only a snake that has not moved yet can */
    TURN_JOIN = 4,
    TURN_LEAVE = 5,
    TURN_RETURN = 6,
    TURN_KINDS
} replay_turn;

/* What one version of the file format holds, and how it writes turns. Each turn is a digit in base
 * `turn_kinds`; `turns_a_char` of them, the first the lowest, make a place in `alphabet`. */
typedef struct {
    int32_t number;
    int32_t rule_count; /* the first so many of snake_rule_fields */
    int32_t turn_kinds, turns_a_char;
    const char *alphabet;
} replay_version;

typedef struct {
    char key[NOTE_KEY_CAPACITY], value[NOTE_VALUE_CAPACITY];
} replay_note;

struct snake_replay {
    snake_map *map;
    snake_rules rules;
    uint64_t seed;
    text_buffer turns; /* a replay_turn for each player in each move */
    replay_note notes[MOST_NOTES];
};

/* A version by its number, from 1 to NEWEST_VERSION. */
const replay_version *snake_replay_version(int32_t number);

/* Each line of a file ends in a check: the first digits of a hash of all the lines so far. This
 * adds a line to `hash`, and the state of `game` unless that is NULL, and gives the line's check.
 */
void snake_replay_hash_line(uint64_t *hash, snake_text key, snake_text value,
                            const snake_game *game, char check[CHECK_DIGITS + 1]);

#endif
