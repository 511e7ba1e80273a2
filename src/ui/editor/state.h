/* What the editor's files share. They call one way: editor.c calls commands.c and editor_draw.c;
 * commands.c calls tools.c, properties.c and questions.c; and those call document.c and shape.c. */
#ifndef UI_EDITOR_STATE_H
#define UI_EDITOR_STATE_H

#include "ui/app.h"
#include "ui/draw/chrome.h"
#include "ui/draw/view.h"
#include "ui/editor/document.h"
#include "ui/editor/portals.h"
#include "ui/editor/shape.h"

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
    portal_ends portals;
    int32_t width, height;
    uint64_t revision;
    bool is_of_another_map; /* whatever `revision` says */
} findings;

typedef struct {
    screen base;
    document work;
    toolbox tools;
    findings found;

    view window;
    board_layout layout;
    bool shows_overview; /* the whole map, shrunk to fit */

    bool may_name_files; /* Save As takes a path too, and not only a level's name */
    draft_list offers;   /* the drafts of this map that were there when it was opened */
    int32_t offered;     /* the one that is being asked about */
    bool leaves_once_saved;
    bool is_done; /* the screen closes as soon as it is on top */

    nanos survey_due, keep_due;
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

#endif
