/* The editor's keys. One table says what each does, and gives the help and the hints. */
#include "ui/editor/state.h"

#include "base/printable.h"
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

/* A hint's rank is its place in the footer, from 1. */
typedef struct {
    int32_t rank;
    const char *label;
} ranked_hint;

typedef struct {
    int32_t codes[2]; /* the first is shown in the hints */
    void (*run)(editor *self, app *ui);
    const char *help; /* NULL if the line of the row above tells of this one too */
    ranked_hint usually, with_figure;
    const char *heading; /* in the help, above this row */
    const char *gesture; /* in the help, for a row without codes */
} command;

/* clang-format off */
static const command commands[] = {
    {.heading = "Drawing", .gesture = "arrows, wasd, hjkl",
     .help = "Move; Home, End, PageUp and PageDown go further"},
    {{' ', K_ENTER}, tools_toggle_wall, .help = "Draw or erase a wall",
     .usually = {2, "wall"}, .with_figure = {1, "draw"}},
    {{'x', K_DELETE}, tools_erase, .help = "Erase", .with_figure = {2, "erase"}},
    {{'p'}, tools_change_pen, .help = "Pen: draws as you move, then erases, then lifts",
     .usually = {9, "pen"}},
    {{'i'}, tools_line, .help = "Begin a line, a rectangle, a filled one; Space draws it"},
    {{'r'}, tools_box, .usually = {10, "rectangle"}},
    {{'f'}, tools_block, .help = NULL},
    {.gesture = "mouse", .help = "Drag to draw; from a wall, or right-drag, to erase"},
    {{'m'}, tools_change_mirror, .help = "Mirror what you draw: across, down, both, off"},
    {{'c'}, tools_reflect, .help = "Copy all walls through the mirror"},
    {{'g', '@'}, tools_place_start, .help = "Place a start, up to 8; again to turn or remove it",
     .usually = {3, "start"}},
    {{'o'}, tools_place_portal, .help = "Place a portal, then its other end; again to remove it",
     .usually = {4, "portal"}},
    {{'u'}, tools_undo, .help = "Undo, redo", .usually = {5, "undo"}},
    {{'y', K_CONTROL('r')}, tools_redo, .help = NULL},
    {{'+', '='}, zoom_in, .help = "Zoom in; zoom out, as far as the whole of a large map"},
    {{'-', '_'}, zoom_out, .help = NULL},

    {{'z'}, properties_ask_size, .help = "Change the size", .heading = "The map",
     .usually = {11, "size"}},
    {{'e'}, properties_ask_keys, .help = "Name, speed, twist, the colour of the walls and more"},
    {{'t'}, questions_test, .help = "Test it, and come back", .usually = {6, "test"}},
    {{'v', K_CONTROL('s')}, questions_save, .help = "Save", .usually = {7, "save"}},
    {{'n', K_CONTROL('o')}, questions_save_as, .help = "Save under a new name"},
    {{'q'}, questions_leave, .help = "Leave; Esc first drops a figure or lifts the pen",
     .usually = {8, "leave"}},
    {{K_ESCAPE}, back_out, .with_figure = {3, "cancel"}},
    {{'?'}, show_help, .help = "This help", .usually = {1, "help"}},

    {.heading = "Good to know", .gesture = "",
     .help = "Floor that no snake can reach shows as ~, and a dead end as !. Until you save, your "
             "work is kept as a draft, which is offered when you come back."},
};
/* clang-format on */

static void add_key(char text[KEYS_NAME_SIZE], int32_t code)
{
    char name[KEY_NAME_SIZE];
    key_label(code, name);
    text_append(text, KEYS_NAME_SIZE, "%s%s", text[0] ? ", " : "", name);
}

/* Both keys of a command that has a line to itself, and else the first of each on the line. */
static void name_keys(int32_t first, char text[KEYS_NAME_SIZE])
{
    int32_t end = first + 1;
    while (end < COUNT(commands) && !commands[end].help)
        end++;
    text[0] = '\0';
    for (int32_t i = first; i < end; i++)
        add_key(text, commands[i].codes[0]);
    if (end == first + 1 && commands[first].codes[1])
        add_key(text, commands[first].codes[1]);
}

static void show_help(editor *self, app *ui)
{
    help_row rows[2 * COUNT(commands)];
    char keys[COUNT(commands)][KEYS_NAME_SIZE];
    int32_t count = 0;
    (void)self;
    for (int32_t i = 0; i < COUNT(commands); i++) {
        const command *row = &commands[i];
        if (row->heading)
            rows[count++] = (help_row){NULL, row->heading};
        if (row->gesture) {
            rows[count++] = (help_row){row->gesture, row->help};
        } else if (row->help) {
            name_keys(i, keys[i]);
            rows[count++] = (help_row){keys[i], row->help};
        }
    }
    help_open(ui, rows, count);
}

int32_t commands_hints(const editor *self, hint hints[MOST_HINTS])
{
    int32_t count = 0;
    for (int32_t rank = 1; rank <= MOST_HINTS; rank++) {
        for (int32_t i = 0; i < COUNT(commands); i++) {
            const command *row = &commands[i];
            const ranked_hint *tip = self->tools.has_figure ? &row->with_figure : &row->usually;
            if (tip->rank == rank && count < MOST_HINTS)
                hints[count++] = (hint){row->codes[0], tip->label, NULL};
        }
    }
    return count;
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
