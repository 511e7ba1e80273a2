/* Sprites as pixel art. Half a block character is a square pixel, and a cell is any whole number of
 * them across. There are no bitmaps: everything is made of discs and bars whose sizes are shares of
 * the cell, so one routine draws each thing at every size.
 *
 * A snake is the track of a round brush that is dragged along its cells a pixel at a time. That
 * rounds its corners, and lets it begin and end between two cells, which is how it glides. */
#include "ui/draw/sprite.h"

#include <stdlib.h>

/* On the canvas, with two rows of pixels to a row of characters. */
typedef struct {
    int32_t x, y;
} pixel;

typedef struct {
    canvas *page;
    rect clip;    /* in pixels */
    int32_t size; /* of a cell */
} brush;

static const pixel steps[] = {
    [SNAKE_UP] = {0, -1}, [SNAKE_RIGHT] = {1, 0}, [SNAKE_DOWN] = {0, 1}, [SNAKE_LEFT] = {-1, 0}};

static brush brush_for(const view *window, display *out)
{
    const int32_t size = window->cell_width;
    const rect board = {window->area.x, 2 * window->area.y, window->cells.width * size,
                        window->cells.height * size};
    const rect page = {0, 0, out->page.width, 2 * out->page.height};
    return (brush){&out->page, rects_common(board, page), size};
}

/* The top left of a cell. */
static pixel corner_of(const view *window, int32_t x, int32_t y)
{
    return (pixel){window->area.x + (x - window->cells.x) * window->cell_width,
                   2 * window->area.y + (y - window->cells.y) * window->cell_width};
}

static pixel moved(pixel from, snake_dir way, int32_t distance)
{
    return (pixel){from.x + steps[way].x * distance, from.y + steps[way].y * distance};
}

/* ---- Bars and discs ---- */

static void fill(const brush *pen, rect area, role part)
{
    area = rects_common(area, pen->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            canvas_cell *cell = canvas_at(pen->page, x, y / 2);
            if (cell->glyph != HALF_BLOCK) {
                const uint8_t behind = cell->under == ROLE_TEXT ? ROLE_PAGE : cell->under;
                *cell = (canvas_cell){HALF_BLOCK, .role = behind, .under = behind};
            }
            if (y % 2 == 0)
                cell->role = (uint8_t)part;
            else
                cell->under = (uint8_t)part;
        }
}

/* How many pixels a disc leaves out at each end of one of its rows. */
static int32_t inset_of(int32_t diameter, int32_t row)
{
    /* In half pixels from the centre. The limit is a little less than the square of the diameter,
     * which rounds even a disc of three pixels. */
    const int32_t dy = 2 * row + 1 - diameter;
    int32_t dx = diameter - 1;
    while (dx > 1 && dx * dx + dy * dy > diameter * diameter - 2)
        dx -= 2;
    return (diameter - 1 - dx) / 2;
}

static void disc(const brush *pen, pixel corner, int32_t diameter, role part)
{
    for (int32_t row = 0; row < diameter; row++) {
        const int32_t inset = inset_of(diameter, row);
        fill(pen, (rect){corner.x + inset, corner.y + row, diameter - 2 * inset, 1}, part);
    }
}

/* The corner of a square of `inner` pixels in the middle of one of `outer` pixels. */
static pixel centred(pixel corner, int32_t outer, int32_t inner)
{
    return (pixel){corner.x + (outer - inner) / 2, corner.y + (outer - inner) / 2};
}

/* Writes two characters on a colour, in the row of characters that holds that pixel. It is for what
 * two pixels are too few to show. */
static void inscribe(const brush *pen, pixel at, const char text[2], role part)
{
    for (int32_t i = 0; i < 2; i++)
        if (rect_holds(pen->clip, at.x + i, at.y))
            *canvas_at(pen->page, at.x + i, at.y / 2) =
                (canvas_cell){text[i], .role = ROLE_PUPIL, .under = (uint8_t)part};
}

/* ---- Things ---- */

/* A disc that is lit from the top left. */
static void ball(const brush *pen, pixel corner, int32_t diameter, role part)
{
    const int32_t margin = diameter / 4;
    for (int32_t row = 0; row < diameter; row++) {
        /* One of three pixels is left square, for a plus sign would be no ball. */
        const int32_t inset = diameter > 3 ? inset_of(diameter, row) : 0;
        const rect slice = {corner.x + inset, corner.y + row, diameter - 2 * inset, 1};
        const int32_t shade = clamp(row + diameter / 6 + 2 - diameter, 0, slice.width);
        fill(pen, slice, part);
        fill(pen, (rect){slice.x + slice.width - shade, slice.y, shade, 1}, role_shaded(part));
    }
    if (diameter > 2)
        disc(pen, (pixel){corner.x + margin, corner.y + margin}, max_of(1, margin), role_lit(part));
}

