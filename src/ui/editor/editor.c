/* The editor's files: opening, saving, leaving, and the copy that survives a hang-up. */
#include "ui/editor/state.h"

#include "base/printable.h"
#include "store/xdg.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_COPIES = 1000 };

static bool same_text(file_text a, file_text b)
{
    return a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static file_text format(const editor *self)
{
    file_text text = {0};
    text.bytes = snake_map_format(self->work.map, &text.size);
    return text;
}

static bool is_changed(const editor *self)
{
    if (self->work.done == self->work.saved)
        return false;
    const file_text text = format(self);
    const bool changed = !same_text(text, self->clean);
    free(text.bytes);
    return changed;
}

/* What is saved or tested must be a map that the game would open. */
static snake_map *reread(file_text text, problem *why)
{
    snake_error error = {.message = "out of memory"};
    snake_map *map = text.bytes ? snake_map_parse(text.bytes, text.size, &error) : NULL;
    if (!map)
        problem_set(why, NULL, "%s", error.message);
    return map;
}

static bool write_map(editor *self, app *ui, bool own_folder, problem *why)
{
    const file_text text = format(self);
    snake_map *check = reread(text, why);
    /* An unchanged map goes back as the very bytes that it came as. */
    const bool as_it_was = self->on_disk.bytes && same_text(text, self->clean);
    const bool ok = check && (own_folder ? file_store : file_replace)(
                                 self->path, file_view(as_it_was ? self->on_disk : text), why);
    snake_map_free(check);
    if (!ok) {
        free(text.bytes);
        return false;
    }
    free(self->clean.bytes);
    self->clean = text;
    if (!as_it_was) {
        free(self->on_disk.bytes);
        self->on_disk = format(self);
    }
    self->work.saved = self->work.done;
    draft_begin_step(&self->work);
    if (self->recovered)
        unlink(self->recovery);
    app_notify(ui, own_folder ? "Saved among your levels as %s" : "Saved %s", self->name);
    snprintf(ui->report.farewell, sizeof ui->report.farewell, "Saved %s", self->path);
    return true;
}

static bool save_as_level(editor *self, app *ui, const char *name, problem *why)
{
    char old_name[LEVEL_NAME_SIZE];
    memcpy(old_name, self->name, sizeof old_name);
    snake_text_copy(snake_text_trim(snake_text_of(name)), self->name, sizeof self->name);
    if (levels_new_path(self->path, self->name, why) && write_map(self, ui, true, why))
        return true;
    self->path[0] = '\0';
    memcpy(self->name, old_name, sizeof old_name);
    return false;
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    return save_as_level((editor *)asker, ui, fields[0].value, why);
}

static bool save_copy_of_builtin(editor *self, app *ui, problem *why)
{
    char name[LEVEL_NAME_SIZE + 16];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "my-%s", self->name);
    for (int n = 2; n < MOST_COPIES && !levels_new_path(path, name, why); n++)
        snprintf(name, sizeof name, "my-%s-%d", self->name, n);
    return save_as_level(self, ui, name, why);
}

static bool changed_on_disk(const editor *self)
{
    file_text now;
    problem ignored;
    const bool changed = file_read(self->path, SNAKE_MAX_MAP_BYTES, &now, &ignored) &&
                         now.size > 0 && !same_text(now, self->on_disk);
    free(now.bytes);
    return changed;
}

static void answer_overwrite(screen *asker, app *ui, int32_t code)
{
    problem why;
    if (code == 'y' && !write_map((editor *)asker, ui, false, &why))
        dialog_tell(ui, &why);
}

void editor_save(editor *self, app *ui)
{
    static const answer overwrites[] = {{'n', "Leave that file alone"}, {'y', "Overwrite it"}};
    problem why;
    if (!self->name[0])
        form_open(ui, &(form){.title = "Save as",
                              .fields = {{"Name", ""}},
                              .count = 1,
                              .accept = accept_name});
    else if (self->path[0] && changed_on_disk(self))
        dialog_open(ui, "Save", "Something else has changed the file since it was opened.",
                    overwrites, COUNT(overwrites), answer_overwrite);
    else if (!(self->path[0] ? write_map(self, ui, false, &why)
                             : save_copy_of_builtin(self, ui, &why)))
        dialog_tell(ui, &why);
}

static void answer_leave(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    if (code == 'y')
        editor_save(self, ui);
    if (code == 'c' || ui->screens.top != asker) /* saving has a question, or has failed */
        return;
    self->leaving = true;
    if (self->recovered)
        unlink(self->recovery);
    app_pop(ui);
}

void editor_leave(editor *self, app *ui)
{
    static const answer ways[] = {{'y', "Save them"}, {'n', "Discard them"}, {'c', "Keep editing"}};
    if (is_changed(self))
        dialog_open(ui, "Leave", "There are unsaved changes.", ways, COUNT(ways), answer_leave);
    else
        app_pop(ui);
}

