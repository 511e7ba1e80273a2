#include "ui/menu/page.h"

#include "ui/screens/help.h"

#include <assert.h>
#include <stdio.h>

enum { PAGE_WIDTH = 38, WIDE_MARGINS_NEED_WIDTH = 30 };

void page_list_lines(page *self, const app *ui)
{
    assert(self->kind->line_count <= PAGE_MOST_LINES);
    picker *view = &self->view;
    const page_line *selected = view->count > 0 ? page_selected(self) : self->opens_on;
    view->count = 0;
    for (int32_t i = 0; i < self->kind->line_count; i++) {
        const page_line *line = &self->kind->lines[i];
        if (!line->is_offered || line->is_offered(self, ui))
            self->lines[view->count++] = line;
        if (line == selected)
            view->cursor.selected = max_of(0, view->count - 1);
    }
}

const page_line *page_selected(const page *self)
{
    return self->lines[self->view.cursor.selected];
}

void page_explain(page *self, const char *about)
{
    snprintf(self->view.shown.facts, LINE_SIZE, "%s", about);
}

/* ---- Drawing ---- */

/* A click selects the line, and then counts as the key in `y`. */
static void on_click(display *out, rect area, int32_t index, int32_t code)
{
    canvas_hotspot(&out->page, area, (key){.code = K_ITEM, .x = index, .y = code});
}

/* Draws the value of the selected line between arrows, which show that there are others. */
static void draw_with_arrows(const page *self, display *out, rect place, const char *value)
{
    const int32_t index = self->view.cursor.selected;
    const rect shown = list_draw_cell(out, (rect){place.x + 2, place.y, place.width - 2, 1}, value,
                                      true, ROLE_SELECTED);
    canvas_put(&out->page, shown.x - 2, place.y, L'<', ROLE_SELECTED_NOTE);
    on_click(out, (rect){shown.x - 3, place.y, 3, 1}, index, K_LEFT);
    if (self->lines[index]->tab.run)
        on_click(out, shown, index, K_TAB);
}

static void draw_line(const picker *view, const app *ui, display *out, int32_t index, rect row)
{
    const page *self = (const page *)view;
    const page_line *line = self->lines[index];
    const bool selected = index == self->view.cursor.selected;
    const bool steps = line->changes != CHOICE_NONE;
    const int32_t margin = row.width >= WIDE_MARGINS_NEED_WIDTH ? 2 : 0;
    char value[LINE_SIZE] = "";
    if (line->name_value)
        line->name_value(self, ui, line, value);
    else if (steps)
        page_name_value(self, ui, line->changes, value);

    if (selected)
        canvas_fill(&out->page, row, L' ', ROLE_SELECTED);
    on_click(out, row, index, steps ? K_RIGHT : K_ENTER);
    const int32_t used = margin + 1 +
                         canvas_print(&out->page, row.x + margin, row.y, row.width, line->label,
                                      selected ? ROLE_SELECTED : ROLE_TEXT);
    rect place = {row.x + used, row.y, row.width - used - margin, 1};
    if (selected && (steps || line->right.run)) {
        place.width -= 2;
        canvas_put(&out->page, place.x + place.width + 1, row.y, L'>', ROLE_SELECTED_NOTE);
        on_click(out, (rect){place.x + place.width, row.y, 2 + margin, 1}, index, K_RIGHT);
    }
    if (selected && steps) {
        draw_with_arrows(self, out, place, value);
        return;
    }
    const role usual = self->view.base.below ? ROLE_KEY : ROLE_FAINT;
    place = list_draw_cell(out, place, value, true, selected ? ROLE_SELECTED_NOTE : usual);
    if (line->right.run)
        on_click(out, place, index, K_RIGHT);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const page *self = (const page *)base;
    if (self->view.count == 0) /* the title page, behind a game that skipped it */
        return;
    const page_line *line = page_selected(self);
    const bool is_title = !base->below;
    const bool steps = line->changes != CHOICE_NONE;
    const bool offers_theme =
        is_title && out->colours > 0 && keymap_bound(&ui->user.set.keys, THEME_KEY) == ACTION_NONE;
    const bool blocks_is_next = display_next_theme(out, 1) == THEME_BLOCKS;
    const hint hints[] = {
        {line->enter.hint ? K_ENTER : 0, line->enter.hint, NULL},
        {steps ? K_RIGHT : 0, "change", steps ? "Left Right" : NULL},
        {line->right.hint ? K_RIGHT : 0, line->right.hint, NULL},
        {line->tab.hint ? K_TAB : 0, line->tab.hint, NULL},
        {offers_theme ? THEME_KEY : 0, blocks_is_next ? "try blocks theme" : "theme", NULL},
        {is_title ? app_key_for(ui, ACTION_QUIT) : K_ESCAPE, is_title ? "quit" : "back", NULL},
    };
    picker_draw(&self->view, ui, out, NULL, hints, COUNT(hints));
}

