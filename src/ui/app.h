/* The program as the terminal sees it: keys and the time go in, a canvas and sounds come out. */
#ifndef UI_APP_H
#define UI_APP_H

#include "bot/bot.h"
#include "link/link.h"
#include "session/saving/saving.h"
#include "ui/preferences.h"
#include "ui/screen.h"

#include <poll.h>

typedef struct {
    nanos now;
    int64_t wall_time; /* seconds since 1970 */
} clock_reading;

typedef enum { CUE_MOVE = 1, CUE_EAT = 2, CUE_OVER = 4, CUE_WIN = 8 } cue;

typedef struct {
    uint32_t cues; /* since the terminal last took them */
    bool music, muted;
} sound_requests;

/* What the shell is told once the terminal is given back. */
typedef struct {
    char farewell[PATH_SIZE + LINE_SIZE];
    char for_a_friend[SUMMARY_SIZE]; /* of the best daily game, which is `daily` */
    daily_score daily;
    problem trouble; /* empty if there was none */
    bool failed;     /* the exit status is to say so */
} exit_report;

typedef struct {
    screen *top; /* NULL once the program is done */
    nanos last_key_at;
    nanos idle_ends_at; /* 0 until the player has been warned */
} screen_stack;

struct app {
    preferences user;      /* set by cli, and changed in the menu */
    clock_reading clock;   /* set by term */
    terminal_link link;    /* changed only by the functions in link.h */
    display display;       /* drawn by screens, shown by term */
    sound_requests sound;  /* made by screens, played by term */
    exit_report report;    /* written by screens, printed by main */
    screen_stack screens;  /* changed only by the functions below */
    worker background;     /* writes files in the background */
    save_result last_save; /* what came of the last game that was saved */
    campaign campaign;     /* the pack that was last opened */
    bot_list bots;         /* made and freed by cli */
    uint64_t entropy;
};

void app_init(app *ui);
/* Closes every screen, and returns when all that there is to save is saved. */
void app_quit(app *ui);
void app_free(app *ui);
/* Returns when all that has been handed to the background is saved. */
void app_finish_saving(app *ui);

/* ---- For the terminal's loop ---- */

void app_resize(app *ui, int32_t width, int32_t height);
void app_press(app *ui, key pressed);
/* The player cannot see or steer. */
void app_interrupt(app *ui);
/* When app_tick() has something to do; NEVER on a still screen. */
nanos app_due(const app *ui);
void app_tick(app *ui);
/* Draws the top screen afresh. The renderer then sends only what differs from the last frame. */
void app_draw(app *ui);
/* Lists what to wait for besides the terminal, and returns how many that is. */
enum { APP_MOST_WAITS = 2 + SNAKE_MAX_PLAYERS * BOT_PIPES };
int32_t app_list_waits(const app *ui, struct pollfd waits[APP_MOST_WAITS]);
void app_descriptor_ready(app *ui, int descriptor);
sound_kind app_sound(const app *ui);

/* ---- For screens ---- */

/* Allocates `size` zeroed bytes for a new top screen, or ends the program and returns NULL. */
void *app_push(app *ui, const screen_type *type, size_t size);
void app_pop(app *ui);
/* Ends the program with an error. */
void app_fail(app *ui, const problem *why);
/* Shows a line in place of the hints, until the next key. */
PRINTF_LIKE(2) void app_notify(app *ui, const char *format, ...);
void app_toggle_mute(app *ui);
action app_action(const app *ui, key pressed);
/* The key to show for an action; 0 if it has none. */
int32_t app_key_for(const app *ui, action what);
/* The time and a fresh random number, for a new game. */
moment app_moment(app *ui);
/* Saves in the background. The result comes to `last_save`, and the top screen is told. */
void app_save(app *ui, session *game, save_reason reason);
/* Opens `campaign`, with the user's progress in it. */
bool app_open_pack(app *ui, const char *name, level_scope scope, problem *why);

#endif
