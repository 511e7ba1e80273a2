/* Framed boxes in front of a screen. */
#include "ui/draw/chrome.h"

#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>

enum { PANEL_WIDTH = 50 };

static int32_t side_margin(const display *out)
{
    return out->page.width >= 2 * LEAST_WIDTH ? 3 : 1;
}

int32_t panel_most_width(const display *out)
{
    return out->page.width - 2 * side_margin(out);
}

int32_t panel_air(const display *out)
{
    return out->page.height >= 2 * LEAST_HEIGHT;
}

rect panel_frame(display *out, const char *title, int32_t width, int32_t height, int32_t y)
{
    canvas *page = &out->page;
    const wchar_t *frame = out->look->glyphs->frame;
    const int32_t margin = side_margin(out);
    width = min_of(width + 2 * margin, page->width);
    height = min_of(height + 2, page->height);
    const int32_t x = (page->width - width) / 2;
    y = y < 0 ? (page->height - height + 1) / 2 : y;
    canvas_fill(page, (rect){x, y, width, height}, frame[4], ROLE_FAINT);
    canvas_fill(page, (rect){x, y + 1, width, height - 2}, frame[5], ROLE_FAINT);
    canvas_fill(page, (rect){x + 1, y + 1, width - 2, height - 2}, L' ', ROLE_TEXT);
    for (int32_t corner = 0; corner < 4; corner++)
        canvas_put(page, x + corner % 2 * (width - 1), y + corner / 2 * (height - 1), frame[corner],
                   ROLE_FAINT);
    char spaced[LINE_SIZE];
    snprintf(spaced, sizeof spaced, " %s ", title);
    const int32_t title_width = min_of(text_width(snake_text_of(spaced)), width - 2);
    canvas_print(page, x + (width - title_width) / 2, y, title_width, spaced, ROLE_TITLE);
    return (rect){x + margin, y + 1, width - 2 * margin, height - 2};
}

void panel_add(panel *box, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (box->line_count < COUNT(box->lines))
        vsnprintf(box->lines[box->line_count++], sizeof box->lines[0], format, arguments);
    va_end(arguments);
}

void panel_offer(panel *box, int32_t code, const char *label)
{
    if (box->hint_count < COUNT(box->hints))
        box->hints[box->hint_count++] = (hint){code, label, NULL};
}

/* The narrowest width at which the panel is no taller than at its widest. */
static int32_t choose_width(const panel *box, display *out)
{
    const int32_t most = min_of(PANEL_WIDTH, panel_most_width(out));
    const int32_t rows = chrome_hints(out, (rect){.width = most}, box->hints, box->hint_count);
    int32_t width = text_width(snake_text_of(box->title)) + 2;
    for (int32_t i = 0; i < box->line_count; i++)
        width = max_of(width, text_width(snake_text_of(box->lines[i])));
    while (width < most &&
           chrome_hints(out, (rect){.width = width}, box->hints, box->hint_count) > rows)
        width++;
    return min_of(width, most);
}

void panel_draw(const panel *box, display *out, rect keep_clear)
{
    const int32_t height = out->page.height;
    const rect measure = {.width = choose_width(box, out)};
    const int32_t air = panel_air(out);
    const int32_t most_hint_rows = keep_clear.width > 0 && !air ? 1 : (height - 2) / 2;
    const int32_t hint_rows =
        min_of(chrome_hints(out, measure, box->hints, box->hint_count), most_hint_rows);
    int32_t text_rows = 0;
    for (int32_t i = 0; i < box->line_count; i++)
        text_rows += canvas_paragraph(&out->page, measure, box->lines[i], ROLE_TEXT);
    const int32_t rows = text_rows + hint_rows + air * (text_rows && hint_rows ? 3 : 2);

    int32_t y = -1;
    const int32_t from_middle = keep_clear.y - height / 2;
    if (keep_clear.width > 0 && max_of(from_middle, -from_middle) <= rows / 2 + 2)
        y = clamp(from_middle < 0 ? keep_clear.y + 2 : keep_clear.y - rows - 3, 0,
                  height - rows - 2);
    rect inside = panel_frame(out, box->title, measure.width, rows, y);
    const rect hints = {inside.x, inside.y + inside.height - air - hint_rows, inside.width,
                        hint_rows};
    inside.y += air;
    for (int32_t i = 0; i < box->line_count; i++) {
        inside.height = hints.y - inside.y;
        inside.y += canvas_paragraph(&out->page, inside, box->lines[i], ROLE_TEXT);
    }
    chrome_hints(out, hints, box->hints, box->hint_count);
}
