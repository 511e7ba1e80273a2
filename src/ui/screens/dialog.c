/* A question or a message in front of another screen. */
#include "ui/screens/dialog.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/list.h"

#include <stdio.h>

enum { DIALOG_WIDTH = 56 };

typedef struct {
    screen base;
    const char *title;
    char text[4 * LINE_SIZE];
    const answer *answers;
    int32_t count;
    list cursor;
    answer_handler *answered;
} dialog;

static void draw(screen *base, app *ui)
{
    dialog *self = (dialog *)base;
    const int32_t wanted = clamp(text_width(snake_text_of(self->text)), 28, DIALOG_WIDTH);
    const rect measure = {.width = min_of(wanted, panel_most_width(&ui->display))};
    const int32_t text_rows = canvas_paragraph(&ui->display.page, measure, self->text, ROLE_TEXT);
    const int32_t air = panel_air(&ui->display);
    const rect inside = panel_frame(&ui->display, self->title, measure.width,
                                    text_rows + self->count + air * (text_rows ? 3 : 2), -1);
    const int32_t first_y = inside.y + inside.height - air - self->count;
    canvas_paragraph(&ui->display.page,
                     (rect){inside.x, inside.y + air, inside.width, first_y - inside.y - air},
                     self->text, ROLE_TEXT);
    for (int32_t i = 0; i < self->count; i++) {
        const rect row = {inside.x, first_y + i, inside.width, 1};
        const bool selected = i == self->cursor.selected;
        char name[KEY_NAME_SIZE];
        key_label(self->answers[i].code, name);
        canvas_fill(&ui->display.page, row, L' ', selected ? ROLE_SELECTED : ROLE_TEXT);
        const int32_t x = row.x + air + 2 +
                          canvas_print(&ui->display.page, row.x + air, row.y, row.width, name,
                                       selected ? ROLE_SELECTED : ROLE_KEY);
        canvas_print(&ui->display.page, x, row.y, row.x + row.width - x, self->answers[i].label,
                     selected ? ROLE_SELECTED : ROLE_TEXT);
        canvas_hotspot(&ui->display.page, row, (key){.code = self->answers[i].code});
    }
}

static bool press(screen *base, app *ui, key pressed)
{
    dialog *self = (dialog *)base;
    int32_t code = pressed.code == K_ENTER ? self->answers[self->cursor.selected].code : 0;
    for (int32_t i = 0; i < self->count; i++)
        if (self->answers[i].code == key_fold(pressed.code))
            code = self->answers[i].code;
    if (!code && list_press(&self->cursor, ui, pressed, self->count))
        return true;
    answer_handler *answered = self->answered;
    if (code || pressed.code == K_ESCAPE || (!answered && app_action(ui, pressed) == ACTION_QUIT))
        app_pop(ui);
    if (code && answered)
        answered(ui->screens.top, ui, code);
    return true;
}

void dialog_open(app *ui, const char *title, const char *text, const answer *answers, int32_t count,
                 answer_handler *answered)
{
    static const screen_type type = {.old_draw = draw, .press = press, .overlay = true};
    dialog *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->title = title;
    self->answers = answers;
    self->count = count;
    self->answered = answered;
    text_append(self->text, sizeof self->text, "%s", text);
}

void dialog_tell(app *ui, const problem *why)
{
    static const answer seen[] = {{K_ENTER, "OK"}};
    /* On a small screen the path would crowd out the cause. */
    dialog_open(ui, "Sorry", why->text + (panel_air(&ui->display) ? 0 : why->cause), seen, 1, NULL);
}
