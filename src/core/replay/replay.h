/* The inside of a replay, and what its reader and writer share. */
#ifndef SNAKE_REPLAY_H
#define SNAKE_REPLAY_H

#include "../text/text.h"

#define REPLAY_MAGIC "snake-replay"

enum {
    REPLAY_VERSION = 1,
    REPLAY_NOTES = 12,
    /* A turn is a digit in base 3, and four of them make a character from '*' to 'z'. */
    TURNS_A_CHAR = 4,
    FIRST_TURN_CHAR = '*',
    LAST_TURN_CHAR = 'z',
    CHECK_DIGITS = 8
};

typedef enum { TURN_NONE, TURN_LEFT, TURN_RIGHT, TURN_KINDS } turn;

typedef struct {
    char key[16], value[160];
} replay_note;

struct snake_replay {
    snake_map *map;
    snake_rules rules;
    uint64_t seed;
    text_buffer turns; /* a `turn` for each player in each move */
    replay_note notes[REPLAY_NOTES];
};

/* Takes `check` past one more line, and past the state of `game` if there is one yet, and spells
 * it as that line ends. */
void snake_replay_seal(uint64_t *check, snake_text key, snake_text value, const snake_game *game,
                       char digits[CHECK_DIGITS + 1]);

#endif