/* ---- Keys ---- */

/* The action for a key, if it has one on this line. */
static const page_action *action_for(const page_line *line, int32_t code, snake_dir dir)
{
    if ((code == K_ENTER || code == ' ') && line->enter.run)
        return &line->enter;
    if (dir == SNAKE_RIGHT && line->right.run)
        return &line->right;
    return code == K_TAB && line->tab.run ? &line->tab : NULL;
}

static void press(screen *base, app *ui, key pressed)
{
    page *self = (page *)base;
    if (pressed.code == K_ITEM) {
        self->view.cursor.selected = pressed.x;
        pressed.code = pressed.y;
    }
    base->due = ui->clock.now;
    if (list_press(&self->view.cursor, ui, pressed, self->view.count))
        return;
    const page_line *line = page_selected(self);
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const page_action *wanted = action_for(line, pressed.code, dir);
    const bool steps = dir != SNAKE_AHEAD || pressed.code == K_ENTER || pressed.code == ' ';
    if (wanted) {
        preferences_remember(&ui->user);
        wanted->run(ui); /* which may close this page */
    } else if (steps && line->changes != CHOICE_NONE) {
        page_step(self, ui, line->changes, dir == SNAKE_LEFT ? -1 : 1);
        page_list_lines(self, ui);
    } else if (app_action(ui, pressed) == ACTION_QUIT) {
        app_quit(ui);
    } else if (app_action(ui, pressed) == ACTION_HELP) {
        help_open_game(ui);
    } else if (base->below && (pressed.code == K_ESCAPE || dir == SNAKE_LEFT)) {
        app_pop(ui);
    } else if (key_fold(pressed.code) == THEME_KEY) {
        preferences_step_theme(&ui->user, &ui->display, 1);
        page_list_lines(self, ui);
    }
}

/* ---- The screen ---- */

static void tick(screen *base, app *ui)
{
    page *self = (page *)base;
    base->due = NEVER;
    self->kind->show(self, ui);
}

static void refresh(screen *base, app *ui)
{
    page *self = (page *)base;
    if (self->kind->refresh)
        self->kind->refresh(self, ui);
    page_list_lines(self, ui);
    base->due = ui->clock.now;
}

static void close_page(screen *base, app *ui)
{
    page *self = (page *)base;
    if (self->kind->close)
        self->kind->close(self);
    preferences_remember(&ui->user);
    picker_close(base, ui);
}

void *page_push(app *ui, const page_kind *kind, size_t size)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .saved = refresh,
                                     .uncover = refresh,
                                     .close = close_page};
    static const picker_style listing = {.draw_row = draw_line,
                                         .least_width = PAGE_WIDTH,
                                         .most_width = PAGE_WIDTH,
                                         .has_logo = true};
    page *self = picker_push(ui, &type, size, &listing);
    if (self) {
        self->kind = kind;
        self->view.most_count = kind->line_count;
    }
    return self;
}
