/* The editor's picker: a new level, the chosen level, and the drafts that are kept. */
#include "ui/editor/editor.h"

#include "base/dates.h"
#include "base/printable.h"
#include "ui/draw/chrome.h"
#include "ui/draw/map_view.h"
#include "ui/editor/document.h"
#include "ui/list.h"
#include "ui/screens/dialog.h"

#include <stdio.h>

enum { ROW_NEW, ROW_LEVEL, FIRST_DRAFT_ROW };
enum { NO_ROW = -1, LIST_WIDTH = 28, PREVIEW_NEEDS_WIDTH = 50 };

typedef struct {
    screen base;
    char level_name[PATH_SIZE];
    level_scope scope;
    draft_list kept;
    list cursor;
    bool is_out_of_date; /* an editor has been opened since `kept` was read */

    int32_t previewed; /* the row that the rest is about */
    snake_map *map;    /* NULL if it cannot be read */
    problem fault;
    char whereabouts[PATH_SIZE + LINE_SIZE];
} editor_picker;

static int32_t row_count(const editor_picker *self)
{
    return FIRST_DRAFT_ROW + self->kept.count;
}

/* NULL for a row that is no draft. */
static const draft *draft_at(const editor_picker *self, int32_t row)
{
    return row >= FIRST_DRAFT_ROW ? &self->kept.drafts[row - FIRST_DRAFT_ROW] : NULL;
}

static const char *name_to_open(const editor_picker *self)
{
    return self->cursor.selected == ROW_LEVEL ? self->level_name : NULL;
}

static const char *name_of(const draft *kept)
{
    return kept->source.name[0] ? kept->source.name : "new level";
}

/* ---- Reading ---- */

static void tell_whereabouts(editor_picker *self, const draft_source *source, bool is_draft)
{
    const char *remark = "";
    if (draft_source_is_builtin(source))
        remark = "Built in, so it is saved as a copy";
    else if (!source->path[0])
        remark = "It gets its name when you save it";
    else if (is_draft && draft_source_is_missing(source))
        remark = "There is no file at ";
    else if (is_draft && draft_source_has_changed(source))
        remark = "Changed since: ";
    snprintf(self->whereabouts, sizeof self->whereabouts, "%s%s", remark, source->path);
}

static void load_preview(editor_picker *self)
{
    if (self->previewed == self->cursor.selected)
        return;
    self->previewed = self->cursor.selected;
    snake_map_free(self->map);
    self->map = NULL;
    self->whereabouts[0] = '\0';

    const draft *kept = draft_at(self, self->previewed);
    document work;
    size_t text_size = 0;
    if (kept) {
        self->map = drafts_read(kept, &text_size, &self->fault);
        tell_whereabouts(self, &kept->source, true);
    } else if (document_open(&work, name_to_open(self), self->scope, &self->fault)) {
        self->map = work.edits.map;
        work.edits.map = NULL;
        tell_whereabouts(self, &work.source, false);
        document_close(&work);
    }
}

static void reload(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    problem why;
    draft_list_free(&self->kept);
    if (!drafts_list(&self->kept, NULL, &why))
        app_notify(ui, "Drafts cannot be read: %s", why.text + why.cause);
    self->cursor.selected = min_of(self->cursor.selected, row_count(self) - 1);
    self->previewed = NO_ROW;
    load_preview(self);
}

/* ---- Drawing ---- */

static rect list_area(const display *out)
{
    const canvas *page = &out->page;
    const int32_t top = 1 + panel_air(out);
    const int32_t width = page->width >= PREVIEW_NEEDS_WIDTH ? LIST_WIDTH : page->width;
    return (rect){0, top, width, page->height - top - 1 - panel_air(out)};
}

static void lay_out(screen *base, const app *ui)
{
    editor_picker *self = (editor_picker *)base;
    list_scroll(&self->cursor, list_area(&ui->display).height, row_count(self));
}

static void draw_row(const editor_picker *self, display *out, int32_t index, rect row)
{
    const draft *kept = draft_at(self, index);
    char text[LINE_SIZE] = "";
    if (kept)
        text_append(text, sizeof text, "Draft: %s", name_of(kept));
    else if (index == ROW_LEVEL)
        text_append(text, sizeof text, "Edit %s", file_name_of(self->level_name));
    else
        text_append(text, sizeof text, "New level");
    const role part = index == self->cursor.selected ? ROLE_SELECTED : ROLE_TEXT;
    canvas_fill(&out->page, row, L' ', part);
    canvas_print(&out->page, row.x + 1, row.y, row.width - 1, text, part);
    canvas_hotspot(&out->page, row, (key){.code = K_ITEM, .x = index});
}

