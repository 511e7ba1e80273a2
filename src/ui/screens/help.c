/* A page of keys and rules, which scrolls where it does not fit. */
#include "ui/screens/help.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"

#include <string.h>

enum { HELP_WIDTH = 76, KEYS_WIDTH = 20, GAME_ROWS = 24 };

typedef struct {
    screen base;
    const help_row *rows;
    int32_t count;
    int32_t first; /* line that shows */
    bool scrolls;
    /* The game's help is put together from the keys in force. */
    help_row game_rows[GAME_ROWS];
    char names[ACTION_NONE][2 * KEYS_NAME_SIZE];
} help;

/* Draws what falls inside `area` of a text that begins on `line`. Returns the line after it. */
static int32_t flow(app *ui, rect area, int32_t line, const char *text, role part)
{
    for (snake_text rest = snake_text_of(text); rest.size > 0; line++) {
        const snake_text taken = text_take_line(&rest, area.width);
        if (line >= 0 && line < area.height)
            canvas_text(&ui->display.page, area.x, area.y + line, area.width, taken, part);
    }
    return line;
}

static int32_t flow_rows(const help *self, app *ui, rect area, int32_t line)
{
    const bool beside = area.width >= 2 * KEYS_WIDTH + 8;
    const int32_t indent = beside ? KEYS_WIDTH : 1;
    for (const help_row *row = self->rows; row < self->rows + self->count; row++) {
        if (!row->keys) {
            line = flow(ui, area, line + 1, row->text, ROLE_TITLE);
            continue;
        }
        const rect keys = {area.x, area.y, beside ? KEYS_WIDTH - 1 : area.width, area.height};
        const rect text = {area.x + indent, area.y, area.width - indent, area.height};
        const int32_t after = flow(ui, keys, line, row->keys, ROLE_KEY);
        line = max_of(after, flow(ui, row->keys[0] ? text : area, beside ? line : after, row->text,
                                  ROLE_TEXT));
    }
    return line;
}

static void draw(screen *base, app *ui)
{
    help *self = (help *)base;
    const int32_t width = min_of(HELP_WIDTH, ui->display.page.width);
    const rect area = {(ui->display.page.width - width) / 2, 1, width, ui->display.page.height - 2};
    const int32_t lines = flow_rows(self, ui, (rect){.width = width}, 0);
    self->scrolls = lines > area.height;
    self->first = clamp(self->first, !panel_air(&ui->display), max_of(0, lines - area.height));
    flow_rows(self, ui, area, -self->first);
    bar title = {.right = self->first + area.height < lines ? "more below" : NULL};
    bar_add(&title, "Help");
    bar_draw(&title, &ui->display, (rect){0, 0, ui->display.page.width, 1});
    const hint hints[] = {{K_ESCAPE, "back", NULL}, {self->scrolls ? K_DOWN : 0, "more", NULL}};
    chrome_footer(&ui->display, ui->display.page.height - 1, hints, COUNT(hints));
}

static bool press(screen *base, app *ui, key pressed)
{
    help *self = (help *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_UP || dir == SNAKE_DOWN) {
        self->first += dir == SNAKE_UP ? -1 : 1;
    } else if (pressed.code == K_PAGE_UP || pressed.code == K_PAGE_DOWN) {
        self->first += (pressed.code == K_PAGE_UP ? -1 : 1) * (ui->display.page.height - 3);
    } else {
        app_pop(ui);
        if (app_action(ui, pressed) == ACTION_QUIT)
            app_press(ui, pressed);
    }
    return true;
}

static help *push(app *ui, const help_row *rows, int32_t count)
{
    static const screen_type type = {.old_draw = draw, .press = press};
    help *self = app_push(ui, &type, sizeof *self);
    if (self) {
        self->rows = rows;
        self->count = count;
    }
    return self;
}

void help_open(app *ui, const help_row *rows, int32_t count)
{
    push(ui, rows, count);
}

static void name_keys(help *self, const keymap *keys)
{
    for (int32_t player = 0; player < KEYBOARD_PLAYERS; player++)
        for (int32_t set = 0; set < KEYS_AN_ACTION; set++) {
            char name[KEYS_NAME_SIZE];
            keymap_name_steering(keys, player, set, name);
            text_append(self->names[player], sizeof self->names[0], "%s%s",
                        set && name[0] ? ", " : "", name);
        }
    for (action what = ACTION_PAUSE; what < ACTION_NONE; what++)
        keymap_name_keys(keys, what, self->names[what]);
}

void help_open_game(app *ui)
{
    help *self = push(ui, NULL, 0);
    if (!self)
        return;
    name_keys(self, &ui->user.set.keys);
    const help_row rows[] = {
        {NULL, "Keys"},
        {self->names[0], "Steer"},
        {self->names[1], "Steer too; when two play, the second snake"},
        {self->names[ACTION_PAUSE], "Pause and resume"},
        {self->names[ACTION_RESTART], "Restart, from a pause or when the game has ended"},
        {self->names[ACTION_QUIT],
         !ui->user.may.keep_progress ? "Quit" : "Quit; an unfinished game is kept for next time"},
        {self->names[ACTION_MUTE], "Mute"},
        {self->names[ACTION_HELP], "This help"},
        {"Esc", "Pause, and from there back to the menu"},
        {"Ctrl-L", "Redraw the screen"},
        {NULL, "Rules"},
        {"",
         "Eat the food to grow. Walls, rocks and snakes kill. A dotted edge leads to the opposite "
         "one. Fill the board, or reach the level's goal, and the game is won."},
        {"", "In arcade, a bonus is worth more the sooner you catch it. In duel and blockade, the "
             "snake that outlives the other takes the round."},
    };
    _Static_assert(sizeof rows <= sizeof self->game_rows, "the help must fit");
    memcpy(self->game_rows, rows, sizeof rows);
    self->rows = self->game_rows;
    self->count = COUNT(rows);
}
