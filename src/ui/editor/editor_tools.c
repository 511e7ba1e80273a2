/* The editor's keys and mouse. */
#include "ui/editor/state.h"

static const help_row help[] = {
    {NULL, "Drawing"},
    {"arrows, wasd, hjkl", "Move; Home, End, PageUp and PageDown go further"},
    {"Space, Enter", "Draw or erase a wall"},
    {"x, Delete", "Erase"},
    {"p", "Pen: draws as you move, then erases, then lifts"},
    {"i, r, f",
     "Begin a line, a rectangle, a filled one; then move, and Space draws it or x erases it"},
    {"mouse", "Drag to draw; from a wall, or right-drag, to erase"},
    {"m", "Mirror what you draw: across, down, both, off"},
    {"c", "Copy all walls through the mirror"},
    {"g", "Place a start; again to turn it, and to remove it"},
    {"u, y", "Undo, redo"},
    {NULL, "The map"},
    {"z", "Change the size"},
    {"e", "Name, author, speed and the other keys"},
    {"t", "Test it, and come back"},
    {"Ctrl-S, v", "Save"},
    {"q, Esc", "Leave"},
    {"", "Floor that the snake cannot reach shows as ~, and a dead end as !."},
};

void editor_move_to(editor *self, int32_t x, int32_t y)
{
    self->x = clamp(x, 0, snake_map_width(self->work.map) - 1);
    self->y = clamp(y, 0, snake_map_height(self->work.map) - 1);
}

static void paint(editor *self, app *ui, shape_kind kind, snake_cell from, snake_mark mark)
{
    if (!draft_paint(&self->work, (shape){kind, from, editor_cursor(self), self->figure.mirror},
                     mark))
        app_notify(ui, "Out of memory");
}

static bool has_figure(const editor *self)
{
    return self->figure.from != SNAKE_NO_CELL;
}

/* Paints the figure that is being drawn, or else the cell under the cursor. */
static void stamp(editor *self, app *ui, snake_mark mark)
{
    draft_begin_step(&self->work);
    paint(self, ui, self->figure.kind, has_figure(self) ? self->figure.from : editor_cursor(self),
          mark);
    self->figure.from = SNAKE_NO_CELL;
}

static snake_mark opposite_mark(const editor *self)
{
    const bool on_wall = snake_map_mark(self->work.map, editor_cursor(self)) == SNAKE_MARK_WALL;
    return on_wall && !has_figure(self) ? SNAKE_MARK_FLOOR : SNAKE_MARK_WALL;
}

static void travel(editor *self, app *ui, int32_t dx, int32_t dy)
{
    const snake_cell from = editor_cursor(self);
    editor_move_to(self, self->x + dx, self->y + dy);
    if (self->stroke != PEN_UP)
        paint(self, ui, SHAPE_LINE, from,
              self->stroke == PEN_DRAWS ? SNAKE_MARK_WALL : SNAKE_MARK_FLOOR);
}

static void toggle(editor *self, app *ui)
{
    stamp(self, ui, opposite_mark(self));
}

static void erase(editor *self, app *ui)
{
    stamp(self, ui, SNAKE_MARK_FLOOR);
}

static void change_pen(editor *self, app *ui)
{
    self->stroke = (pen)((self->stroke + 1) % PEN_KINDS);
    self->figure.from = SNAKE_NO_CELL;
    draft_begin_step(&self->work);
    travel(self, ui, 0, 0);
}

static void begin_figure(editor *self, app *ui, shape_kind kind)
{
    if (has_figure(self) && self->figure.kind == kind) {
        toggle(self, ui);
        return;
    }
    self->stroke = PEN_UP;
    self->figure.kind = kind;
    self->figure.from = has_figure(self) ? self->figure.from : editor_cursor(self);
}

static void change_mirror(editor *self, app *ui)
{
    (void)ui;
    self->figure.mirror = (self->figure.mirror + 1) % MIRROR_KINDS;
}

static void reflect(editor *self, app *ui)
{
    draft_begin_step(&self->work);
    if (!draft_reflect(&self->work, self->figure.mirror ? self->figure.mirror : MIRROR_ACROSS))
        app_notify(ui, "Out of memory");
}

