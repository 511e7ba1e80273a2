/* The earlier way to show a game, for the screens that have not moved to scene.h. */
#ifndef UI_DRAW_BOARD_H
#define UI_DRAW_BOARD_H

#include "ui/draw/scene.h"

typedef struct {
    const snake_game *game;
    const char *title;
    int64_t best;
    const char *word;
    snake_input next;
    bool split, needs_footer, slow_link;
    board_layout layout;
    scene inner;
} board;

void board_draw(board *shown, display *out);
void board_show_step(board *shown, display *out, const snake_events *events);
void board_show_head(board *shown, display *out, int32_t player);
rect board_head_area(const board *shown);

#endif
