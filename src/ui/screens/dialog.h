/* A question or a message in front of another screen. */
#ifndef UI_SCREENS_DIALOG_H
#define UI_SCREENS_DIALOG_H

#include "ui/app.h"

/* An answer is chosen by its key, by the arrows and Enter, or by a click. */
typedef struct {
    int32_t code;
    const char *label;
} answer;

/* Runs after the dialog has closed, with the screen below it. Esc answers nothing. */
typedef void answer_handler(screen *asker, app *ui, int32_t code);

/* `title` and `answers` must outlive the screen. Enter alone chooses the first answer. */
void dialog_open(app *ui, const char *title, const char *text, const answer *answers, int32_t count,
                 answer_handler *answered);
/* Tells the user what went wrong. */
void dialog_tell(app *ui, const problem *why);

#endif
