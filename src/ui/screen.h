/* A screen: the menu, a game, a dialog. The app keeps a stack of them, and the top one has the
 * keys. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/time.h"
#include "ui/draw/display.h"
#include "ui/key.h"

typedef struct app app;
typedef struct screen screen;

typedef enum { MOUSE_OFF, MOUSE_CLICKS, MOUSE_DRAGS } mouse_use;

/* All but `draw` and `press` may be NULL. */
typedef struct {
    /* Fits the screen to the canvas, and scrolls its lists. It is called just before `draw`. */
    void (*lay_out)(screen *self, const app *ui);
    /* Draws everything on a blank canvas. It changes nothing else, and reads no file. */
    void (*draw)(const screen *self, const app *ui, display *out);
    void (*press)(screen *self, app *ui, key pressed);
    /* Called once `due` has come. */
    void (*tick)(screen *self, app *ui);
    /* The player cannot see or steer: pause. */
    void (*interrupt)(screen *self, app *ui);
    /* Called after every key, tick and piece of news from the link. */
    void (*keep_up)(screen *self, app *ui);
    /* There is something to read on `descriptor`. */
    void (*readable)(screen *self, app *ui);
    /* Something has been saved in the background. */
    void (*saved)(screen *self, app *ui);
    /* The screen above has closed. */
    void (*uncover)(screen *self, app *ui);
    /* Saves what must not be lost, and frees what the screen holds. */
    void (*close)(screen *self, app *ui);

    bool overlay;      /* the screen below shows round it */
    bool takes_text;   /* pasted text reaches it */
    bool never_pauses; /* it ticks even in too small a window, or while an Esc is undecided */
} screen_type;

/* The first member of each screen's own struct. */
struct screen {
    const screen_type *type;
    screen *below;
    nanos due; /* or NEVER */
    mouse_use mouse;
    /* While this is set, the terminal is as the shell had it, for a child process to ask questions
     * on. The screen is not drawn and gets no keys. Its next `tick` is the first call after that.
     */
    bool lends_terminal;
    /* The player only watches a match that is under way, so a kiosk's idle limit waits. */
    bool watching;
    int descriptor; /* to wait for, or -1 */
};

#endif
