/* The check that ends each line of a file. Stored replays depend on every bit of it. */
#include "replay.h"

#include "../game/game.h"

#include <stdio.h>

/* A hash of the moving parts. */
static uint64_t hash_game(const snake_game *game)
{
    uint64_t hash = hash_add(HASH_START, game->generator.state);
    hash = hash_add(hash, (uint64_t)game->state);
    for (int32_t i = 0; i < game->food.count && i < 4; i++)
        hash = hash_add(hash, (uint64_t)game->food.cells[i]);
    for (int32_t i = 0; i < game->rules.players; i++) {
        hash = hash_add(hash, (uint64_t)game->players[i].head);
        hash = hash_add(hash, (uint64_t)game->players[i].length);
        hash = hash_add(hash, (uint64_t)game->players[i].score);
    }
    return hash;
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
        sum = hash_add(sum, hash_game(game));
    rng mixer = {sum};
    *hash = rng_next(&mixer);
    snprintf(check, CHECK_DIGITS + 1, "%08lx", (unsigned long)(*hash >> 32));
}
