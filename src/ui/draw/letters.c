/* Sprites as ASCII characters. A cell is 2N columns by N rows, or a single character.
 *
 * Every cell holds its own character in its top row, and no other cell's, so that a program can
 * read the board. A painted theme hides most of them by giving them the colour of their background.
 */
#include "ui/draw/sprite.h"

/* A sprite and where it goes. Columns and rows below count from its top left. */
typedef struct {
    display *out;
    const sprite *shown;
    rect place;
} stencil;

/* A solid role fills the character. Any other is written on the floor. */
static void put(const stencil *on, int32_t x, int32_t y, char glyph, role part)
{
    if (display_is_solid(on->out, part))
        canvas_put(&on->out->page, on->place.x + x, on->place.y + y, glyph, part);
    else if (glyph != ' ')
        canvas_overlay(&on->out->page, on->place.x + x, on->place.y + y, glyph, part);
}

/* A character in the colour of `part` on the sprite's colour. */
static void inscribe(const stencil *on, int32_t x, int32_t y, char glyph, role part)
{
    canvas_set(&on->out->page, on->place.x + x, on->place.y + y,
               (canvas_cell){glyph, .role = (uint8_t)part, .under = (uint8_t)on->shown->part});
}

static char glyph_in(const sprite *shown, int32_t column)
{
    if (column % 2 == 1 && shown->second)
        return shown->second;
    return shown->glyph;
}

static void draw_tile(const stencil *on)
{
    for (int32_t y = 0; y < on->place.height; y++)
        for (int32_t x = 0; x < on->place.width; x++)
            put(on, x, y, glyph_in(on->shown, x), on->shown->part);
}

static void draw_mark(const stencil *on)
{
    const int32_t x = (on->place.width - 1) / 2;
    const int32_t y = (on->place.height - 1) / 2;
    put(on, x, y, on->shown->glyph, on->shown->part);
    if (on->shown->second && on->place.width > 1)
        put(on, x + 1, y, on->shown->second, on->shown->part);
}

/* ---- Thin themes ---- */

/* A snake takes the top left of its cell (the core), and reaches across to the next cell where it
 * joins one. The rest is the gap by which the eye follows its coils:
 *
 *     oo==oo==oo
 *     ||      ||       three cells at zoom 2
 */
static void draw_thin(const stencil *on)
{
    const sprite *shown = on->shown;
    const int32_t rows = on->place.height;
    const int32_t core_rows = max_of(1, rows - (rows + 3) / 4);
    const int32_t core_columns = rows > 1 ? 2 * core_rows : 1;
    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x < on->place.width; x++) {
            const bool in_columns = x < core_columns;
            if (y < core_rows && (in_columns || (x == 1 && shown->second)))
                put(on, x, y, glyph_in(shown, x), shown->part);
            else if (y < core_rows && (shown->joins & side_bit(SNAKE_RIGHT)))
                put(on, x, y, shown->joint, shown->part);
            else if (in_columns && (shown->joins & side_bit(SNAKE_DOWN)))
                put(on, x, y, '|', shown->part);
        }
}

/* ---- Painted themes ---- */

/* Light falls on the top of a wall, where there are rows enough to show it. */
static void draw_wall(const stencil *on)
{
    draw_tile(on);
    if (on->place.height > 1 && !(on->shown->joins & side_bit(SNAKE_UP)))
        for (int32_t x = 0; x < on->place.width; x++)
            put(on, x, 0, on->shown->glyph, role_lit(on->shown->part));
}

/* Fills the cell, with its character hidden in a corner. */
static void draw_solid(const stencil *on)
{
    for (int32_t y = 0; y < on->place.height; y++)
        for (int32_t x = 0; x < on->place.width; x++)
            inscribe(on, x, y, ' ', on->shown->part);
    inscribe(on, 0, 0, on->shown->glyph, on->shown->part);
}

static void draw_body(const stencil *on)
{
    const sprite *shown = on->shown;
    const int32_t right = on->place.width - 1;
    const int32_t bottom = on->place.height - 1;
    draw_solid(on);
    if (right == 0)
        return;
    if (shown->joins & side_bit(SNAKE_RIGHT))
        inscribe(on, right, 0, shown->joint, shown->part);
    if (shown->seams & side_bit(SNAKE_RIGHT))
        for (int32_t y = 0; y <= bottom; y++)
            inscribe(on, right, y, '|', ROLE_PAGE);
    /* In a cell of one row, the first column is taken by the cell's own character. */
    if (shown->seams & side_bit(SNAKE_DOWN))
        for (int32_t x = bottom == 0 ? 1 : 0; x <= right; x++)
            inscribe(on, x, bottom, '_', ROLE_PAGE);
}

