/* The editor's screen, and the two things that it does by itself when the user pauses: it surveys a
 * large map, and it keeps the draft. */
#include "ui/editor/editor.h"

#include "ui/editor/commands.h"
#include "ui/editor/editor_draw.h"
#include "ui/editor/questions.h"

#include <stdio.h>

/* A map of up to so many cells is surveyed after every key. */
enum { QUICK_SURVEY_CELLS = 128 * 128 };
#define SURVEY_AFTER (200 * MILLISECOND)
/* The draft is kept after a pause, and while the user goes on without one, now and then. */
#define KEEP_AFTER (500 * MILLISECOND)
#define KEEP_AT_LATEST (3 * SECOND)

static bool findings_lag(const editor *self)
{
    return self->found.is_of_another_map || self->found.revision != self->work.edits.revision;
}

static void survey(editor *self)
{
    findings *found = &self->found;
    const snake_map *map = editor_map(self);
    snake_survey_free(found->survey);
    found->survey = snake_survey_new(map, SNAKE_MAX_PLAYERS);
    portals_find(&found->portals, map);
    found->width = snake_map_width(map);
    found->height = snake_map_height(map);
    found->revision = self->work.edits.revision;
    found->is_of_another_map = false;
}

static void lay_out(screen *base, const app *ui)
{
    editor *self = (editor *)base;
    const int32_t width = snake_map_width(editor_map(self));
    const int32_t height = snake_map_height(editor_map(self));
    const bool can_wait = width * height > QUICK_SURVEY_CELLS && !self->found.is_of_another_map &&
                          width == self->found.width && height == self->found.height;
    if (findings_lag(self) && !can_wait)
        survey(self);
    editor_lay_out(self, &ui->display);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const editor *self = (const editor *)base;
    hint hints[MOST_HINTS];
    const int32_t hint_count = ui->screens.top == base ? commands_hints(self, hints) : 0;
    editor_draw(self, out, hints, hint_count);
}

/* Sets the times of what is left to do, counting from now. */
static void schedule(editor *self, nanos now)
{
    const document *work = &self->work;
    if (work->kept_revision == work->edits.revision)
        self->unkept_since = NEVER;
    else if (self->unkept_since == NEVER)
        self->unkept_since = now;

    self->keep_due = NEVER;
    if (work->draft.pending > 0) /* to see how the write went */
        self->keep_due = now + KEEP_AFTER;
    if (self->unkept_since != NEVER)
        self->keep_due = min_of(now + KEEP_AFTER, self->unkept_since + KEEP_AT_LATEST);
    self->survey_due = findings_lag(self) ? now + SURVEY_AFTER : NEVER;
    self->base.due = min_of(self->keep_due, self->survey_due);
}

static void keep_when_free(editor *self, app *ui)
{
    keeper *draft_keeper = &self->work.draft;
    const bool was_writing = draft_keeper->pending > 0;
    keeper_collect(draft_keeper);
    if (was_writing && draft_keeper->has_failed)
        app_notify(ui, "No draft can be kept, so save often: %s",
                   draft_keeper->failure.text + draft_keeper->failure.cause);
    if (draft_keeper->pending > 0)
        self->unkept_since = NEVER; /* a slow disk gets no second write until it is done */
    else if (self->unkept_since != NEVER)
        document_keep(&self->work);
}

static void tick(screen *base, app *ui)
{
    editor *self = (editor *)base;
    if (ui->clock.now >= self->survey_due) {
        if (findings_lag(self))
            survey(self);
        self->survey_due = NEVER;
    }
    if (ui->clock.now >= self->keep_due) {
        keep_when_free(self, ui);
        schedule(self, ui->clock.now);
    }
    base->due = min_of(self->keep_due, self->survey_due);
}

static void come_back(screen *base, app *ui)
{
    editor *self = (editor *)base;
    if (self->is_done)
        app_pop(ui);
    else
        schedule(self, ui->clock.now);
}

static void press(screen *base, app *ui, key pressed)
{
    editor *self = (editor *)base;
    self->leaves_once_saved = false;
    commands_press(self, ui, pressed);
    if (ui->screens.top == base)
        come_back(base, ui);
    else if (ui->screens.top)
        document_keep(&self->work); /* there are no ticks while another screen is on top */
}

static void interrupt(screen *base, app *ui)
{
    editor *self = (editor *)base;
    document_keep(&self->work);
    schedule(self, ui->clock.now);
}

static void close_editor(screen *base, app *ui)
{
    editor *self = (editor *)base;
    const keeper *draft_keeper = &self->work.draft;
    keeper_finish(&self->work.draft);
    document_keep(&self->work);
    keeper_finish(&self->work.draft);
    if (draft_keeper->has_failed)
        problem_set(&ui->report.trouble, NULL, "unsaved changes are lost: %s",
                    draft_keeper->failure.text);
    else if (draft_keeper->claim.taken)
        snprintf(ui->report.farewell, sizeof ui->report.farewell, "Unsaved changes are kept in %s",
                 draft_keeper->claim.path);
    document_close(&self->work);
    draft_list_free(&self->offers);
    snake_survey_free(self->found.survey);
}

/* Takes over `work`. NULL if memory has run out, and the program is ending. */
static editor *push_editor(app *ui, document *work)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .interrupt = interrupt,
                                     .uncover = come_back,
                                     .close = close_editor};
    editor *self = app_push(ui, &type, sizeof *self);
    if (!self) {
        document_close(work);
        return NULL;
    }
    self->base.mouse = MOUSE_DRAGS;
    self->work = *work;
    self->work.draft.id = app_moment(ui).random;
    self->found.is_of_another_map = true;
    self->unkept_since = NEVER;
    const snake_map *map = editor_map(self);
    self->tools.cursor = (point){snake_map_width(map) / 2, snake_map_height(map) / 2};
    return self;
}

bool editor_open(app *ui, const char *name, level_scope scope, problem *why)
{
    document work;
    if (!document_open(&work, name, scope, why))
        return false;
    editor *self = push_editor(ui, &work);
    if (!self || !name) /* the drafts of new maps are in the picker */
        return true;
    self->may_name_files = scope == LEVELS_ANYWHERE;
    problem trouble;
    if (!drafts_list(&self->offers, &self->work.source, &trouble))
        app_notify(ui, "Drafts cannot be read: %s", trouble.text + trouble.cause);
    questions_offer_draft(self, ui);
    return true;
}

bool editor_open_draft(app *ui, const draft *kept, problem *why)
{
    document work;
    if (!document_open_draft(&work, kept, why))
        return false;
    editor *self = push_editor(ui, &work);
    if (self)
        self->may_name_files = kept->source.path[0] != '\0';
    return true;
}
