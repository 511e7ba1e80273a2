/* Taking the terminal over, and giving it back as it was. There is one, as curses has it. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/decoder.h"
#include "term/render.h"
#include "ui/app.h"

typedef enum { MULTIPLEXER_NONE, MULTIPLEXER_SCREEN, MULTIPLEXER_TMUX } multiplexer;

typedef struct {
    bool is_ansi; /* it takes the sequences for the mouse, focus, pasting and questions */
    multiplexer inside;
    char *meta_string; /* curses' own copy, which a question is written over; NULL if it has none */
    mouse_use mouse;
    void *screen;
} terminal;

/* Checks that input and output are a terminal that can move its cursor, and starts curses. */
bool terminal_open(terminal *tty, app *ui, problem *why);
/* Enters full-screen mode, at first or again, and tells the app the size. */
void terminal_enter(terminal *tty, app *ui);
/* Tells the app the size. */
void terminal_fit(app *ui);
/* Gives the terminal back, for now, unless that has been done. */
void terminal_leave(terminal *tty);
void terminal_close(terminal *tty);
/* The same as leaving, but safe in a signal handler. */
void terminal_rescue(void);

/* For how long after terminal_enter() a question would get lost. */
nanos terminal_settling_time(const terminal *tty);
/* Those of terminfo's arrows that are not in the form of ANSI. */
void terminal_find_old_arrows(old_arrow arrows[ARROW_COUNT]);
/* The next byte of input, or -1 if none is waiting. */
int terminal_read(void);
void terminal_set_mouse(terminal *tty, mouse_use use);
/* Sends what has changed on the display, and any question of the link's, in one write. */
void terminal_show(const terminal *tty, renderer *out, display *shown, terminal_link *link);
void terminal_ring(void);

#endif