static void draw_apple(const brush *pen, pixel corner, const sprite *shown)
{
    const int32_t size = pen->size;
    const int32_t leaf = max_of(1, size / 5);
    const int32_t leg = max_of(1, size / 4);
    if (shown->shape == SHAPE_RUNNER) {
        fill(pen, (rect){corner.x, corner.y + size - leg / 2, leg, leaf}, ROLE_EYE);
        fill(pen, (rect){corner.x + size - leg, corner.y + size - leg / 2, leg, leaf}, ROLE_EYE);
    }
    ball(pen, corner, size, shown->part);
    for (int32_t i = 0; i < leaf; i++)
        fill(pen, (rect){corner.x + size / 2 + i, corner.y - 1 - i + leaf / 2, leaf, 1}, ROLE_LEAF);
}

static void draw_toadstool(const brush *pen, pixel corner, role part)
{
    const int32_t size = pen->size;
    const int32_t cap = (2 * size + 1) / 3;
    const int32_t beside_stem = size / 3;
    const int32_t spot = max_of(1, size / 5);
    for (int32_t row = 0; row < cap; row++) {
        const int32_t inset = size > 3 ? inset_of(size, min_of(row, size / 2)) : 0;
        fill(pen, (rect){corner.x + inset, corner.y + row, size - 2 * inset, 1}, part);
    }
    fill(pen, (rect){corner.x + beside_stem, corner.y + cap, size - 2 * beside_stem, size - cap},
         ROLE_EYE);
    if (size > 2)
        disc(pen, (pixel){corner.x + size / 4, corner.y + size / 4}, spot, role_lit(part));
    if (size > 4)
        disc(pen, (pixel){corner.x + size - size / 4 - spot, corner.y + cap / 2}, spot,
             role_lit(part));
}

/* A gem, so that it differs from an apple in more than its colour. */
static void draw_gem(const brush *pen, pixel corner, role part)
{
    const int32_t size = pen->size;
    for (int32_t row = 0; row < size; row++) {
        const int32_t inset = abs(2 * row + 1 - size) / 2;
        const int32_t left = (size + 1) / 2 - inset;
        const bool is_upper = 2 * row < size;
        fill(pen, (rect){corner.x + inset, corner.y + row, size - 2 * inset, 1},
             is_upper ? part : role_shaded(part));
        fill(pen, (rect){corner.x + inset, corner.y + row, left, 1},
             is_upper ? role_lit(part) : part);
    }
}

/* Light falls on the top of a wall, and its foot is in shadow. */
static void draw_wall(const brush *pen, pixel corner, const sprite *shown)
{
    const int32_t size = pen->size;
    const int32_t edge = max_of(1, size / 5);
    fill(pen, (rect){corner.x, corner.y, size, size}, shown->part);
    if (size > 2 && !(shown->joins & side_bit(SNAKE_DOWN)))
        fill(pen, (rect){corner.x, corner.y + size - edge, size, edge}, role_shaded(shown->part));
    if (!(shown->joins & side_bit(SNAKE_UP)))
        fill(pen, (rect){corner.x, corner.y, size, edge}, role_lit(shown->part));
}

/* A ring round a dark hole. Its letter shows where a character lies wholly inside it. */
static void draw_portal(const brush *pen, pixel corner, const sprite *shown)
{
    const int32_t size = pen->size;
    const int32_t hole = size - 2 * max_of(1, (size + 1) / 4 - size / 12);
    const role dark = role_shaded(shown->part);
    if (size == 2) {
        inscribe(pen, corner, (char[]){shown->glyph, shown->glyph}, shown->part);
        return;
    }
    if (size == 3)
        fill(pen, (rect){corner.x, corner.y, size, size}, shown->part);
    disc(pen, corner, size, shown->part);
    disc(pen, centred(corner, size, hole), hole, dark);
    if (hole >= 3)
        canvas_overlay(pen->page, corner.x + size / 2, (corner.y + size / 2 - 1 + size % 2) / 2,
                       shown->glyph, role_lit(shown->part));
}

