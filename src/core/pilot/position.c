#include "position.h"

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

bool snake_position_crashes(const position *here, position_move move, position_move other)
{
    const snake_cell target = position_target(here, move.player, move.dir);
    const snake_cell theirs = position_target(here, other.player, other.dir);
    if (target == theirs ||
        (target == here->snakes[other.player].head && theirs == here->snakes[move.player].head))
        return true;
    const position_mark mark = here->marks[target];
    if (mark.vacant_at == 0)
        return position_vacant_at(here, target) > 0;
    /* A tail waits for a move at each meal, one in this very move included. */
    const position_snake *owner = &here->snakes[mark.owner];
    const bool eats = mark.owner == other.player && position_has_food(here, theirs);
    return mark.vacant_at + owner->meals + (eats ? 1 : 0) > owner->moves + 1;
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
