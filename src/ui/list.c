#include "ui/list.h"

#include "base/printable.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A row of this width has a margin at each end, and wider gaps between its columns. */
enum { MARGINS_NEED_WIDTH = 36 };

bool list_press(list *items, const app *ui, key pressed, int32_t count)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int32_t last = count - 1;
    int32_t wanted = items->selected;
    if (dir == SNAKE_UP)
        wanted = wanted == 0 ? last : wanted - 1;
    else if (dir == SNAKE_DOWN)
        wanted = wanted == last ? 0 : wanted + 1;
    else if (pressed.code == K_PAGE_UP)
        wanted -= items->rows;
    else if (pressed.code == K_PAGE_DOWN)
        wanted += items->rows;
    else if (pressed.code == K_HOME)
        wanted = 0;
    else if (pressed.code == K_END)
        wanted = last;
    else
        return false;
    items->selected = clamp(wanted, 0, last);
    return true;
}

void list_scroll(list *items, int32_t rows, int32_t count)
{
    items->rows = rows;
    items->selected = clamp(items->selected, 0, count - 1);
    items->first = clamp(items->first, items->selected - rows + 1, items->selected);
    items->first = clamp(items->first, 0, count - rows);
}

int32_t list_end(const list *items, int32_t count)
{
    return min_of(items->first + items->rows, count);
}

void list_leave_for(app *ui, key pressed)
{
    if (pressed.code == K_ESCAPE)
        app_pop(ui);
    else if (app_action(ui, pressed) == ACTION_QUIT)
        app_quit(ui);
}

/* ---- Drawing ---- */

void list_set(list_row *row, int32_t column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->cells[column], sizeof row->cells[column], format, arguments);
    va_end(arguments);
}

/* Cuts a text that is too wide off before a `mark`, and before another until it fits. */
static snake_text shorten(snake_text text, int32_t width, const char *mark)
{
    for (size_t end = text.size; end > 0 && text_width(text) > width; end--)
        if (strncmp(text.at + end, mark, strlen(mark)) == 0)
            text.size = end;
    return text;
}

rect list_draw_cell(display *out, rect place, const char *text, bool to_right, role part)
{
    snake_text shown = snake_text_of(text);
    shown = shorten(shown, place.width, ", ");
    shown = shorten(shown, place.width, " (");
    shown = shorten(shown, place.width, " ");
    const int32_t width = clamp(text_width(shown), 0, place.width);
    const rect taken = {to_right ? place.x + place.width - width : place.x, place.y, width, 1};
    canvas_text(&out->page, taken.x, taken.y, width, shown, part);
    return taken;
}

static bool column_shows(const list_column *column, rect place)
{
    return column->heading && place.width >= column->needs;
}

void list_draw_row(display *out, rect place, const list_column *columns, const list_row *row)
{
    const int32_t margin = place.width >= MARGINS_NEED_WIDTH ? 1 : 0;
    const int32_t gap = 1 + margin;
    int32_t spare = place.width - 2 * margin + gap;
    int32_t sharers = 0;
    for (int32_t i = 0; i < LIST_COLUMNS; i++) {
        if (!column_shows(&columns[i], place))
            continue;
        spare -= columns[i].width + gap;
        if (columns[i].width == 0)
            sharers++;
    }
    if (row->part == ROLE_SELECTED)
        canvas_fill(&out->page, place, L' ', ROLE_SELECTED);

    rect cell = {place.x + margin, place.y, 0, 1};
    for (int32_t i = 0; i < LIST_COLUMNS; i++) {
        const list_column *column = &columns[i];
        if (!column_shows(column, place))
            continue;
        cell.width = column->width > 0 ? column->width : spare / max_of(sharers, 1);
        list_draw_cell(out, cell, row->cells[i], column->to_right,
                       row->part == ROLE_TEXT ? column->part : row->part);
        cell.x += cell.width + gap;
    }
}

void list_draw_headings(display *out, rect place, const list_column *columns)
{
    list_row headings = {.part = ROLE_FAINT};
    for (int32_t i = 0; i < LIST_COLUMNS && columns[i].heading; i++)
        list_set(&headings, i, "%s", columns[i].heading);
    list_draw_row(out, place, columns, &headings);
}