static void draw_eye(const stencil *on, int32_t x, int32_t y)
{
    /* A wide eye has its pupil on the side to which it looks; looking up or down, it squints. */
    const bool in_left_half = x < on->place.width / 2;
    const bool sideways = on->shown->facing == SNAKE_LEFT || on->shown->facing == SNAKE_RIGHT;
    put(on, x, y, on->shown->is_startled ? '@' : '0', ROLE_EYE);
    if (on->place.height > 2)
        put(on, in_left_half == sideways ? x + 1 : x - 1, y, ' ', ROLE_EYE);
}

static void draw_head(const stencil *on)
{
    const sprite *shown = on->shown;
    const int32_t rows = on->place.height;
    if (rows == 1) {
        for (int32_t x = 0; x < on->place.width; x++)
            put(on, x, 0, on->place.width == 1 ? shown->glyph : face_of(shown)[x], shown->part);
        return;
    }
    /* The eyes are two of the corners of a box inside the cell. */
    const int32_t left = rows / 2;
    const int32_t right = on->place.width - 1 - left;
    const int32_t top = rows / 5;
    const int32_t bottom = rows - 1 - top;
    draw_solid(on);
    if (left < 2) /* an eye may take the corner */
        inscribe(on, rows - 1, 0, shown->glyph, shown->part);
    if (shown->facing == SNAKE_UP || shown->facing == SNAKE_LEFT)
        draw_eye(on, left, top);
    if (shown->facing == SNAKE_UP || shown->facing == SNAKE_RIGHT)
        draw_eye(on, right, top);
    if (shown->facing == SNAKE_DOWN || shown->facing == SNAKE_RIGHT)
        draw_eye(on, right, bottom);
    if (shown->facing == SNAKE_DOWN || shown->facing == SNAKE_LEFT)
        draw_eye(on, left, bottom);
}

/* In the cell in front of a head, at the side that touches it. */
static void draw_tongue(const stencil *on)
{
    static const char *const forks[] = {
        [SNAKE_UP] = "\\/", [SNAKE_RIGHT] = "-{", [SNAKE_DOWN] = "/\\", [SNAKE_LEFT] = "}-"};
    const snake_dir facing = on->shown->facing;
    const int32_t rows = on->place.height;
    const bool sideways = facing == SNAKE_LEFT || facing == SNAKE_RIGHT;
    const int32_t xs[] = {rows - 1, 0, rows - 1, 2 * rows - 2};
    const int32_t ys[] = {rows - 1, (rows - 1) / 2, 0, (rows - 1) / 2};
    /* With an even number of rows, the middle lies between two. */
    const char *fork = sideways && rows % 2 == 0 ? "__" : forks[facing];
    put(on, xs[facing], ys[facing], fork[0], ROLE_TONGUE);
    put(on, xs[facing] + 1, ys[facing], fork[1], ROLE_TONGUE);
}

/* A row of a zoomed thing: solid but for `inset` columns at each end, and there a slope. */
static void draw_slice(const stencil *on, int32_t y, int32_t inset, const char *slopes)
{
    const int32_t right = on->place.width - 1;
    for (int32_t x = inset; x <= right - inset; x++)
        put(on, x, y, ' ', on->shown->part);
    if (inset == 0)
        return;
    canvas_overlay(&on->out->page, on->place.x + inset - 1, on->place.y + y, slopes[0],
                   on->shown->part);
    canvas_overlay(&on->out->page, on->place.x + right - inset + 1, on->place.y + y, slopes[1],
                   on->shown->part);
}