static void draw_preview(const editor_picker *self, display *out, rect space)
{
    if (!self->map) {
        const int32_t above = space.height / 3;
        canvas_paragraph(&out->page,
                         (rect){space.x, space.y + above, space.width, space.height - above},
                         self->fault.text + self->fault.cause, ROLE_WARNING);
        return;
    }
    /* An area without rows draws nothing, and so only measures the text. */
    const int32_t text_rows =
        min_of(space.height / 4, canvas_paragraph(&out->page, (rect){.width = space.width},
                                                  self->whereabouts, ROLE_FAINT));
    space.height -= text_rows + panel_air(out);
    const rect area = map_view_preview(out, space, self->map);
    canvas_hotspot(&out->page, area, (key){.code = K_ENTER});
    const rect below = {space.x, area.y + area.height + panel_air(out), space.width, text_rows};
    canvas_paragraph(&out->page, below, self->whereabouts, ROLE_FAINT);
}

static void draw_bar(const editor_picker *self, display *out)
{
    const draft *kept = draft_at(self, self->cursor.selected);
    char date[DATE_SIZE];
    bar line = {0};
    if (!kept || out->page.width >= PREVIEW_NEEDS_WIDTH)
        bar_add(&line, "Editor");
    if (kept) {
        date_name_moment(date, kept->kept_at);
        bar_add(&line, "%.16s", date);
    }
    if (self->map)
        bar_add(&line, "%dx%d", (int)snake_map_width(self->map), (int)snake_map_height(self->map));
    bar_draw(&line, out, (rect){0, 0, out->page.width, 1});
}

static void draw(const screen *base, const app *ui, display *out)
{
    const editor_picker *self = (const editor_picker *)base;
    const rect rows = list_area(out);
    for (int32_t i = 0; i < rows.height && self->cursor.first + i < row_count(self); i++)
        draw_row(self, out, self->cursor.first + i, (rect){0, rows.y + i, rows.width, 1});
    if (rows.width < out->page.width)
        draw_preview(self, out,
                     (rect){rows.width + 2, rows.y, out->page.width - rows.width - 3, rows.height});
    draw_bar(self, out);
    /* Where only one hint fits, it is the one that nobody would guess. */
    const bool on_draft = draft_at(self, self->cursor.selected) != NULL;
    const bool is_crowded = on_draft && out->page.width < 2 * LEAST_WIDTH;
    const hint hints[] = {{is_crowded ? 0 : K_ENTER, "edit", NULL},
                          {on_draft ? 'x' : 0, "discard", NULL},
                          {K_ESCAPE, "back", NULL}};
    if (ui->screens.top == base)
        chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

/* ---- Keys ---- */

static void open_selected(editor_picker *self, app *ui)
{
    const draft *kept = draft_at(self, self->cursor.selected);
    problem why;
    const bool opened = kept ? editor_open_draft(ui, kept, &why)
                             : editor_open(ui, name_to_open(self), self->scope, &why);
    self->is_out_of_date = true;
    if (!opened)
        dialog_tell(ui, &why);
}

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    editor_picker *self = (editor_picker *)asker;
    problem why;
    if (code != 'y')
        return;
    const bool discarded = drafts_discard(draft_at(self, self->cursor.selected), &why);
    reload(asker, ui);
    if (!discarded)
        dialog_tell(ui, &why);
}

static void ask_to_discard(app *ui, const draft *kept)
{
    static const answer ways[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    char text[2 * LINE_SIZE];
    snprintf(text, sizeof text, "The draft of %s would be gone for good.", name_of(kept));
    dialog_open(ui, "Discard", text, ways, COUNT(ways), answer_discard);
}

static void press(screen *base, app *ui, key pressed)
{
    editor_picker *self = (editor_picker *)base;
    const int32_t code = key_fold(pressed.code);
    const draft *kept = draft_at(self, self->cursor.selected);
    if (code == K_ITEM && pressed.x != self->cursor.selected) {
        self->cursor.selected = pressed.x;
        load_preview(self);
    } else if (code == K_ENTER || code == K_ITEM) {
        open_selected(self, ui);
    } else if (code == 'n' || code == 'e') {
        self->cursor.selected = code == 'n' ? ROW_NEW : ROW_LEVEL;
        open_selected(self, ui);
    } else if (kept && (code == 'x' || code == K_DELETE)) {
        ask_to_discard(ui, kept);
    } else if (code == K_ESCAPE) {
        app_pop(ui);
    } else if (list_press(&self->cursor, ui, pressed, row_count(self))) {
        load_preview(self);
    } else if (app_action(ui, pressed) == ACTION_QUIT) {
        app_quit(ui);
    }
}

/* After the question about a draft the list must stay as it is: the answer goes by its row. */
static void uncover(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    if (self->is_out_of_date)
        reload(base, ui);
    self->is_out_of_date = false;
}

static void close_editor_picker(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    (void)ui;
    draft_list_free(&self->kept);
    snake_map_free(self->map);
}

void editor_open_picker(app *ui, const char *level_name, level_scope scope)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .uncover = uncover,
                                     .close = close_editor_picker};
    editor_picker *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    snprintf(self->level_name, sizeof self->level_name, "%s", level_name);
    self->scope = scope;
    reload(&self->base, ui);
}
