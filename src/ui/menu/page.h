/* A page of the menu: a few lines under the logo, each with a label and a value. What the lines
 * say and do is a table. */
#ifndef UI_MENU_PAGE_H
#define UI_MENU_PAGE_H

#include "ui/screens/picker.h"

typedef struct page page;
typedef struct page_line page_line;

/* What a key does on a line; zeroed, nothing. When `run` is called, the page is the top screen. */
typedef struct {
    const char *hint;
    void (*run)(app *ui);
} page_action;

struct page_line {
    const char *label;
    choice changes;    /* Left and Right go through its values; or CHOICE_NONE */
    const char *about; /* for the caption */
    page_action enter; /* without one, Enter is Right */
    page_action right, tab;
    /* These may be NULL. */
    void (*name_value)(const page *self, const app *ui, const page_line *line,
                       char text[LINE_SIZE]);
    bool (*is_offered)(const page *self, const app *ui);
};

typedef struct {
    const page_line *lines;
    int32_t line_count;
    /* Makes the preview for the selected line. It is due after every key. */
    void (*show)(page *self, app *ui);
    /* These may be NULL. The first is called when files may have changed. */
    void (*refresh)(page *self, const app *ui);
    void (*close)(page *self);
} page_kind;

enum { PAGE_MOST_LINES = 14 };

/* The first member of each page's own struct. */
struct page {
    picker view;
    const page_kind *kind;
    const page_line *lines[PAGE_MOST_LINES]; /* those that are offered */
    const page_line *opens_on;               /* NULL for the first */
    choices *room; /* what the lines change, if that is a new room and not the user's choices */
};

/* As app_push(). Fill in the page's own fields, and then call page_list_lines(). */
void *page_push(app *ui, const page_kind *kind, size_t size);
/* Finds out afresh which lines are offered. If the selected one goes, the one above it is selected.
 */
void page_list_lines(page *self, const app *ui);
const page_line *page_selected(const page *self);

/* Puts a sentence under the preview. */
void page_explain(page *self, const char *about);

/* ---- values.c ---- */

/* The value in force of a choice that is neither a text nor the theme. */
int32_t page_value(const page *self, const app *ui, choice which);
void page_name_value(const page *self, const app *ui, choice which, char text[LINE_SIZE]);
/* A sentence about the rival in force. */
const char *page_describe_rival(const page *self, const app *ui);
/* Goes to the next value, or with a `way` of -1 to the one before. */
void page_step(page *self, app *ui, choice which, int32_t way);
/* The action for a line that changes CHOICE_MAP: the list of all levels. */
void page_pick_level(app *ui);

#endif
