/* The Friends screen: the rooms of this machine or of another, and the duels that need no room. It
 * asks for the rooms once a second, and never waits for the answer. */
#include "ui/menu/menu.h"

#include "room/server/names.h"
#include "room/via/login.h"
#include "ui/menu/friends_rows.h"
#include "ui/play/play.h"
#include "ui/room/room.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"

#include <stdio.h>
#include <string.h>

enum { WATCH_KEY = 'v' };

static friends_row selected_row(const friends_screen *self, const app *ui)
{
    return friends_row_at(self, ui, self->view.cursor.selected);
}

static void draw(const screen *base, const app *ui, display *out)
{
    const friends_screen *self = (const friends_screen *)base;
    const friends_row row = selected_row(self, ui);
    const char *verb = "choose";
    if (row.kind == ROW_ARENA || row.kind == ROW_ROOM)
        verb = "join";
    if (row.kind == ROW_COMPUTER_DUEL || row.kind == ROW_KEYBOARD_DUEL)
        verb = "play";
    const bool steps = friends_row_has_strength(row);
    const hint hints[] = {{K_ENTER, verb, NULL},
                          {row.room ? WATCH_KEY : 0, "watch", NULL},
                          {steps ? K_RIGHT : 0, "strength", steps ? "Left Right" : NULL},
                          {K_ESCAPE, "back", NULL}};
    picker_draw(&self->view, ui, out, NULL, hints, COUNT(hints));
}

/* ---- Asking for the rooms ---- */

