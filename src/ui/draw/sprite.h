/* What one cell of a board shows, whatever its size, and the two ways to draw that: letters.c has
 * the themes of ASCII characters, and pixels.c the theme of blocks. Both draw on a floor that has
 * been painted already. */
#ifndef UI_DRAW_SPRITE_H
#define UI_DRAW_SPRITE_H

#include "ui/draw/view.h"

typedef enum {
    SHAPE_FLOOR, /* nothing */
    SHAPE_MARK,  /* a small sign on the floor: the glyph once, and the second beside it */
    SHAPE_TILE,  /* the glyphs all over the cell */
    SHAPE_FRAME, /* the same, but hollow in pixels */
    SHAPE_BURST, /* what a snake has crashed into */
    SHAPE_TONGUE,
    SHAPE_WALL,
    SHAPE_ROCK,
    SHAPE_PORTAL,
    SHAPE_FOOD,
    SHAPE_RUNNER, /* food with legs */
    SHAPE_BONUS,
    SHAPE_POISON,
    SHAPE_BODY,
    SHAPE_HEAD,
    SHAPE_START /* a head on a map, which has no snake */
} sprite_shape;

typedef struct {
    sprite_shape shape;
    role part;
    char glyph;  /* the cell's own character */
    char second; /* for the column beside it; may be 0 */

    /* Of a snake. Sides are sets of side_bit(). */
    char joint;      /* the character that joins it to the cell on its right */
    uint8_t facing;  /* a snake_dir: where a head goes next */
    uint8_t heading; /* and where it last went */
    uint8_t joins;   /* the sides on which it goes on; a wall has these too */
    uint8_t seams;   /* the sides on which it touches another coil, of any snake */
    uint8_t colour;  /* a colour_id */
    bool has_tongue, is_tail;
    bool is_startled; /* its eyes are wide open */
    bool stands_out;  /* it is the viewer's, among many */
    bool is_plain;    /* it is one of those others, and so has no spots */
} sprite;

static inline uint8_t side_bit(snake_dir side)
{
    return (uint8_t)(1U << side);
}

/* A head in two characters. */
static inline const char *face_of(const sprite *head)
{
    static const char *const calm[] = {
        [SNAKE_UP] = "^^", [SNAKE_RIGHT] = ":>", [SNAKE_DOWN] = "vv", [SNAKE_LEFT] = "<:"};
    static const char *const startled[] = {
        [SNAKE_UP] = "^^", [SNAKE_RIGHT] = "@>", [SNAKE_DOWN] = "vv", [SNAKE_LEFT] = "<@"};
    return head->is_startled ? startled[head->facing] : calm[head->facing];
}

/* Both draw the cell in column `x` and row `y` of the board. */
void letters_draw(const view *window, display *out, int32_t x, int32_t y, const sprite *shown);
void pixels_draw(const view *window, display *out, int32_t x, int32_t y, const sprite *shown);

/* How far a snake is from resting in its cells, in pixels. See ui/play/glide.c. */
typedef struct {
    int32_t along;       /* of the head: below 0 it is still coming, and above it has set out... */
    snake_dir way;       /* ...in this direction */
    int32_t aside;       /* of the head, beside the track of its body... */
    snake_dir aside_way; /* ...on this side */
    int32_t tail_behind;
} glide;

/* In cells of more than one pixel a snake is one line, and not a row of sprites. */
typedef struct {
    const snake_game *game;
    int32_t player;
    glide slide;
    bool is_ghost;
    sprite head;
} snake_line;

void pixels_draw_body(const view *window, display *out, const snake_line *line);
void pixels_draw_head(const view *window, display *out, const snake_line *line);
/* A line as wide as a cell, with round ends, to a cell that touches it at a side or a corner. */
void pixels_draw_stroke(const view *window, display *out, snake_cell from, snake_cell to,
                        role part);

#endif
