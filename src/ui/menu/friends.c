/* The rooms of this machine or of another. The list asks for them once a second, and never waits
 * for the answer. */
#include "ui/menu/menu.h"

#include "base/printable.h"
#include "room/via/login.h"
#include "ui/room/room.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/picker.h"

#include <stdio.h>
#include <string.h>

enum { COLUMN_ROOM, COLUMN_PEOPLE, COLUMN_MODE, COLUMN_TIME };
enum { WATCH_KEY = 'v', MOST_NAMED = 2 };

/* In the order in which they stand. */
typedef enum {
    ROW_ARENA, /* the open arena, whether anybody is in it or not */
    ROW_ROOM,  /* any other room */
    ROW_NEW_ROOM,
    ROW_MACHINE
} row_kind;

typedef struct {
    row_kind kind;
    const who_room *room; /* or NULL */
} friends_row;

typedef struct {
    picker view;
    who_asker *asker; /* NULL if there is trouble */
    problem trouble;  /* the first row then offers to try again */
    nanos next_question;
} friends_screen;

/* ---- People ---- */

/* Returns how many of them play. */
static int32_t name_people(const who_room *room, char text[LINE_SIZE])
{
    int32_t players = 0;
    if (room->count == 0)
        text_append(text, LINE_SIZE, "nobody just now");
    for (int32_t i = 0; i < room->count; i++)
        if (!room->people[i].watching)
            text_append(text, LINE_SIZE, "%s%s", players++ > 0 ? ", " : "", room->people[i].name);
    if (room->count > players)
        text_append(text, LINE_SIZE, "%s%d watching", players > 0 ? ", " : "",
                    (int)(room->count - players));
    return players;
}

void friends_name_players(const who_list *rooms, char text[LINE_SIZE])
{
    const char *names[MOST_NAMED] = {NULL};
    int32_t count = 0;
    for (const who_room *room = rooms->rooms; room < rooms->rooms + rooms->count; room++)
        for (int32_t i = 0; i < room->count; i++)
            if (!room->people[i].watching && count++ < MOST_NAMED)
                names[count - 1] = room->people[i].name;
    if (count == 0)
        snprintf(text, LINE_SIZE, "nobody playing");
    else if (count == 1)
        snprintf(text, LINE_SIZE, "%s playing", names[0]);
    else if (count == 2)
        snprintf(text, LINE_SIZE, "%s, %s playing", names[0], names[1]);
    else
        snprintf(text, LINE_SIZE, "%s and %d more playing", names[0], (int)count - 1);
}

/* ---- Rows ---- */

static const who_list *rooms_of(const friends_screen *self)
{
    static const who_list none = {0};
    return self->asker ? who_rooms(self->asker) : &none;
}

static bool is_open_arena(const who_room *room)
{
    return room->number == 1 && address_is_open_arena(room->name);
}

static friends_row row_at(const friends_screen *self, int32_t index)
{
    const who_list *all = rooms_of(self);
    int32_t others = 0;
    for (int32_t i = 0; i < all->count; i++) {
        const bool is_first = is_open_arena(&all->rooms[i]);
        others += is_first ? 0 : 1;
        if (index == (is_first ? 0 : others))
            return (friends_row){is_first ? ROW_ARENA : ROW_ROOM, &all->rooms[i]};
    }
    if (index == 0)
        return (friends_row){ROW_ARENA, NULL};
    return (friends_row){index == others + 1 ? ROW_NEW_ROOM : ROW_MACHINE, NULL};
}

static friends_row selected_row(const friends_screen *self)
{
    return row_at(self, self->view.cursor.selected);
}

/* Rooms come and go, and the selection stays with the row that had it. */
static void list_rows(friends_screen *self, const app *ui, row_kind kind, const char *title)
{
    picker *view = &self->view;
    view->count = 0;
    for (friends_row row = {0}; row.kind != ROW_NEW_ROOM; view->count++) {
        row = row_at(self, view->count);
        if (row.kind == kind && (kind != ROW_ROOM || strcmp(row.room->title, title) == 0))
            view->cursor.selected = view->count;
    }
    if (kind == ROW_MACHINE)
        view->cursor.selected = view->count;
    if (ui->user.may.name_files) /* a kiosk's players may not use the account's ssh */
        view->count++;
    view->cursor.selected = min_of(view->cursor.selected, view->count - 1);
}

