/* What to edit. The first list has a new level, the chosen level, a way to all the others, and the
 * drafts that are kept. The list of a pack has a new level and the pack's own, in an order that can
 * be changed. */
#include "ui/editor/editor.h"

#include "base/dates.h"
#include "base/printable.h"
#include "store/levels/map_files.h"
#include "store/levels/pack_edit.h"
#include "ui/editor/state.h"
#include "ui/screens/dialog.h"
#include "ui/screens/level_picker.h"
#include "ui/screens/picker.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROW_NEW, ROW_LEVEL, ROW_OTHERS, FIRST_DRAFT_ROW };
enum { COLUMN_NUMBER, COLUMN_LEVEL, COLUMN_GOAL, COLUMN_PAR }; /* of a pack */

typedef struct {
    picker base;
    char name[PATH_SIZE]; /* of the chosen level, or of the pack with a slash after it */
    level_scope scope;
    bool is_pack;
    pack levels;
    draft_list kept;
    bool is_out_of_date; /* an editor has been opened since the lists were read */
} editor_picker;

/* NULL for a row that is no draft. */
static const draft *draft_at(const editor_picker *self, int32_t row)
{
    return !self->is_pack && row >= FIRST_DRAFT_ROW ? &self->kept.drafts[row - FIRST_DRAFT_ROW]
                                                    : NULL;
}

/* NULL for a row that is no level of a pack. */
static const pack_level *level_at(const editor_picker *self, int32_t row)
{
    const bool is_level = self->is_pack && row >= ROW_LEVEL && row < self->base.count;
    return is_level ? &self->levels.levels[row - ROW_LEVEL] : NULL;
}

/* The name by which editor_open_map() opens a row that is a level. */
static void name_row(const editor_picker *self, int32_t row, char name[PATH_SIZE])
{
    const pack_level *listed = level_at(self, row);
    if (listed && self->levels.origin == LEVEL_BY_PATH &&
        map_files_find_in(name, self->levels.path, listed->file))
        return;
    name[0] = '\0';
    if (self->is_pack || row != ROW_NEW)
        text_append(name, PATH_SIZE, "%s%s", self->name, listed ? listed->name : "");
}

static void load(editor_picker *self, app *ui)
{
    problem why;
    draft_list_free(&self->kept);
    pack_close(&self->levels);
    const bool ok = self->is_pack ? pack_open(&self->levels, self->name, self->scope, &why)
                                  : drafts_list(&self->kept, NULL, &why);
    if (!ok)
        app_notify(ui, "%s", why.text + why.cause);
    else if (self->is_pack && self->levels.origin == LEVEL_BY_PATH)
        levels_remember_pack(self->levels.path); /* so that its maps count as levels of a pack */
    picker *rows = &self->base;
    rows->count =
        self->is_pack ? ROW_LEVEL + self->levels.count : FIRST_DRAFT_ROW + self->kept.count;
    rows->cursor.selected = min_of(rows->cursor.selected, rows->count - 1);
    rows->base.due = ui->clock.now;
    self->is_out_of_date = false;
}

/* ---- Drawing ---- */

/* Only a draft needs to say where its map is. */
static void add_caption(preview *shown, const draft_source *source, bool is_draft)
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
    text_append(shown->title, sizeof shown->title, "%s, %dx%d", document_title(source),
                (int)snake_map_width(shown->plan.map), (int)snake_map_height(shown->plan.map));
    text_append(shown->facts, sizeof shown->facts, "%s%s", remark, is_draft ? source->path : "");
}

