#include "ui/screens/help.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"

#include <assert.h>

enum { HELP_WIDTH = 76, KEYS_WIDTH = 20, TWO_COLUMNS_NEED_WIDTH = 48 };

typedef struct {
    screen base;
    help_row rows[HELP_MOST_ROWS];
    char keys[HELP_MOST_ROWS][HELP_KEYS_SIZE]; /* the rows point here */
    int32_t count;
    rect area;
    int32_t lines;      /* that the rows take at the width of `area` */
    int32_t first_line; /* that shows */
} help;

/* Breaks a text into lines, of which the first is line `line` of `area`, and draws those that fall
 * inside it. Returns the line after the text. With `page` NULL it only counts. */
static int32_t flow(canvas *page, rect area, int32_t line, const char *text, role part)
{
    for (snake_text rest = snake_text_of(text); rest.size > 0; line++) {
        const snake_text taken = text_take_line(&rest, area.width);
        if (page && line >= 0 && line < area.height)
            canvas_text(page, area.x, area.y + line, area.width, taken, part);
    }
    return line;
}

static rect indented(rect area, int32_t indent)
{
    return (rect){area.x + indent, area.y, area.width - indent, area.height};
}

static int32_t flow_row(canvas *page, rect area, int32_t line, const help_row *row)
{
    if (!row->keys)
        return flow(page, area, line, row->text, ROLE_TITLE);
    if (!row->keys[0])
        return flow(page, area, line, row->text, ROLE_TEXT);
    if (area.width < TWO_COLUMNS_NEED_WIDTH) {
        const int32_t below_keys = flow(page, area, line, row->keys, ROLE_KEY);
        return flow(page, indented(area, 1), below_keys, row->text, ROLE_TEXT);
    }
    const rect keys = {area.x, area.y, KEYS_WIDTH - 1, area.height};
    return max_of(flow(page, keys, line, row->keys, ROLE_KEY),
                  flow(page, indented(area, KEYS_WIDTH), line, row->text, ROLE_TEXT));
}

static int32_t flow_rows(const help *self, canvas *page, int32_t line)
{
    for (int32_t i = 0; i < self->count; i++) {
        const bool is_heading = !self->rows[i].keys;
        if (is_heading && i > 0)
            line++;
        line = flow_row(page, self->area, line, &self->rows[i]);
    }
    return line;
}

static void lay_out(screen *base, const app *ui)
{
    help *self = (help *)base;
    const canvas *page = &ui->display.page;
    const int32_t width = min_of(HELP_WIDTH, page->width);
    const int32_t space = page->height - 2;
    self->area = (rect){.x = (page->width - width) / 2, .width = width};
    self->lines = flow_rows(self, NULL, 0);
    self->area.height = min_of(self->lines, space);
    self->area.y = 1 + (space - self->area.height) / 2;
    self->first_line = clamp(self->first_line, 0, self->lines - self->area.height);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const help *self = (const help *)base;
    const bool has_more = self->first_line + self->area.height < self->lines;
    (void)ui;
    flow_rows(self, &out->page, -self->first_line);

    const rect margined = {self->area.x - 1, self->area.y, self->area.width + 2, self->area.height};
    const board_layout around = layout_around(out, margined);
    bar title = {.right = has_more ? "more below" : NULL};
    bar_add(&title, "Help");
    bar_draw(&title, out, around.bar);
    const hint hints[] = {{K_ESCAPE, "back", NULL}, {has_more ? K_DOWN : 0, "more", NULL}};
    chrome_footer(out, around.footer, hints, COUNT(hints));
}

static void press(screen *base, app *ui, key pressed)
{
    help *self = (help *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const int32_t page_lines = self->area.height - 1;
    if (dir == SNAKE_UP) {
        self->first_line--;
    } else if (dir == SNAKE_DOWN) {
        self->first_line++;
    } else if (pressed.code == K_PAGE_UP) {
        self->first_line -= page_lines;
    } else if (pressed.code == K_PAGE_DOWN) {
        self->first_line += page_lines;
    } else if (pressed.code == K_HOME) {
        self->first_line = 0;
    } else if (pressed.code == K_END) {
        self->first_line = self->lines;
    } else {
        app_pop(ui);
        if (app_action(ui, pressed) == ACTION_QUIT)
            app_press(ui, pressed);
    }
}

void help_open(app *ui, const help_row *rows, int32_t count)
{
    static const screen_type type = {.lay_out = lay_out, .draw = draw, .press = press};
    assert(count <= HELP_MOST_ROWS);
    help *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->count = count;
    for (int32_t i = 0; i < count; i++) {
        self->rows[i] = rows[i];
        if (rows[i].keys) {
            snake_text_copy(snake_text_of(rows[i].keys), self->keys[i], HELP_KEYS_SIZE);
            self->rows[i].keys = self->keys[i];
        }
    }
}