static bool needs_login(const friends_screen *self, const app *ui)
{
    return !self->asker && self->trouble.code == PROBLEM_DENIED && ui->user.chosen.via[0];
}

static void describe_room(const who_room *room, nanos now, list_row *row)
{
    list_set(row, COLUMN_ROOM, "%s", room->title);
    if (room->answer != WHO_ANSWERED) {
        list_set(row, COLUMN_PEOPLE, room->answer == WHO_SILENT ? "no answer" : "another version");
        row->part = ROLE_FAINT;
        return;
    }
    const int32_t players = name_people(room, row->cells[COLUMN_PEOPLE]);
    list_set(row, COLUMN_MODE, "%s", room->mode->name);
    if (room->ends_at == NEVER) {
        list_set(row, COLUMN_TIME, players < mode_players(room->mode) ? "waiting" : "");
    } else if (room->ends_at > now) {
        const int seconds = whole_seconds(room->ends_at - now);
        list_set(row, COLUMN_TIME, "%d:%02d", seconds / 60, seconds % 60);
    } else {
        list_set(row, COLUMN_TIME, "break");
    }
}

static void describe(const picker *view, const app *ui, int32_t index, list_row *row)
{
    const friends_screen *self = (const friends_screen *)view;
    const friends_row shown = row_at(self, index);
    const char *via = ui->user.chosen.via;
    if (shown.room) {
        describe_room(shown.room, ui->clock.now, row);
    } else if (shown.kind == ROW_NEW_ROOM) {
        list_set(row, COLUMN_ROOM, "New room");
    } else if (shown.kind == ROW_MACHINE) {
        list_set(row, COLUMN_ROOM, "Machine");
        list_set(row, COLUMN_PEOPLE, "%s", via[0] ? via : "this one");
    } else if (!self->asker) {
        list_set(row, COLUMN_ROOM, needs_login(self, ui) ? "Log in" : "Try again");
    } else {
        list_set(row, COLUMN_ROOM, ROOM_OPEN_ARENA);
        list_set(row, COLUMN_PEOPLE, rooms_of(self)->is_known ? "nobody yet" : "asking...");
        list_set(row, COLUMN_MODE, "%s", mode_at(mode_that_plays(PLAYS_ARENA_LEVELS))->name);
    }
}

static void write_caption(friends_screen *self, const app *ui)
{
    static const char *const abouts[] = {
        [ROW_ARENA] = "Open to all. The computer plays until people come",
        [ROW_ROOM] = "",
        [ROW_NEW_ROOM] = "An arena or a duel of your own, on a level of your choice",
        [ROW_MACHINE] = "Friends meet on one machine. Any that you reach by ssh will do"};
    const friends_row row = selected_row(self);
    preview *shown = &self->view.shown;
    preview_free(shown);
    snprintf(shown->facts, LINE_SIZE, "%s", abouts[row.kind]);
    if (row.room) {
        char line[WHO_LINE_SIZE];
        who_describe(row.room, line);
        snake_text_copy(snake_text_of(line), shown->facts, LINE_SIZE);
        if (row.room->answer == WHO_ANSWERED)
            text_append(shown->facts, LINE_SIZE, ". The level is %s", row.room->level);
    } else if (row.kind == ROW_ARENA && needs_login(self, ui)) {
        snprintf(shown->facts, LINE_SIZE, "ssh has to ask you something before %.100s lets you in",
                 ui->user.chosen.via);
    } else if (row.kind == ROW_ARENA && !self->asker) {
        snake_text_copy(snake_text_of(self->trouble.text), shown->fault, sizeof shown->fault);
    }
}

static void draw(const screen *base, const app *ui, display *out)
{
    const friends_screen *self = (const friends_screen *)base;
    const friends_row row = selected_row(self);
    const bool is_room = row.room || (row.kind == ROW_ARENA && self->asker);
    const hint hints[] = {{K_ENTER, is_room ? "join" : "choose", NULL},
                          {row.room ? WATCH_KEY : 0, "watch", NULL},
                          {K_ESCAPE, "back", NULL}};
    picker_draw(&self->view, ui, out, NULL, hints, COUNT(hints));
}

/* ---- Asking ---- */

static void start_asking(friends_screen *self, const app *ui, ssh_tunnel *tunnel)
{
    who_close(self->asker);
    const ssh_target far = ssh_target_of(&ui->user.chosen);
    self->asker = who_open(NULL, &far, tunnel, &self->trouble);
    self->next_question = ui->clock.now;
    self->view.base.due = ui->clock.now;
    list_rows(self, ui, ROW_ARENA, "");
}

