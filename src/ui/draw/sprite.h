/* What one cell of a board looks like, and how that is drawn at any size. */
#ifndef UI_DRAW_SPRITE_H
#define UI_DRAW_SPRITE_H

#include "ui/draw/display.h"

typedef enum {
    SHAPE_FLOOR, /* the glyph once, on the floor */
    SHAPE_TILE,  /* the glyphs all over the cell */
    SHAPE_WALL,
    SHAPE_FOOD,
    SHAPE_BODY,
    SHAPE_HEAD
} sprite_shape;

/* Each snake that moves costs bytes, so the more there are, the more plainly they are drawn. */
typedef enum {
    DETAIL_FULL,  /* all that the theme has */
    DETAIL_PLAIN, /* floor and food have one colour each */
    DETAIL_THIN   /* other snakes and food are only characters, on the terminal's own background */
} board_detail;

typedef struct {
    sprite_shape shape;
    role part;
    role floor;       /* what lies under it */
    wchar_t glyph;    /* in ASCII; the block theme draws shapes in place of most */
    wchar_t second;   /* in every other column, if not 0 */
    const char *text; /* on floor, in place of the glyph: as much as fits; may be NULL */

    /* A snake is a line along the top and the left of its cells, so only two sides matter. */
    bool joins_right, joins_down;
    wchar_t link; /* the character of a join to the right */
    snake_dir facing;
    bool slim; /* it has no shadow, and leaves a gap beside it */
} sprite;

/* Empty floor at x, y of a board whose size is that of `board`. */
sprite sprite_floor(const display *out, rect board, int32_t x, int32_t y, board_detail detail);
/* Something else on the same floor. */
sprite sprite_on(sprite floor, sprite_shape shape, role part, wchar_t glyph);
sprite sprite_head(sprite floor, role part, snake_dir facing);
sprite sprite_portal(sprite floor, char letter);

/* `place` is 2N columns by N rows, or a single character. */
void sprite_draw(display *out, rect place, const sprite *shown);
/* The same for the block theme. False, and nothing drawn, if characters suit the sprite better. */
bool sprite_draw_blocks(display *out, rect place, const sprite *shown);
/* Two cells as one block character. */
void sprite_draw_halves(display *out, int32_t x, int32_t y, const sprite *upper,
                        const sprite *lower);

#endif
