/* The editor's keys. One table says what each does, and gives the help. */
#include "ui/editor/state.h"

#include "ui/screens/help.h"

/* ---- Zoom ---- */

static void zoom_in(editor *self, app *ui)
{
    (void)ui;
    if (self->shows_overview)
        self->shows_overview = false;
    else
        self->window.wanted_zoom = min_of(self->window.zoom + 1, MOST_ZOOM);
}

static void zoom_out(editor *self, app *ui)
{
    (void)ui;
    if (self->window.zoom > 1)
        self->window.wanted_zoom = self->window.zoom - 1;
    else if (!view_is_whole(&self->window))
        self->shows_overview = true;
}

/* ---- The table ---- */

static void back_out(editor *self, app *ui)
{
    if (!tools_put_down(self))
        questions_leave(self, ui);
}

static void show_help(editor *self, app *ui);

/* A row may be only a line of the help, or only keys that the line above tells of. */
typedef struct {
    int32_t codes[2];
    void (*run)(editor *self, app *ui);
    help_row help;
} command;

/* clang-format off */
static const command commands[] = {
    {.help = {NULL, "Drawing"}},
    {.help = {"arrows, wasd, hjkl", "Move; Home, End, PageUp and PageDown go further"}},
    {{' ', K_ENTER}, tools_toggle_wall, {"Space, Enter", "Draw or erase a wall"}},
    {{'x', K_DELETE}, tools_erase, {"x, Delete", "Erase"}},
    {{'p'}, tools_change_pen, {"p", "Pen: draws as you move, then erases, then lifts"}},
    {{'i'}, tools_line, {"i, r, f", "Begin a line, a rectangle, a filled one; Space draws it"}},
    {{'r'}, tools_box, {0}},
    {{'f'}, tools_block, {0}},
    {.help = {"mouse", "Drag to draw; from a wall, or right-drag, to erase"}},
    {{'m'}, tools_change_mirror, {"m", "Mirror what you draw: across, down, both, off"}},
    {{'c'}, tools_reflect, {"c", "Copy all walls through the mirror"}},
    {{'g', '@'}, tools_place_start, {"g, @", "Place a start, up to 8; again to turn or remove it"}},
    {{'o'}, tools_place_portal, {"o", "Place a portal, then its other end; again to remove it"}},
    {{'u'}, tools_undo, {"u, y", "Undo, redo"}},
    {{'y', K_CONTROL('r')}, tools_redo, {0}},
    {{'+', '='}, zoom_in, {"+, -", "Zoom in; zoom out, as far as the whole of a large map"}},
    {{'-', '_'}, zoom_out, {0}},

    {.help = {NULL, "The map"}},
    {{'z'}, properties_ask_size, {"z", "Change the size"}},
    {{'e'}, properties_ask_keys, {"e", "Set its name, its rules, a twist, the walls' colour"}},
    {{'t'}, questions_test, {"t", "Test it; clear a level of a pack to set its par"}},
    {{'v', K_CONTROL('s')}, questions_save, {"v, Ctrl-S", "Save"}},
    {{'n', K_CONTROL('o')}, questions_save_as,
     {"n, Ctrl-O", "Save under a new name; mypack/one puts it in a pack"}},
    {{'q'}, questions_leave, {"q, Esc", "Leave; Esc first drops a figure or lifts the pen"}},
    {{K_ESCAPE}, back_out, {0}},
    {{'?'}, show_help, {"?", "This help"}},

    {.help = {NULL, "Good to know"}},
    {.help = {"", "Floor that no snake can reach is coloured or shows as ~, and a dead end as !. "
                  "Until you save, your work is kept as a draft, which is offered when you come "
                  "back."}},
};
/* clang-format on */

static void show_help(editor *self, app *ui)
{
    help_row rows[COUNT(commands)];
    int32_t count = 0;
    (void)self;
    for (int32_t i = 0; i < COUNT(commands); i++)
        if (commands[i].help.text)
            rows[count++] = commands[i].help;
    help_open(ui, rows, count);
}

/* ---- Keys ---- */

static const command *command_for(int32_t code)
{
    for (int32_t i = 0; i < COUNT(commands) && code != 0; i++)
        if (code == commands[i].codes[0] || code == commands[i].codes[1])
            return &commands[i];
    return NULL;
}

/* In the overview an arrow goes about as far as a row shows. */
static int32_t stride_of(const editor *self)
{
    if (!self->shows_overview)
        return 1;
    const rect shown = self->window.cells;
    return max_of(snake_map_width(editor_map(self)) / shown.width,
                  snake_map_height(editor_map(self)) / shown.height);
}

static void move_cursor(editor *self, app *ui, int32_t code)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, code);
    const int32_t stride = stride_of(self);
    const rect shown = self->window.cells;
    if (dir == SNAKE_LEFT || dir == SNAKE_RIGHT)
        tools_move(self, ui, dir == SNAKE_LEFT ? -stride : stride, 0);
    else if (dir == SNAKE_UP || dir == SNAKE_DOWN)
        tools_move(self, ui, 0, dir == SNAKE_UP ? -stride : stride);
    else if (code == K_HOME || code == K_END)
        tools_move(self, ui, (code == K_HOME ? -stride : stride) * shown.width, 0);
    else if (code == K_PAGE_UP || code == K_PAGE_DOWN)
        tools_move(self, ui, 0, (code == K_PAGE_UP ? -stride : stride) * shown.height);
}

void commands_press(editor *self, app *ui, key pressed)
{
    const int32_t code = key_fold(pressed.code);
    const bool is_mouse = code == K_CLICK || code == K_RIGHT_CLICK || code == K_DRAG;
    const command *found = command_for(code);
    if (!is_mouse)
        self->tools.dragging = false;

    if (self->shows_overview && (is_mouse || code == K_ESCAPE))
        self->shows_overview = false;
    else if (is_mouse)
        tools_use_mouse(self, ui, pressed);
    else if (found)
        found->run(self, ui);
    else
        move_cursor(self, ui, code);
}
