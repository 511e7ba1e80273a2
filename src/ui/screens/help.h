/* A page of keys and rules, which scrolls where it does not fit. */
#ifndef UI_SCREENS_HELP_H
#define UI_SCREENS_HELP_H

#include "ui/app.h"

typedef struct {
    const char *keys; /* NULL for a heading; "" for plain text */
    const char *text;
} help_row;

enum { HELP_MOST_ROWS = 48, HELP_KEYS_SIZE = 2 * KEYS_NAME_SIZE };

/* The rows and their keys are copied. Their texts must outlive the screen. */
void help_open(app *ui, const help_row *rows, int32_t count);
/* The game's own help, with the keys in force. */
void help_open_game(app *ui);

#endif
