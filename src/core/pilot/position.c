#include "position.h"

#include "../game/collision.h"

void snake_position_init(position *here, const terrain *land, pool *memory)
{
    here->land = land;
    here->players = snake_game_rules(land->game)->players;
    here->marks = snake_pool_take(memory, grid_cells(land->size), sizeof *here->marks);
}

static void mark_tail(position *here, int32_t index)
{
    const snake_game *game = here->land->game;
    const snake_player *player = snake_game_player(game, index);
    const int32_t tail_waits = player->starts_in + player->growth;
    const int32_t count = min_of(player->length, POSITION_HORIZON - tail_waits);
    for (int32_t i = 1; i <= count; i++) {
        const snake_cell cell = snake_game_segment(game, index, player->length - i);
        here->marks[cell] = (position_mark){(uint8_t)(tail_waits + i), (uint8_t)index};
        here->marked[here->marked_count++] = cell;
    }
}

void snake_position_read(position *here)
{
    const snake_game *game = here->land->game;
    const bool trail = snake_game_rules(game)->trail != 0;
    while (here->marked_count > 0)
        here->marks[here->marked[--here->marked_count]].vacant_at = 0;
    for (int32_t i = 0; i < here->players; i++) {
        const snake_player *player = snake_game_player(game, i);
        here->snakes[i] = (position_snake){.head = SNAKE_NO_CELL};
        if (player->presence != SNAKE_ON_BOARD)
            continue;
        here->snakes[i].head = player->head;
        here->snakes[i].heading = snake_terrain_heading(here->land, i);
        here->snakes[i].span = trail ? FOREVER : player->length + player->growth;
        if (!trail)
            mark_tail(here, i);
    }
}

/* The moves until a marked cell is vacant: 1 if a tail is about to leave it. */
static int32_t moves_until_vacant(const position *here, position_mark mark)
{
    const position_snake *owner = &here->snakes[mark.owner];
    return mark.vacant_at + owner->meals - owner->moves;
}

static snake_tile tile_at(const position *here, snake_cell cell)
{
    const position_mark mark = here->marks[cell];
    if (mark.vacant_at == 0)
        return (snake_tile)here->land->tiles[cell];
    if (moves_until_vacant(here, mark) <= 0)
        return SNAKE_TILE_FLOOR;
    return (snake_tile)(SNAKE_TILE_BODY + mark.owner);
}

/* Tells the rule that a tail leaves `cell` in this move, if one does. */
static void note_tail(const position *here, snake_cell cell, snake_move *moves)
{
    const position_mark mark = here->marks[cell];
    if (mark.vacant_at > 0 && moves_until_vacant(here, mark) == 1 &&
        moves[mark.owner].ahead != SNAKE_TILE_FOOD)
        moves[mark.owner].freed = cell;
}

void snake_position_foresee(const position *here, const int32_t players[2], const snake_dir dirs[2],
                            snake_hit hits[2])
{
    snake_move moves[SNAKE_MAX_PLAYERS];
    for (int32_t i = 0; i < here->players; i++)
        moves[i] = (snake_move){.head = here->snakes[i].head,
                                .target = SNAKE_NO_CELL,
                                .freed = SNAKE_NO_CELL,
                                .ahead = SNAKE_TILE_FLOOR};
    for (int32_t i = 0; i < 2; i++) {
        snake_move *move = &moves[players[i]];
        move->target = position_target(here, players[i], dirs[i]);
        move->ahead = tile_at(here, move->target);
    }
    for (int32_t i = 0; i < 2; i++)
        note_tail(here, moves[players[i]].target, moves);
    for (int32_t i = 0; i < 2; i++)
        hits[i] = collision_find(moves, here->players, players[i]);
}

position_undo snake_position_advance(position *here, int32_t player, snake_dir dir)
{
    position_snake *snake = &here->snakes[player];
    const snake_cell target = position_target(here, player, dir);
    const position_undo undo = {*snake, here->marks[target]};
    snake->head = target;
    snake->heading = dir;
    snake->moves++;
    if (position_has_food(here, target))
        snake->meals++;
    const int32_t vacant_at = min_of(snake->moves + snake->span, POSITION_NEVER);
    here->marks[target] = (position_mark){(uint8_t)vacant_at, (uint8_t)player};
    return undo;
}

void snake_position_take_back(position *here, int32_t player, position_undo undo)
{
    here->marks[here->snakes[player].head] = undo.mark;
    here->snakes[player] = undo.snake;
}
