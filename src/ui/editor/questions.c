#include "ui/editor/state.h"

#include "base/dates.h"
#include "base/printable.h"
#include "store/levels/pack_edit.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"

#include <stdio.h>
#include <string.h>

/* ---- The map's pack ---- */

static bool is_yet_to_be_saved(const draft_source *source)
{
    return !source->path[0] || draft_source_is_missing(source);
}

/* Whether the map is a level of a pack, or will be when it is saved as it is meant to be. */
static bool find_listing(const editor *self, pack_entry *entry)
{
    const draft_source *source = &self->work.source;
    if (pack_find_entry(source->path, entry))
        return true;
    return is_yet_to_be_saved(source) && (self->folder[0] || strchr(source->name, '/'));
}

static void set_par(const editor *self, app *ui)
{
    const draft_source *source = &self->work.source;
    pack_entry entry;
    problem why;
    if (!find_listing(self, &entry))
        app_notify(ui, "Saved %s, but only a level of a pack has a par", source->name);
    else if (pack_set_par(source->path, self->offered_par, &why))
        app_notify(ui, "The par of %s is %d", source->name, (int)self->offered_par);
    else
        app_notify(ui, "Par not saved: %s", why.text + why.cause);
}

/* ---- Saving ---- */

static void announce_saved(editor *self, app *ui, bool as_new_level)
{
    const draft_source *source = &self->work.source;
    if (as_new_level)
        app_notify(ui, "Saved among your levels as %s", source->name);
    else
        app_notify(ui, "Saved %s", source->name);
    snprintf(ui->report.farewell, sizeof ui->report.farewell, "Saved %s", source->path);
    if (self->once_saved == THEN_SET_PAR)
        set_par(self, ui);
    self->is_done = self->once_saved == THEN_LEAVE;
}

/* An answer comes after the editor is back on top, so it has to close the editor itself. */
static void close_if_done(editor *self, app *ui)
{
    if (ui->screens.top && self->is_done)
        app_pop(ui);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    editor *self = (editor *)asker;
    char name[FORM_VALUE_SIZE];
    snake_text_copy(snake_text_trim(snake_text_of(fields[0].value)), name, sizeof name);
    const bool is_path = self->may_name_files && draft_source_is_file_name(name);
    const bool saved =
        document_save(&self->work, is_path ? SAVE_AS_FILE : SAVE_AS_LEVEL, name, why);
    if (saved)
        announce_saved(self, ui, !is_path);
    return saved;
}

void questions_save_as(editor *self, app *ui)
{
    problem why;
    snake_map *playable = document_playable_map(&self->work, &why);
    if (!playable) { /* better said now than after a name has been typed */
        dialog_tell(ui, &why);
        return;
    }
    snake_map_free(playable);
    form blank = {.title = "Save as",
                  .note = "A name like cave, or mypack/cave to put it in a pack",
                  .fields = {{.label = "Name"}},
                  .count = 1,
                  .accept = accept_name};
    if (self->may_name_files)
        blank.note = "A level like cave or mypack/cave, or a file like cave.txt or ~/cave";
    if (self->work.source.name[0])
        draft_source_suggest_name(&self->work.source, blank.fields[0].value);
    else
        snake_text_copy(snake_text_of(self->folder), blank.fields[0].value, FORM_VALUE_SIZE);
    form_open(ui, &blank);
}

static void answer_not_saved(screen *asker, app *ui, int32_t code)
{
    if (code == 'a')
        questions_save_as((editor *)asker, ui);
}

static void save_in_place(editor *self, app *ui)
{
    static const answer ways[] = {{'a', "Save as..."}, {'c', "Keep editing"}};
    problem why;
    char text[2 * LINE_SIZE] = "";
    pack_entry entry;
    const bool outdates_par = document_is_changed(&self->work) && find_listing(self, &entry) &&
                              entry.par > 0 && self->once_saved != THEN_SET_PAR;
    if (document_save(&self->work, SAVE_IN_PLACE, NULL, &why)) {
        announce_saved(self, ui, false);
        if (outdates_par)
            app_notify(ui, "Saved. Its par of %d may no longer fit: clear it in a test",
                       (int)entry.par);
        return;
    }
    if (why.code == PROBLEM_INVALID) { /* the map is at fault, and another name would not help */
        dialog_tell(ui, &why);
        return;
    }
    if (why.code == PROBLEM_DENIED)
        text_append(text, sizeof text, "This map is read-only. You can save a copy.");
    else
        text_append(text, sizeof text, "%s: %s", file_name_of(self->work.source.path),
                    why.text + why.cause);
    dialog_open(ui, "Not saved", text, ways, COUNT(ways), answer_not_saved);
}

static void answer_overwrite(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    if (code == 'y')
        save_in_place(self, ui);
    else if (code == 'a')
        questions_save_as(self, ui);
    close_if_done(self, ui);
}

static void save_copy(editor *self, app *ui)
{
    char name[LEVEL_NAME_SIZE];
    problem why;
    draft_source_suggest_name(&self->work.source, name);
    if (document_save(&self->work, SAVE_AS_LEVEL, name, &why))
        announce_saved(self, ui, true);
    else
        dialog_tell(ui, &why);
}

