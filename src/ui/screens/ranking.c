#include "ui/screens/ranking.h"

#include "store/scores/replays.h"
#include "ui/draw/chrome.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/watch.h"

#include <inttypes.h>
#include <stdio.h>

enum { TABLE_WIDTH = 64, WIDE_TABLE = 56, TITLE_ROWS = 2, DAY_WIDTH = 10 };

typedef struct {
    screen base;
    const scores *all;
    const score_overview *overview;
    list *tables;
    list cursor;
    rect title, rows;
    bool has_heading;
} ranking;

static const score_table *table_of(const ranking *self)
{
    return &self->overview->tables[self->tables->selected];
}

static const score *entry_at(const ranking *self, int32_t place)
{
    return &self->all->entries[table_of(self)->first + place];
}

static void select_latest(ranking *self)
{
    self->cursor = (list){.selected = table_of(self)->latest - table_of(self)->first};
}

/* ---- Drawing ---- */

static void lay_out(screen *base, const app *ui)
{
    ranking *self = (ranking *)base;
    const canvas *page = &ui->display.page;
    const int32_t width = min_of(TABLE_WIDTH, page->width);
    const int32_t spare = page->height - 2 - TITLE_ROWS - SCORES_KEPT;
    self->has_heading = spare >= 2;
    self->title = (rect){0, 1 + max_of(0, spare - 2) / 2, page->width, 1};
    const int32_t top = self->title.y + TITLE_ROWS + (self->has_heading ? 2 : 0);
    self->rows = (rect){(page->width - width) / 2, top, width, page->height - 1 - top};
    list_scroll(&self->cursor, self->rows.height, table_of(self)->count);
}

typedef struct {
    char rank[16], result[24], player[PLAYER_NAME_SIZE], other[24], day[DAY_WIDTH + 1];
    bool is_new;
} row_texts;

static void draw_texts(display *out, rect row, const row_texts *texts, role part)
{
    const bool wide = row.width >= WIDE_TABLE;
    char text[LINE_SIZE];
    int32_t end = row.x + row.width - 1;
    if (wide) {
        snprintf(text, sizeof text, " %6s  %-10s %3s ", texts->other, texts->day,
                 texts->is_new ? "new" : "");
        list_print_right(out, row, text, part);
        end -= DAY_WIDTH + 13;
    } else if (texts->is_new) {
        canvas_put(&out->page, end, row.y, L'<', part);
    }
    snprintf(text, sizeof text, wide ? "%3s %8s  %s" : "%2s %5s %s", texts->rank, texts->result,
             texts->player);
    canvas_print(&out->page, row.x, row.y, end - row.x, text, part);
}

static void draw_entry(const ranking *self, display *out, int32_t place)
{
    const score *entry = entry_at(self, place);
    const bool by_moves = score_is_by_moves(entry);
    row_texts texts = {.is_new = entry == &self->all->entries[self->overview->tables[0].latest]};
    snprintf(texts.rank, sizeof texts.rank, "%d", (int)place + 1);
    snprintf(texts.result, sizeof texts.result, "%" PRId64,
             by_moves ? entry->moves : entry->points);
    snprintf(texts.other, sizeof texts.other, "%" PRId64, by_moves ? entry->points : entry->length);
    snake_text_copy(entry->player, texts.player, sizeof texts.player);
    snake_text_copy(score_day(entry), texts.day, sizeof texts.day);
    draw_texts(out, list_draw_row(&self->cursor, out, self->rows, place), &texts,
               list_role(&self->cursor, place, place == 0 ? ROLE_PRIZE : ROLE_TEXT));
}