void editor_test(editor *self, app *ui)
{
    problem why;
    const file_text text = format(self);
    level trial = {.title = "Test", .map = reread(text, &why)};
    free(text.bytes);
    if (!trial.map || !play_open_level(ui, &trial, RUN_TRIAL, &why))
        dialog_tell(ui, &why);
    level_close(&trial);
}

static void close_editor(screen *base, app *ui)
{
    editor *self = (editor *)base;
    if (!self->leaving && is_changed(self)) {
        const file_text text = format(self);
        problem why;
        if (text.bytes ? file_store(self->recovery, file_view(text), &why) : PROBLEM_MEMORY(&why))
            snprintf(ui->report.farewell, sizeof ui->report.farewell,
                     "Unsaved changes are kept in %s", self->recovery);
        else
            problem_set(&ui->report.trouble, NULL, "unsaved changes are lost: %s", why.text);
        free(text.bytes);
    }
    draft_free(&self->work);
    free(self->on_disk.bytes);
    free(self->clean.bytes);
}

static void answer_recover(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    level copy;
    problem why;
    if (code == 'n') {
        unlink(self->recovery);
    } else if (level_open(&copy, self->recovery, LEVELS_ANYWHERE, &why)) {
        self->recovered = draft_replace(&self->work, copy.map);
        editor_move_to(self, self->x, self->y);
    } else {
        dialog_tell(ui, &why);
    }
}

/* Named for the level, and told from others of that name by a hash of where it is. */
static void name_recovery(editor *self)
{
    char place[2 * PATH_SIZE] = "";
    problem ignored;
    if (self->path[0] && self->path[0] != '/' && getcwd(place, PATH_SIZE))
        text_append(place, sizeof place, "/");
    text_append(place, sizeof place, "%s", self->path);
    uint32_t hash = 0;
    for (const char *c = place; *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    if (!xdg_path(self->recovery, &ignored, XDG_STATE, "recovered/%.100s-%08" PRIx32 ".txt",
                  self->name[0] ? self->name : "new", hash))
        snprintf(self->recovery, sizeof self->recovery, "./snake-recovered-%08" PRIx32 ".txt",
                 hash);
}

/* A walled board of the usual size, to be saved as `path` if that is not NULL. */
static bool open_blank(level *opened, const char *path, problem *why)
{
    enum { WIDTH = 32, HEIGHT = 22 };
    *opened = (level){0};
    if (path && !file_check_writable(path, why))
        return false;
    draft blank = {.map = snake_map_new(WIDTH, HEIGHT)};
    if (blank.map &&
        draft_paint(&blank, (shape){SHAPE_BOX, 0, WIDTH * HEIGHT - 1, 0}, SNAKE_MARK_WALL)) {
        opened->map = blank.map;
        blank.map = NULL;
    }
    draft_free(&blank);
    if (path) {
        snprintf(opened->path, sizeof opened->path, "%s", path);
        snprintf(opened->name, sizeof opened->name, "%s", file_name_of(path));
    }
    return opened->map || PROBLEM_MEMORY(why);
}

static bool open_source(level *opened, file_text *on_disk, const char *name, level_scope scope,
                        problem *why)
{
    if (!name)
        return open_blank(opened, NULL, why);
    if (level_open(opened, name, scope, why))
        return !opened->path[0] || file_read(opened->path, SNAKE_MAX_MAP_BYTES, on_disk, why);
    /* A file that `touch` has made is as new as one that is not there. */
    const bool missing = errno == ENOENT;
    file_text file = {0};
    problem ignored;
    const bool empty =
        !missing && file_read(name, SNAKE_MAX_MAP_BYTES, &file, &ignored) && file.size == 0;
    free(file.bytes);
    return scope == LEVELS_ANYWHERE && (missing || empty) && open_blank(opened, name, why);
}

bool editor_open(app *ui, const char *name, level_scope scope, problem *why)
{
    static const screen_type type = {
        .old_draw = editor_draw, .press = editor_press, .close = close_editor};
    static const answer recoveries[] = {{'y', "Restore them"}, {'n', "Discard them"}};
    level opened;
    file_text on_disk = {0};
    const bool ok = open_source(&opened, &on_disk, name, scope, why);
    editor *self = ok ? app_push(ui, &type, sizeof *self) : NULL;
    if (!self) {
        level_close(&opened);
        free(on_disk.bytes);
        return ok;
    }
    self->base.mouse = MOUSE_DRAGS;
    self->work.map = opened.map;
    self->on_disk = on_disk;
    self->clean = format(self);
    self->figure.from = SNAKE_NO_CELL;
    memcpy(self->name, opened.name, sizeof self->name);
    memcpy(self->path, opened.path, sizeof self->path);
    editor_move_to(self, snake_map_width(opened.map) / 2, snake_map_height(opened.map) / 2);
    name_recovery(self);
    if (file_exists(self->recovery))
        dialog_open(ui, "Recovery", "The editor was cut off here with changes unsaved.", recoveries,
                    COUNT(recoveries), answer_recover);
    return true;
}
