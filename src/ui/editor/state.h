/* What the editor's files share. Each calls only document.c, shape.c, history.c and those that are
 * above it here. editor_picker.c comes after them all. */
#ifndef UI_EDITOR_STATE_H
#define UI_EDITOR_STATE_H

#include "ui/draw/chrome.h"
#include "ui/draw/view.h"
#include "ui/editor/document.h"
#include "ui/editor/shape.h"
#include "ui/screens/form.h"

enum { MOST_KEY_WORDS = 8 };

typedef enum { PEN_UP, PEN_DRAWS, PEN_ERASES } pen;

/* What the user is drawing with. */
typedef struct {
    point cursor;
    pen stroke;
    mirror images;
    bool has_figure; /* a line or rectangle has been begun, and ends at the cursor */
    shape_kind figure_kind;
    point figure_from;
    bool dragging;
    snake_mark drag_mark;
} toolbox;

/* What has been found out about the map. On a large one it lags until the user pauses. */
typedef struct {
    snake_survey *survey; /* may be NULL */
    int32_t width, height;
    uint64_t revision;
    bool is_of_another_map; /* whatever `revision` says */
} findings;

/* What the user has asked for that needs the map saved first, which may take another question. */
typedef enum { THEN_GO_ON, THEN_LEAVE, THEN_SET_PAR } after_save;

typedef struct {
    screen base;
    document work;
    toolbox tools;
    findings found;

    view window;
    board_layout layout;
    bool shows_overview; /* the whole map, shrunk to fit */

    bool may_name_files;    /* Save As takes a path too, and not only a level's name */
    char folder[PATH_SIZE]; /* "PACK/", for a new level of a pack; else "" */
    const char *words[FORM_FIELDS][MOST_KEY_WORDS + 1]; /* for the form of the map's keys */
    draft_list offers;  /* the drafts of this map that were there when it was opened */
    int32_t offered;    /* the one that is being asked about */
    int64_t cleared_in; /* the fewest moves of a test, until they are offered as the par; or 0 */
    int32_t offered_par;
    after_save once_saved;
    bool is_done; /* the screen closes as soon as it is on top */

    nanos unkept_since; /* when the oldest change was made that no draft has, or NEVER */
} editor;

static inline const snake_map *editor_map(const editor *self)
{
    return self->work.edits.map;
}

static inline snake_cell editor_cursor(const editor *self)
{
    return point_cell(self->tools.cursor, editor_map(self));
}

/* The figure that has been begun, or else the cursor's cell alone. */
static inline shape editor_figure(const editor *self)
{
    const toolbox *tools = &self->tools;
    if (tools->has_figure)
        return (shape){tools->figure_kind, tools->figure_from, tools->cursor, tools->images};
    return (shape){SHAPE_LINE, tools->cursor, tools->cursor, tools->images};
}

/* ---- tools.c: what the drawing keys and the mouse do ---- */

/* Moves the cursor by so many cells, as far as the map goes. The pen draws on the way. */
void tools_move(editor *self, app *ui, int32_t across, int32_t down);
/* After the map has been exchanged for another: drops any figure, and keeps the cursor on it. */
void tools_fit_map(editor *self);
/* Drops any figure and lifts the pen. False if there was neither. */
bool tools_put_down(editor *self);
void tools_use_mouse(editor *self, app *ui, key mouse);

void tools_toggle_wall(editor *self, app *ui);
void tools_erase(editor *self, app *ui);
void tools_change_pen(editor *self, app *ui);
void tools_line(editor *self, app *ui);
void tools_box(editor *self, app *ui);
void tools_block(editor *self, app *ui);
void tools_change_mirror(editor *self, app *ui);
void tools_reflect(editor *self, app *ui);
void tools_place_start(editor *self, app *ui);
void tools_place_portal(editor *self, app *ui);
void tools_undo(editor *self, app *ui);
void tools_redo(editor *self, app *ui);

/* The portal that has only one end, or else one that has none; SNAKE_MARK_FLOOR if all have two. */
snake_mark tools_next_portal(const snake_map *map);

/* ---- properties.c: the forms for the map's size and keys ---- */

void properties_ask_size(editor *self, app *ui);
void properties_ask_keys(editor *self, app *ui);

/* ---- questions.c: the commands that may have to ask or tell something ---- */

void questions_save(editor *self, app *ui);
void questions_save_as(editor *self, app *ui);
/* Sets `is_done`, or asks first if there are changes to lose. */
void questions_leave(editor *self, app *ui);
void questions_test(editor *self, app *ui);
/* Asks whether `cleared_in` is to be the par. */
void questions_offer_par(editor *self, app *ui);
/* Asks about the drafts in `offers`, if there are any. */
void questions_offer_draft(editor *self, app *ui);

/* ---- commands.c: the keys ---- */

/* No command closes the editor: to leave, it sets `is_done`. */
void commands_press(editor *self, app *ui, key pressed);

/* ---- editor_draw.c ---- */

void editor_lay_out(editor *self, const display *out);
void editor_draw(const screen *base, const app *ui, display *out);

/* ---- editor.c: the screen ---- */

/* `name` is as for document_read(). */
bool editor_open_map(app *ui, const char *name, level_scope scope, problem *why);
/* Goes on with a draft, whether the map that it belongs to is still there or not. */
bool editor_open_draft(app *ui, const draft *kept, problem *why);

#endif
