/* Three lists, each of which opens the next: the modes, the tables of one mode, and the entries of
 * one table. The first two have what was played last at the top. */
#include "ui/menu/menu.h"

#include "base/fields.h"
#include "store/scores/replays.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/picker.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MODES = 16 };

typedef enum { LIST_MODES, LIST_TABLES, LIST_ENTRIES, LIST_COUNT } score_list;

/* The tables of one mode, as a range of the overview's. */
typedef struct {
    const score_table *tables;
    int32_t count;
} mode_group;

typedef struct {
    picker view;
    scores all;
    score_overview overview; /* sorted by group */
    mode_group groups[MOST_MODES];
    int32_t group_count;
    score_list shown;
    int32_t opened[LIST_COUNT]; /* the row of each list that has led to the next */
} scores_screen;

static const mode_group *opened_group(const scores_screen *self)
{
    return &self->groups[self->opened[LIST_MODES]];
}

static const score_table *opened_table(const scores_screen *self)
{
    return &opened_group(self)->tables[self->opened[LIST_TABLES]];
}

/* A mode's row stands for its latest entry, and a table's for its best. */
static const score *entry_at(const scores_screen *self, int32_t row)
{
    if (self->shown == LIST_MODES)
        return self->groups[row].tables[0].newest;
    if (self->shown == LIST_TABLES)
        return &self->all.entries[opened_group(self)->tables[row].first];
    return &self->all.entries[opened_table(self)->first + row];
}

static const score *selected_entry(const scores_screen *self)
{
    return entry_at(self, self->view.cursor.selected);
}

/* ---- Drawing ---- */

static void name_result(const score *entry, list_row *row, int32_t column)
{
    if (score_is_by_moves(entry))
        list_set(row, column, "%d moves", (int)entry->moves);
    else
        list_set(row, column, "%" PRId64, entry->points);
}

static void describe_mode(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const scores_screen *self = (const scores_screen *)view;
    const score *latest = entry_at(self, index);
    (void)ui;
    list_set(row, 0, "%.*s", SPREAD(score_mode(latest)));
    list_set(row, 1, "%d", (int)self->groups[index].count);
    name_result(latest, row, 2);
    list_set(row, 3, "%.*s", SPREAD(score_day(latest)));
}

static void describe_table(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const score *best = entry_at((const scores_screen *)view, index);
    char rules[LINE_SIZE];
    (void)ui;
    score_describe_table(best, rules, sizeof rules);
    const char *after_mode = strchr(rules, ' ');
    list_set(row, 0, "%.*s", SPREAD(best->level));
    list_set(row, 1, "%s", after_mode ? after_mode + 1 : "");
    name_result(best, row, 2);
    list_set(row, 3, "%.*s", SPREAD(best->player));
}

static void describe_entry(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const scores_screen *self = (const scores_screen *)view;
    const score *entry = entry_at(self, index);
    const int32_t rank = score_rank(entry_at(self, 0), index);
    (void)ui;
    list_set(row, 0, "%d", (int)rank);
    list_set(row, 1, "%.*s", SPREAD(entry->player));
    name_result(entry, row, 2);
    list_set(row, 3, "%.*s", SPREAD(score_day(entry)));
    if (entry == self->overview.tables[0].newest)
        list_set(row, 4, "new");
    if (rank == 1)
        row->part = ROLE_PRIZE;
}