/* A stroke across the middle of a cell, as its glyph runs, or else a dot. */
static void draw_mark(const brush *pen, pixel corner, char glyph, role part)
{
    const int32_t size = pen->size;
    const int32_t middle = (size - 1) / 2;
    const int32_t margin = size / 4;
    if (glyph != '|' && glyph != '-' && glyph != '\\' && glyph != '/') {
        if (size % 2 == 0)
            canvas_overlay(pen->page, corner.x + middle, (corner.y + middle) / 2, glyph, part);
        else /* rows of characters are out of step with such cells */
            fill(pen, (rect){corner.x + middle, corner.y + middle, 1, 1}, part);
        return;
    }
    for (int32_t i = margin; i < size - margin; i++) {
        const int32_t x = glyph == '/' ? size - 1 - i : i;
        fill(pen,
             (rect){corner.x + (glyph == '|' ? middle : x), corner.y + (glyph == '-' ? middle : i),
                    1, 1},
             part);
    }
}

static void draw_frame(const brush *pen, pixel corner, const sprite *shown)
{
    fill(pen, (rect){corner.x, corner.y, pen->size, pen->size}, shown->part);
    fill(pen, (rect){corner.x + 1, corner.y + 1, pen->size - 2, pen->size - 2}, ROLE_FLOOR);
    if (pen->size == 2)
        inscribe(pen, corner, (char[]){shown->glyph, shown->second}, shown->part);
}

static void draw_burst(const brush *pen, pixel corner, role part)
{
    const int32_t core = pen->size - 2 * max_of(1, pen->size / 4);
    disc(pen, corner, pen->size, part);
    disc(pen, centred(corner, pen->size, core), core, ROLE_EYE);
}

/* ---- Snakes ---- */

/* A snake is thinner than its cells, which leaves a gap between coils, and an odd number of pixels
 * wide, so that it has a middle. The smallest cells have none to spare, and get seams. */
static int32_t girth_of(const brush *pen)
{
    if (pen->size == 2)
        return 2;
    const int32_t most = pen->size - pen->size / 5;
    return most % 2 == 1 && most < pen->size ? most : (most - 1) | 1;
}

/* The corner of a square of that width on the middle line of a snake in that cell. */
static pixel on_spine(const brush *pen, pixel cell, int32_t width)
{
    const int32_t girth = girth_of(pen);
    return centred(centred(cell, pen->size, girth), girth, width);
}

/* What a cell adds to the line of a snake: its seams, and a spot where there is space for one. */
static void draw_markings(const brush *pen, pixel corner, const sprite *shown)
{
    const int32_t size = pen->size;
    const int32_t spot = girth_of(pen) / 4 | 1;
    const role seam = role_of_snake(shown->colour, PART_SEAM);
    if (shown->is_tail) /* it is too thin for either */
        return;
    if (girth_of(pen) == size && (shown->seams & side_bit(SNAKE_RIGHT)))
        fill(pen, (rect){corner.x + size - 1, corner.y, 1, size}, seam);
    if (girth_of(pen) == size && (shown->seams & side_bit(SNAKE_DOWN)))
        fill(pen, (rect){corner.x, corner.y + size - 1, size, 1}, seam);
    if (shown->stands_out && size > 2)
        disc(pen, on_spine(pen, corner, spot), spot, ROLE_OWN_HEAD);
    else if (girth_of(pen) > 3 && !shown->is_plain)
        disc(pen, on_spine(pen, corner, spot), spot, role_of_snake(shown->colour, PART_HEAD));
}

/* A square head of some size, seen as if it faced up: `part` counts from its front left. */
static rect turned(pixel corner, int32_t size, snake_dir facing, rect part)
{
    for (snake_dir way = SNAKE_UP; way != facing; way++)
        part = (rect){size - part.y - part.height, part.x, part.height, part.width};
    return (rect){corner.x + part.x, corner.y + part.y, part.width, part.height};
}

static void draw_tongue(const brush *pen, pixel corner, int32_t size, snake_dir facing)
{
    const int32_t length = max_of(1, size / 3);
    const int32_t middle = size / 2;
    fill(pen, turned(corner, size, facing, (rect){middle, -length, 1, length}), ROLE_TONGUE);
    if (length == 1)
        return;
    fill(pen, turned(corner, size, facing, (rect){middle - 1, -length - 1, 1, 1}), ROLE_TONGUE);
    fill(pen, turned(corner, size, facing, (rect){middle + 1, -length - 1, 1, 1}), ROLE_TONGUE);
}

