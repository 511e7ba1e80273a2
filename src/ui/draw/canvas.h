/* The screen as an array of characters with roles, and the parts of it that answer to a click. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "base/numbers.h"
#include "ui/draw/role.h"
#include "ui/key.h"

#include <wchar.h>

typedef struct {
    int32_t x, y, width, height;
} rect;

/* Its upper half has the colour of `role`, and its lower half that of `under`: two square pixels.
 */
#define HALF_BLOCK L'\u2580'

typedef struct {
    wchar_t glyph;   /* 0 in the second column of a wide one */
    uint16_t accent; /* a combining character, or 0 */
    uint8_t role;
    /* The role whose colour lies behind, or ROLE_TEXT for none. A character that has its own role
     * behind it is hidden from the eye, though not from a program that reads the screen. */
    uint8_t under;
} canvas_cell;

typedef struct {
    rect area;
    key press;
} hotspot;

enum { CANVAS_HOTSPOTS = 256 };

typedef struct {
    int32_t width, height;
    canvas_cell *cells;
    canvas_cell *sent; /* as the terminal has them; whoever shows the canvas keeps these */
    rect card;         /* text that is drawn in here lies on ROLE_CARD */
    hotspot hotspots[CANVAS_HOTSPOTS];
    int32_t hotspot_count;
} canvas;

static inline bool rect_holds(rect area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline bool rects_overlap(rect a, rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* What two have in common; its width or height is 0 or less if that is nothing. */
static inline rect rects_common(rect a, rect b)
{
    const int32_t x = max_of(a.x, b.x);
    const int32_t y = max_of(a.y, b.y);
    return (rect){x, y, min_of(a.x + a.width, b.x + b.width) - x,
                  min_of(a.y + a.height, b.y + b.height) - y};
}

static inline canvas_cell *canvas_at(const canvas *page, int32_t x, int32_t y)
{
    return &page->cells[(ptrdiff_t)y * page->width + x];
}

bool canvas_resize(canvas *page, int32_t width, int32_t height);
void canvas_free(canvas *page);
void canvas_clear(canvas *page);
/* Drawing outside the canvas does nothing. */
void canvas_set(canvas *page, int32_t x, int32_t y, canvas_cell cell);
void canvas_put(canvas *page, int32_t x, int32_t y, wchar_t glyph, role part);
/* The same, in the colour of `part` on whatever colour lies behind that place. */
void canvas_overlay(canvas *page, int32_t x, int32_t y, wchar_t glyph, role part);
void canvas_fill(canvas *page, rect area, wchar_t glyph, role part);
/* Draws at most `width` columns, and returns how many it took. */
int32_t canvas_text(canvas *page, int32_t x, int32_t y, int32_t width, snake_text text, role part);
int32_t canvas_print(canvas *page, int32_t x, int32_t y, int32_t width, const char *text,
                     role part);
/* Draws centred lines of whole words, as many as `area` has rows, and returns how many the text
 * has in all. */
int32_t canvas_paragraph(canvas *page, rect area, const char *text, role part);

/* Makes a click in `area` count as `press`. Later ones lie on top. */
void canvas_hotspot(canvas *page, rect area, key press);
/* What a click counts as: itself, if it is on no hotspot. */
key canvas_resolve_click(const canvas *page, key click);

#endif