static void start_asking(friends_screen *self, const app *ui, ssh_tunnel *tunnel, bool is_retry)
{
    ssh_target far = ssh_target_of(&ui->user.chosen);
    far.is_retry = is_retry;
    who_close(self->asker);
    self->asker = who_open(NULL, &far, tunnel, &self->trouble);
    self->began_asking = self->next_question = self->view.base.due = ui->clock.now;
    self->view.count = friends_row_count(self, ui);
    self->view.cursor.selected = 0;
    self->has_placed_selection = false;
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

static void log_in(friends_screen *self, app *ui)
{
    self->view.base.lends_terminal = false;
    ssh_tunnel *tunnel = login_on_terminal(&ui->user.chosen, true, &self->trouble);
    if (tunnel)
        start_asking(self, ui, tunnel, false);
    else
        app_notify(ui, "%.200s", self->trouble.text);
}

/* Rooms come and go, and the selection stays with the row that had it. */
static void select_again(friends_screen *self, const app *ui, friends_row_kind kind,
                         const char *title)
{
    picker *view = &self->view;
    view->count = friends_row_count(self, ui);
    view->cursor.selected = min_of(view->cursor.selected, view->count - 1);
    for (int32_t index = 0; index < view->count; index++) {
        const friends_row row = friends_row_at(self, ui, index);
        if (row.kind == kind && (kind != ROW_ROOM || strcmp(row.room->title, title) == 0))
            view->cursor.selected = index;
    }
    if (!self->has_placed_selection) {
        view->cursor.selected = friends_liveliest_row(self, ui);
        self->has_placed_selection = selected_row(self, ui).room != NULL;
    }
}

static void tick(screen *base, app *ui)
{
    friends_screen *self = (friends_screen *)base;
    if (base->lends_terminal)
        log_in(self, ui);
    const friends_row before = selected_row(self, ui);
    char title[ROOM_FILE_SIZE];
    snprintf(title, sizeof title, "%s", before.room ? before.room->title : "");
    base->due = NEVER;
    if (self->asker)
        keep_asking(self, ui->clock.now);
    select_again(self, ui, before.kind, title);
    friends_write_caption(self, ui);
}

/* ---- Joining, under a name that is not taken ---- */

static void join(friends_screen *self, app *ui, bool watching)
{
    const who_room *room = selected_row(self, ui).room;
    room_request request = {.name = room ? room->name : NULL,
                            .number = room ? room->number : 0,
                            .watching = watching,
                            .tunnel = who_take_tunnel(self->asker)};
    problem why;
    choices_init(&request.wanted);
    request.wanted.value[CHOICE_RIVAL] = (int32_t)self->strength;
    if (!room_join(ui, &request, &why))
        dialog_tell(ui, &why);
}

static bool is_taken(const who_room *room, const char *name)
{
    char shown[WIRE_NAME_SIZE];
    name_make("", name, shown);
    for (int32_t i = 0; room && i < room->count; i++)
        if (names_are_alike(room->people[i].name, shown))
            return true;
    return false;
}

/* The name lasts for this run only. Friends on one account share what the menu remembers, so all
 * of them would have it next time. */
static bool accept_name(screen *asker, app *ui, const form_field *fields, problem *why)
{
    friends_screen *self = (friends_screen *)asker;
    const char *name = fields[0].value;
    if (name[0] && is_taken(selected_row(self, ui).room, name))
        return PROBLEM(why, NULL, "that name is taken too");
    if (name[0] && !choices_set(&ui->user.chosen, CHOICE_NAME, snake_text_of(name), why))
        return false;
    ui->user.was_asked_name = true;
    self->joins_when_uncovered = true;
    return true;
}

static void join_to_play(friends_screen *self, app *ui)
{
    const preferences *user = &ui->user;
    if (user->was_asked_name || !user->may.change_name ||
        !is_taken(selected_row(self, ui).room, user->chosen.name)) {
        join(self, ui, false);
        return;
    }
    form_open(ui, &(form){.title = "Somebody there has your name",
                          .note = "Type another, or just Enter to get a number",
                          .fields = {{.label = "Name"}},
                          .count = 1,
                          .accept = accept_name});
}

/* ---- The other rows ---- */

/* Of the menu's choices for playing alone, only the speed carries over. */
static void play_duel(app *ui, rival_kind rival)
{
    game_request request = preferences_request(&ui->user);
    choices_drop(&request.chosen, ABOUT_GAME);
    choices_drop(&request.chosen, ABOUT_RULES);
    request.level = "";
    request.chosen.value[CHOICE_MODE] = mode_find("duel");
    request.chosen.value[CHOICE_RIVAL] = (int32_t)rival;
    request.chosen.value[CHOICE_SPEED] = ui->user.chosen.value[CHOICE_SPEED];
    problem why;
    if (!play_open(ui, &request, &why))
        dialog_tell(ui, &why);
}

static bool accept_machine(screen *asker, app *ui, const form_field *fields, problem *why)
{
    if (!preferences_choose_text(&ui->user, CHOICE_VIA, fields[0].value, why))
        return false;
    preferences_remember(&ui->user);
    start_asking((friends_screen *)asker, ui, NULL, false);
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

/* ---- Keys ---- */

static void choose(friends_screen *self, app *ui)
{
    self->view.base.due = ui->clock.now;
    switch (selected_row(self, ui).kind) {
    case ROW_ARENA:
    case ROW_ROOM:
        join_to_play(self, ui);
        break;
    case ROW_LOG_IN:
        self->view.base.lends_terminal = true;
        break;
    case ROW_TROUBLE:
        start_asking(self, ui, NULL, true);
        break;
    case ROW_NEW_ROOM:
        new_room_page_open(ui, self->asker);
        break;
    case ROW_COMPUTER_DUEL:
        play_duel(ui, self->strength);
        break;
    case ROW_KEYBOARD_DUEL:
        play_duel(ui, RIVAL_HUMAN);
        break;
    case ROW_MACHINE:
        ask_for_machine(ui);
        break;
    }
}

static void step_strength(friends_screen *self, int32_t way)
{
    static const rival_kind strengths[] = {RIVAL_EVEN, RIVAL_EASY, RIVAL_NORMAL, RIVAL_HARD};
    int32_t place = 0;
    while (strengths[place] != self->strength)
        place++;
    self->strength = strengths[(place + way + COUNT(strengths)) % COUNT(strengths)];
}

static void press(screen *base, app *ui, key pressed)
{
    friends_screen *self = (friends_screen *)base;
    const friends_row row = selected_row(self, ui);
    const snake_dir dir = keymap_direction(&ui->user.set.keys, pressed.code);
    self->has_placed_selection = true;
    if (key_fold(pressed.code) == WATCH_KEY && row.room)
        join(self, ui, true);
    else if (friends_row_has_strength(row) && (dir == SNAKE_LEFT || dir == SNAKE_RIGHT))
        step_strength(self, dir == SNAKE_LEFT ? -1 : 1);
    else if (picker_press(&self->view, ui, pressed))
        choose(self, ui);
}

/* ---- The screen ---- */

static void uncover(screen *base, app *ui)
{
    friends_screen *self = (friends_screen *)base;
    base->due = ui->clock.now;
    if (self->joins_when_uncovered) {
        self->joins_when_uncovered = false;
        join(self, ui, false);
    }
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
    friends_screen *self = picker_push(ui, &type, sizeof *self, &friends_listing);
    if (!self)
        return;
    self->strength = RIVAL_EVEN;
    start_asking(self, ui, NULL, false);
}
