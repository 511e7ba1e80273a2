/* Lines of text to fill in, in front of another screen. */
#include "ui/screens/form.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"

#include <string.h>

enum { FORM_WIDTH = 42, LABEL_WIDTH = 7 };

typedef struct {
    screen base;
    form filled;
    list cursor;
    char complaint[LINE_SIZE];
} form_screen;

static void draw_field(const form_screen *self, app *ui, int32_t index, rect row)
{
    const form_field *field = &self->filled.fields[index];
    const bool selected = index == self->cursor.selected;
    const rect box = {row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, 1};
    snake_text shown = snake_text_of(field->value);
    while (selected && shown.size > 0 && text_width(shown) >= box.width)
        text_next(&shown);
    canvas_print(&ui->display.page, row.x, row.y, LABEL_WIDTH, field->label,
                 selected ? ROLE_KEY : ROLE_FAINT);
    canvas_fill(&ui->display.page, box, L'_', ROLE_FAINT);
    const int32_t used = canvas_text(&ui->display.page, box.x, box.y, box.width, shown, ROLE_TEXT);
    if (selected)
        canvas_put(&ui->display.page, box.x + used, box.y, L' ', ROLE_SELECTED);
    canvas_hotspot(&ui->display.page, row, (key){.code = K_ITEM, .x = index});
}

static void draw(screen *base, app *ui)
{
    form_screen *self = (form_screen *)base;
    const hint hints[] = {{K_ENTER, "OK", NULL},
                          {K_ESCAPE, self->filled.required ? "quit" : "back", NULL},
                          {self->filled.count > 1 ? K_TAB : 0, "next", NULL}};
    const rect measure = {.width = min_of(FORM_WIDTH, panel_most_width(&ui->display))};
    const int32_t air = panel_air(&ui->display);
    const int32_t complaint_rows =
        min_of(3, canvas_paragraph(&ui->display.page, measure, self->complaint, ROLE_TEXT));
    const int32_t other_rows = complaint_rows + 1 + 3 * air;
    const rect inside = panel_frame(&ui->display, self->filled.title, measure.width,
                                    self->filled.count + other_rows, -1);
    const int32_t rows = inside.height - other_rows;
    list_scroll(&self->cursor, rows, self->filled.count);
    for (int32_t i = 0; i < rows; i++)
        draw_field(self, ui, self->cursor.first + i,
                   (rect){inside.x, inside.y + air + i, inside.width, 1});
    canvas_paragraph(&ui->display.page,
                     (rect){inside.x, inside.y + air + rows, inside.width, complaint_rows},
                     self->complaint, ROLE_WARNING);
    chrome_hints(&ui->display,
                 (rect){inside.x, inside.y + inside.height - 1 - air, inside.width, 1}, hints,
                 COUNT(hints));
}

static void edit(char value[FORM_VALUE_SIZE], int32_t code)
{
    char typed[KEY_NAME_SIZE] = "";
    if (code == K_BACKSPACE || code == K_DELETE) {
        size_t last = 0;
        for (snake_text rest = snake_text_of(value); rest.size > 0; text_next(&rest))
            last = (size_t)(rest.at - value);
        value[last] = '\0';
    } else if (code == K_CONTROL('u')) {
        value[0] = '\0';
    } else if (code >= ' ' && code < K_UP && wcwidth((wchar_t)code) >= 0) {
        text_append(typed, sizeof typed, "%lc", (wint_t)code);
    }
    if (strlen(value) + strlen(typed) < FORM_VALUE_SIZE)
        text_append(value, FORM_VALUE_SIZE, "%s", typed);
}

static bool press(screen *base, app *ui, key pressed)
{
    form_screen *self = (form_screen *)base;
    problem why;
    if (pressed.code == K_ESCAPE) {
        (self->filled.required ? app_quit : app_pop)(ui);
    } else if (pressed.code == K_ENTER &&
               self->filled.accept(base->below, ui, self->filled.fields, &why)) {
        app_pop(ui);
    } else if (pressed.code == K_ENTER) {
        snake_text_copy(snake_text_of(why.text + why.cause), self->complaint,
                        sizeof self->complaint);
    } else if (pressed.code == K_ITEM) {
        self->cursor.selected = pressed.x;
    } else if (pressed.code == K_TAB || pressed.code == K_UP || pressed.code == K_DOWN) {
        list_press(&self->cursor, ui, (key){.code = pressed.code == K_UP ? K_UP : K_DOWN},
                   self->filled.count);
    } else {
        edit(self->filled.fields[self->cursor.selected].value, pressed.code);
    }
    return true;
}

void form_open(app *ui, const form *blank)
{
    static const screen_type type = {.old_draw = draw, .press = press, .overlay = true};
    form_screen *self = app_push(ui, &type, sizeof *self);
    if (self)
        self->filled = *blank;
}