static const picker_style listings[LIST_COUNT] = {
    [LIST_MODES] = {{{.heading = "Mode"},
                     {"Tables", .width = 6, .needs = 28, .to_right = true, .part = ROLE_FAINT},
                     {"Latest", .width = 9, .to_right = true, .part = ROLE_PRIZE},
                     {"Played", .width = 10, .needs = 41, .part = ROLE_FAINT}},
                    .describe = describe_mode,
                    .least_width = 45,
                    .most_width = 48},
    [LIST_TABLES] = {{{.heading = "Level"},
                      {"Rules", .needs = 36, .part = ROLE_FAINT},
                      {"Best", .width = 9, .to_right = true, .part = ROLE_PRIZE},
                      {"By", .width = 10, .needs = 54}},
                     .describe = describe_table,
                     .least_width = 45,
                     .most_width = 78},
    [LIST_ENTRIES] = {{{"", .width = 2, .to_right = true, .part = ROLE_FAINT},
                       {.heading = "Player"},
                       {"Result", .width = 9, .to_right = true, .part = ROLE_KEY},
                       {"Date", .width = 10, .needs = 52, .part = ROLE_FAINT},
                       {" ", .width = 3, .needs = 30, .part = ROLE_PRIZE}},
                      .describe = describe_entry,
                      .least_width = 45,
                      .most_width = 58},
};

static void draw(const screen *base, const app *ui, display *out)
{
    const scores_screen *self = (const scores_screen *)base;
    const score *entry = selected_entry(self);
    const bool is_table = self->shown == LIST_ENTRIES;
    char rules[LINE_SIZE];
    score_describe_table(entry, rules, sizeof rules);
    bar line = {.right = is_table ? rules : NULL};
    if (is_table)
        bar_add(&line, "%.*s", SPREAD(entry->level));
    else if (self->shown == LIST_TABLES)
        bar_add(&line, "Scores: %.*s", SPREAD(score_mode(entry)));
    else
        bar_add(&line, "Scores");
    const hint hints[] = {
        {K_ENTER, is_table ? "replay" : "open", NULL},
        {is_table && ui->user.may.name_files ? 'v' : 0, "save replay", NULL},
        {K_ESCAPE, "back", NULL},
        {is_table && opened_group(self)->count > 1 ? K_RIGHT : 0, "next table", NULL},
    };
    picker_draw(&self->view, ui, out, &line, hints, COUNT(hints));
}

/* The preview shows how the selected game ended. */
static void tick(screen *base, app *ui)
{
    scores_screen *self = (scores_screen *)base;
    const score *entry = selected_entry(self);
    preview *shown = &self->view.shown;
    problem why;
    snake_game *end = NULL;
    snake_replay *replay = replays_load_entry(entry, &end, &why);
    (void)ui;
    if (!replay && why.code == PROBLEM_MISSING)
        problem_set(&why, NULL, "This score has no replay");
    preview_replay(shown, replay, end, &why);
    snprintf(shown->title, LINE_SIZE, "%.*s on %.*s", SPREAD(entry->player), SPREAD(entry->level));
    if (self->shown != LIST_ENTRIES)
        score_describe_table(entry, shown->facts, LINE_SIZE);
    else if (score_is_by_moves(entry))
        snprintf(shown->facts, LINE_SIZE, "Score %" PRId64 ", on %.16s", entry->points,
                 entry->date.at);
    else
        snprintf(shown->facts, LINE_SIZE, "Length %d, on %.16s", (int)entry->length,
                 entry->date.at);
    base->due = NEVER;
}

/* ---- Replays ---- */

/* NULL, once the player has been told why. */
static snake_replay *load_replay(const scores_screen *self, app *ui)
{
    problem why;
    snake_replay *replay = replays_load_entry(selected_entry(self), NULL, &why);
    if (!replay && why.code == PROBLEM_MISSING)
        app_notify(ui, "This score has no replay");
    else if (!replay)
        dialog_tell(ui, &why);
    return replay;
}

static void watch_replay(const scores_screen *self, app *ui)
{
    snake_replay *replay = load_replay(self, ui);
    problem why;
    if (replay && !play_open_replay(ui, replay, "Replay", &why))
        dialog_tell(ui, &why);
}

static bool accept_file_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    char saved[PATH_SIZE];
    if (!replays_export(selected_entry((const scores_screen *)asker), fields[0].value, saved, why))
        return false;
    app_notify(ui, "Saved %.200s", file_name_of(saved));
    return true;
}