static void draw_eyes(const brush *pen, pixel corner, int32_t size, const sprite *head)
{
    const int32_t calm_width = (size + 1) / 4;
    const int32_t width = head->is_startled ? calm_width + max_of(1, size / 8) : calm_width;
    const int32_t pupil = (calm_width + 1) / 2;
    const int32_t left = size / 2 - size / 12 - width;
    const int32_t right = size - left - width;
    const int32_t front = size / 4;
    const int32_t wider = width - calm_width;
    const rect whites[] = {{left, front - wider, width, width + 1},
                           {right, front - wider, width, width + 1}};
    const rect pupils[] = {{left + width - pupil, front, pupil, calm_width / 2 + 1 - wider / 2},
                           {right, front, pupil, calm_width / 2 + 1 - wider / 2}};
    for (int32_t i = 0; i < COUNT(whites); i++) {
        fill(pen, turned(corner, size, head->facing, whites[i]), ROLE_EYE);
        fill(pen, turned(corner, size, head->facing, pupils[i]), ROLE_PUPIL);
    }
}

static void draw_face(const brush *pen, pixel cell, const sprite *head)
{
    const int32_t girth = girth_of(pen);
    const int32_t size = girth == 2 ? girth : girth + 2 * max_of(1, girth / 5);
    const pixel corner = on_spine(pen, cell, size);
    if (head->has_tongue)
        draw_tongue(pen, corner, size, head->facing);
    if (size == 2) {
        /* Halfway between two rows, the face is in the one of the cell that the head has. */
        const pixel face = {corner.x, corner.y + (head->heading == SNAKE_DOWN ? 1 : 0)};
        disc(pen, corner, size, head->part);
        inscribe(pen, face, face_of(head), head->part);
        return;
    }
    disc(pen, corner, size, role_of_snake(head->colour, PART_FACE));
    draw_eyes(pen, corner, size, head);
}

/* A shadow with two bright eyes, which looks like nothing that could be hit. */
static void draw_ghost_face(const brush *pen, pixel cell, snake_dir facing)
{
    const int32_t size = girth_of(pen);
    const int32_t eye = max_of(1, size / 5);
    const pixel corner = on_spine(pen, cell, size);
    disc(pen, corner, size, ROLE_GHOST);
    fill(pen, turned(corner, size, facing, (rect){size / 5, size / 4, eye, eye}), ROLE_GHOST_HEAD);
    fill(pen, turned(corner, size, facing, (rect){size - size / 5 - eye, size / 4, eye, eye}),
         ROLE_GHOST_HEAD);
}

/* The way from one segment of a snake to the next, which may lead over an edge or through a portal.
 */
typedef struct {
    pixel from, to;
    snake_dir way;
    int32_t stripe;
} stride;

/* The stride into segment `index`. Into the tail, it is the one that the last move made. */
static stride stride_into(const view *window, const snake_line *line, int32_t index)
{
    const snake_game *game = line->game;
    const snake_player *snake = snake_game_player(game, line->player);
    const snake_cell to = snake_game_segment(game, line->player, index);
    snake_cell from = snake->last_tail;
    snake_dir way = SNAKE_UP;
    if (index + 1 < snake->length) {
        from = snake_game_segment(game, line->player, index + 1);
        way = snake_game_link(game, from);
    } else {
        while (way < SNAKE_LEFT && snake_game_neighbour(game, from, way) != to)
            way++;
    }
    return (stride){corner_of(window, from % window->width, from / window->width),
                    corner_of(window, to % window->width, to / window->width), way,
                    snake_game_stripe(game, to)};
}

static bool is_near_sight(const brush *pen, pixel corner)
{
    const int32_t size = pen->size;
    return rects_overlap(pen->clip, (rect){corner.x - size, corner.y - size, 3 * size, 3 * size});
}

/* The brush's width, so many pixels from the tip of the tail. At most half of a snake tapers. */
static int32_t width_at(const brush *pen, int32_t length, int32_t from_tip)
{
    const int32_t girth = girth_of(pen);
    const int32_t taper = pen->size * clamp(length - 1, 1, min_of(girth, 5)) / 2;
    return min_of(girth, 1 + from_tip * girth / taper);
}

