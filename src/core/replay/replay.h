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
    LEAST_BASE = 3,
    MOST_TURNS_A_CHAR = 4,
    CHECK_DIGITS = 8
};

/* What a player does in one move, relative to the snake's heading. Files hold these numbers. */
typedef enum {
    TURN_NONE = 0,
    TURN_LEFT = 1,
    TURN_RIGHT = 2,
    TURN_BACK = 3, /* only a snake that stands can */
    TURN_JOIN = 4,
    TURN_LEAVE = 5,
    TURN_RETURN = 6,
    TURN_KINDS
} replay_turn;

/* In a file each turn is a digit, in a base that is just large enough for the turns of that game.
 * As many digits as fit, the first the lowest, make a place in this alphabet. */
#define TURN_ALPHABET                                                                              \
    "*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz"

static inline int32_t turns_a_char(int32_t base)
{
    if (base == LEAST_BASE)
        return MOST_TURNS_A_CHAR; /* 3 * 3 * 3 * 3 is 81, the size of the alphabet */
    return base == 4 ? 3 : 2;
}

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

/* Each line of a file ends in a check: the first digits of a hash of all the lines so far. This
 * adds a line to `hash`, and the state of `game` unless that is NULL, and gives the line's check.
 */
void snake_replay_hash_line(uint64_t *hash, snake_text key, snake_text value,
                            const snake_game *game, char check[CHECK_DIGITS + 1]);

#endif
