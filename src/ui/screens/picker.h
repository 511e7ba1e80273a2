/* A screen with a list, a preview of the selected item beside it, and hints below. Every list of
 * the menu and the editor is one.
 *
 * Such a screen has a `picker` as its first member, and makes its preview in `tick`. */
#ifndef UI_SCREENS_PICKER_H
#define UI_SCREENS_PICKER_H

#include "ui/draw/chrome.h"
#include "ui/list.h"
#include "ui/screens/preview.h"

typedef struct picker picker;

typedef struct {
    list_column columns[LIST_COLUMNS]; /* their headings show if the last one is not "" */
    /* Fills in a blank row, and reads no file. */
    void (*describe)(const picker *self, const app *ui, int32_t index, list_row *row);
    /* In its place, for rows that are not in columns. */
    void (*draw_row)(const picker *self, const app *ui, display *out, int32_t index, rect place);
    /* Of the list. The picture gets what the least leaves; with a least of 0 there is none. */
    int32_t least_width, most_width;
    bool has_logo; /* in place of the bar; the rows then stand apart if there is space */
} picker_style;

struct picker {
    screen base;
    const picker_style *listing;
    int32_t count;
    int32_t most_count; /* if rows come and go, space is kept for so many, and the list stays put */
    list cursor;
    preview shown;

    /* Set by picker_lay_out(). A narrow window has no picture, but a note with its facts. */
    rect top, rows, picture, note;
    int32_t footer;
    bool has_headings, has_gaps;
};

/* As app_push(), with the first tick due at once. */
void *picker_push(app *ui, const screen_type *type, size_t size, const picker_style *listing);
/* These two can be the screen's own functions. */
void picker_lay_out(screen *base, const app *ui);
void picker_close(screen *base, app *ui);

/* `title` is NULL for a style with the logo; unless it has something on its
 * right, it gets "3 of 40" there. */
void picker_draw(const picker *self, const app *ui, display *out, const bar *title,
                 const hint *hints, int32_t count);

/* True if the key chooses the selected item: Enter, or a click on it. Otherwise it moves the
 * selection and makes a tick due, or changes the theme, closes the screen or ends the program. */
bool picker_press(picker *self, app *ui, key pressed);

#endif