static void ask_for_file_name(const scores_screen *self, app *ui)
{
    form blank = {.title = "Save replay",
                  .note = "In the current folder, unless you name another",
                  .fields = {{.label = "File"}},
                  .count = 1,
                  .accept = accept_file_name};
    snake_replay *replay = load_replay(self, ui);
    if (!replay)
        return;
    snake_replay_free(replay);
    replays_suggest_name(selected_entry(self), blank.fields[0].value, FORM_VALUE_SIZE);
    form_open(ui, &blank);
}

/* ---- The screen ---- */

static void show_list(scores_screen *self, const app *ui, score_list which)
{
    picker *view = &self->view;
    self->shown = which;
    view->listing = &listings[which];
    view->count = which == LIST_MODES ? self->group_count : opened_group(self)->count;
    view->cursor = (list){.selected = self->opened[which]};
    if (which == LIST_ENTRIES) {
        view->count = opened_table(self)->count;
        view->cursor.selected =
            (int32_t)(opened_table(self)->newest - self->all.entries) - opened_table(self)->first;
    }
    view->base.due = ui->clock.now;
}

static void open_row(scores_screen *self, app *ui)
{
    if (self->shown == LIST_ENTRIES) {
        watch_replay(self, ui);
        return;
    }
    self->opened[self->shown] = self->view.cursor.selected;
    self->opened[self->shown + 1] = 0;
    show_list(self, ui, self->shown + 1);
}

static void press(screen *base, app *ui, key pressed)
{
    scores_screen *self = (scores_screen *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    const bool is_table = self->shown == LIST_ENTRIES;
    if (is_table && (dir == SNAKE_LEFT || dir == SNAKE_RIGHT)) {
        const int32_t count = opened_group(self)->count;
        int32_t *table = &self->opened[LIST_TABLES];
        *table = (*table + (dir == SNAKE_LEFT ? count - 1 : 1)) % count;
        show_list(self, ui, LIST_ENTRIES);
    } else if (is_table && key_fold(pressed.code) == 'v' && ui->user.may.name_files) {
        ask_for_file_name(self, ui);
    } else if (pressed.code == K_ESCAPE && self->shown != LIST_MODES) {
        show_list(self, ui, self->shown - 1);
    } else if (dir == SNAKE_RIGHT || picker_press(&self->view, ui, pressed)) {
        open_row(self, ui);
    }
}

static void close_screen(screen *base, app *ui)
{
    scores_screen *self = (scores_screen *)base;
    free(self->overview.tables);
    scores_free(&self->all);
    picker_close(base, ui);
}

/* Brings the tables of each mode together, and keeps their order. A damaged file can name any
 * number of modes, so the last group takes all that are left. */
static bool group_by_mode(scores_screen *self, problem *why)
{
    score_table *tables = self->overview.tables;
    score_table *others = calloc((size_t)self->overview.count + 1, sizeof *others);
    if (!others)
        return PROBLEM_MEMORY(why);
    for (int32_t left = self->overview.count; left > 0;) {
        const snake_text mode = score_mode(&self->all.entries[tables[0].first]);
        const bool is_last = self->group_count == MOST_MODES - 1;
        int32_t taken = 0;
        for (int32_t i = 0; i < left; i++) {
            if (is_last || fields_equal(score_mode(&self->all.entries[tables[i].first]), mode))
                tables[taken++] = tables[i];
            else
                others[i - taken] = tables[i];
        }
        self->groups[self->group_count++] = (mode_group){tables, taken};
        tables += taken;
        left -= taken;
        memcpy(tables, others, (size_t)left * sizeof *others);
    }
    free(others);
    return true;
}

void scores_screen_open(app *ui)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .close = close_screen};
    scores_screen *self = picker_push(ui, &type, sizeof *self, &listings[LIST_MODES]);
    problem why;
    if (!self)
        return;
    if (!scores_load(&self->all, NULL, &why) ||
        !scores_overview(&self->all, &self->overview, &why) || !group_by_mode(self, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
    } else if (self->group_count == 0) {
        app_pop(ui);
        app_notify(ui, "No scores yet. Eat something!");
    } else {
        show_list(self, ui, LIST_MODES);
    }
}
