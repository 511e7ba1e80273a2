/* A snake's body: putting it on the board, moving its two ends, and taking it off. */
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
        .cutoffs = player->cutoffs,
        .crashes = player->crashes,
        .score = player->score,
        .last_tail = SNAKE_NO_CELL,
    };
    game->bodies[index].backward = snake_dir_reverse(place.heading);
    game_occupy(game, place.cell, body_tile(index));
}

/* The body lies straight behind the head, as far as there is floor. The rest will unroll. */
void snake_body_lay(snake_game *game, int32_t index, int32_t most)
{
    snake_player *player = &game->players[index];
    snake_body *body = &game->bodies[index];
    /* All the snakes together leave a cell for one piece of food. */
    const int32_t longest = (game->survey->reachable - 1) / game->rules.players;
    const int32_t length = min_of(game->rules.length, longest);
    const snake_cell ahead = map_beyond(game->map, player->head, player->heading);
    while (player->length < min_of(length, most)) {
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
        game_set_way(game, cell, cell == player->head ? SNAKE_AHEAD : player->heading,
                     body->head_stripe);
        ring_push_head(&body->cells, cell);
        cell = map_beyond(game->map, cell, player->heading);
    }
}

void snake_body_advance_head(snake_game *game, int32_t index, snake_cell cell, snake_events *events)
{
    snake_player *player = &game->players[index];
    snake_body *body = &game->bodies[index];
    /* A snake of one cell has left its old head behind, perhaps to another snake. */
    if (player->length > 0)
        game_set_way(game, player->head, player->heading, body->head_stripe);
    body->head_stripe = (body->head_stripe + 1) % STRIPE_COUNT;
    body->backward = snake_dir_reverse(player->heading);
    game_occupy(game, cell, body_tile(index));
    game_set_way(game, cell, SNAKE_AHEAD, body->head_stripe);
    ring_push_head(&body->cells, cell);
    player->head = cell;
    player->tail = ring_tail(&body->cells);
    player->length++;
    events_add_change(events, cell);
    events_add_change(events, player->tail);
}

void snake_body_release_tail(snake_game *game, int32_t index, snake_events *events)
{
    snake_player *player = &game->players[index];
    ring *cells = &game->bodies[index].cells;
    game_vacate(game, player->tail);
    events_add_change(events, player->tail);
    ring_drop_tail(cells);
    player->length--;
    if (player->length > 0)
        player->tail = ring_tail(cells);
}

void snake_body_reverse(snake_game *game, int32_t index)
{
    snake_player *player = &game->players[index];
    snake_body *body = &game->bodies[index];
    assert(player->length > 1);
    /* Each cell's way to the new head is the way by which the snake came, backward. */
    for (int32_t i = 0; i < player->length - 1; i++) {
        body->backward = game_way(game, ring_at(&body->cells, i + 1));
        game_set_way(game, ring_at(&body->cells, i), snake_dir_reverse(body->backward),
                     (uint32_t)i % STRIPE_COUNT);
    }
    ring_reverse(&body->cells);
    player->head = ring_at(&body->cells, 0);
    player->tail = ring_tail(&body->cells);
    player->heading = snake_dir_reverse(body->backward);
    body->head_stripe = (uint32_t)(player->length - 1) % STRIPE_COUNT;
    game_set_way(game, player->head, SNAKE_AHEAD, body->head_stripe);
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
    player->moved = false;
    player->last_tail = SNAKE_NO_CELL;
}
