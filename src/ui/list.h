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

#endif
