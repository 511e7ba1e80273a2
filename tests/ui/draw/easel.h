/* A game, its scene and a display, without an app or a terminal. */
#ifndef TESTS_UI_DRAW_EASEL_H
#define TESTS_UI_DRAW_EASEL_H

#include "support/boards.h"
#include "ui/draw/scene.h"

typedef struct {
    theme_id theme;
    int32_t width, height; /* 0 for 80x24 */
    int32_t zoom;          /* 0 for automatic */
    int32_t colours;       /* 0 for 256 */
} terminal_kind;

typedef struct {
    snake_game *game;
    scene shown;
    display out;
    uint64_t dice;
} easel;

/* Two portals, and gaps in the wall that wrap. */
#define GARDEN_MAP                                                                                 \
    "portals = AB\n####..########/#A...........#/#..>.....#..B#/.........#..../"                   \
    "#............#/#B...##......#/#...........A#/####..########"

/* Ends any earlier easel, takes over `game`, and draws it. */
easel *easel_open(snake_game *game, terminal_kind kind);
void easel_close(void);
/* A walled arena in which so many snakes have joined, with snake 0 as the viewer's. */
easel *easel_open_arena(int32_t snakes, terminal_kind kind);
/* A game on GARDEN_MAP. */
snake_game *twisted_game(snake_twist twist);
/* A game on a walled board with its start at x, y, under these keys. */
snake_game *box_game(const char *keys, rect size_and_start, snake_mode mode, int32_t food);

void easel_draw_all(easel *at);
/* Tells the scene of a move, and draws it. */
void easel_note(easel *at, const snake_events *events);
/* Makes a move and draws it. */
void easel_step(easel *at, snake_input input);
/* The first snake turns so; the others go ahead. */
void easel_turn(easel *at, snake_dir turn);
snake_input easel_wander(easel *at);

canvas_cell easel_cell(const easel *at, int32_t x, int32_t y);
/* How the first character of a board's cell looks. */
appearance easel_look(const easel *at, snake_cell cell);
/* The characters that have that role. */
int32_t easel_count(const easel *at, role part);
/* Where a cell of the first view is. */
rect easel_place(const easel *at, snake_cell cell);
/* Characters outside ASCII are '%'. Valid until the next call. */
const char *easel_text(const easel *at);

#endif
