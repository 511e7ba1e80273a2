#include "ui/screens/dialog.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"

enum { LEAST_TEXT_WIDTH = 28, MOST_TEXT_WIDTH = 56, NO_ANSWER = 0 };

typedef struct {
    screen base;
    const char *title;
    char text[4 * LINE_SIZE];
    const answer *answers;
    int32_t count;
    list cursor;
    answer_handler *answered; /* NULL for a message */
} dialog;

static int32_t key_width(int32_t code)
{
    char name[KEY_NAME_SIZE];
    key_label(code, name);
    return text_width(snake_text_of(name));
}

static int32_t widest_key(const dialog *self)
{
    int32_t widest = 0;
    for (int32_t i = 0; i < self->count; i++)
        widest = max_of(widest, key_width(self->answers[i].code));
    return widest;
}

static int32_t inside_width(const dialog *self, const display *out)
{
    int32_t width = clamp(text_width(snake_text_of(self->text)), LEAST_TEXT_WIDTH, MOST_TEXT_WIDTH);
    for (int32_t i = 0; i < self->count; i++) {
        const int32_t label = text_width(snake_text_of(self->answers[i].label));
        width = max_of(width, widest_key(self) + label + 4);
    }
    return min_of(width, panel_most_width(out));
}

static void draw_answer(const dialog *self, display *out, int32_t index, rect row)
{
    const answer *shown = &self->answers[index];
    const bool selected = index == self->cursor.selected;
    const role label_role = selected ? ROLE_SELECTED : ROLE_TEXT;
    const int32_t margin = row.width >= LEAST_TEXT_WIDTH ? 1 : 0;
    const int32_t indent = margin + widest_key(self) + 1 + margin;
    char name[KEY_NAME_SIZE];
    key_label(shown->code, name);
    canvas_fill(&out->page, row, L' ', label_role);
    canvas_print(&out->page, row.x + margin, row.y, row.width, name,
                 selected ? ROLE_SELECTED : ROLE_KEY);
    canvas_print(&out->page, row.x + indent, row.y, row.width - indent, shown->label, label_role);
    canvas_hotspot(&out->page, row, (key){.code = shown->code});
}

static void draw(const screen *base, const app *ui, display *out)
{
    const dialog *self = (const dialog *)base;
    const int32_t width = inside_width(self, out);
    const int32_t padding = panel_padding(out);
    (void)ui;

    /* An area without rows draws nothing, and so only measures the text. */
    const int32_t text_rows =
        canvas_paragraph(&out->page, (rect){.width = width}, self->text, ROLE_TEXT);
    const int32_t gap = text_rows > 0 ? padding : 0;
    const rect inside =
        panel_frame(out, self->title, width, padding + text_rows + gap + self->count + padding, -1);

    /* Where there are too few rows, it is the text that is cut. */
    const int32_t text_y = inside.y + padding;
    const int32_t answers_y = inside.y + inside.height - padding - self->count;
    canvas_paragraph(&out->page, (rect){inside.x, text_y, inside.width, answers_y - text_y},
                     self->text, ROLE_TEXT);
    for (int32_t i = 0; i < self->count; i++)
        draw_answer(self, out, i, (rect){inside.x, answers_y + i, inside.width, 1});
}

static int32_t answer_of(const dialog *self, key pressed)
{
    for (int32_t i = 0; i < self->count; i++)
        if (self->answers[i].code == key_fold(pressed.code))
            return self->answers[i].code;
    if (pressed.code == K_ENTER)
        return self->answers[self->cursor.selected].code;
    return NO_ANSWER;
}

static void press(screen *base, app *ui, key pressed)
{
    dialog *self = (dialog *)base;
    answer_handler *answered = self->answered;
    const int32_t code = answer_of(self, pressed);
    const bool quits_message = !answered && app_action(ui, pressed) == ACTION_QUIT;
    if (code != NO_ANSWER) {
        app_pop(ui);
        if (answered)
            answered(ui->screens.top, ui, code);
    } else if (pressed.code == K_ESCAPE || quits_message) {
        app_pop(ui);
    } else {
        list_press(&self->cursor, ui, pressed, self->count);
    }
}

void dialog_open(app *ui, const char *title, const char *text, const answer *answers, int32_t count,
                 answer_handler *answered)
{
    static const screen_type type = {.draw = draw, .press = press, .overlay = true};
    dialog *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->title = title;
    self->answers = answers;
    self->count = count;
    self->answered = answered;
    snake_text_copy(snake_text_of(text), self->text, sizeof self->text);
}

void dialog_tell(app *ui, const problem *why)
{
    static const answer seen[] = {{K_ENTER, "OK"}};
    /* On a small screen, or if it is very long, the path would crowd out the cause. */
    const bool shows_path = panel_padding(&ui->display) > 0 && why->cause < LINE_SIZE;
    const char *text = shows_path ? why->text : why->text + why->cause;
    dialog_open(ui, "Sorry", text, seen, COUNT(seen), NULL);
}
