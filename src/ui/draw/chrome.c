#include "ui/draw/chrome.h"

#include "base/printable.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 3, TIGHT_GAP = 2, BAR_WIDTH = 64, FOOTER_NEEDS_ROWS = 12, LEAST_TITLE = 8 };

static bool is_tight(rect area)
{
    return area.width < 2 * LEAST_WIDTH;
}

static const char *keys_of(const hint *tip, char name[KEY_NAME_SIZE])
{
    key_label(tip->code, name);
    return tip->keys ? tip->keys : name;
}

/* 0 for a hint that is left out. */
static int32_t hint_width(const hint *tip)
{
    char name[KEY_NAME_SIZE];
    const int32_t keys_width = text_width(snake_text_of(keys_of(tip, name)));
    if (keys_width == 0)
        return 0;
    return keys_width + 1 + text_width(snake_text_of(tip->label));
}

static void draw_hint(display *out, rect place, const hint *tip)
{
    char name[KEY_NAME_SIZE];
    const int32_t used =
        1 + canvas_print(&out->page, place.x, place.y, place.width, keys_of(tip, name), ROLE_KEY);
    canvas_print(&out->page, place.x + used, place.y, place.width - used, tip->label, ROLE_FAINT);
    if (tip->code)
        canvas_hotspot(&out->page, place, (key){.code = tip->code});
}

int32_t chrome_hints(display *out, rect area, const hint *hints, int32_t count)
{
    const int32_t gap = is_tight(area) ? TIGHT_GAP : GAP;
    int32_t rows = 0;
    for (int32_t first = 0, end = 0; first < count; first = end, rows++) {
        /* Measures as many hints as fit in a row, and then draws them in its middle. */
        int32_t used = -gap;
        for (; end < count; end++) {
            const int32_t width = hint_width(&hints[end]);
            if (width == 0)
                continue;
            if (used > 0 && used + gap + width > area.width)
                break;
            used += gap + width;
        }
        int32_t x = area.x + max_of(0, area.width - used) / 2;
        for (int32_t i = first; i < end && rows < area.height; i++) {
            const int32_t width = min_of(hint_width(&hints[i]), area.width);
            if (width == 0)
                continue;
            draw_hint(out, (rect){x, area.y + rows, width, 1}, &hints[i]);
            x += width + gap;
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

void bar_add(bar *status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (status->count < COUNT(status->items))
        vsnprintf(status->items[status->count++], sizeof status->items[0], format, arguments);
    va_end(arguments);
}

void bar_highlight(bar *status)
{
    if (status->count > 0)
        status->highlighted[status->count - 1] = true;
}

static void draw_item(const bar *status, int32_t index, display *out, rect place)
{
    const char *item = status->items[index];
    const size_t word = strcspn(item, " ");
    const char *rest = item + word + strspn(item + word, " ");
    canvas *page = &out->page;
    if (status->highlighted[index]) {
        canvas_fill(page, (rect){place.x - 1, place.y, place.width + 2, 1}, L' ', ROLE_BAR_PRIZE);
        canvas_print(page, place.x, place.y, place.width, item, ROLE_BAR_PRIZE);
    } else if (isdigit((unsigned char)*rest)) {
        canvas_print(page, place.x, place.y, place.width, item, ROLE_BAR_VALUE);
        canvas_text(page, place.x, place.y, place.width, (snake_text){item, word}, ROLE_BAR_LABEL);
    } else {
        canvas_print(page, place.x, place.y, place.width, item, ROLE_BAR);
    }
}

static int32_t right_width(const bar *status)
{
    return status->right ? text_width(snake_text_of(status->right)) : 0;
}

int32_t bar_width(const bar *status)
{
    int32_t width = right_width(status) + 2;
    for (int32_t i = 0; i < status->count; i++)
        width += text_width(snake_text_of(status->items[i])) + GAP;
    return width;
}

void bar_draw(const bar *status, display *out, rect area)
{
    /* Text keeps off the ends of a solid bar, and off the sides of the window. */
    const bool has_ends = display_is_solid(out, ROLE_BAR) || area.x == 0;
    const int32_t margin = has_ends && !is_tight(area) ? 1 : 0;
    const int32_t gap = is_tight(area) ? TIGHT_GAP : GAP;
    const int32_t end = area.x + area.width - margin;
    const int32_t wanted = right_width(status);
    int32_t x = area.x + margin;
    canvas_fill(&out->page, area, L' ', ROLE_BAR);
    for (int32_t i = 0; i < status->count; i++) {
        const int32_t width = text_width(snake_text_of(status->items[i]));
        const bool gives_way = i >= status->count - status->extras && wanted > 0 && !is_tight(area);
        if (i > 0 && x + width > (gives_way ? end - wanted - gap : end))
            continue;
        draw_item(status, i, out, (rect){x, area.y, min_of(width, end - x), 1});
        x += width + gap;
    }
    const int32_t width = min_of(wanted, end - x);
    if (wanted > 0 && width >= min_of(wanted, LEAST_TITLE))
        canvas_print(&out->page, end - width, area.y, width, status->right, ROLE_BAR);
}

rect layout_space(const display *out, int32_t rows)
{
    const rect below_bar = {0, 1, out->page.width, out->page.height - 1};
    /* The footer gives way if that shows the board whole, or if rows are scarce. */
    if (rows == below_bar.height ||
        (rows > below_bar.height && out->page.height < FOOTER_NEEDS_ROWS))
        return below_bar;
    return (rect){0, 1, below_bar.width, below_bar.height - 1};
}

board_layout layout_around(const display *out, rect board)
{
    const int32_t width = min_of(max_of(board.width, BAR_WIDTH), out->page.width);
    const int32_t x = clamp(board.x - (width - board.width) / 2, 0, out->page.width - width);
    board_layout layout = {{x, board.y - 1, width, 1}, board.y + board.height};
    if (layout.footer + 1 < out->page.height)
        layout.footer++;
    return layout;
}
