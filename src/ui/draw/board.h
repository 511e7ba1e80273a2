/* Draws the cells of any board, be it a game or a map, in the way of the theme. */
#ifndef UI_DRAW_BOARD_H
#define UI_DRAW_BOARD_H

#include "ui/draw/sprite.h"

/* Says what each cell of some board shows. */
typedef struct {
    int32_t width, height;
    sprite (*sprite_at)(const void *context, snake_cell cell);
    const void *context;
} board;

/* The floor comes first, then whatever is to lie under the sprites, then those, and last the rim.
 */
void board_draw_floor(const view *window, display *out);
void board_draw_sprites(const view *window, display *out, const board *source);
/* Does nothing if the cell is out of sight. */
void board_draw_sprite(const view *window, display *out, snake_cell cell, sprite shown);

/* Draws a board that is too large for `space` in its middle, with one character or pixel for a
 * block of cells, and returns the area that it took. */
rect board_draw_shrunk(display *out, rect space, const board *source);

#endif
