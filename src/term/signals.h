/* Signals become flags, and a byte in a pipe that wakes the loop. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

typedef struct {
    int ending; /* a signal that asks the program to end, or 0 */
    bool suspend, continued, resized;
} signal_news;

/* Before curses starts, so that it installs no handlers of its own. `rescue` must be safe in a
 * handler: it runs just before the program dies of a crash. */
bool signals_catch(void (*rescue)(void), bool may_suspend);
/* Readable when there is news. */
int signals_fd(void);
/* Takes the news. `drain` is whether signals_fd() was readable. */
signal_news signals_take(bool drain);
/* Curses goes on with a write for as long as the terminal does not read, whatever signal comes. So
 * between these two calls the terminal gets only so many seconds, or any number if that is 0, and
 * one more once a signal asks the program to end. Then all output fails, and the news is an ending:
 * that signal, or SIGALRM. */
void signals_begin_output(unsigned seconds);
void signals_end_output(void);
/* From now on a signal to end does so at once, after `rescue`. */
void signals_stop_waiting(void);
/* Stops the program as Ctrl-Z would, and returns when it goes on. */
void signals_suspend(void);
/* Ends the program by that signal, so that its exit status shows it. */
void signals_die(int number);

#endif
