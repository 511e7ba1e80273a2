/* The inside of the map editor. */
#ifndef UI_EDITOR_STATE_H
#define UI_EDITOR_STATE_H

#include "ui/draw/chrome.h"
#include "ui/draw/view.h"
#include "ui/editor/draft.h"
#include "ui/screens.h"

typedef enum { PEN_UP, PEN_DRAWS, PEN_ERASES, PEN_KINDS } pen;

typedef struct {
    screen base;
    draft work;
    view window;
    int32_t x, y; /* of the cursor */
    pen stroke;
    shape figure; /* from SNAKE_NO_CELL unless one is being drawn */
    snake_mark drag_mark;
    bool dragging;

    char name[LEVEL_NAME_SIZE]; /* "" for a map that has none yet */
    char path[PATH_SIZE];       /* "" until a new or built-in map is first saved */
    char recovery[PATH_SIZE];
    file_text on_disk; /* as last read or written; no bytes if there is no file */
    file_text clean;   /* the same map as the editor would write it */
    bool recovered;    /* what the recovery copy held is now in the editor */
    bool leaving;      /* the user has agreed to it */
} editor;

static inline snake_cell editor_cursor(const editor *self)
{
    return self->y * snake_map_width(self->work.map) + self->x;
}

bool editor_press(screen *base, app *ui, key pressed);
void editor_draw(screen *base, app *ui);
/* Keeps the cursor on the map. */
void editor_move_to(editor *self, int32_t x, int32_t y);

void editor_save(editor *self, app *ui);
/* Asks first, if there are changes to lose. */
void editor_leave(editor *self, app *ui);
void editor_test(editor *self, app *ui);
void editor_ask_size(editor *self, app *ui);
void editor_ask_keys(editor *self, app *ui);

#endif
