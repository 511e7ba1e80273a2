/* The program as the terminal sees it: keys and the time go in, a canvas and sounds come out.
 * In between is a stack of screens, of which the top one has the keys. */
#ifndef UI_APP_H
#define UI_APP_H

#include "store/levels.h"
#include "ui/draw/canvas.h"
#include "ui/link.h"
#include "ui/settings.h"

enum { LEAST_WIDTH = 20, LEAST_HEIGHT = 8, LINE_SIZE = 256 };

typedef struct app app;
typedef struct screen screen;

typedef enum { MOUSE_OFF, MOUSE_CLICKS, MOUSE_DRAGS } mouse_use;
typedef enum { CUE_MOVE = 1, CUE_EAT = 2, CUE_OVER = 4, CUE_WIN = 8 } cue;

/* All but `draw` and `press` may be NULL. */
typedef struct {
    /* Draws everything on a blank canvas. */
    void (*draw)(screen *self, app *ui);
    /* Returns false if it has kept the canvas up to date by itself. */
    bool (*press)(screen *self, app *ui, key pressed);
    /* Called once `due` has come. */
    void (*tick)(screen *self, app *ui);
    /* The player cannot see or steer: pause. */
    void (*interrupt)(screen *self, app *ui);
    /* The terminal has answered a question. */
    void (*answered)(screen *self, app *ui);
    /* The screen above has closed. */
    void (*uncover)(screen *self, app *ui);
    /* Saves what must not be lost, and frees what the screen holds. */
    void (*close)(screen *self, app *ui);
    bool overlay; /* the screen below shows round it */
} screen_type;

/* The first member of each screen's own struct. */
struct screen {
    const screen_type *type;
    screen *below;
    nanos due;
    mouse_use mouse;
};

struct app {
    /* From the command line and the files. */
    settings set;
    choices chosen;     /* in force */
    choices remembered; /* those made in the menu */
    level_scope scope;  /* of the chosen map */
    bool has_seed, kiosk, wants_no_colour;
    uint64_t seed;
    nanos idle_limit; /* 0 for none */
    const char *record_path;

    /* From the terminal. */
    nanos now;
    int64_t wall_time; /* seconds since 1970 */
    uint64_t entropy;
    bool has_colour, has_unicode;
    terminal_link link;

    /* For the terminal. */
    canvas page;
    const theme *look;
    bool repaint;  /* trust nothing that is on the screen */
    uint32_t cues; /* since the terminal last took them */
    bool music, muted;

    /* For the shell. */
    char farewell[PATH_SIZE + LINE_SIZE];
    problem trouble; /* empty if there was none */
    bool failed;

    screen *top; /* NULL once the program is done */
    bool stale;  /* the canvas needs drawing afresh */
    bool recorded;
    nanos last_key_at;
    char notice[LINE_SIZE]; /* stands in for the hints until the next key */
};

void app_init(app *ui);
/* Closes every screen, which saves all there is to save. */
void app_quit(app *ui);
void app_free(app *ui);

void app_resize(app *ui, int32_t width, int32_t height);
void app_press(app *ui, key pressed);
void app_interrupt(app *ui);
/* When app_tick() has something to do; NEVER on a still screen. */
nanos app_due(const app *ui);
void app_tick(app *ui);
/* Brings the canvas up to date. */
void app_draw(app *ui);

/* For screens. Pushing allocates `size` zeroed bytes, or ends the program and returns NULL. */
void *app_push(app *ui, const screen_type *type, size_t size);
void app_pop(app *ui);
/* Ends the program with an error. */
void app_fail(app *ui, const problem *why);
PRINTF_LIKE(2) void app_notify(app *ui, const char *format, ...);
uint64_t app_random(app *ui);
action app_action(const app *ui, key pressed);
/* The key to show for an action; 0 if it has none. */
int32_t app_key_for(const app *ui, action what);
sound_kind app_sound(const app *ui);

#endif
