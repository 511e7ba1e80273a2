/* Taking the terminal over, and giving it back as it was. There is one, as curses has it. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "ui/app.h"

typedef struct {
    bool is_ansi; /* it takes the sequences for the mouse, focus and status questions */
    mouse_use mouse;
    void *screen;
} terminal;

/* Checks that input and output are a terminal that can move its cursor, and starts curses. */
bool terminal_open(terminal *tty, app *ui, problem *why);
/* Enters full-screen mode, at first or again, and tells the app the size. */
void terminal_enter(terminal *tty, app *ui);
void terminal_fit(app *ui);
/* Gives the terminal back, for now. */
void terminal_leave(terminal *tty);
void terminal_close(terminal *tty);
/* The same as leaving, but safe in a signal handler. */
void terminal_rescue(void);

/* The next byte of input, or -1 if none is waiting. */
int terminal_read(void);
void terminal_set_mouse(terminal *tty, mouse_use use);
/* Asks for an answer once all output so far is shown. */
void terminal_ask(void);
void terminal_ring(void);

#endif