static void place_start(editor *self, app *ui)
{
    static const snake_mark next[] = {
        [SNAKE_MARK_FLOOR] = SNAKE_MARK_START + SNAKE_RIGHT,
        [SNAKE_MARK_WALL] = SNAKE_MARK_START + SNAKE_RIGHT,
        [SNAKE_MARK_START + SNAKE_RIGHT] = SNAKE_MARK_START + SNAKE_DOWN,
        [SNAKE_MARK_START + SNAKE_DOWN] = SNAKE_MARK_START + SNAKE_LEFT,
        [SNAKE_MARK_START + SNAKE_LEFT] = SNAKE_MARK_START + SNAKE_UP,
        [SNAKE_MARK_START + SNAKE_UP] = SNAKE_MARK_START_ANY,
        [SNAKE_MARK_START_ANY] = SNAKE_MARK_FLOOR,
    };
    const snake_cell cell = editor_cursor(self);
    draft_begin_step(&self->work);
    if (!draft_set(&self->work, cell, next[snake_map_mark(self->work.map, cell)]))
        app_notify(ui, "There are two starts already; erase one first");
}

static void undo(editor *self, app *ui)
{
    self->figure.from = SNAKE_NO_CELL;
    if (!draft_undo(&self->work))
        app_notify(ui, "Nothing to undo");
    editor_move_to(self, self->x, self->y);
}

static void redo(editor *self, app *ui)
{
    self->figure.from = SNAKE_NO_CELL;
    if (!draft_redo(&self->work))
        app_notify(ui, "Nothing to redo");
    editor_move_to(self, self->x, self->y);
}

static void show_help(editor *self, app *ui)
{
    (void)self;
    help_open(ui, help, COUNT(help));
}

static void back_out(editor *self, app *ui)
{
    const bool busy = has_figure(self) || self->stroke != PEN_UP;
    self->figure.from = SNAKE_NO_CELL;
    self->stroke = PEN_UP;
    if (!busy)
        editor_leave(self, ui);
}

static const struct {
    int32_t codes[2];
    void (*run)(editor *self, app *ui);
} commands[] = {
    {{' ', K_ENTER}, toggle},
    {{'x', K_DELETE}, erase},
    {{'p'}, change_pen},
    {{'m'}, change_mirror},
    {{'c'}, reflect},
    {{'g', '@'}, place_start},
    {{'u'}, undo},
    {{'y', K_CONTROL('r')}, redo},
    {{'z'}, editor_ask_size},
    {{'e'}, editor_ask_keys},
    {{'t'}, editor_test},
    {{'v', K_CONTROL('s')}, editor_save},
    {{'q'}, editor_leave},
    {{K_ESCAPE}, back_out},
    {{'?'}, show_help},
};

static void use_mouse(editor *self, app *ui, key mouse)
{
    if (mouse.code != K_DRAG)
        self->dragging = rect_holds(self->window.area, mouse.x, mouse.y);
    if (!self->dragging)
        return;
    const int32_t width = snake_map_width(self->work.map);
    const snake_cell from = editor_cursor(self);
    const snake_cell cell = view_cell_at(&self->window, mouse.x, mouse.y);
    editor_move_to(self, cell % width, cell / width);
    if (mouse.code == K_DRAG) {
        paint(self, ui, SHAPE_LINE, from, self->drag_mark);
    } else {
        self->drag_mark = mouse.code == K_CLICK ? opposite_mark(self) : SNAKE_MARK_FLOOR;
        stamp(self, ui, self->drag_mark);
    }
}

bool editor_press(screen *base, app *ui, key pressed)
{
    static const int32_t figure_keys[] = {
        [SHAPE_LINE] = 'i', [SHAPE_BOX] = 'r', [SHAPE_BLOCK] = 'f'};
    editor *self = (editor *)base;
    const int32_t code = key_fold(pressed.code);
    if (code == K_CLICK || code == K_RIGHT_CLICK || code == K_DRAG) {
        use_mouse(self, ui, pressed);
        return true;
    }
    self->dragging = false;
    for (int32_t i = 0; i < COUNT(commands); i++)
        if (code == commands[i].codes[0] || code == commands[i].codes[1]) {
            commands[i].run(self, ui);
            return true;
        }
    for (int32_t kind = 0; kind < COUNT(figure_keys); kind++)
        if (code == figure_keys[kind]) {
            begin_figure(self, ui, (shape_kind)kind);
            return true;
        }
    const snake_dir dir = keymap_direction(&ui->user.set.keys, code);
    const rect shown = self->window.cells;
    travel(self, ui,
           (dir == SNAKE_RIGHT) - (dir == SNAKE_LEFT) +
               ((code == K_END) - (code == K_HOME)) * shown.width,
           (dir == SNAKE_DOWN) - (dir == SNAKE_UP) +
               ((code == K_PAGE_DOWN) - (code == K_PAGE_UP)) * shown.height);
    return true;
}