static void tick(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    preview *shown = &self->base.shown;
    const int32_t row = self->base.cursor.selected;
    const draft *kept = draft_at(self, row);
    opened_source opened = {0};
    problem why;
    char name[PATH_SIZE];
    size_t text_size = 0;
    (void)ui;
    base->due = NEVER;
    if (!self->is_pack && row == ROW_OTHERS) {
        preview_free(shown);
        text_append(shown->title, sizeof shown->title, "Any level, or a whole pack");
        text_append(shown->facts, sizeof shown->facts, "Saving as mypack/one begins a pack");
        return;
    }
    name_row(self, row, name);
    if (kept)
        opened = (opened_source){kept->source, drafts_read(kept, &text_size, &why), {0}};
    else if (document_read(&opened, name, self->scope, &why))
        free(opened.bytes.bytes);
    if (!opened.map) {
        preview_fault(shown, &why);
        return;
    }
    preview_map(shown, opened.map);
    add_caption(shown, &opened.source, kept != NULL);
    if (level_at(self, row) && level_at(self, row)->par == 0)
        text_append(shown->facts, sizeof shown->facts, "Clear it in a test to set its par");
}

static void describe(const picker *rows, const app *ui, int32_t index, list_row *row)
{
    const editor_picker *self = (const editor_picker *)rows;
    const draft *kept = draft_at(self, index);
    (void)ui;
    if (kept)
        list_set(row, 0, "Draft: %s", document_title(&kept->source));
    else if (index == ROW_NEW)
        list_set(row, 0, "New level");
    else if (index == ROW_LEVEL)
        list_set(row, 0, "Edit %s", file_name_of(self->name));
    else
        list_set(row, 0, "Levels and packs");
}

static void describe_in_pack(const picker *rows, const app *ui, int32_t index, list_row *row)
{
    const pack_level *listed = level_at((const editor_picker *)rows, index);
    (void)ui;
    list_set(row, COLUMN_LEVEL, "%s", listed ? listed->name : "New level");
    if (!listed)
        return;
    list_set(row, COLUMN_NUMBER, "%d", (int)index);
    if (listed->broken)
        row->part = ROLE_WARNING;
    else if (listed->is_read)
        list_set(row, COLUMN_GOAL, "%d", (int)listed->goal);
    if (listed->par > 0)
        list_set(row, COLUMN_PAR, "%d", (int)listed->par);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const editor_picker *self = (const editor_picker *)base;
    const int32_t row = self->base.cursor.selected;
    const draft *kept = draft_at(self, row);
    char date[DATE_SIZE];
    bar line = {0};
    if (kept) {
        date_name_moment(date, kept->kept_at);
        bar_add(&line, "%.16s", date);
    } else {
        bar_add(&line, "Editor");
    }
    if (self->is_pack)
        line.right = self->levels.name;
    /* Where only one hint fits, it is the one that nobody would guess. */
    const bool is_crowded = kept && out->page.width < 2 * LEAST_WIDTH;
    const hint hints[] = {{is_crowded ? 0 : K_ENTER, "open", NULL},
                          {kept ? 'x' : 0, "discard", NULL},
                          {0, "move it up, down", level_at(self, row) ? "< or >" : NULL},
                          {K_ESCAPE, "back", NULL}};
    picker_draw(&self->base, ui, out, &line, hints, COUNT(hints));
}

/* ---- Keys ---- */

static void open_list(app *ui, const char *name, level_scope scope, bool is_pack);

static void open_other(screen *asker, app *ui, const char *name, bool is_pack)
{
    problem why;
    ((editor_picker *)asker)->is_out_of_date = true;
    if (is_pack) /* a remembered one goes by its path */
        open_list(ui, name, name[0] == '/' ? LEVELS_ANYWHERE : LEVELS_NAMED, true);
    else if (!editor_open_map(ui, name, LEVELS_NAMED, &why))
        dialog_tell(ui, &why);
}

static void open_selected(editor_picker *self, app *ui)
{
    const int32_t row = self->base.cursor.selected;
    const draft *kept = draft_at(self, row);
    char name[PATH_SIZE];
    problem why;
    name_row(self, row, name);
    self->is_out_of_date = true;
    if (!self->is_pack && row == ROW_OTHERS)
        level_picker_open(ui, PICK_ANYTHING, self->name, open_other);
    else if (kept ? !editor_open_draft(ui, kept, &why)
                  : !editor_open_map(ui, name, self->scope, &why))
        dialog_tell(ui, &why);
}

