#include "game.h"

static move aim(const snake_game *game, const snake_player *player, snake_dir turn)
{
    const bool turns = turn < SNAKE_AHEAD && turn != snake_dir_reverse(player->heading);
    const snake_dir heading = turns ? turn : player->heading;
    const snake_cell target = grid_neighbour(game->size, player->head, heading);
    const bool grows =
        player->growth > 0 || game->rules.trail || game->tiles[target] == SNAKE_TILE_FOOD;
    return (move){heading, target, grows, SNAKE_HIT_NOTHING};
}

static snake_hit collide(const snake_game *game, const move *moves, int32_t mover)
{
    const snake_cell target = moves[mover].target;
    const int32_t tile = game->tiles[target];
    if (tile == SNAKE_TILE_WALL)
        return SNAKE_HIT_WALL;
    if (tile == SNAKE_TILE_ROCK)
        return SNAKE_HIT_ROCK;
    for (int32_t other = 0; other < game->rules.players; other++) {
        const bool swap =
            target == game->players[other].head && moves[other].target == game->players[mover].head;
        if (other != mover && (swap || target == moves[other].target))
            return SNAKE_HIT_HEAD_ON;
    }
    if (tile < SNAKE_TILE_BODY)
        return SNAKE_HIT_NOTHING;
    /* Tails move first: a head may enter the cell that a tail leaves in this step. */
    const int32_t owner = tile - SNAKE_TILE_BODY;
    if (target == game->players[owner].tail && !moves[owner].grows)
        return SNAKE_HIT_NOTHING;
    return owner == mover ? SNAKE_HIT_SELF : SNAKE_HIT_RIVAL;
}

void snake_collision_plan(const snake_game *game, const snake_input *input, move *moves)
{
    for (int32_t i = 0; i < game->rules.players; i++)
        moves[i] = aim(game, &game->players[i], input->turn[i]);
    for (int32_t i = 0; i < game->rules.players; i++)
        moves[i].hit = collide(game, moves, i);
}

snake_hit snake_game_foresee(const snake_game *game, const snake_input *input, int32_t player)
{
    move moves[SNAKE_MAX_PLAYERS] = {{0}};
    snake_collision_plan(game, input, moves);
    return moves[player].hit;
}
