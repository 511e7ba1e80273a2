/* The ways into the screens. Each pushes one onto the app's stack; those that can fail for a
 * reason that the user should hear leave the stack as it was. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/list.h"
#include "ui/play/run.h"

/* With `covered`, it reads no files until the screen above it closes. */
void menu_open(app *ui, bool covered);
void menu_select_play(screen *menu_screen);
/* Opens over the menu, to set its level. */
void picker_open(app *ui);
void picker_choose(app *ui, const char *name);
void scores_open(app *ui);

bool play_open(app *ui, const char *name, level_scope scope, run_kind kind, problem *why);
bool play_open_level(app *ui, const level *opened, run_kind kind, problem *why);
bool play_continue(app *ui, const char *id, problem *why);
bool watch_open(app *ui, const char *path, problem *why);
/* A file, which need not exist, or a level's name; NULL for a new map without a name. */
bool editor_open(app *ui, const char *name, level_scope scope, problem *why);

typedef struct {
    const char *keys; /* NULL for a heading; "" for plain text */
    const char *text;
} help_row;

/* `rows` must outlive the screen. */
void help_open(app *ui, const help_row *rows, int32_t count);
/* The game's own help, with the keys in force. */
void help_open_game(app *ui);

/* A question with answers to choose from, by key, by arrows and Enter, or by a click. */
typedef struct {
    int32_t code;
    const char *label;
} answer;
/* Runs after the dialog has closed, with the screen below it. Esc answers nothing. */
typedef void answer_handler(screen *asker, app *ui, int32_t code);

/* `title` and `answers` must outlive the screen. */
void dialog_open(app *ui, const char *title, const char *text, const answer *answers, int32_t count,
                 answer_handler *answered);
void dialog_tell(app *ui, const problem *why);

enum { FORM_FIELDS = 7, FORM_VALUE_SIZE = 96 };

typedef struct {
    const char *label;
    char value[FORM_VALUE_SIZE];
} form_field;

/* Lines of text to fill in. */
typedef struct {
    const char *title;
    form_field fields[FORM_FIELDS];
    int32_t count;
    /* The form stays open, and shows why, until this returns true. It may not push or pop. */
    bool (*accept)(screen *asker, app *ui, const form_field *fields, problem *why);
    bool required; /* Esc ends the program */
} form;

void form_open(app *ui, const form *blank);

#endif
