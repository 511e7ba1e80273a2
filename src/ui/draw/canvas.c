#include "ui/draw/canvas.h"

#include "base/printable.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(canvas *page, int32_t width, int32_t height)
{
    const size_t count = (size_t)width * (size_t)height;
    canvas_cell *cells = calloc(2 * count + 1, sizeof *cells);
    if (!cells)
        return false;
    canvas_free(page);
    page->width = width;
    page->height = height;
    page->cells = cells;
    page->sent = cells + count;
    canvas_clear(page);
    return true;
}

void canvas_free(canvas *page)
{
    free(page->cells);
    page->cells = page->sent = NULL;
    page->width = page->height = 0;
}

void canvas_clear(canvas *page)
{
    for (int32_t x = 0; x < page->width && page->height > 0; x++)
        page->cells[x] = (canvas_cell){.glyph = L' '};
    for (int32_t y = 1; y < page->height; y++)
        memcpy(canvas_at(page, 0, y), page->cells, (size_t)page->width * sizeof *page->cells);
    page->card = (rect){0};
    page->hotspot_count = 0;
}

static bool is_on_canvas(const canvas *page, int32_t x, int32_t y)
{
    return rect_holds((rect){0, 0, page->width, page->height}, x, y);
}

void canvas_set(canvas *page, int32_t x, int32_t y, canvas_cell cell)
{
    if (!is_on_canvas(page, x, y))
        return;
    canvas_cell *old = canvas_at(page, x, y);
    if (cell.under == ROLE_TEXT && rect_holds(page->card, x, y))
        cell.under = ROLE_CARD;
    /* Half of a wide character cannot stay by itself. */
    if (x > 0 && !old->glyph && cell.glyph)
        old[-1].glyph = L' ';
    if (x + 1 < page->width && !old[1].glyph)
        old[1].glyph = L' ';
    *old = cell;
}

void canvas_put(canvas *page, int32_t x, int32_t y, wchar_t glyph, role part)
{
    canvas_set(page, x, y, (canvas_cell){.glyph = glyph, .role = (uint8_t)part});
}

void canvas_overlay(canvas *page, int32_t x, int32_t y, wchar_t glyph, role part)
{
    if (!is_on_canvas(page, x, y))
        return;
    const canvas_cell *old = canvas_at(page, x, y);
    const uint8_t behind = old->under != ROLE_TEXT ? old->under : old->role;
    canvas_set(page, x, y, (canvas_cell){glyph, .role = (uint8_t)part, .under = behind});
}

void canvas_fill(canvas *page, rect area, wchar_t glyph, role part)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            canvas_put(page, x, y, glyph, part);
}

int32_t canvas_text(canvas *page, int32_t x, int32_t y, int32_t width, snake_text text, role part)
{
    if (x < 0)
        return 0;
    int32_t used = 0;
    width = min_of(width, page->width - x);
    while (text.size > 0) {
        canvas_cell cell = {.glyph = text_next(&text), .role = (uint8_t)part};
        const int32_t columns = wcwidth(cell.glyph);
        if (used + columns > width)
            break;
        snake_text after = text;
        const wchar_t next = after.size > 0 ? text_next(&after) : L' ';
        if (wcwidth(next) == 0 && next <= UINT16_MAX)
            cell.accent = (uint16_t)next;
        if (columns > 0)
            canvas_set(page, x + used, y, cell);
        if (columns > 1)
            canvas_put(page, x + used + 1, y, 0, part);
        used += columns;
    }
    return used;
}

int32_t canvas_print(canvas *page, int32_t x, int32_t y, int32_t width, const char *text, role part)
{
    return canvas_text(page, x, y, width, snake_text_of(text), part);
}

int32_t canvas_paragraph(canvas *page, rect area, const char *text, role part)
{
    int32_t rows = 0;
    for (snake_text rest = snake_text_of(text); rest.size > 0; rows++) {
        const snake_text line = text_take_line(&rest, area.width);
        if (rows < area.height)
            canvas_text(page, area.x + max_of(0, area.width - text_width(line)) / 2, area.y + rows,
                        area.width, line, part);
    }
    return rows;
}

void canvas_hotspot(canvas *page, rect area, key press)
{
    if (page->hotspot_count < CANVAS_HOTSPOTS)
        page->hotspots[page->hotspot_count++] = (hotspot){area, press};
}

key canvas_resolve_click(const canvas *page, key click)
{
    for (int32_t i = page->hotspot_count - 1; i >= 0; i--)
        if (rect_holds(page->hotspots[i].area, click.x, click.y))
            return page->hotspots[i].press;
    return click;
}
