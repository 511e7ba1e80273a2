/* Lines of text to fill in, in front of another screen. */
#ifndef UI_SCREENS_FORM_H
#define UI_SCREENS_FORM_H

#include "ui/app.h"

enum { FORM_FIELDS = 12, FORM_VALUE_SIZE = 512 };

typedef struct {
    const char *label;
    char value[FORM_VALUE_SIZE];
    /* NULL for a text. Otherwise the value is "" or one of these, which end with NULL. */
    const char *const *words;
} form_field;

typedef struct {
    const char *title;
    const char *note; /* shown below the fields; may be NULL */
    form_field fields[FORM_FIELDS];
    int32_t count;
    /* The form stays open, and shows why, until this returns true. It may not push or pop. */
    bool (*accept)(screen *asker, app *ui, const form_field *fields, problem *why);
    bool required; /* Esc ends the program */
} form;

/* The title, the note and the labels must outlive the screen. */
void form_open(app *ui, const form *blank);

#endif
