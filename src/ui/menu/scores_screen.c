/* Three lists, each of which opens the next: the modes, the tables of one mode, and the entries of
 * one table. The first two have what was played last at the top. */
#include "ui/menu/menu.h"

#include "base/fields.h"
#include "base/printable.h"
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
} mode_list;

typedef struct {
    picker view;
    const scores *all;
    mode_group group;
    const score *newest; /* of all */
} table_list;

/* The table is the one that is selected in the list below. */
typedef struct {
    picker view;
    table_list *tables;
    picker_style listing; /* its second heading depends on the table */
} entry_list;

static void name_result(const score *entry, list_row *row, int32_t column)
{
    if (score_is_by_moves(entry))
        list_set(row, column, "%d moves", (int)entry->moves);
    else
        list_set(row, column, "%" PRId64, entry->points);
}

/* Shows how a game ended. */
static void show_entry(picker *view, const score *entry)
{
    problem why;
    snake_game *end = NULL;
    snake_replay *replay = replays_load_entry(entry, &end, &why);
    if (!replay && why.code == PROBLEM_MISSING)
        problem_set(&why, NULL, "This score has no replay");
    preview_replay(&view->shown, replay, end, &why);
    snprintf(view->shown.title, LINE_SIZE, "%.*s on %.*s", SPREAD(entry->player),
             SPREAD(entry->level));
    score_describe_table(entry, view->shown.facts, LINE_SIZE);
    view->base.due = NEVER;
}

/* Right opens a row as Enter does, and Left goes back. */
static bool press_opens(picker *view, app *ui, key pressed)
{
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_RIGHT || dir == SNAKE_LEFT)
        pressed.code = dir == SNAKE_RIGHT ? K_ENTER : K_ESCAPE;
    return picker_press(view, ui, pressed);
}

/* ---- The entries of one table ---- */

static const score_table *table_of(const entry_list *self)
{
    return &self->tables->group.tables[self->tables->view.cursor.selected];
}

static const score *entry_at(const entry_list *self, int32_t index)
{
    return &self->tables->all->entries[table_of(self)->first + index];
}

static const score *selected_entry(const entry_list *self)
{
    return entry_at(self, self->view.cursor.selected);
}

static void describe_entry(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const entry_list *self = (const entry_list *)view;
    const score *entry = entry_at(self, index);
    const int32_t rank = score_rank(entry_at(self, 0), index);
    (void)ui;
    list_set(row, 0, "%d", (int)rank);
    list_set(row, 1, "%" PRId64, score_is_by_moves(entry) ? entry->moves : entry->points);
    list_set(row, 2, "%.*s", SPREAD(entry->player));
    list_set(row, 3, "%.*s", SPREAD(score_day(entry)));
    list_set(row, 4, "%s", entry == self->tables->newest ? "new" : "");
    if (rank == 1)
        row->part = ROLE_PRIZE;
}

static void select_latest_entry(entry_list *self, const app *ui)
{
    static const picker_style by_points = {
        .columns = {{"", .width = 2, .to_right = true, .part = ROLE_FAINT},
                    {"Score", .width = 6, .to_right = true, .part = ROLE_KEY},
                    {"Player"},
                    {"Date", .width = 10, .needs = 42, .part = ROLE_FAINT},
                    {" ", .width = 3, .needs = 26, .part = ROLE_PRIZE}},
        .describe = describe_entry,
        .least_width = 42,
        .most_width = 54};
    self->listing = by_points;
    if (score_is_by_moves(entry_at(self, 0)))
        self->listing.columns[1].heading = "Moves";
    self->view.count = table_of(self)->count;
    self->view.cursor = (list){.selected = table_of(self)->latest - table_of(self)->first};
    self->view.base.due = ui->clock.now;
}

static void draw_entries(const screen *base, const app *ui, display *out)
{
    const entry_list *self = (const entry_list *)base;
    char rules[LINE_SIZE];
    score_describe_table(entry_at(self, 0), rules, sizeof rules);
    bar line = {.right = rules};
    bar_add(&line, "%.*s", SPREAD(entry_at(self, 0)->level));
    const hint hints[] = {
        {K_ENTER, "replay", NULL},
        {ui->user.may.name_files ? 'v' : 0, "save replay", NULL},
        {K_ESCAPE, "back", NULL},
        {self->tables->view.count > 1 ? K_RIGHT : 0, "next table", NULL},
    };
    picker_draw(&self->view, ui, out, &line, hints, COUNT(hints));
}

