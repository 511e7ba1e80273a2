#include "board.h"

#include <stdlib.h>

enum { PAGE = 4096 };

void *snake_pilot_allocate(int32_t count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    volatile unsigned char *bytes = memory;
    for (size_t i = 0; memory && i < (size_t)count * size; i += PAGE)
        bytes[i] = 0;
    return memory;
}

static uint8_t find_exits(const board *view, snake_cell cell)
{
    unsigned exits = 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        const snake_cell next = grid_neighbour(view->size, cell, dir);
        if (snake_game_zone(view->game, next) <= SNAKE_ZONE_DEAD_END)
            exits |= 1U << (unsigned)dir;
        if (next != cell + view->steps[0][dir])
            exits |= 16U << (unsigned)dir;
    }
    return (uint8_t)exits;
}

bool snake_pilot_board_init(board *view, const snake_game *game)
{
    const grid size = {snake_game_width(game), snake_game_height(game)};
    const int32_t cells = grid_cells(size);
    *view = (board){
        .game = game,
        .size = size,
        .steps = {{-size.width, 1, size.width, -1},
                  {cells - size.width, 1 - size.width, size.width - cells, size.width - 1}},
        .exits = snake_pilot_allocate(cells, sizeof *view->exits),
        .stamps = snake_pilot_allocate(cells, sizeof *view->stamps),
        .moves = -2,
    };
    if (!view->exits || !view->stamps)
        return false;
    for (snake_cell cell = 0; cell < cells; cell++)
        view->exits[cell] = find_exits(view, cell);
    snake_pilot_board_look(view, game);
    return true;
}

void snake_pilot_board_release(board *view)
{
    free(view->exits);
    free(view->stamps);
}

static int32_t span_of(const snake_game *game, const snake_player *player)
{
    return snake_game_rules(game)->trail ? BOARD_FOREVER : player->length + player->growth;
}

/* Whether a snake is where `moves` of 0 or 1 would have taken it. A new round fails this. */
static bool has_followed(const board *view, int32_t index, int64_t moves)
{
    const snake_player *player = snake_game_player(view->game, index);
    const board_snake *known = &view->snakes[index];
    const snake_cell head = moves ? board_next(view, known->head, player->heading) : known->head;
    const board_stamp tail = 2 * (view->now + moves - player->length + 1) + index;
    return player->head == head && span_of(view->game, player) >= known->span &&
           (player->length == 1 || view->stamps[player->tail] == tail);
}

void snake_pilot_board_look(board *view, const snake_game *game)
{
    const int32_t players = snake_game_rules(game)->players;
    const int64_t moves = snake_game_moves(game) - view->moves;
    bool followed = moves == 0 || moves == 1;
    view->game = game;
    for (int32_t i = 0; i < players && followed; i++)
        followed = has_followed(view, i, moves);

    /* A leap in time vacates every cell at once. */
    view->now += followed ? moves : 2 * (int64_t)BOARD_FOREVER;
    view->moves += moves;
    view->continuous = followed && moves == 1;
    for (int32_t i = 0; i < players; i++) {
        const snake_player *player = snake_game_player(game, i);
        view->snakes[i] = (board_snake){player->head, player->heading, span_of(game, player)};
        for (int32_t age = 0; age < (followed ? 1 : player->length); age++)
            view->stamps[snake_game_segment(game, i, age)] = 2 * (view->now - age) + i;
    }
}