/* The selected level changes places with the one in the row `to`. */
static void move_level(editor_picker *self, app *ui, int32_t to)
{
    const pack_level *moved = level_at(self, self->base.cursor.selected);
    const pack_level *other = level_at(self, to);
    char moved_path[PATH_SIZE];
    char other_path[PATH_SIZE];
    problem why;
    if (!moved || !other)
        return;
    if (!file_join(moved_path, self->levels.path, moved->file, &why) ||
        !file_join(other_path, self->levels.path, other->file, &why) ||
        !pack_swap_levels(moved_path, other_path, &why)) {
        self->is_out_of_date = true;
        dialog_tell(ui, &why);
        return;
    }
    self->base.cursor.selected = to;
    load(self, ui);
}

static void answer_discard(screen *asker, app *ui, int32_t code)
{
    editor_picker *self = (editor_picker *)asker;
    problem why;
    if (code != 'y')
        return;
    const bool discarded = drafts_discard(draft_at(self, self->base.cursor.selected), &why);
    load(self, ui);
    if (!discarded)
        dialog_tell(ui, &why);
}

static void press(screen *base, app *ui, key pressed)
{
    static const answer ways[] = {{'n', "Keep it"}, {'y', "Discard it"}};
    editor_picker *self = (editor_picker *)base;
    const draft *kept = draft_at(self, self->base.cursor.selected);
    if (kept && (key_fold(pressed.code) == 'x' || pressed.code == K_DELETE)) {
        char text[2 * LINE_SIZE];
        snprintf(text, sizeof text, "The draft of %s would be gone for good.",
                 document_title(&kept->source));
        dialog_open(ui, "Discard", text, ways, COUNT(ways), answer_discard);
    } else if (pressed.code == '<' || pressed.code == '>') {
        move_level(self, ui, self->base.cursor.selected + (pressed.code == '<' ? -1 : 1));
    } else if (picker_press(&self->base, ui, pressed)) {
        open_selected(self, ui);
    }
}

/* ---- Opening and closing ---- */

/* After the question about a draft the list must stay as it is: the answer goes by its row. */
static void uncover(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    if (self->is_out_of_date)
        load(self, ui);
}

static void close_list(screen *base, app *ui)
{
    editor_picker *self = (editor_picker *)base;
    draft_list_free(&self->kept);
    pack_close(&self->levels);
    picker_close(base, ui);
}

static void open_list(app *ui, const char *name, level_scope scope, bool is_pack)
{
    static const picker_style first_style = {
        .columns = {{.heading = ""}}, .describe = describe, .least_width = 36, .most_width = 36};
    static const picker_style pack_style = {
        .columns = {{"", .width = 4, .to_right = true, .part = ROLE_FAINT},
                    {.heading = "Level"},
                    {"Goal", .width = 4, .needs = 28, .to_right = true},
                    {"Par", .width = 5, .needs = 28, .to_right = true}},
        .describe = describe_in_pack,
        .least_width = 36,
        .most_width = 36};
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .uncover = uncover,
                                     .close = close_list};
    editor_picker *self =
        picker_push(ui, &type, sizeof *self, is_pack ? &pack_style : &first_style);
    if (!self)
        return;
    snprintf(self->name, sizeof self->name, "%s%s", name,
             is_pack && !document_is_new(name) ? "/" : "");
    self->scope = scope;
    self->is_pack = is_pack;
    load(self, ui);
}

void editor_open_picker(app *ui, const char *level_name, level_scope scope)
{
    open_list(ui, level_name, scope, false);
}

bool editor_open(app *ui, const char *name, level_scope scope, problem *why)
{
    if (!pack_is_named(name, scope))
        return editor_open_map(ui, name, scope, why);
    open_list(ui, name, scope, true);
    return true;
}