/* After a failure it waits for the player, since a server may shut out those who keep failing. */
static void keep_asking(friends_screen *self, nanos now)
{
    if (now >= self->next_question) {
        who_ask(self->asker, now);
        self->next_question = now + SECOND;
    }
    if (who_update(self->asker, now, &self->trouble)) {
        self->view.base.due = min_of(who_due(self->asker), self->next_question);
        return;
    }
    who_close(self->asker);
    self->asker = NULL;
}

static void tick(screen *base, app *ui)
{
    friends_screen *self = (friends_screen *)base;
    if (base->lends_terminal) {
        base->lends_terminal = false;
        ssh_tunnel *tunnel = login_on_terminal(&ui->user.chosen, true, &self->trouble);
        if (tunnel)
            start_asking(self, ui, tunnel);
        else
            app_notify(ui, "%.200s", self->trouble.text);
    }
    const friends_row before = selected_row(self);
    char title[ROOM_FILE_SIZE];
    snprintf(title, sizeof title, "%s", before.room ? before.room->title : "");
    base->due = NEVER;
    if (self->asker)
        keep_asking(self, ui->clock.now);
    list_rows(self, ui, before.kind, title);
    write_caption(self, ui);
}

/* ---- Keys ---- */

static void join(friends_screen *self, app *ui, const who_room *room, bool watching)
{
    room_request request = {.name = room ? room->name : NULL,
                            .number = room ? room->number : 0,
                            .watching = watching,
                            .tunnel = who_take_tunnel(self->asker)};
    problem why;
    choices_init(&request.wanted);
    if (!room_join(ui, &request, &why))
        dialog_tell(ui, &why);
}

static bool accept_machine(screen *asker, app *ui, const form_field *fields, problem *why)
{
    if (!preferences_choose_text(&ui->user, CHOICE_VIA, fields[0].value, why))
        return false;
    preferences_remember(&ui->user);
    start_asking((friends_screen *)asker, ui, NULL);
    return true;
}

static void ask_for_machine(app *ui)
{
    form blank = {.title = "Whose rooms?",
                  .note = "HOST or USER@HOST; empty for this machine",
                  .fields = {{.label = "Machine"}},
                  .count = 1,
                  .accept = accept_machine};
    snprintf(blank.fields[0].value, FORM_VALUE_SIZE, "%s", ui->user.chosen.via);
    form_open(ui, &blank);
}

static void choose(friends_screen *self, app *ui, friends_row row)
{
    screen *base = &self->view.base;
    base->due = ui->clock.now;
    if (row.kind == ROW_MACHINE)
        ask_for_machine(ui);
    else if (row.kind == ROW_NEW_ROOM)
        new_room_page_open(ui, self->asker);
    else if (self->asker)
        join(self, ui, row.room, false);
    else if (needs_login(self, ui))
        base->lends_terminal = true;
    else
        start_asking(self, ui, NULL);
}

static void press(screen *base, app *ui, key pressed)
{
    friends_screen *self = (friends_screen *)base;
    if (key_fold(pressed.code) == WATCH_KEY && selected_row(self).room)
        join(self, ui, selected_row(self).room, true);
    else if (picker_press(&self->view, ui, pressed))
        choose(self, ui, selected_row(self));
}

static void uncover(screen *base, app *ui)
{
    base->due = ui->clock.now;
}

static void close_screen(screen *base, app *ui)
{
    who_close(((friends_screen *)base)->asker);
    picker_close(base, ui);
}

void friends_screen_open(app *ui)
{
    static const screen_type type = {.lay_out = picker_lay_out,
                                     .draw = draw,
                                     .press = press,
                                     .tick = tick,
                                     .uncover = uncover,
                                     .close = close_screen};
    static const picker_style listing = {
        .columns = {{"Room", .width = 10},
                    {"People", .part = ROLE_KEY},
                    {"Mode", .width = 8, .needs = 40, .part = ROLE_FAINT},
                    {"Time", .width = 7, .needs = 32, .to_right = true, .part = ROLE_FAINT}},
        .describe = describe,
        .most_width = 64,
        .has_logo = true};
    friends_screen *self = picker_push(ui, &type, sizeof *self, &listing);
    if (self)
        start_asking(self, ui, NULL);
}