static void draw_title(const ranking *self, display *out)
{
    static const row_texts by_points = {"", "Score", "Player", "Length", "Date", false};
    static const row_texts by_moves = {"", "Moves", "Player", "Score", "Date", false};
    const score *first = entry_at(self, 0);
    rect row = self->title;
    char text[LINE_SIZE];
    snake_text_copy(first->level, text, sizeof text);
    canvas_paragraph(&out->page, row, text, ROLE_TITLE);
    row.y++;
    score_describe_table(first, text, sizeof text);
    canvas_paragraph(&out->page, row, text, ROLE_FAINT);
    if (self->has_heading)
        draw_texts(out, (rect){self->rows.x, self->rows.y - 1, self->rows.width, 1},
                   score_is_by_moves(first) ? &by_moves : &by_points, ROLE_FAINT);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const ranking *self = (const ranking *)base;
    char place[LIST_PLACE_SIZE];
    list_name_place(self->tables, self->overview->count, place);
    bar line = {.right = place};
    bar_add(&line, "%s", score_is_by_moves(entry_at(self, 0)) ? "Fewest moves" : "Scores");
    bar_draw(&line, out, (rect){0, 0, out->page.width, 1});
    draw_title(self, out);
    for (int32_t i = self->cursor.first; i < list_end(&self->cursor, table_of(self)->count); i++)
        draw_entry(self, out, i);
    if (ui->screens.top != base)
        return;
    const hint hints[] = {
        {K_ENTER, "replay", NULL},
        {ui->user.may.name_files ? 'v' : 0, "save replay", NULL},
        {K_ESCAPE, "back", NULL},
        {self->overview->count > 1 ? K_RIGHT : 0, "next table", NULL},
    };
    chrome_footer(out, out->page.height - 1, hints, COUNT(hints));
}

/* ---- Replays ---- */

/* NULL, once the player has been told why. */
static snake_replay *load_selected(const ranking *self, app *ui)
{
    problem why;
    snake_replay *replay = replays_load_entry(entry_at(self, self->cursor.selected), NULL, &why);
    if (!replay && why.code == PROBLEM_MISSING)
        app_notify(ui, "This score has no replay");
    else if (!replay)
        dialog_tell(ui, &why);
    return replay;
}

static void watch_selected(const ranking *self, app *ui)
{
    snake_replay *replay = load_selected(self, ui);
    problem why;
    if (replay && !watch_open_replay(ui, replay, "Replay", &why))
        dialog_tell(ui, &why);
}

static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    const ranking *self = (const ranking *)asker;
    char saved[PATH_SIZE];
    if (!replays_export(entry_at(self, self->cursor.selected), fields[0].value, saved, why))
        return false;
    app_notify(ui, "Saved %.200s", file_name_of(saved));
    return true;
}

static void ask_for_name(const ranking *self, app *ui)
{
    form blank = {.title = "Save replay",
                  .note = "In the current folder, unless you name another",
                  .fields = {{"File", ""}},
                  .count = 1,
                  .accept = accept_name};
    snake_replay *replay = load_selected(self, ui);
    if (!replay)
        return;
    snake_replay_free(replay);
    replays_suggest_name(entry_at(self, self->cursor.selected), blank.fields[0].value,
                         sizeof blank.fields[0].value);
    form_open(ui, &blank);
}

/* ---- Keys ---- */

static void turn_page(ranking *self, const app *ui, int32_t code)
{
    list_press(self->tables, ui, (key){.code = code}, self->overview->count);
    select_latest(self);
}

static void press(screen *base, app *ui, key pressed)
{
    ranking *self = (ranking *)base;
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    if (dir == SNAKE_LEFT || pressed.code == K_PAGE_UP)
        turn_page(self, ui, K_UP);
    else if (dir == SNAKE_RIGHT || pressed.code == K_PAGE_DOWN)
        turn_page(self, ui, K_DOWN);
    else if (list_chooses(&self->cursor, pressed))
        watch_selected(self, ui);
    else if (key_fold(pressed.code) == 'v' && ui->user.may.name_files)
        ask_for_name(self, ui);
    else if (!list_press(&self->cursor, ui, pressed, table_of(self)->count))
        list_leave_for(ui, pressed);
}

void ranking_open(app *ui, const scores *all, const score_overview *overview, list *tables)
{
    static const screen_type type = {.lay_out = lay_out, .draw = draw, .press = press};
    ranking *self = app_push(ui, &type, sizeof *self);
    if (!self)
        return;
    self->all = all;
    self->overview = overview;
    self->tables = tables;
    select_latest(self);
}