void pixels_draw_body(const view *window, display *out, const snake_line *line)
{
    const brush pen = brush_for(window, out);
    const int32_t size = pen.size;
    const snake_player *snake = snake_game_player(line->game, line->player);
    /* Places along the snake count in pixels, back from the cell of its head. */
    const int32_t nose = max_of(0, -line->slide.along);
    const int32_t tip = (snake->length - 1) * size +
                        (snake->last_tail != SNAKE_NO_CELL ? line->slide.tail_behind : 0);
    for (int32_t index = (tip + size - 1) / size - 1; index >= 0; index--) {
        const stride next = stride_into(window, line, index);
        if (!is_near_sight(&pen, next.from) && !is_near_sight(&pen, next.to))
            continue;
        const role part =
            line->is_ghost ? ROLE_GHOST : role_of_stripe(line->head.colour, next.stripe);
        for (int32_t back = size; back >= 0; back--) {
            const int32_t place = index * size + back;
            if (place > tip || place < nose)
                continue;
            /* These are one and the same, unless it leaves here and comes back elsewhere. */
            const pixel leaving = moved(next.from, next.way, size - back);
            const pixel arriving = moved(next.to, next.way, -back);
            const int32_t width = line->is_ghost ? girth_of(&pen) / 2 | 1
                                                 : width_at(&pen, snake->length, tip - place);
            disc(&pen, on_spine(&pen, leaving, width), width, part);
            if (leaving.x != arriving.x || leaving.y != arriving.y)
                disc(&pen, on_spine(&pen, arriving, width), width, part);
        }
    }
}

void pixels_draw_head(const view *window, display *out, const snake_line *line)
{
    const brush pen = brush_for(window, out);
    const snake_player *snake = snake_game_player(line->game, line->player);
    pixel at = corner_of(window, snake->head % window->width, snake->head / window->width);
    const bool has_stride = snake->length > 1 || snake->last_tail != SNAKE_NO_CELL;
    const int32_t to_go = -line->slide.along;
    if (to_go <= 0) {
        at = moved(at, line->slide.way, line->slide.along);
    } else if (has_stride) {
        const stride last = stride_into(window, line, 0);
        const bool has_arrived = 2 * to_go <= pen.size;
        at = has_arrived ? moved(last.to, last.way, -to_go)
                         : moved(last.from, last.way, pen.size - to_go);
    }
    at = moved(at, line->slide.aside_way, line->slide.aside);
    if (line->is_ghost)
        draw_ghost_face(&pen, at, snake->heading);
    else
        draw_face(&pen, at, &line->head);
}

void pixels_draw_stroke(const view *window, display *out, snake_cell from, snake_cell to, role part)
{
    const brush pen = brush_for(window, out);
    const pixel start = corner_of(window, from % window->width, from / window->width);
    const int32_t dx = to % window->width - from % window->width;
    const int32_t dy = to / window->width - from / window->width;
    for (int32_t step = 0; step <= pen.size; step++)
        disc(&pen, (pixel){start.x + step * dx, start.y + step * dy}, pen.size, part);
}

/* ---- Any sprite ---- */

void pixels_draw(const view *window, display *out, int32_t x, int32_t y, const sprite *shown)
{
    const brush pen = brush_for(window, out);
    const pixel corner = corner_of(window, x, y);
    switch (pen.size == 1 ? SHAPE_TILE : shown->shape) {
    case SHAPE_TILE:
        fill(&pen, (rect){corner.x, corner.y, pen.size, pen.size}, shown->part);
        break;
    case SHAPE_FRAME:
        draw_frame(&pen, corner, shown);
        break;
    case SHAPE_MARK:
        draw_mark(&pen, corner, shown->glyph, shown->part);
        break;
    case SHAPE_BURST:
        draw_burst(&pen, corner, shown->part);
        break;
    case SHAPE_WALL:
        draw_wall(&pen, corner, shown);
        break;
    case SHAPE_PORTAL:
        draw_portal(&pen, corner, shown);
        break;
    case SHAPE_FOOD:
    case SHAPE_RUNNER:
        draw_apple(&pen, corner, shown);
        break;
    case SHAPE_ROCK:
        ball(&pen, corner, pen.size, shown->part);
        break;
    case SHAPE_BONUS:
        draw_gem(&pen, corner, shown->part);
        break;
    case SHAPE_POISON:
        draw_toadstool(&pen, corner, shown->part);
        break;
    case SHAPE_START:
        draw_face(&pen, corner, shown);
        break;
    case SHAPE_BODY:
        draw_markings(&pen, corner, shown);
        break;
    default: /* a head and its tongue come with the snake's line */
        break;
    }
}