/* A berry: leaves, shoulders and a point, with its character for seeds. A runner has legs. */
static void draw_berry(const stencil *on)
{
    const int32_t rows = on->place.height;
    const bool runs = on->shown->shape == SHAPE_RUNNER;
    for (int32_t y = 1; y < rows; y++) {
        const int32_t inset = max_of(runs && y == rows - 1 ? 1 : 0, y - rows / 2);
        draw_slice(on, y, inset, runs ? "/\\" : "\\/");
        for (int32_t from_middle = (rows - 1 - y) % 2; from_middle < rows - inset;
             from_middle += 3) {
            put(on, rows - 1 - from_middle, y, on->shown->glyph, on->shown->part);
            put(on, rows + from_middle, y, on->shown->glyph, on->shown->part);
        }
    }
    put(on, rows - 1, 0, '\\', ROLE_LEAF);
    put(on, rows, 0, '/', ROLE_LEAF);
    /* The floor has its own colour behind it, and so hides this. */
    canvas_at(&on->out->page, on->place.x, on->place.y)->glyph = (unsigned char)on->shown->glyph;
}

/* A toadstool: a spotted cap on a stem. */
static void draw_toadstool(const stencil *on)
{
    const int32_t rows = on->place.height;
    const int32_t cap = (rows + 1) / 2;
    for (int32_t y = 0; y < cap; y++) {
        const int32_t inset = cap - 1 - y;
        draw_slice(on, y, inset, "/\\");
        for (int32_t x = inset + 1; x < 2 * rows - inset - 1; x++)
            put(on, x, y, on->shown->glyph, on->shown->part);
    }
    for (int32_t y = cap; y < rows; y++)
        for (int32_t x = rows - (rows + 2) / 3; x < rows + (rows + 2) / 3; x++)
            put(on, x, y, ' ', ROLE_EYE);
}

/* A coin, or a portal's mouth: round, with its characters in the middle. */
static void draw_disc(const stencil *on)
{
    const int32_t rows = on->place.height;
    const int32_t corner = (rows + 1) / 4;
    for (int32_t y = 0; y < rows; y++) {
        const int32_t from_edge = min_of(y, rows - 1 - y);
        draw_slice(on, y, max_of(0, corner - from_edge), y < rows / 2 ? "/\\" : "\\/");
    }
    inscribe(on, rows - 1, 0, on->shown->glyph, on->shown->part);
    if (corner == 0) { /* too small to lose its corners, so they are only drawn on it */
        const int32_t right = on->place.width - 1;
        put(on, 0, 0, '/', on->shown->part);
        put(on, right, 0, '\\', on->shown->part);
        put(on, 0, rows - 1, '\\', on->shown->part);
        put(on, right, rows - 1, '/', on->shown->part);
    }
    for (int32_t y = (rows - 1) / 2; y <= rows / 2; y++)
        for (int32_t i = 0; i < 2; i++)
            put(on, rows - 1 + i, y, glyph_in(on->shown, i), on->shown->part);
}

void letters_draw(const view *window, display *out, int32_t x, int32_t y, const sprite *shown)
{
    typedef void drawer(const stencil *on);
    /* How each shape is drawn in a thin theme, in a painted one, and there in several rows. */
    static const struct {
        drawer *thin, *painted, *zoomed;
    } drawers[] = {
        [SHAPE_MARK] = {draw_mark, draw_mark, draw_mark},
        [SHAPE_TILE] = {draw_tile, draw_tile, draw_tile},
        [SHAPE_FRAME] = {draw_tile, draw_tile, draw_tile},
        [SHAPE_BURST] = {draw_tile, draw_tile, draw_tile},
        [SHAPE_TONGUE] = {NULL, draw_tongue, draw_tongue},
        [SHAPE_WALL] = {draw_tile, draw_tile, draw_wall},
        [SHAPE_ROCK] = {draw_tile, draw_tile, draw_tile},
        [SHAPE_PORTAL] = {draw_tile, draw_tile, draw_disc},
        [SHAPE_FOOD] = {draw_thin, draw_tile, draw_berry},
        [SHAPE_RUNNER] = {draw_thin, draw_tile, draw_berry},
        [SHAPE_BONUS] = {draw_thin, draw_tile, draw_disc},
        [SHAPE_POISON] = {draw_thin, draw_tile, draw_toadstool},
        [SHAPE_BODY] = {draw_thin, draw_body, draw_body},
        [SHAPE_HEAD] = {draw_thin, draw_head, draw_head},
        [SHAPE_START] = {draw_thin, draw_head, draw_head},
    };
    const stencil on = {out, shown, view_place_of(window, x, y)};
    drawer *draw = drawers[shown->shape].painted;
    if (!out->look->painted)
        draw = drawers[shown->shape].thin;
    else if (on.place.height > 1 && display_is_solid(out, shown->part))
        draw = drawers[shown->shape].zoomed;
    if (draw)
        draw(&on);
}
