/* The editor's screen, and the two things that it does by itself when the user pauses: it surveys a
 * large map, and it keeps the draft. */
#include "ui/editor/state.h"

#include <stdio.h>

/* A map of up to so many cells is surveyed after every key. */
enum { QUICK_SURVEY_CELLS = 128 * 128 };
#define PAUSE (200 * MILLISECOND)
/* While the user goes on without a pause, the draft is kept this often. */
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

/* Makes a tick due if there is something left to do. */
static void schedule(editor *self, nanos now)
{
    if (self->work.kept_revision == self->work.edits.revision)
        self->unkept_since = NEVER;
    else if (self->unkept_since == NEVER)
        self->unkept_since = now;

    self->base.due = findings_lag(self) ? now + PAUSE : NEVER;
    if (self->unkept_since != NEVER)
        self->base.due = min_of(now + PAUSE, self->unkept_since + KEEP_AT_LATEST);
}

static void tick(screen *base, app *ui)
{
    editor *self = (editor *)base;
    if (findings_lag(self) && ui->clock.now >= ui->screens.last_key_at + PAUSE)
        survey(self);
    /* A slow disk gets no second write until it is done. */
    if (self->work.writes == 0 && self->unkept_since != NEVER)
        document_keep(&self->work);
    self->unkept_since = NEVER;
    schedule(self, ui->clock.now);
}

static void come_back(screen *base, app *ui)
{
    editor *self = (editor *)base;
    if (self->is_done) {
        app_pop(ui);
        return;
    }
    schedule(self, ui->clock.now);
    if (self->cleared_in > 0)
        questions_offer_par(self, ui);
}

static void press(screen *base, app *ui, key pressed)
{
    editor *self = (editor *)base;
    self->once_saved = THEN_GO_ON;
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
    const document *work = &self->work;
    if (!document_keep_now(&self->work))
        problem_set(&ui->report.trouble, NULL, "unsaved changes are lost: %s", work->failure.text);
    else if (work->claim.taken)
        snprintf(ui->report.farewell, sizeof ui->report.farewell, "Unsaved changes are kept in %s",
                 work->claim.path);
    document_close(&self->work);
    draft_list_free(&self->offers);
    snake_survey_free(self->found.survey);
}

/* Takes over `work`. NULL if memory has run out, and the program is ending. */
static editor *push_editor(app *ui, document *work)
{
    static const screen_type type = {.lay_out = lay_out,
                                     .draw = editor_draw,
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
    self->found.is_of_another_map = true;
    self->unkept_since = NEVER;
    const snake_map *map = editor_map(self);
    self->tools.cursor = (point){snake_map_width(map) / 2, snake_map_height(map) / 2};
    return self;
}

bool editor_open_map(app *ui, const char *name, level_scope scope, problem *why)
{
    document work;
    if (!document_open(&work, ui, name, scope, why))
        return false;
    editor *self = push_editor(ui, &work);
    if (!self)
        return true;
    self->may_name_files = scope == LEVELS_ANYWHERE;
    if (document_is_new(name)) { /* the drafts of new maps are in the picker */
        snprintf(self->folder, sizeof self->folder, "%s", name);
        return true;
    }
    problem trouble;
    if (!drafts_list(&self->offers, &self->work.source, &trouble))
        app_notify(ui, "Drafts cannot be read: %s", trouble.text + trouble.cause);
    questions_offer_draft(self, ui);
    return true;
}

bool editor_open_draft(app *ui, const draft *kept, problem *why)
{
    document work;
    if (!document_open_draft(&work, ui, kept, why))
        return false;
    editor *self = push_editor(ui, &work);
    if (self)
        self->may_name_files = kept->source.path[0] != '\0';
    return true;
}
