/* Where a lone snake's body lies, and when each cell of it will be vacant.
 *
 * Each cell holds the time at which the head last entered it. The body stays in a cell for as many
 * moves as it is long. So a move, real or imagined, changes one cell, and the tail needs no upkeep.
 */
#ifndef SNAKE_PILOT_BODY_MAP_H
#define SNAKE_PILOT_BODY_MAP_H

#include "terrain.h"

typedef struct {
    snake_cell head;
    snake_dir heading;
    int32_t span; /* its length once unrolled; FOREVER if it leaves a trail */
    int64_t now;  /* the time at which the head came here */
} lone_snake;

typedef struct {
    const terrain *land;
    lone_snake snake;
    int64_t *entered; /* for each cell */
    int64_t moves;    /* of the game, at the last update */
    bool flips;       /* head and tail change places at a meal */
    bool one_move_on; /* the last update found the game just one move further */
} body_map;

void snake_body_map_init(body_map *body, const terrain *land, pool *memory);
/* Catches up with the terrain's game: in constant time after one move, and otherwise in a time that
 * grows with the snake's length. */
void snake_body_map_update(body_map *body);
/* Imagines that head and tail change places. */
void snake_body_map_flip(body_map *body);
/* Puts the body back where the game has it, as is needed after an imagined flip. */
void snake_body_map_lay(body_map *body);

/* The first move that may enter a floor cell, if the snake does not eat: 1 for a tail that is about
 * to leave, and 0 for a vacant cell. */
static inline int32_t body_vacant_at(const body_map *body, snake_cell cell)
{
    const int64_t move = body->entered[cell] + body->snake.span - body->snake.now;
    return move > 0 ? (int32_t)move : 0;
}

/* Whether the move with this number, from 1, may enter a cell. With 0, whether it is vacant. */
static inline bool body_may_enter(const body_map *body, snake_cell cell, int32_t move)
{
    return terrain_is_passable(body->land, cell) && body_vacant_at(body, cell) <= move;
}

/* Whether the snake can make this its next move. */
static inline bool body_can_go(const body_map *body, snake_dir dir)
{
    return dir != snake_dir_reverse(body->snake.heading) &&
           body_may_enter(body, terrain_next(body->land, body->snake.head, dir), 1);
}

static inline bool body_has_poison(const body_map *body, snake_cell cell)
{
    return body->land->tiles[cell] == SNAKE_TILE_POISON;
}

/* Food that no imagined move has eaten. */
static inline bool body_has_food(const body_map *body, snake_cell cell)
{
    return body->land->tiles[cell] == SNAKE_TILE_FOOD && body_vacant_at(body, cell) == 0;
}

/* Imagines a move. To take it back, restore the snake, and put the time that this returns back into
 * the cell that the head entered. */
static inline int64_t body_advance(body_map *body, snake_dir dir)
{
    lone_snake *snake = &body->snake;
    snake->head = terrain_next(body->land, snake->head, dir);
    snake->heading = dir;
    snake->now++;
    if (body_has_food(body, snake->head))
        snake->span++;
    const int64_t before = body->entered[snake->head];
    body->entered[snake->head] = snake->now;
    return before;
}

#endif