static void tick_entries(screen *base, app *ui)
{
    entry_list *self = (entry_list *)base;
    const score *entry = selected_entry(self);
    char *facts = self->view.shown.facts;
    (void)ui;
    show_entry(&self->view, entry);
    if (score_is_by_moves(entry))
        snprintf(facts, LINE_SIZE, "Score %" PRId64, entry->points);
    else
        snprintf(facts, LINE_SIZE, "Length %d", (int)entry->length);
    text_append(facts, LINE_SIZE, ", on %.16s", entry->date.at);
}

/* NULL, once the player has been told why. */
static snake_replay *load_replay(const entry_list *self, app *ui)
{
    problem why;
    snake_replay *replay = replays_load_entry(selected_entry(self), NULL, &why);
    if (!replay && why.code == PROBLEM_MISSING)
        app_notify(ui, "This score has no replay");
    else if (!replay)
        dialog_tell(ui, &why);
    return replay;
}

static void watch_replay(const entry_list *self, app *ui)
{
    snake_replay *replay = load_replay(self, ui);
    problem why;
    if (replay && !play_open_replay(ui, replay, "Replay", &why))
        dialog_tell(ui, &why);
}

static bool accept_file_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    char saved[PATH_SIZE];
    if (!replays_export(selected_entry((const entry_list *)asker), fields[0].value, saved, why))
        return false;
    app_notify(ui, "Saved %.200s", file_name_of(saved));
    return true;
}

static void ask_for_file_name(const entry_list *self, app *ui)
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

static void press_entries(screen *base, app *ui, key pressed)
{
    entry_list *self = (entry_list *)base;
    picker *tables = &self->tables->view;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_LEFT || dir == SNAKE_RIGHT) {
        picker_press(tables, ui, (key){.code = dir == SNAKE_LEFT ? K_UP : K_DOWN});
        select_latest_entry(self, ui);
    } else if (key_fold(pressed.code) == 'v' && ui->user.may.name_files) {
        ask_for_file_name(self, ui);
    } else if (picker_press(&self->view, ui, pressed)) {
        watch_replay(self, ui);
    }
}

static void open_entries(app *ui, table_list *tables)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw_entries,
                                     .press = press_entries,
                                     .tick = tick_entries,
                                     .close = picker_close};
    entry_list *self = picker_push(ui, &type, sizeof *self, NULL);
    if (!self)
        return;
    self->view.listing = &self->listing;
    self->tables = tables;
    select_latest_entry(self, ui);
}

/* ---- The tables of one mode ---- */

static const score *best_of(const table_list *self, int32_t index)
{
    return &self->all->entries[self->group.tables[index].first];
}

static void describe_table(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const table_list *self = (const table_list *)view;
    const score *best = best_of(self, index);
    char rules[LINE_SIZE];
    (void)ui;
    score_describe_table(best, rules, sizeof rules);
    const char *after_mode = strchr(rules, ' ');
    list_set(row, 0, "%.*s", SPREAD(best->level));
    list_set(row, 1, "%s", after_mode ? after_mode + 1 : "");
    name_result(best, row, 2);
    list_set(row, 3, "%.*s", SPREAD(best->player));
}

static void draw_tables(const screen *base, const app *ui, display *out)
{
    const table_list *self = (const table_list *)base;
    const hint hints[] = {{K_ENTER, "open", NULL}, {K_ESCAPE, "back", NULL}};
    bar line = {0};
    bar_add(&line, "Scores: %.*s", SPREAD(score_mode(best_of(self, 0))));
    picker_draw(&self->view, ui, out, &line, hints, COUNT(hints));
}

static void tick_tables(screen *base, app *ui)
{
    table_list *self = (table_list *)base;
    (void)ui;
    show_entry(&self->view, best_of(self, self->view.cursor.selected));
}

static void press_tables(screen *base, app *ui, key pressed)
{
    if (press_opens((picker *)base, ui, pressed))
        open_entries(ui, (table_list *)base);
}

