/* Framed boxes in front of a screen. */
#include "ui/draw/chrome.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { PANEL_WIDTH = 50, LEAST_ROWS = 3, SLIVER = 8, NAME_WIDTH = 12, NUMBER_WIDTH = 10 };
/* A narrow panel has space beside the middle of 80 columns. */
enum { NARROW_WIDTH = 28, ROWS_FOR_DOUBLE_PRIZE = 44 };

typedef struct {
    wchar_t top_left, top_right, bottom_left, bottom_right, horizontal, vertical;
} frame_glyphs;

static const frame_glyphs ascii_frame = {L'+', L'+', L'+', L'+', L'-', L'|'};
static const frame_glyphs rounded_frame = {L'\u256D', L'\u256E', L'\u2570',
                                           L'\u256F', L'\u2500', L'\u2502'};
static const frame_glyphs blank_frame = {L' ', L' ', L' ', L' ', L' ', L' '};

static int32_t side_margin(const display *out)
{
    return out->page.width >= 2 * LEAST_WIDTH ? 3 : 1;
}

int32_t panel_most_width(const display *out)
{
    return out->page.width - 2 * side_margin(out);
}

int32_t panel_padding(const display *out)
{
    return out->page.height >= 2 * LEAST_HEIGHT ? 1 : 0;
}

/* What is painted needs no lines round it. */
static const frame_glyphs *frame_for(const display *out, role part)
{
    if (display_is_solid(out, part))
        return &blank_frame;
    return out->look->blocks ? &rounded_frame : &ascii_frame;
}

static void draw_heading(display *out, rect row, const char *title, role heading)
{
    const role part = display_is_solid(out, heading) ? heading : ROLE_FRAME;
    const frame_glyphs *frame = frame_for(out, part);
    char spaced[LINE_SIZE];
    const bool has_space = text_width(snake_text_of(title)) + 4 <= row.width;
    snprintf(spaced, sizeof spaced, has_space ? " %s " : "%s", title);
    const int32_t width = min_of(text_width(snake_text_of(spaced)), row.width);
    canvas_fill(&out->page, row, frame->horizontal, part);
    canvas_put(&out->page, row.x, row.y, frame->top_left, part);
    canvas_put(&out->page, row.x + row.width - 1, row.y, frame->top_right, part);
    canvas_print(&out->page, row.x + (row.width - width) / 2, row.y, width, spaced, heading);
}

static void draw_box(display *out, rect area, const char *title, role heading, bool has_bottom)
{
    canvas *page = &out->page;
    const frame_glyphs *frame = frame_for(out, ROLE_FRAME);
    const rect bottom = {area.x, area.y + area.height - 1, area.width, 1};
    page->card = area;
    canvas_fill(page, area, frame->vertical, ROLE_FRAME);
    canvas_fill(page, (rect){area.x + 1, area.y, area.width - 2, area.height}, L' ', ROLE_TEXT);
    if (has_bottom) {
        canvas_fill(page, bottom, frame->horizontal, ROLE_FRAME);
        canvas_put(page, bottom.x, bottom.y, frame->bottom_left, ROLE_FRAME);
        canvas_put(page, bottom.x + bottom.width - 1, bottom.y, frame->bottom_right, ROLE_FRAME);
    }
    draw_heading(out, (rect){area.x, area.y, area.width, 1}, title, heading);
}

