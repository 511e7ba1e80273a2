#include "body_map.h"

#include <stdlib.h>

static int32_t span_of(const snake_game *game)
{
    const snake_player *player = snake_game_player(game, 0);
    return snake_game_rules(game)->trail ? FOREVER : player->length + player->growth;
}

/* Forgets the old body by letting so much time pass that all of it has gone, and lays the new. */
static void lay_afresh(body_map *body)
{
    const snake_game *game = body->land->game;
    body->snake.now += 2 * (int64_t)FOREVER;
    for (int32_t age = 0; age < snake_game_player(game, 0)->length; age++)
        body->entered[snake_game_segment(game, 0, age)] = body->snake.now - age;
}

/* Whether the snake is where the map would have it after `moves`, which is 0 or 1. */
static bool has_followed(const body_map *body, int64_t moves)
{
    const snake_player *player = snake_game_player(body->land->game, 0);
    const lone_snake *known = &body->snake;
    if (known->head == SNAKE_NO_CELL || span_of(body->land->game) < known->span)
        return false;
    if (player->head !=
        (moves == 0 ? known->head : terrain_next(body->land, known->head, player->heading)))
        return false;
    return player->length == 1 ||
           body->entered[player->tail] == known->now + moves - player->length + 1;
}

void snake_body_map_update(body_map *body)
{
    const snake_game *game = body->land->game;
    const snake_player *player = snake_game_player(game, 0);
    const int64_t moves = snake_game_moves(game) - body->moves;
    const bool followed = (moves == 0 || moves == 1) && has_followed(body, moves);
    if (followed) {
        body->snake.now += moves;
        body->entered[player->head] = body->snake.now;
    } else {
        lay_afresh(body);
    }
    body->snake.head = player->head;
    body->snake.heading = player->heading;
    body->snake.span = span_of(game);
    body->moves = snake_game_moves(game);
    body->one_move_on = followed && moves == 1;
}

bool snake_body_map_init(body_map *body, const terrain *land)
{
    *body = (body_map){
        .land = land,
        .snake = {.head = SNAKE_NO_CELL},
        .entered = snake_pilot_allocate(grid_cells(land->size), sizeof *body->entered),
    };
    if (!body->entered)
        return false;
    snake_body_map_update(body);
    return true;
}

void snake_body_map_release(body_map *body)
{
    free(body->entered);
}