static void open_tables(app *ui, const mode_list *modes)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw_tables,
                                     .press = press_tables,
                                     .tick = tick_tables,
                                     .close = picker_close};
    static const picker_style listing = {
        .columns = {{"Level"},
                    {"Rules", .needs = 36, .part = ROLE_FAINT},
                    {"Best", .width = 9, .to_right = true, .part = ROLE_PRIZE},
                    {"By", .width = 10, .needs = 54}},
        .describe = describe_table,
        .least_width = 45,
        .most_width = 78};
    table_list *self = picker_push(ui, &type, sizeof *self, &listing);
    if (!self)
        return;
    self->all = &modes->all;
    self->group = modes->groups[modes->view.cursor.selected];
    self->newest = &modes->all.entries[modes->overview.tables[0].latest];
    self->view.count = self->group.count;
}

/* ---- The modes ---- */

static const score *latest_of(const mode_list *self, int32_t index)
{
    return &self->all.entries[self->groups[index].tables[0].latest];
}

static void describe_mode(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const mode_list *self = (const mode_list *)view;
    const score *latest = latest_of(self, index);
    (void)ui;
    list_set(row, 0, "%.*s", SPREAD(score_mode(latest)));
    list_set(row, 1, "%d", (int)self->groups[index].count);
    name_result(latest, row, 2);
    list_set(row, 3, "%.*s", SPREAD(score_day(latest)));
}

static void draw_modes(const screen *base, const app *ui, display *out)
{
    const picker *view = (const picker *)base;
    const hint hints[] = {{K_ENTER, "open", NULL}, {K_ESCAPE, "back", NULL}};
    bar line = {0};
    bar_add(&line, "Scores");
    picker_draw(view, ui, out, &line, hints, COUNT(hints));
}

static void tick_modes(screen *base, app *ui)
{
    mode_list *self = (mode_list *)base;
    (void)ui;
    show_entry(&self->view, latest_of(self, self->view.cursor.selected));
}

static void press_modes(screen *base, app *ui, key pressed)
{
    if (press_opens((picker *)base, ui, pressed))
        open_tables(ui, (const mode_list *)base);
}

static void close_modes(screen *base, app *ui)
{
    mode_list *self = (mode_list *)base;
    free(self->overview.tables);
    scores_free(&self->all);
    picker_close(base, ui);
}

/* Brings the tables of each mode together, and keeps their order. A damaged file can name any
 * number of modes, so the last group takes all that are left. */
static bool group_by_mode(mode_list *self, problem *why)
{
    score_table *tables = self->overview.tables;
    score_table *others = calloc((size_t)self->overview.count + 1, sizeof *others);
    if (!others)
        return PROBLEM_MEMORY(why);
    for (int32_t left = self->overview.count; left > 0;) {
        const snake_text mode = score_mode(&self->all.entries[tables[0].first]);
        const bool is_last = self->view.count == MOST_MODES - 1;
        int32_t taken = 0;
        for (int32_t i = 0; i < left; i++) {
            if (is_last || fields_equal(score_mode(&self->all.entries[tables[i].first]), mode))
                tables[taken++] = tables[i];
            else
                others[i - taken] = tables[i];
        }
        self->groups[self->view.count++] = (mode_group){tables, taken};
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
                                     .draw = draw_modes,
                                     .press = press_modes,
                                     .tick = tick_modes,
                                     .close = close_modes};
    static const picker_style listing = {
        .columns = {{"Mode"},
                    {"Tables", .width = 6, .needs = 28, .to_right = true, .part = ROLE_FAINT},
                    {"Latest", .width = 9, .to_right = true, .part = ROLE_PRIZE},
                    {"Played", .width = 10, .needs = 41, .part = ROLE_FAINT}},
        .describe = describe_mode,
        .least_width = 42,
        .most_width = 48};
    mode_list *self = picker_push(ui, &type, sizeof *self, &listing);
    problem why;
    if (!self)
        return;
    if (!scores_load(&self->all, NULL, &why) ||
        !scores_overview(&self->all, &self->overview, &why) || !group_by_mode(self, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
    } else if (self->view.count == 0) {
        app_pop(ui);
        app_notify(ui, "No scores yet. Eat something!");
    }
}
