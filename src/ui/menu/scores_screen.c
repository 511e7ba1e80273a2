/* One score table, and a list of all tables from which to choose another. That list has the
 * table with the newest entry at the top. */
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

typedef struct {
    picker view;
    scores all;
    score_overview overview;
    int32_t table;     /* the open one's index in the overview */
    bool lists_tables; /* and not the entries of the open one */
} scores_screen;

/* A table's row stands for its best entry. */
static const score *entry_at(const scores_screen *self, int32_t row)
{
    if (self->lists_tables)
        return &self->all.entries[self->overview.tables[row].first];
    return &self->all.entries[self->overview.tables[self->table].first + row];
}

static const score *selected_entry(const scores_screen *self)
{
    return entry_at(self, self->view.cursor.selected);
}

/* ---- Drawing ---- */

static void name_result(const score *entry, list_row *row, int32_t column)
{
    if (entry->by_moves)
        list_set(row, column, "%d move%s", (int)entry->moves, plural(entry->moves));
    else
        list_set(row, column, "%" PRId64, entry->points);
}

static void describe_table(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const score *best = entry_at((const scores_screen *)view, index);
    char rules[LINE_SIZE];
    (void)ui;
    score_describe_table(best, rules, sizeof rules);
    list_set(row, 0, "%.*s", SPREAD(best->level));
    list_set(row, 1, "%s", rules);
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

static const picker_style tables_style = {
    .columns = {{"Level", .width = 16},
                {"Rules", .needs = 28, .part = ROLE_FAINT},
                {"Best", .width = 9, .needs = 52, .to_right = true, .part = ROLE_PRIZE},
                {"By", .width = 8, .needs = 76}},
    .describe = describe_table,
    .least_width = 78,
    .most_width = 96};

static const picker_style entries_style = {
    .columns = {{"", .width = 2, .to_right = true, .part = ROLE_FAINT},
                {.heading = "Player"},
                {"Result", .width = 9, .to_right = true, .part = ROLE_KEY},
                {"Date", .width = 10, .needs = 52, .part = ROLE_FAINT},
                {" ", .width = 3, .needs = 30, .part = ROLE_PRIZE}},
    .describe = describe_entry,
    .least_width = 45,
    .most_width = 58};

static void draw(const screen *base, const app *ui, display *out)
{
    const scores_screen *self = (const scores_screen *)base;
    const score *entry = selected_entry(self);
    const bool is_table = !self->lists_tables;
    char rules[LINE_SIZE];
    score_describe_table(entry, rules, sizeof rules);
    bar title = {.right = is_table ? rules : NULL};
    if (is_table)
        bar_add(&title, "Scores: %.*s", SPREAD(entry->level));
    else
        bar_add(&title, "Score tables");
    const hint hints[] = {
        {K_ENTER, is_table ? "replay" : "open", NULL},
        {is_table && self->overview.count > 1 ? K_TAB : 0, "all tables", NULL},
        {K_ESCAPE, "back", NULL},
        {is_table && ui->user.may.name_files ? 'v' : 0, "save replay", NULL},
    };
    picker_draw(&self->view, ui, out, &title, hints, COUNT(hints));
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
    if (self->lists_tables)
        score_describe_table(entry, shown->facts, LINE_SIZE);
    else if (entry->by_moves)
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

/* With its newest entry selected. */
static void open_table(scores_screen *self, const app *ui, int32_t index)
{
    const score_table *table = &self->overview.tables[index];
    self->table = index;
    self->lists_tables = false;
    self->view.listing = &entries_style;
    self->view.count = table->count;
    self->view.cursor = (list){.selected = (int32_t)(table->newest - entry_at(self, 0))};
    self->view.base.due = ui->clock.now;
}

static void list_tables(scores_screen *self, const app *ui)
{
    self->lists_tables = true;
    self->view.listing = &tables_style;
    self->view.count = self->overview.count;
    self->view.cursor = (list){.selected = self->table};
    self->view.base.due = ui->clock.now;
}

static void press(screen *base, app *ui, key pressed)
{
    scores_screen *self = (scores_screen *)base;
    if (self->lists_tables) {
        if (pressed.code == K_ESCAPE || pressed.code == K_TAB)
            open_table(self, ui, self->table);
        else if (picker_press(&self->view, ui, pressed))
            open_table(self, ui, self->view.cursor.selected);
    } else if (pressed.code == K_TAB) {
        list_tables(self, ui);
    } else if (key_fold(pressed.code) == 'v' && ui->user.may.name_files) {
        ask_for_file_name(self, ui);
    } else if (picker_press(&self->view, ui, pressed)) {
        watch_replay(self, ui);
    }
}

static void close_screen(screen *base, app *ui)
{
    scores_screen *self = (scores_screen *)base;
    free(self->overview.tables);
    scores_free(&self->all);
    picker_close(base, ui);
}

/* The last game need not have got into its table, so its replay is asked. A kiosk keeps no such
 * replay. Without an answer it is the first table, which has the newest entry. */
static int32_t find_last_table(const scores_screen *self, const app *ui)
{
    char last[TABLE_KEY_SIZE] = "";
    if (ui->user.may.name_files)
        replays_last_table(last, sizeof last);
    for (int32_t i = 0; i < self->overview.count; i++)
        if (fields_equal(self->overview.tables[i].newest->table, snake_text_of(last)))
            return i;
    return 0;
}

void scores_screen_open(app *ui)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .close = close_screen};
    scores_screen *self = picker_push(ui, &type, sizeof *self, &entries_style);
    problem why;
    if (!self)
        return;
    if (!scores_load(&self->all, NULL, &why) ||
        !scores_overview(&self->all, &self->overview, &why)) {
        app_pop(ui);
        dialog_tell(ui, &why);
    } else if (self->overview.count == 0) {
        app_pop(ui);
        app_notify(ui, "No scores yet. Eat something!");
    } else {
        open_table(self, ui, find_last_table(self, ui));
    }
}
