/* The pilot's picture of the board: where the walls are, and when each cell will be vacant.
 *
 * A cell records when a head last entered it, and a snake how many moves it stays in a cell.
 * So a move, real or imagined, changes one cell, and tails need no upkeep. */
#ifndef SNAKE_PILOT_BOARD_H
#define SNAKE_PILOT_BOARD_H

#include "../map/grid.h"

enum { BOARD_FOREVER = 4 * SNAKE_MAX_SIDE * SNAKE_MAX_SIDE }; /* longer than any snake */

typedef struct {
    snake_cell head;
    snake_dir heading;
    int32_t span; /* its length once unrolled; BOARD_FOREVER if it leaves a trail */
} board_snake;

/* A cell's last visit: twice the time, plus the player. */
typedef int64_t board_stamp;

typedef struct {
    const snake_game *game;
    grid size;
    int32_t steps[2][4]; /* to a neighbour: within the board, and across its edge */
    uint8_t *exits;      /* bit `dir`: there is floor that way; bit 4 + `dir`: across the edge */
    board_stamp *stamps;
    int64_t now, moves;
    bool continuous; /* the last look found the game just one move on */
    board_snake snakes[SNAKE_MAX_PLAYERS];
} board;

/* Zeroed memory whose pages are already mapped, so that no decision pays for that. */
void *snake_pilot_allocate(int32_t count, size_t size);

/* False if memory runs out. Release the board in either case. */
bool snake_pilot_board_init(board *view, const snake_game *game);
void snake_pilot_board_release(board *view);
/* Catches up with the game: in constant time after one move, else in that of the snakes' length. */
void snake_pilot_board_look(board *view, const snake_game *game);

static inline bool board_has_exit(const board *view, snake_cell cell, snake_dir dir)
{
    return ((unsigned)view->exits[cell] >> (unsigned)dir & 1U) != 0;
}

static inline snake_cell board_next(const board *view, snake_cell cell, snake_dir dir)
{
    return cell + view->steps[(unsigned)view->exits[cell] >> (4U + (unsigned)dir) & 1U][dir];
}

/* The first move that may enter a floor cell, if nobody eats: 1 for a tail that is about to
 * leave, and 0 for a vacant cell. */
static inline int32_t board_wait(const board *view, snake_cell cell)
{
    const uint64_t stamp = (uint64_t)view->stamps[cell];
    const int64_t wait = (int64_t)(stamp >> 1) + view->snakes[stamp & 1].span - view->now;
    return wait > 0 ? (int32_t)wait : 0;
}

/* Whether the move with this number, from 1, may leave `cell` that way. */
static inline bool board_allows(const board *view, snake_cell cell, snake_dir dir, int32_t move)
{
    return board_has_exit(view, cell, dir) && board_wait(view, board_next(view, cell, dir)) <= move;
}

/* Whether a snake can make this its next move. */
static inline bool board_can_go(const board *view, int32_t player, snake_dir dir)
{
    const board_snake *snake = &view->snakes[player];
    return dir != snake_dir_reverse(snake->heading) && board_allows(view, snake->head, dir, 1);
}

/* Food that no imagined move has eaten. */
static inline bool board_has_food(const board *view, snake_cell cell)
{
    return snake_game_tile(view->game, cell) == SNAKE_TILE_FOOD && board_wait(view, cell) == 0;
}

/* Imagines a snake's part in the move that ends at `view->now`. To take it back, restore the
 * snake, and the stamp that this returns to the cell that it entered. */
static inline board_stamp board_advance(board *view, int32_t player, snake_dir dir)
{
    board_snake *snake = &view->snakes[player];
    snake->head = board_next(view, snake->head, dir);
    snake->heading = dir;
    snake->span += board_has_food(view, snake->head);
    const board_stamp before = view->stamps[snake->head];
    view->stamps[snake->head] = 2 * view->now + player;
    return before;
}

#endif
