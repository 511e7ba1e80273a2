/* What the editor's drawing keys and the mouse do. */
#include "ui/editor/state.h"

static void place_cursor(editor *self, int32_t x, int32_t y)
{
    const snake_map *map = editor_map(self);
    self->tools.cursor =
        (point){clamp(x, 0, snake_map_width(map) - 1), clamp(y, 0, snake_map_height(map) - 1)};
}

static snake_mark mark_at_cursor(const editor *self)
{
    return snake_map_mark(editor_map(self), editor_cursor(self));
}

static void paint(editor *self, app *ui, shape figure, snake_mark mark)
{
    if (!shape_paint(figure, &self->work.edits, mark))
        app_notify(ui, "Out of memory");
}

/* Paints the way by which the cursor has come, as part of the step that is open. */
static void paint_trail(editor *self, app *ui, point from, snake_mark mark)
{
    paint(self, ui, (shape){SHAPE_LINE, from, self->tools.cursor, self->tools.images}, mark);
}

/* Paints the figure that has been begun, or else the cell under the cursor, as a new step. */
static void stamp(editor *self, app *ui, snake_mark mark)
{
    history_begin_step(&self->work.edits);
    paint(self, ui, editor_figure(self), mark);
    self->tools.has_figure = false;
}

/* What Space or a click would paint. */
static snake_mark toggled_mark(const editor *self)
{
    if (!self->tools.has_figure && mark_at_cursor(self) == SNAKE_MARK_WALL)
        return SNAKE_MARK_FLOOR;
    return SNAKE_MARK_WALL;
}

void tools_move(editor *self, app *ui, int32_t across, int32_t down)
{
    const point from = self->tools.cursor;
    place_cursor(self, from.x + across, from.y + down);
    if (self->tools.stroke == PEN_DRAWS)
        paint_trail(self, ui, from, SNAKE_MARK_WALL);
    else if (self->tools.stroke == PEN_ERASES)
        paint_trail(self, ui, from, SNAKE_MARK_FLOOR);
}

void tools_fit_map(editor *self)
{
    self->tools.has_figure = false;
    place_cursor(self, self->tools.cursor.x, self->tools.cursor.y);
}

bool tools_put_down(editor *self)
{
    const bool was_busy = self->tools.has_figure || self->tools.stroke != PEN_UP;
    self->tools.has_figure = false;
    self->tools.stroke = PEN_UP;
    return was_busy;
}

void tools_use_mouse(editor *self, app *ui, key mouse)
{
    toolbox *tools = &self->tools;
    if (mouse.code != K_DRAG)
        tools->dragging = rect_holds(self->window.area, mouse.x, mouse.y);
    if (!tools->dragging)
        return;
    const point from = tools->cursor;
    tools->cursor = cell_point(view_cell_at(&self->window, mouse.x, mouse.y), editor_map(self));
    if (mouse.code == K_DRAG) {
        paint_trail(self, ui, from, tools->drag_mark);
    } else {
        tools->drag_mark = mouse.code == K_CLICK ? toggled_mark(self) : SNAKE_MARK_FLOOR;
        stamp(self, ui, tools->drag_mark);
    }
}

void tools_toggle_wall(editor *self, app *ui)
{
    stamp(self, ui, toggled_mark(self));
}

void tools_erase(editor *self, app *ui)
{
    stamp(self, ui, SNAKE_MARK_FLOOR);
}

void tools_change_pen(editor *self, app *ui)
{
    static const pen next[] = {
        [PEN_UP] = PEN_DRAWS, [PEN_DRAWS] = PEN_ERASES, [PEN_ERASES] = PEN_UP};
    self->tools.stroke = next[self->tools.stroke];
    self->tools.has_figure = false;
    history_begin_step(&self->work.edits);
    tools_move(self, ui, 0, 0);
}

/* A figure's key begins it, changes the kind of one that has been begun, or finishes it. */
static void use_figure(editor *self, app *ui, shape_kind kind)
{
    toolbox *tools = &self->tools;
    if (tools->has_figure && tools->figure_kind == kind) {
        stamp(self, ui, SNAKE_MARK_WALL);
        return;
    }
    if (!tools->has_figure)
        tools->figure_from = tools->cursor;
    tools->has_figure = true;
    tools->figure_kind = kind;
    tools->stroke = PEN_UP;
}

void tools_line(editor *self, app *ui)
{
    use_figure(self, ui, SHAPE_LINE);
}

void tools_box(editor *self, app *ui)
{
    use_figure(self, ui, SHAPE_BOX);
}

void tools_block(editor *self, app *ui)
{
    use_figure(self, ui, SHAPE_BLOCK);
}

/* Off, across, down, both, and off again. */
void tools_change_mirror(editor *self, app *ui)
{
    mirror *images = &self->tools.images;
    (void)ui;
    if (images->across)
        images->down = !images->down;
    images->across = !images->across;
}

void tools_reflect(editor *self, app *ui)
{
    mirror images = self->tools.images;
    if (!images.down)
        images.across = true;
    history_begin_step(&self->work.edits);
    if (!shape_reflect_walls(images, &self->work.edits))
        app_notify(ui, "Out of memory");
}

static void put_mark(editor *self, app *ui, snake_mark mark)
{
    history_begin_step(&self->work.edits);
    if (!history_set(&self->work.edits, editor_cursor(self), mark))
        app_notify(ui, "Out of memory");
}

void tools_place_start(editor *self, app *ui)
{
    static const snake_mark cycle[] = {
        SNAKE_MARK_START + SNAKE_RIGHT, SNAKE_MARK_START + SNAKE_DOWN,
        SNAKE_MARK_START + SNAKE_LEFT,  SNAKE_MARK_START + SNAKE_UP,
        SNAKE_MARK_START_ANY,           SNAKE_MARK_FLOOR};
    for (int32_t i = 0; i + 1 < COUNT(cycle); i++) {
        if (mark_at_cursor(self) == cycle[i]) {
            put_mark(self, ui, cycle[i + 1]);
            return;
        }
    }
    if (snake_map_start(editor_map(self), SNAKE_MAX_PLAYERS - 1) != SNAKE_NO_CELL)
        app_notify(ui, "There are %d starts already; erase one first", SNAKE_MAX_PLAYERS);
    else
        put_mark(self, ui, cycle[0]);
}

snake_mark tools_next_portal(const snake_map *map)
{
    snake_mark next = SNAKE_MARK_FLOOR;
    for (char letter = 'z'; letter >= 'A'; letter--) {
        const snake_mark mark = snake_mark_portal(letter);
        if (mark == SNAKE_MARK_FLOOR || snake_map_portal(map, mark, 1) != SNAKE_NO_CELL)
            continue;
        if (snake_map_portal(map, mark, 0) != SNAKE_NO_CELL)
            return mark;
        next = mark;
    }
    return next;
}

void tools_place_portal(editor *self, app *ui)
{
    const snake_mark next = tools_next_portal(editor_map(self));
    if (snake_mark_is_portal(mark_at_cursor(self)))
        put_mark(self, ui, SNAKE_MARK_FLOOR);
    else if (next == SNAKE_MARK_FLOOR)
        app_notify(ui, "Every letter is a portal already; erase one first");
    else
        put_mark(self, ui, next);
}

void tools_undo(editor *self, app *ui)
{
    if (!history_undo(&self->work.edits))
        app_notify(ui, "Nothing to undo");
    tools_fit_map(self);
}

void tools_redo(editor *self, app *ui)
{
    if (!history_redo(&self->work.edits))
        app_notify(ui, "Nothing to redo");
    tools_fit_map(self);
}
