#include "body_map.h"

static int32_t span_of(const snake_game *game)
{
    const snake_player *player = snake_game_player(game, 0);
    return snake_game_rules(game)->trail ? FOREVER : player->length + player->growth;
}

/* Forgets the old body by letting so much time pass that all of it has gone. */
void snake_body_map_lay(body_map *body)
{
    const snake_game *game = body->land->game;
    body->snake.now += 2 * (int64_t)FOREVER;
    for (int32_t age = 0; age < snake_game_player(game, 0)->length; age++)
        body->entered[snake_game_segment(game, 0, age)] = body->snake.now - age;
}

/* The way from a cell of the body to the next one nearer the tail; SNAKE_AHEAD at the tail. */
static snake_dir way_to_tail(const body_map *body, snake_cell cell)
{
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        const snake_cell next = terrain_next(body->land, cell, dir);
        if (body->entered[next] == body->entered[cell] - 1 && body_vacant_at(body, next) > 0)
            return dir;
    }
    return SNAKE_AHEAD;
}

/* The old tail becomes the head by a walk down the body, one move for each cell. */
void snake_body_map_flip(body_map *body)
{
    lone_snake flipped = body->snake;
    flipped.now += flipped.span;
    for (;;) {
        const snake_dir dir = way_to_tail(body, flipped.head);
        body->entered[flipped.head] = ++flipped.now;
        if (dir == SNAKE_AHEAD)
            break;
        flipped.head = terrain_next(body->land, flipped.head, dir);
        flipped.heading = dir;
    }
    body->snake = flipped;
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
        snake_body_map_lay(body);
    }
    body->snake.head = player->head;
    body->snake.heading = snake_terrain_heading(body->land, 0);
    body->snake.span = span_of(game);
    body->moves = snake_game_moves(game);
    body->one_move_on = followed && moves == 1;
}

void snake_body_map_init(body_map *body, const terrain *land, pool *memory)
{
    *body = (body_map){
        .land = land,
        .snake = {.head = SNAKE_NO_CELL},
        .flips = snake_game_rules(land->game)->twist == SNAKE_FLIP,
        .entered = snake_pool_take(memory, grid_cells(land->size), sizeof *body->entered),
    };
}
