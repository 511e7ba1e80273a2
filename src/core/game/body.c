/* Puts whole snakes on the board, and takes them off. */
#include "game.h"

void snake_body_place_head(snake_game *game, int32_t index, start place)
{
    snake_player *player = &game->players[index];
    *player = (snake_player){
        .head = place.cell,
        .tail = place.cell,
        .heading = place.heading,
        .length = 1,
        .presence = SNAKE_ON_BOARD,
        .eaten = player->eaten,
        .rounds = player->rounds,
        .score = player->score,
    };
    game->bodies[index].backward = snake_dir_reverse(place.heading);
    game_occupy(game, place.cell, body_tile(index));
}

/* The body lies straight behind the head, as far as there is floor. The rest will unroll. */
void snake_body_lay(snake_game *game, int32_t index, int32_t most)
{
    snake_player *player = &game->players[index];
    snake_body *body = &game->bodies[index];
    /* All the snakes together leave room for one piece of food. */
    const int32_t longest = (game->survey->reachable - 1) / game->rules.players;
    const int32_t length = smaller_of(game->rules.length, longest);
    const snake_cell ahead = map_beyond(game->map, player->head, player->heading);
    while (player->length < smaller_of(length, most)) {
        const snake_cell behind = map_beyond(game->map, player->tail, body->backward);
        if (game->tiles[behind] != SNAKE_TILE_FLOOR || behind == ahead)
            break;
        game_occupy(game, behind, body_tile(index));
        player->tail = behind;
        player->length++;
    }
    player->growth = length - player->length;

    snake_cell cell = player->tail;
    for (int32_t i = 0; i < player->length; i++) {
        body->head_stripe = (uint32_t)i % STRIPE_COUNT;
        game_set_link(game, cell, cell == player->head ? SNAKE_AHEAD : player->heading,
                      body->head_stripe);
        ring_push_head(&body->cells, cell);
        cell = map_beyond(game->map, cell, player->heading);
    }
}

void snake_body_remove(snake_game *game, int32_t index)
{
    snake_player *player = &game->players[index];
    ring *cells = &game->bodies[index].cells;
    for (; cells->count > 0; ring_drop_tail(cells))
        game_vacate(game, ring_tail(cells));
    player->presence = SNAKE_OFF_BOARD;
    player->head = SNAKE_NO_CELL;
    player->tail = SNAKE_NO_CELL;
    player->length = 0;
    player->growth = 0;
    player->starts_in = 0;
}
