/* Lists: the selection, its keys, and rows that are drawn in columns. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/app.h"

/* The selection in a list, the first item that shows, and how many can show. */
typedef struct {
    int32_t selected, first, rows;
} list;

/* Moves the selection for a key that does so; false for any other. */
bool list_press(list *items, const app *ui, key pressed, int32_t count);
/* Scrolls so that the selection shows in so many rows. */
void list_scroll(list *items, int32_t rows, int32_t count);
/* The index after the last item that shows. */
int32_t list_end(const list *items, int32_t count);
/* Closes the screen for Esc, and ends the program for the key that quits. */
void list_leave_for(app *ui, key pressed);

enum { LIST_COLUMNS = 6 };

typedef struct {
    const char *heading; /* NULL in the columns that a list does not use */
    int32_t width;       /* or 0 for an equal share of what the other columns leave */
    int32_t needs;       /* the column is left out of a row that is narrower than this */
    bool to_right;
    role part;
} list_column;

typedef struct {
    char cells[LIST_COLUMNS][LINE_SIZE];
    role part; /* of every cell; ROLE_TEXT leaves each to its column */
} list_row;

PRINTF_LIKE(3) void list_set(list_row *row, int32_t column, const char *format, ...);
void list_draw_row(display *out, rect place, const list_column *columns, const list_row *row);
void list_draw_headings(display *out, rect place, const list_column *columns);
/* Draws a text at one end of `place`. If it is too long, as "classic, speed 8, food 3" may be, it
 * loses whole parts, and then words. Returns the area that it took. */
rect list_draw_cell(display *out, rect place, const char *text, bool to_right, role part);

#endif
