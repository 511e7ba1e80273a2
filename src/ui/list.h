/* What screens with a list have in common. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/app.h"

/* The selection in a list, and the first item that shows. */
typedef struct {
    int32_t selected, first, rows;
} list;

/* Moves the selection for a key that does so; false for any other. */
bool list_press(list *items, const app *ui, key pressed, int32_t count);
/* Scrolls so that the selection shows in so many rows. */
void list_scroll(list *items, int32_t rows, int32_t count);
/* The index after the last item that shows. */
int32_t list_end(const list *items, int32_t count);

/* Whether the key chooses the selected item: Enter, or a click on it. A click on any other item
 * only selects that. */
bool list_chooses(list *items, key pressed);
/* Closes the screen for Esc, and ends the program for the key that quits. */
void list_leave_for(app *ui, key pressed);

/* Blanks the row of an item in `area`, with the mark of the selection if it has that, and makes it
 * answer to a click. Returns the row. */
rect list_draw_row(const list *items, display *out, rect area, int32_t index);
/* The role for an item's text: `usual`, unless it is selected. */
role list_role(const list *items, int32_t index, role usual);
/* Draws a text at the right end of `place`. */
void list_print_right(display *out, rect place, const char *text, role part);

enum { LIST_PLACE_SIZE = 32 };
/* "3 of 40". */
void list_name_place(const list *items, int32_t count, char place[LIST_PLACE_SIZE]);

#endif
