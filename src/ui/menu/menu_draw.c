/* What the title screen looks like: the logo, the entries beside a preview, and a line about the
 * selected one. */
#include "ui/menu/state.h"

#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/draw/logo.h"

enum {
    ROW_WIDTH = 30,
    MOST_ROWS = 15, /* room is kept for all, so that nothing jumps when an entry comes or goes */
    GAP_ROWS = 2,
    PICTURE_LEAST_WIDTH = 22,
    PICTURE_LEAST_HEIGHT = 9,
    PICTURE_MOST_WIDTH = 72, /* enough for the usual board and its caption */
    PICTURE_MOST_HEIGHT = 27,
    ONE_LINE_WIDTH = 72 /* from here on, any explanation fits in a line */
};

/* ---- Lay-out ---- */

/* Puts the entries and the picture side by side in `body`, or the entries alone in its middle. */
static void divide_body(menu_layout *layout, rect body)
{
    const int32_t gap = clamp((body.width - ROW_WIDTH) / 16, 1, 6);
    const int32_t spare = min_of(body.width - ROW_WIDTH - 3 * gap, PICTURE_MOST_WIDTH);
    layout->has_gaps = body.height >= MOST_ROWS + GAP_ROWS;
    layout->rows = body;
    layout->rows.width = min_of(ROW_WIDTH, body.width);
    layout->rows.height = min_of(body.height, layout->has_gaps ? MOST_ROWS + GAP_ROWS : MOST_ROWS);
    layout->rows.y += (body.height - layout->rows.height) / 2;
    layout->picture = (rect){0};
    if (spare < PICTURE_LEAST_WIDTH || body.height < PICTURE_LEAST_HEIGHT) {
        layout->rows.x = (body.width - layout->rows.width) / 2;
        return;
    }
    layout->rows.x = (body.width - ROW_WIDTH - gap - spare + 1) / 2;
    layout->picture = (rect){layout->rows.x + ROW_WIDTH + gap, body.y, spare, body.height};
}

void menu_lay_out(screen *base, const app *ui)
{
    menu *self = (menu *)base;
    menu_layout *layout = &self->layout;
    const int32_t width = ui->display.page.width;
    const int32_t about_rows = width >= ONE_LINE_WIDTH ? 1 : 2;
    int32_t spare = ui->display.page.height - about_rows - 1;

    /* The logo gets what the entries leave, and then the picture gets the rest. */
    const int32_t logo_rows = logo_height(width, spare - MOST_ROWS - 1);
    spare -= logo_rows;
    const int32_t below_logo = spare > MOST_ROWS ? 1 : 0;
    const int32_t margins = spare > MOST_ROWS + 1 ? 1 : 0;
    const int32_t air = spare > MOST_ROWS + GAP_ROWS + 4 ? 1 : 0;
    spare -= below_logo + 2 * air;
    const int32_t body_rows = min_of(spare - margins, PICTURE_MOST_HEIGHT);
    spare -= body_rows;

    layout->logo = (rect){0, (spare + 1) / 2, width, logo_rows};
    const rect body = {0, layout->logo.y + logo_rows + below_logo, width, body_rows};
    divide_body(layout, body);
    layout->about = (rect){0, body.y + body.height + air, width, about_rows};
    layout->footer = layout->about.y + about_rows + air;
    if (self->loaded)
        list_scroll(&self->cursor, layout->rows.height, self->count);
}

/* ---- Entries ---- */

static void draw_arrow(display *out, int32_t x, int32_t y, wchar_t glyph, int32_t code)
{
    canvas_put(&out->page, x, y, glyph, ROLE_SELECTED);
    canvas_hotspot(&out->page, (rect){x - 1, y, 3, 1}, (key){.code = code});
}

