#include "ui/screens/picker.h"

#include "ui/draw/logo.h"

#include <stdio.h>

enum {
    BOARD_WIDTH = 64, /* of the usual board, at zoom 1 */
    BOARD_HEIGHT = 22,
    SHRUNK_WIDTH = 38, /* of the same at half its size, with space for a caption */
    LEAST_PICTURE_WIDTH = 32,
    LEAST_PICTURE_HEIGHT = 10,
    MOST_GAP = 6,
    NOTE_ROWS = 2,
    HEADINGS_NEED_ROWS = 8,
    PADDING_NEEDS_ROWS = 24
};

void *picker_push(app *ui, const screen_type *type, size_t size, const picker_style *listing)
{
    picker *self = app_push(ui, type, size);
    if (self) {
        self->listing = listing;
        self->base.due = ui->clock.now;
    }
    return self;
}

void picker_close(screen *base, app *ui)
{
    (void)ui;
    preview_free(&((picker *)base)->shown);
}

/* ---- Lay-out ---- */

/* Places the logo or the bar, and the footer. Returns what lies between them. */
static rect lay_out_frame(picker *self, int32_t width, int32_t height)
{
    const int32_t padding = height >= PADDING_NEEDS_ROWS ? 1 : 0;
    if (!self->listing->has_logo) {
        /* The usual board is to fit whole in the usual window. */
        const int32_t margin = height > PADDING_NEEDS_ROWS + 1 ? 1 : 0;
        self->top = (rect){0, 0, width, 1};
        self->footer = height - 1;
        return (rect){0, 1 + margin, width, height - 2 - 2 * margin};
    }
    /* In a tall window the logo, the list and the footer keep together, in its middle. */
    const int32_t logo_rows = logo_height(width, height / 4);
    const int32_t spare = height - logo_rows - 1 - 3 * padding;
    const int32_t rows = min_of(spare, BOARD_HEIGHT + PREVIEW_CAPTION_ROWS);
    self->top = (rect){0, padding + (spare - rows) / 2, width, logo_rows};
    const rect body = {0, self->top.y + logo_rows + padding, width, rows};
    self->footer = body.y + body.height + padding;
    return body;
}

/* Puts the list and the picture side by side in the middle of `body`, or the list alone. */
static void lay_out_body(picker *self, rect body)
{
    const picker_style *listing = self->listing;
    self->rows = body;
    self->picture = (rect){0};
    self->note = (rect){0};
    if (listing->least_width == 0 || body.width <= listing->least_width + LEAST_PICTURE_WIDTH ||
        body.height < LEAST_PICTURE_HEIGHT) {
        self->rows.width = min_of(listing->most_width, body.width);
        self->rows.x = (body.width - self->rows.width) / 2;
        /* The logo's pages would rather show all their lines. */
        if (!listing->has_logo ||
            body.height >= min_of(self->count + NOTE_ROWS, LEAST_PICTURE_HEIGHT)) {
            self->rows.height -= NOTE_ROWS;
            self->note = (rect){0, body.y + self->rows.height, body.width, NOTE_ROWS};
        }
        return;
    }
    const int32_t zoom = body.height / BOARD_HEIGHT;
    const int32_t wanted = zoom > 0 ? zoom * BOARD_WIDTH : SHRUNK_WIDTH;
    self->rows.width = clamp(body.width - wanted - 1, listing->least_width, listing->most_width);
    self->picture = body;
    self->picture.width = min_of(wanted, body.width - self->rows.width - 1);
    const int32_t spare = body.width - self->rows.width - self->picture.width;
    const int32_t gap = clamp(spare / 3, 1, MOST_GAP);
    self->rows.x = (spare - gap + 1) / 2;
    self->picture.x = self->rows.x + self->rows.width + gap;
}

static bool wants_headings(const list_column *columns)
{
    int32_t last = 0;
    while (last + 1 < LIST_COLUMNS && columns[last + 1].heading)
        last++;
    return columns[last].heading && columns[last].heading[0];
}

