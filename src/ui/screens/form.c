#include "ui/screens/form.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { FORM_WIDTH = 46, MOST_MESSAGE_ROWS = 3 };

typedef struct {
    screen base;
    form filled;
    list cursor;
    size_t caret; /* in bytes from the beginning of the selected value */
    char complaint[LINE_SIZE];
    int32_t width, message_rows; /* set by lay_out() */
} form_screen;

/* ---- Drawing ---- */

/* A complaint takes the place of the note. */
static const char *message_of(const form_screen *self)
{
    if (self->complaint[0] || !self->filled.note)
        return self->complaint;
    return self->filled.note;
}

/* The rows inside the frame that are not fields: the message, the hints, and blank ones. */
static int32_t other_rows(const form_screen *self, const display *out)
{
    const int32_t blank_rows = self->message_rows > 0 ? 4 : 3;
    return self->message_rows + 1 + blank_rows * panel_padding(out);
}

static void lay_out(screen *base, const app *ui)
{
    form_screen *self = (form_screen *)base;
    const display *out = &ui->display;
    self->width = min_of(FORM_WIDTH, panel_most_width(out));
    self->message_rows = 0;
    snake_text message = snake_text_of(message_of(self));
    const bool is_spare = !self->complaint[0] && panel_padding(out) == 0;
    while (!is_spare && message.size > 0 && self->message_rows < MOST_MESSAGE_ROWS) {
        text_take_line(&message, self->width);
        self->message_rows++;
    }
    const int32_t space = out->page.height - 2 - other_rows(self, out);
    list_scroll(&self->cursor, min_of(space, self->filled.count), self->filled.count);
}

static int32_t label_width(const form *filled)
{
    int32_t widest = 0;
    for (int32_t i = 0; i < filled->count; i++)
        widest = max_of(widest, text_width(snake_text_of(filled->fields[i].label)));
    return widest + 1;
}

/* A value that is too long for its box loses its beginning, so that the caret shows. */
static void draw_with_caret(display *out, rect box, const char *value, size_t caret)
{
    snake_text before = {value, caret};
    snake_text after = snake_text_of(value + caret);
    const wchar_t under = after.size > 0 ? text_next(&after) : L' ';
    const int32_t caret_width = max_of(1, wcwidth(under));
    for (int32_t excess = text_width(before) + caret_width - box.width;
         excess > 0 && before.size > 0;)
        excess -= wcwidth(text_next(&before));

    int32_t x = box.x + canvas_text(&out->page, box.x, box.y, box.width, before, ROLE_TEXT);
    const snake_text marked = {value + caret, (size_t)(after.at - value) - caret};
    canvas_put(&out->page, x, box.y, L' ', ROLE_SELECTED);
    canvas_text(&out->page, x, box.y, caret_width, marked, ROLE_SELECTED);
    x += caret_width;
    canvas_text(&out->page, x, box.y, box.x + box.width - x, after, ROLE_TEXT);
}

static void draw_word(display *out, rect box, const char *word, bool selected)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, selected ? "< %.200s >" : "%.200s", word[0] ? word : "-");
    canvas_print(&out->page, box.x, box.y, box.width, text, selected ? ROLE_SELECTED : ROLE_TEXT);
}

static void draw_field(const form_screen *self, display *out, int32_t index, rect row)
{
    const form_field *field = &self->filled.fields[index];
    const bool selected = index == self->cursor.selected;
    const int32_t indent = min_of(label_width(&self->filled), row.width / 2);
    const rect box = {row.x + indent, row.y, row.width - indent, 1};
    canvas_print(&out->page, row.x, row.y, indent, field->label, selected ? ROLE_KEY : ROLE_FAINT);
    canvas_hotspot(&out->page, row, (key){.code = K_ITEM, .x = index});
    if (field->words) {
        draw_word(out, box, field->value, selected);
        if (selected)
            canvas_hotspot(&out->page, box, (key){.code = K_RIGHT});
        return;
    }
    canvas_fill(&out->page, box, L'_', ROLE_FAINT);
    if (selected)
        draw_with_caret(out, box, field->value, self->caret);
    else
        canvas_print(&out->page, box.x, box.y, box.width, field->value, ROLE_TEXT);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const form_screen *self = (const form_screen *)base;
    const int32_t padding = panel_padding(out);
    const int32_t rows = self->cursor.rows;
    const rect inside =
        panel_frame(out, self->filled.title, self->width, rows + other_rows(self, out), -1);
    (void)ui;

    for (int32_t i = 0; i < rows; i++)
        draw_field(self, out, self->cursor.first + i,
                   (rect){inside.x, inside.y + padding + i, inside.width, 1});
    const rect message = {inside.x, inside.y + padding + rows + padding, inside.width,
                          self->message_rows};
    canvas_paragraph(&out->page, message, message_of(self),
                     self->complaint[0] ? ROLE_WARNING : ROLE_FAINT);

    const hint hints[] = {{K_ENTER, "OK", NULL},
                          {K_ESCAPE, self->filled.required ? "quit" : "back", NULL},
                          {self->filled.count > 1 ? K_TAB : 0, "next", NULL}};
    chrome_hints(out, (rect){inside.x, inside.y + inside.height - 1 - padding, inside.width, 1},
                 hints, COUNT(hints));
}