rect panel_frame(display *out, const char *title, int32_t width, int32_t height, int32_t y)
{
    const int32_t margin = side_margin(out);
    rect area = {.y = y,
                 .width = min_of(width + 2 * margin, out->page.width),
                 .height = min_of(height + 2, out->page.height)};
    area.x = (out->page.width - area.width) / 2;
    if (y < 0)
        area.y = (out->page.height - area.height + 1) / 2;
    draw_box(out, area, title, ROLE_HEADING, true);
    return (rect){area.x + margin, area.y + 1, area.width - 2 * margin, area.height - 2};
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

/* How many columns of numbers the table has in so much width. */
static int32_t table_columns(const panel *box, int32_t width)
{
    int32_t columns = 1;
    while (columns < TABLE_COLUMNS && box->headings[columns] &&
           NAME_WIDTH + (columns + 1) * NUMBER_WIDTH <= width)
        columns++;
    return columns;
}

static void print_before(canvas *page, int32_t end, int32_t y, const char *text, role part)
{
    const int32_t width = text_width(snake_text_of(text));
    canvas_print(page, end - width, y, width, text, part);
}

/* With a row of headings, if there is space for one as well as for every other row. */
static void draw_table(const panel *box, display *out, rect area)
{
    const int32_t columns = table_columns(box, area.width);
    const int32_t width = min_of(area.width, NAME_WIDTH + columns * NUMBER_WIDTH);
    const int32_t left = area.x + (area.width - width) / 2;
    const int32_t first_end = left + width - (columns - 1) * NUMBER_WIDTH;
    if (area.height > box->row_count) {
        for (int32_t c = 0; c < columns; c++)
            print_before(&out->page, first_end + c * NUMBER_WIDTH, area.y, box->headings[c],
                         ROLE_FAINT);
        area.y++;
    }
    for (int32_t i = 0; i < min_of(box->row_count, area.height); i++) {
        const table_row *row = &box->rows[i];
        /* The row that stands out is never among those that are dropped. */
        for (int32_t later = i + 1; i + 1 == area.height && later < box->row_count; later++)
            if (box->rows[later].stands_out)
                row = &box->rows[later];
        canvas_print(&out->page, left, area.y + i, NAME_WIDTH, row->name, row->colour);
        for (int32_t c = 0; c < columns; c++) {
            char number[24];
            snprintf(number, sizeof number, "%" PRId64, row->numbers[c]);
            print_before(&out->page, first_end + c * NUMBER_WIDTH, area.y + i, number,
                         row->stands_out ? ROLE_PRIZE : ROLE_TEXT);
        }
    }
}

/* One way to lay a panel out. */
typedef struct {
    int32_t width;   /* of the inside */
    int32_t zoom;    /* of the prize */
    int32_t padding; /* blank rows between its parts */
    int32_t text_rows, hint_rows;
    rect area; /* with the frame */
} panel_shape;

/* The narrowest width at which the panel is no taller than at `most`. In the smallest windows it
 * takes all the width, rather than leave a sliver of the screen on each side. */
static int32_t choose_width(const panel *box, display *out, int32_t most)
{
    if (out->page.width < LEAST_WIDTH + SLIVER)
        return most;
    const int32_t rows = chrome_hints(out, (rect){.width = most}, box->hints, box->hint_count);
    int32_t width = text_width(snake_text_of(box->title)) + 2;
    if (box->row_count > 0)
        width = max_of(width, NAME_WIDTH + table_columns(box, most) * NUMBER_WIDTH);
    for (int32_t i = 0; i < box->line_count; i++)
        width = max_of(width, text_width(snake_text_of(box->lines[i])));
    while (width < most &&
           chrome_hints(out, (rect){.width = width}, box->hints, box->hint_count) > rows)
        width++;
    return min_of(width, most);
}

static panel_shape measure(const panel *box, display *out, int32_t most, int32_t zoom,
                           int32_t padding)
{
    const rect won = prize_size(&box->won, zoom);
    panel_shape shape = {.zoom = zoom, .padding = padding};
    shape.width = max_of(won.width, choose_width(box, out, min_of(most, panel_most_width(out))));
    const rect no_rows = {.width = shape.width};
    shape.hint_rows = chrome_hints(out, no_rows, box->hints, box->hint_count);
    if (won.height > 0)
        shape.text_rows += won.height + padding;
    for (int32_t i = 0; i < box->line_count; i++)
        shape.text_rows += canvas_paragraph(&out->page, no_rows, box->lines[i], ROLE_TEXT);
    if (box->row_count > 0)
        shape.text_rows += box->row_count + 1 + panel_padding(out);

    /* A heading, the text, the hints and a bottom line, with padding between them. */
    const int32_t blank_rows = shape.text_rows > 0 && shape.hint_rows > 0 ? 2 * padding : padding;
    shape.area.width = shape.width + 2 * side_margin(out);
    shape.area.height = shape.text_rows + shape.hint_rows + blank_rows + 2;
    return shape;
}

static bool covers_any(rect area, const rect *keep_clear, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (keep_clear[i].width > 0 && rects_overlap(area, keep_clear[i]))
            return true;
    return false;
}

/* Moves `area` to the free place that is nearest to the middle, with `gap` rows to spare round it,
 * also at the edges of the window. False if there is none. */
static bool find_place(const canvas *page, rect *area, int32_t gap, const rect *keep_clear,
                       int32_t count)
{
    const int32_t middle_x = (page->width - area->width) / 2;
    const int32_t middle_y = (page->height - area->height + 1) / 2;
    rect padded = {0, 0, area->width + 4 * gap, area->height + 2 * gap};
    int32_t least = INT32_MAX;
    for (padded.y = 0; padded.y + padded.height <= page->height; padded.y++)
        for (padded.x = 0; padded.x + padded.width <= page->width; padded.x++) {
            const int32_t x = padded.x + 2 * gap;
            const int32_t y = padded.y + gap;
            const int32_t distance = abs(x - middle_x) + 2 * abs(y - middle_y); /* in columns */
            if (distance < least && !covers_any(padded, keep_clear, count)) {
                least = distance;
                area->x = x;
                area->y = y;
            }
        }
    return least != INT32_MAX;
}

/* Tries the panel whole with space round it, in the handsomest shape first. Failing that, it tries
 * fewer and fewer rows. */
static panel_shape place_panel(const panel *box, display *out, const rect *keep_clear,
                               int32_t count)
{
    static const struct {
        int32_t width, zoom, padding;
    } shapes[] = {{PANEL_WIDTH, 2, 1}, {PANEL_WIDTH, 1, 1}, {NARROW_WIDTH, 1, 1},
                  {PANEL_WIDTH, 1, 0}, {PANEL_WIDTH, 0, 1}, {PANEL_WIDTH, 0, 0},
                  {NARROW_WIDTH, 0, 1}};
    const canvas *page = &out->page;
    const int32_t most_zoom = page->height >= ROWS_FOR_DOUBLE_PRIZE ? 2 : 1;
    for (int32_t i = 0; i < COUNT(shapes); i++) {
        if (shapes[i].zoom > (box->won.symbols[0] ? most_zoom : 0))
            continue;
        const int32_t padding = min_of(shapes[i].padding, panel_padding(out));
        panel_shape shape = measure(box, out, shapes[i].width, shapes[i].zoom, padding);
        if (find_place(page, &shape.area, 2, keep_clear, count) ||
            find_place(page, &shape.area, 1, keep_clear, count))
            return shape;
    }
    panel_shape tight = measure(box, out, PANEL_WIDTH, 0, 0);
    for (; tight.area.height >= LEAST_ROWS; tight.area.height--)
        if (find_place(page, &tight.area, 0, keep_clear, count))
            return tight;
    /* Heads and crashes are all over a tiny window, and the panel must go somewhere. */
    tight.area.height = LEAST_ROWS;
    find_place(page, &tight.area, 0, keep_clear, 0);
    return tight;
}

/* The prize, the lines and the table, as far as `area` has rows. */
static void draw_text(const panel *box, display *out, rect area, const panel_shape *shape)
{
    const int32_t end = area.y + area.height;
    const int32_t prize_rows = prize_size(&box->won, shape->zoom).height;
    if (prize_rows > 0) {
        prize_draw(&box->won, out, area, shape->zoom);
        area.y += prize_rows + shape->padding;
    }
    for (int32_t i = 0; i < box->line_count; i++) {
        const role part = i == 0 && box->won.symbols[0] ? ROLE_KEY : ROLE_TEXT;
        const rect no_rows = {.width = area.width};
        area.height = end - area.y;
        if (i > 0 && canvas_paragraph(&out->page, no_rows, box->lines[i], part) > area.height)
            continue; /* rather than show half a sentence */
        area.y += canvas_paragraph(&out->page, area, box->lines[i], part);
    }
    if (box->line_count > 0 && end - area.y > box->row_count + 1)
        area.y++;
    area.height = end - area.y;
    if (box->row_count > 0)
        draw_table(box, out, area);
}

void panel_draw(const panel *box, display *out, const rect *keep_clear, int32_t count)
{
    const panel_shape shape = place_panel(box, out, keep_clear, count);
    const rect area = shape.area;
    int32_t hint_rows = shape.hint_rows;
    const bool has_bottom = area.height >= shape.text_rows + hint_rows + 2;
    draw_box(out, area, box->title, box->bad_news ? ROLE_BAD_HEADING : ROLE_HEADING, has_bottom);

    rect inside = {area.x + side_margin(out), area.y + 1 + shape.padding, shape.width,
                   area.height - 1 - shape.padding};
    if (has_bottom)
        inside.height--;
    else if (shape.text_rows + hint_rows > inside.height)
        hint_rows = min_of(hint_rows, max_of(inside.height - shape.text_rows, inside.height / 2));
    inside.height -= hint_rows;
    draw_text(box, out, inside, &shape);
    chrome_hints(out, (rect){inside.x, inside.y + inside.height, inside.width, hint_rows},
                 box->hints, box->hint_count);
}