/* A short list stands beside the middle of the picture, or has its note close below it. */
static void close_up(picker *self, int32_t count)
{
    const int32_t used = self->has_gaps ? 2 * count - 1 : count;
    if (self->picture.width > 0)
        self->rows.y += max_of(0, self->rows.height - PREVIEW_CAPTION_ROWS - used) / 2;
    else
        self->note.y = min_of(self->note.y, self->rows.y + used + NOTE_ROWS);
}

void picker_lay_out(screen *base, const app *ui)
{
    picker *self = (picker *)base;
    const int32_t count = max_of(self->count, self->most_count);
    lay_out_body(self, lay_out_frame(self, ui->display.page.width, ui->display.page.height));
    self->has_headings = self->count > 0 && self->rows.height >= HEADINGS_NEED_ROWS &&
                         wants_headings(self->listing->columns);
    if (self->has_headings) {
        self->rows.y++;
        self->rows.height--;
    }
    self->has_gaps = self->listing->has_logo && 2 * count - 1 <= self->rows.height;
    list_scroll(&self->cursor, self->rows.height, self->count);
    close_up(self, count);
}

/* ---- Drawing ---- */

static void draw_bar(const picker *self, display *out, bar title)
{
    char place[32];
    snprintf(place, sizeof place, "%d of %d", (int)self->cursor.selected + 1, (int)self->count);
    if (!title.right && self->count > 1)
        title.right = place;
    bar_draw(&title, out, self->top);
}

static void draw_row(const picker *self, const app *ui, display *out, int32_t index, rect place)
{
    list_row row = {.part = ROLE_TEXT};
    self->listing->describe(self, ui, index, &row);
    if (index == self->cursor.selected)
        row.part = ROLE_SELECTED;
    list_draw_row(out, place, self->listing->columns, &row);
    canvas_hotspot(&out->page, place, (key){.code = K_ITEM, .x = index});
}

static void draw_rows(const picker *self, const app *ui, display *out)
{
    rect place = {self->rows.x, self->rows.y, self->rows.width, 1};
    if (self->has_headings)
        list_draw_headings(out, (rect){place.x, place.y - 1, place.width, 1},
                           self->listing->columns);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->count); i++) {
        if (self->listing->draw_row)
            self->listing->draw_row(self, ui, out, i, place);
        else
            draw_row(self, ui, out, i, place);
        place.y += self->has_gaps ? 2 : 1;
    }
}

void picker_draw(const picker *self, const app *ui, display *out, const bar *title,
                 const hint *hints, int32_t count)
{
    const preview *shown = &self->shown;
    if (title)
        draw_bar(self, out, *title);
    else
        logo_draw(out, self->top);
    draw_rows(self, ui, out);

    if (self->picture.width > 0)
        canvas_hotspot(&out->page, preview_draw(shown, out, self->picture), (key){.code = K_ENTER});
    else if (shown->fault[0])
        canvas_paragraph(&out->page, self->note, shown->fault, ROLE_WARNING);
    else
        canvas_paragraph(&out->page, self->note, shown->facts, ROLE_FAINT);

    /* A dialog in front has hints of its own. */
    chrome_footer(out, self->footer, hints, ui->screens.top == &self->base ? count : 0);
}

/* ---- Keys ---- */

bool picker_press(picker *self, app *ui, key pressed)
{
    const int32_t before = self->cursor.selected;
    if (pressed.code == K_ENTER || (pressed.code == K_ITEM && pressed.x == before))
        return self->count > 0;
    if (pressed.code == K_ITEM) {
        self->cursor.selected = pressed.x;
    } else if (!list_press(&self->cursor, ui, pressed, self->count)) {
        if (key_fold(pressed.code) == THEME_KEY && app_action(ui, pressed) == ACTION_NONE)
            preferences_step_theme(&ui->user, &ui->display, 1);
        else
            list_leave_for(ui, pressed);
        return false;
    }
    if (self->cursor.selected != before)
        self->base.due = ui->clock.now;
    return false;
}