static void draw_entry(const menu *self, const app *ui, display *out, rect area, int32_t index)
{
    const menu_entry entry = self->entries[index];
    const rect row = list_draw_row(&self->cursor, out, area, index);
    const bool fixed = entry_is_fixed(ui, entry);
    const bool roomy = row.width == ROW_WIDTH;
    const int32_t label_x = row.x + (roomy ? 2 : 0);
    const int32_t end = row.x + row.width - (roomy ? 2 : 1);
    int32_t value_x = label_x + (roomy ? 11 : 8);
    if (!roomy && entry == ENTRY_CONTINUE)
        value_x += 2;

    char value[LINE_SIZE];
    entry_name_value(self, ui, entry, value);
    role value_role = fixed ? ROLE_FAINT : ROLE_KEY;
    if (entry == ENTRY_ARENA)
        value_role = ROLE_PRIZE;
    canvas_print(&out->page, label_x, row.y, row.width, entry_about(entry)->label,
                 list_role(&self->cursor, index, fixed ? ROLE_FAINT : ROLE_TEXT));
    canvas_print(&out->page, value_x, row.y, end - value_x, value,
                 list_role(&self->cursor, index, value_role));

    if (index != self->cursor.selected || fixed)
        return;
    if (entry_about(entry)->changes != CHOICE_NONE) {
        draw_arrow(out, value_x - 2, row.y, L'<', K_LEFT);
        draw_arrow(out, end, row.y, L'>', K_RIGHT);
    } else if (entry == ENTRY_CONTINUE && value[0]) {
        canvas_hotspot(&out->page, (rect){value_x, row.y, end - value_x, 1},
                       (key){.code = K_RIGHT});
        draw_arrow(out, end, row.y, L'>', K_RIGHT);
    }
}

static void draw_entries(const menu *self, const app *ui, display *out)
{
    rect area = self->layout.rows;
    /* Continue has a row kept for it, and the options have a heading. */
    if (self->page == PAGE_OPTIONS && area.height >= self->count + 2 + GAP_ROWS) {
        canvas_print(&out->page, area.x + 2, area.y + 1, area.width, "Options", ROLE_TITLE);
        area.y += 3;
    } else if (self->entries[0] == ENTRY_PLAY && area.height >= MOST_ROWS) {
        area.y++;
    }
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, self->count); i++) {
        if (self->layout.has_gaps && entry_about(self->entries[i])->begins_group)
            area.y++;
        draw_entry(self, ui, out, area, i);
    }
}

/* ---- The whole ---- */

static void draw_about(const menu *self, const app *ui, display *out)
{
    const menu_entry entry = menu_selected(self);
    const preview *shown = &self->shown;
    const bool is_about_game = entry == ENTRY_PLAY || entry == ENTRY_LEVEL;
    rect area = self->layout.about;
    char text[LINE_SIZE] = "";
    if (self->layout.picture.width > 0 || !is_about_game || !shown->game) {
        entry_explain(self, ui, entry, text);
    } else if (area.height == 1) {
        text_append(text, sizeof text, "%s: %s", shown->title, shown->facts);
    } else {
        area.height = 1;
        canvas_paragraph(&out->page, area, shown->title, ROLE_FAINT);
        area.y++;
        text_append(text, sizeof text, "%s", shown->facts);
    }
    canvas_paragraph(&out->page, area, text, ROLE_FAINT);
}

static const char *what_enter_does(menu_entry entry)
{
    if (entry == ENTRY_PLAY || entry == ENTRY_CONTINUE || entry == ENTRY_ARENA)
        return "play";
    return entry_is_stepped(entry) ? "next" : "choose";
}

static void draw_footer(const menu *self, const app *ui, display *out)
{
    const menu_entry entry = menu_selected(self);
    const bool continues = entry == ENTRY_CONTINUE;
    const hint hints[] = {
        {K_ENTER, what_enter_does(entry), NULL},
        {self->page == PAGE_OPTIONS ? K_ESCAPE : 0, "back", NULL},
        {app_key_for(ui, ACTION_QUIT), "quit", NULL},
        {continues && self->unfinished_count > 1 ? K_RIGHT : 0, "list all", NULL},
        {continues ? 'x' : 0, "discard", NULL},
        {0, "move and change", "arrows"},
    };
    chrome_footer(out, self->layout.footer, hints, COUNT(hints));
}

void menu_draw(const screen *base, const app *ui, display *out)
{
    const menu *self = (const menu *)base;
    if (!self->loaded)
        return;
    logo_draw(out, self->layout.logo);
    draw_entries(self, ui, out);
    if (self->layout.picture.width > 0)
        preview_draw(&self->shown, out, self->layout.picture);
    if (ui->screens.top != base)
        return;
    draw_about(self, ui, out);
    draw_footer(self, ui, out);
}
