/* A game on the screen, played or replayed: the board, and the status bar above it. */
#ifndef UI_DRAW_BOARD_H
#define UI_DRAW_BOARD_H

#include "ui/draw/chrome.h"
#include "ui/draw/view.h"

typedef struct {
    const snake_game *game;
    const char *title;
    int64_t best;     /* negative to show none */
    const char *word; /* for the bar, where there is no footer; may be NULL */
    snake_input next; /* heads show where they go next */
    bool split;       /* two people play, and each needs a view if the board does not fit */
    bool needs_footer, slow_link;

    board_layout layout;
    view views[SNAKE_MAX_PLAYERS];
    int32_t view_count;
    snake_cell far_food, pointer; /* food that is out of sight, and the cell that points to it */
    bool bar_is_counting;
} board;

void board_draw(board *shown, display *out);
/* These two touch only what has changed. They do nothing while the canvas is stale. */
void board_show_step(board *shown, display *out, const snake_events *events);
void board_show_head(const board *shown, display *out, int32_t player);

/* Where the first player's head is on the canvas. */
rect board_head_area(const board *shown);

#endif
