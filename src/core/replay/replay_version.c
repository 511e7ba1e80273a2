/* The versions of the file format, and the check that ends each line in all of them. */
#include "replay.h"

#include "../game/game.h"
#include "../game/rules.h"

#include <stdio.h>

static const replay_version versions[NEWEST_VERSION] = {
    {
        .number = 1,
        .rule_count = 11,
        .turn_kinds = 3,
        .turns_a_char = 4,
        .alphabet = "*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
                    "abcdefghijklmnopqrstuvwxyz",
    },
    {
        .number = 2,
        .rule_count = 14,
        .turn_kinds = 6,
        .turns_a_char = 2,
        .alphabet = "0123456789abcdefghijklmnopqrstuvwxyz",
    },
    {
        .number = 3,
        .rule_count = RULE_COUNT,
        .turn_kinds = TURN_KINDS,
        .turns_a_char = 2,
        .alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLM",
    },
};

const replay_version *snake_replay_version(int32_t number)
{
    assert(number >= 1 && number <= NEWEST_VERSION);
    return &versions[number - 1];
}

static uint64_t hash_text(uint64_t hash, snake_text text)
{
    for (size_t i = 0; i < text.size; i++)
        hash = hash_add(hash, (unsigned char)text.at[i]);
    return hash;
}

void snake_replay_hash_line(uint64_t *hash, snake_text key, snake_text value,
                            const snake_game *game, char check[CHECK_DIGITS + 1])
{
    uint64_t sum = hash_add(HASH_START, *hash);
    sum = hash_text(sum, key);
    sum = hash_add(sum, '=');
    sum = hash_text(sum, value);
    if (game)
        sum = hash_add(sum, snake_game_digest(game));
    rng mixer = {sum};
    *hash = rng_next(&mixer);
    snprintf(check, CHECK_DIGITS + 1, "%08lx", (unsigned long)(*hash >> 32));
}
