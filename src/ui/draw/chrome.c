#include "ui/draw/chrome.h"

#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>

enum { GAP = 3, BAR_WIDTH = 64, FOOTER_NEEDS_ROWS = 12 };

/* Draws a hint if `x` is not negative, and returns its width. */
static int32_t put_hint(display *out, int32_t x, int32_t y, const hint *tip)
{
    char name[KEY_NAME_SIZE];
    key_label(tip->code, name);
    const snake_text keys = snake_text_of(tip->keys ? tip->keys : name);
    const int32_t keys_width = text_width(keys);
    const int32_t width = keys.size ? keys_width + 1 + text_width(snake_text_of(tip->label)) : 0;
    if (x >= 0 && width > 0) {
        canvas_text(&out->page, x, y, width, keys, ROLE_KEY);
        canvas_print(&out->page, x + keys_width + 1, y, width, tip->label, ROLE_FAINT);
        if (tip->code)
            canvas_hotspot(&out->page, (rect){x, y, width, 1}, (key){.code = tip->code});
    }
    return width;
}

int32_t chrome_hints(display *out, rect area, const hint *hints, int32_t count)
{
    const int32_t gap = area.width < 2 * LEAST_WIDTH ? GAP - 1 : GAP;
    int32_t rows = 0;
    for (int32_t first = 0, end = 0; first < count; first = end, rows++) {
        int32_t used = -gap;
        for (; end < count; end++) {
            const int32_t width = put_hint(out, -1, 0, &hints[end]);
            if (width > 0 && used > 0 && used + gap + width > area.width)
                break;
            used += width > 0 ? gap + width : 0;
        }
        int32_t x = area.x + max_of(0, area.width - used) / 2;
        for (int32_t i = first; i < end && rows < area.height; i++) {
            const int32_t width = put_hint(out, x, area.y + rows, &hints[i]);
            x += width > 0 ? gap + width : 0;
        }
    }
    return rows;
}

void chrome_footer(display *out, int32_t y, const hint *hints, int32_t count)
{
    const rect row = {0, y, out->page.width, 1};
    if (out->notice[0])
        canvas_paragraph(&out->page, row, out->notice, ROLE_KEY);
    else
        chrome_hints(out, row, hints, count);
}

void bar_add(bar *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (line->count < COUNT(line->items))
        vsnprintf(line->items[line->count++], sizeof line->items[0], format, arguments);
    va_end(arguments);
}

void bar_draw(const bar *line, display *out, rect area)
{
    const bool tight = area.width < 2 * LEAST_WIDTH;
    const int32_t end = area.x + area.width - !tight;
    int32_t x = area.x + !tight;
    canvas_fill(&out->page, area, L' ', ROLE_BAR);
    for (int32_t i = 0; i < line->count; i++)
        if (i == 0 || x + text_width(snake_text_of(line->items[i])) <= end)
            x += canvas_print(&out->page, x, area.y, end - x, line->items[i], ROLE_BAR) + GAP -
                 tight;
    const int32_t wanted = line->right ? text_width(snake_text_of(line->right)) : 0;
    const int32_t width = min_of(wanted, end - x);
    if (wanted > 0 && width >= min_of(wanted, 8))
        canvas_print(&out->page, end - width, area.y, width, line->right, ROLE_BAR);
}

rect layout_space(const display *out, int32_t rows)
{
    const int32_t height = out->page.height;
    /* The footer gives way if that shows the board whole, or if rows are scarce. */
    const bool footer = rows < height - 1 || (rows > height - 1 && height >= FOOTER_NEEDS_ROWS);
    return (rect){0, 1, out->page.width, height - 1 - footer};
}

board_layout layout_around(const display *out, rect board)
{
    const int32_t width = min_of(max_of(board.width, BAR_WIDTH), out->page.width);
    const int32_t below = board.y + board.height;
    const int32_t gap = board.y >= 2 && below + 1 < out->page.height;
    return (board_layout){{(out->page.width - width) / 2, board.y - 1 - gap, width, 1},
                          below + gap};
}