void questions_save(editor *self, app *ui)
{
    static const answer ways[] = {
        {'n', "Leave it alone"}, {'y', "Overwrite it"}, {'a', "Save as..."}};
    const draft_source *source = &self->work.source;
    if (draft_source_is_builtin(source))
        save_copy(self, ui);
    else if (!source->path[0])
        questions_save_as(self, ui);
    else if (draft_source_has_changed(source))
        dialog_open(ui, "Save", "Something else has changed the file meanwhile.", ways, COUNT(ways),
                    answer_overwrite);
    else
        save_in_place(self, ui);
}

/* ---- Leaving ---- */

static void answer_leave(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    problem why;
    if (code == 'y') {
        self->once_saved = THEN_LEAVE;
        questions_save(self, ui);
    } else if (code == 'n') {
        self->is_done = document_discard_draft(&self->work, &why);
        if (!self->is_done)
            dialog_tell(ui, &why);
    } else if (code == 'l') {
        self->is_done = document_keep_now(&self->work);
        if (!self->is_done)
            dialog_tell(ui, &self->work.failure);
    }
    close_if_done(self, ui);
}

void questions_leave(editor *self, app *ui)
{
    static const answer ways[] = {
        {'y', "Save them"}, {'n', "Discard them"}, {'l', "Keep for later"}, {'c', "Keep editing"}};
    if (document_is_changed(&self->work)) {
        dialog_open(ui, "Leave", "There are unsaved changes.", ways, COUNT(ways), answer_leave);
        return;
    }
    problem ignored; /* any draft is the same as the saved map */
    document_discard_draft(&self->work, &ignored);
    self->is_done = true;
}

/* ---- Testing, and the par ---- */

void questions_test(editor *self, app *ui)
{
    problem why;
    pack_entry entry;
    snake_map *map = document_playable_map(&self->work, &why);
    bool opened = false;
    if (map && find_listing(self, &entry)) {
        const campaign_level in_pack = campaign_trial_level(map, entry);
        opened = play_open_trial(ui, map, &in_pack, &self->cleared_in, &why);
    } else if (map) {
        opened = play_open_trial(ui, map, NULL, NULL, &why);
    }
    if (!opened)
        dialog_tell(ui, &why);
    snake_map_free(map);
}

/* A par holds only for the map that it was played on, so that must be the one in the file. */
static bool must_save_first(const editor *self)
{
    const draft_source *source = &self->work.source;
    return document_is_changed(&self->work) || is_yet_to_be_saved(source) ||
           draft_source_has_changed(source);
}

static void answer_par(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    if (code != 'y')
        return;
    self->once_saved = THEN_SET_PAR;
    if (must_save_first(self))
        questions_save(self, ui);
    else
        set_par(self, ui);
}

void questions_offer_par(editor *self, app *ui)
{
    /* Enter has only just ended the test, so one more must change nothing. */
    static const answer ways[] = {{'n', "Not now"}, {'y', "Make it the par"}};
    static const answer ways_if_unsaved[] = {{'n', "Not now"}, {'y', "Save, and make it the par"}};
    const int32_t moves = (int32_t)self->cleared_in;
    char text[2 * LINE_SIZE] = "";
    pack_entry entry;
    find_listing(self, &entry);
    self->cleared_in = 0;
    self->offered_par = moves;
    text_append(text, sizeof text,
                "You cleared it in %d move%s. As the par, that gives three stars for up to %d "
                "moves, and two for up to %d.",
                (int)moves, plural(moves), (int)progress_moves_for(3, moves),
                (int)progress_moves_for(2, moves));
    if (entry.par > 0)
        text_append(text, sizeof text, " So far the par is %d.", (int)entry.par);
    dialog_open(ui, "Par", text, must_save_first(self) ? ways_if_unsaved : ways, COUNT(ways),
                answer_par);
}

/* ---- Drafts ---- */

static void restore(editor *self, app *ui, const draft *kept)
{
    problem why;
    if (!document_restore(&self->work, kept, &why)) {
        dialog_tell(ui, &why);
        return;
    }
    self->found.is_of_another_map = true;
    tools_fit_map(self);
}

static void answer_draft(screen *asker, app *ui, int32_t code)
{
    editor *self = (editor *)asker;
    const draft *kept = &self->offers.drafts[self->offered];
    problem why;
    if (code == 'y') {
        restore(self, ui, kept);
    } else if (code == 'n' && !drafts_discard(kept, &why)) {
        dialog_tell(ui, &why);
    } else {
        self->offered++;
        questions_offer_draft(self, ui);
    }
}

void questions_offer_draft(editor *self, app *ui)
{
    static const answer ways[] = {
        {'y', "Restore them"}, {'n', "Discard them"}, {'l', "Keep for later"}};
    if (self->offered == self->offers.count)
        return;
    const draft *kept = &self->offers.drafts[self->offered];
    const uint64_t file_hash = self->work.source.file_hash;
    char date[DATE_SIZE];
    char text[LINE_SIZE] = "";
    date_name_moment(date, kept->kept_at);
    text_append(text, sizeof text, "This map has unsaved changes from %.16s", date);
    if (self->offers.count > 1)
        text_append(text, sizeof text, " (draft %d of %d)", (int)self->offered + 1,
                    (int)self->offers.count);
    text_append(text, sizeof text, ".");
    if (file_hash != DRAFT_NO_FILE && file_hash != kept->source.file_hash)
        text_append(text, sizeof text, " The file has changed since.");
    dialog_open(ui, "Recovery", text, ways, COUNT(ways), answer_draft);
}