/* ---- Typing ---- */

static char *selected_value(form_screen *self)
{
    return self->filled.fields[self->cursor.selected].value;
}

static size_t character_before(const char *value, size_t place)
{
    size_t last = 0;
    for (snake_text rest = {value, place}; rest.size > 0; text_next(&rest))
        last = (size_t)(rest.at - value);
    return last;
}

static size_t character_after(const char *value, size_t place)
{
    snake_text rest = snake_text_of(value + place);
    if (rest.size > 0)
        text_next(&rest);
    return (size_t)(rest.at - value);
}

static void erase(form_screen *self, size_t from, size_t to)
{
    char *value = selected_value(self);
    memmove(value + from, value + to, strlen(value + to) + 1);
    self->caret = from;
}

/* Does nothing for a key that is no printable character, or if the field is full. */
static void insert(form_screen *self, int32_t code)
{
    if (code < ' ' || !key_is_character(code) || wcwidth((wchar_t)code) < 0)
        return;
    char *value = selected_value(self);
    char bytes[MB_LEN_MAX];
    mbstate_t state = {0};
    const size_t size = wcrtomb(bytes, (wchar_t)code, &state);
    if (size == (size_t)-1 || strlen(value) + size >= FORM_VALUE_SIZE)
        return;
    char *place = value + self->caret;
    memmove(place + size, place, strlen(place) + 1);
    memcpy(place, bytes, size);
    self->caret += size;
}

static void edit(form_screen *self, int32_t code)
{
    const char *value = selected_value(self);
    const size_t size = strlen(value);
    if (code == K_LEFT)
        self->caret = character_before(value, self->caret);
    else if (code == K_RIGHT)
        self->caret = character_after(value, self->caret);
    else if (code == K_HOME)
        self->caret = 0;
    else if (code == K_END)
        self->caret = size;
    else if (code == K_DELETE && self->caret < size)
        erase(self, self->caret, character_after(value, self->caret));
    else if (code == K_BACKSPACE || code == K_DELETE) /* some Backspace keys send Delete */
        erase(self, character_before(value, self->caret), self->caret);
    else if (code == K_CONTROL('u'))
        erase(self, 0, size);
    else
        insert(self, code);
}

/* The empty value stands in the place of the NULL that ends the words. */
static void step_word(form_field *field, int32_t code)
{
    if (code != K_LEFT && code != K_RIGHT && code != ' ')
        return;
    int32_t count = 0;
    while (field->words[count])
        count++;
    int32_t index = 0;
    while (index < count && strcmp(field->words[index], field->value) != 0)
        index++;
    index = (index + (code == K_LEFT ? count : 1)) % (count + 1);
    snprintf(field->value, sizeof field->value, "%s", index < count ? field->words[index] : "");
}

static void select_field(form_screen *self, int32_t index)
{
    self->cursor.selected = (index + self->filled.count) % self->filled.count;
    self->caret = strlen(selected_value(self));
}

static void submit(form_screen *self, app *ui)
{
    problem why;
    if (self->filled.accept(self->base.below, ui, self->filled.fields, &why))
        app_pop(ui);
    else
        snake_text_copy(snake_text_of(why.text + why.cause), self->complaint,
                        sizeof self->complaint);
}

static void press(screen *base, app *ui, key pressed)
{
    form_screen *self = (form_screen *)base;
    form_field *field = &self->filled.fields[self->cursor.selected];
    if (pressed.pasted && field->words)
        return;
    if (pressed.pasted)
        insert(self, pressed.code);
    else if (pressed.code == K_ESCAPE && self->filled.required)
        app_quit(ui);
    else if (pressed.code == K_ESCAPE)
        app_pop(ui);
    else if (pressed.code == K_ENTER)
        submit(self, ui);
    else if (pressed.code == K_ITEM)
        select_field(self, pressed.x);
    else if (pressed.code == K_TAB || pressed.code == K_DOWN)
        select_field(self, self->cursor.selected + 1);
    else if (pressed.code == K_UP)
        select_field(self, self->cursor.selected - 1);
    else if (field->words)
        step_word(field, pressed.code);
    else
        edit(self, pressed.code);
}

void form_open(app *ui, const form *blank)
{
    static const screen_type type = {
        .lay_out = lay_out, .draw = draw, .press = press, .overlay = true, .takes_text = true};
    form_screen *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->filled = *blank;
    select_field(self, 0);
}
