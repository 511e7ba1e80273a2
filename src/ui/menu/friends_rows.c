#include "ui/menu/friends_rows.h"

#include "base/printable.h"
#include "ui/menu/menu.h"

#include <stdio.h>

enum { COLUMN_ROOM, COLUMN_PEOPLE, COLUMN_MODE, COLUMN_TIME };
enum { MOST_NAMED = 2 };

/* ---- People ---- */

static int32_t count_players(const who_room *room)
{
    int32_t players = 0;
    for (int32_t i = 0; i < room->count; i++)
        if (!room->people[i].watching)
            players++;
    return players;
}

static bool waits_for_player(const who_room *room)
{
    if (count_players(room) == 0)
        return false;
    return room->warms_up ||
           (!room->mode->needs_room && count_players(room) < mode_players(room->mode));
}

static void name_people(const who_room *room, char text[LINE_SIZE])
{
    const int32_t watchers = room->count - count_players(room);
    if (room->count == 0)
        text_append(text, LINE_SIZE, "nobody just now");
    for (int32_t i = 0; i < room->count; i++)
        if (!room->people[i].watching)
            text_append(text, LINE_SIZE, "%s%s", text[0] ? ", " : "", room->people[i].name);
    if (watchers > 0)
        text_append(text, LINE_SIZE, "%s%d watching", text[0] ? ", " : "", (int)watchers);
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

/* ---- Which rows there are ---- */

/* These follow the rooms. */
static const friends_row_kind last_rows[] = {ROW_NEW_ROOM, ROW_COMPUTER_DUEL, ROW_KEYBOARD_DUEL,
                                             ROW_MACHINE};

static const who_list *friends_rooms(const friends_screen *self)
{
    static const who_list none = {0};
    return self->asker ? who_rooms(self->asker) : &none;
}

static bool is_open_arena(const who_room *room)
{
    return room->number == 1 && address_is_open_arena(room->name);
}

friends_row friends_row_at(const friends_screen *self, const app *ui, int32_t index)
{
    const who_list *all = friends_rooms(self);
    int32_t others = 0;
    for (int32_t i = 0; i < all->count; i++) {
        const who_room *room = &all->rooms[i];
        if (is_open_arena(room) && index == 0)
            return (friends_row){ROW_ARENA, room};
        if (!is_open_arena(room) && index == ++others)
            return (friends_row){ROW_ROOM, room};
    }
    if (index > 0)
        return (friends_row){last_rows[min_of(index - others, COUNT(last_rows)) - 1], NULL};
    if (self->asker)
        return (friends_row){ROW_ARENA, NULL};
    const bool needs_login = self->trouble.code == PROBLEM_DENIED && ui->user.chosen.via[0];
    return (friends_row){needs_login ? ROW_LOG_IN : ROW_TROUBLE, NULL};
}

/* A kiosk's players may not use the account's ssh, so they get no row for the machine. */
int32_t friends_row_count(const friends_screen *self, const app *ui)
{
    int32_t count = 0;
    while (friends_row_at(self, ui, count).kind != ROW_MACHINE)
        count++;
    return ui->user.may.name_files ? count + 1 : count;
}

int32_t friends_liveliest_row(const friends_screen *self, const app *ui)
{
    int32_t best = 0;
    int32_t most_players = 0;
    for (int32_t index = 0; index < self->view.count; index++) {
        const who_room *room = friends_row_at(self, ui, index).room;
        if (room && waits_for_player(room))
            return index;
        if (room && count_players(room) > most_players) {
            best = index;
            most_players = count_players(room);
        }
    }
    return best;
}

bool friends_row_has_strength(friends_row row)
{
    return row.kind == ROW_COMPUTER_DUEL || (row.kind == ROW_ARENA && !row.room);
}

/* ---- What they say ---- */

static const struct {
    const char *label, *people, *about;
} texts[] = {
    [ROW_ARENA] = {ROOM_OPEN_ARENA, "nobody yet; computer",
                   "Open to all. The computer plays until people come"},
    [ROW_LOG_IN] = {"Log in", "", "ssh has to ask you something before that machine lets you in"},
    [ROW_TROUBLE] = {"Try again", "", ""},
    [ROW_ROOM] = {"", "", ""},
    [ROW_NEW_ROOM] = {"New room", "", "An arena or a duel of your own, on a level of your choice"},
    [ROW_COMPUTER_DUEL] = {"Duel", "with the computer",
                           "Outlive the computer to take a round. Three rounds win"},
    [ROW_KEYBOARD_DUEL] = {"Duel", "two at one keyboard",
                           "Outlive your friend to take a round. Three rounds win"},
    [ROW_MACHINE] = {"Machine", "this one",
                     "Friends meet on one machine. Any that you reach by ssh will do"},
};

static void describe_room(const who_room *room, nanos now, list_row *row)
{
    list_set(row, COLUMN_ROOM, "%s", room->title);
    if (room->answer != WHO_ANSWERED) {
        list_set(row, COLUMN_PEOPLE, room->answer == WHO_SILENT ? "no answer" : "another version");
        row->part = ROLE_FAINT;
        return;
    }
    name_people(room, row->cells[COLUMN_PEOPLE]);
    list_set(row, COLUMN_MODE, "%s", room->mode->name);
    if (room->warms_up) {
        list_set(row, COLUMN_TIME, "warm-up");
    } else if (room->ends_at == NEVER) {
        list_set(row, COLUMN_TIME, waits_for_player(room) ? "waiting" : "");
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
    const friends_row shown = friends_row_at(self, ui, index);
    if (shown.room) {
        describe_room(shown.room, ui->clock.now, row);
        return;
    }
    list_set(row, COLUMN_ROOM, "%s", texts[shown.kind].label);
    list_set(row, COLUMN_PEOPLE, "%s", texts[shown.kind].people);
    if (friends_row_has_strength(shown))
        text_append(row->cells[COLUMN_PEOPLE], LINE_SIZE,
                    index == view->cursor.selected ? " < %s >" : ": %s",
                    choice_value_name(CHOICE_RIVAL, (int32_t)self->strength));
    if (shown.kind == ROW_MACHINE && ui->user.chosen.via[0])
        list_set(row, COLUMN_PEOPLE, "%s", ui->user.chosen.via);
    if (shown.kind == ROW_ARENA && !friends_rooms(self)->is_known)
        list_set(row, COLUMN_PEOPLE, "asking...");
}

const picker_style friends_listing = {
    .columns = {{"Room", .width = 10},
                {"People", .part = ROLE_KEY},
                {"Mode", .width = 8, .needs = 62, .part = ROLE_FAINT},
                {"Time", .width = 7, .needs = 52, .to_right = true, .part = ROLE_FAINT}},
    .describe = describe,
    .most_width = 64,
    .has_logo = true};

static bool is_login_slow(const friends_screen *self, const app *ui)
{
    return ui->user.chosen.via[0] && !friends_rooms(self)->is_known &&
           ui->clock.now - self->began_asking >= SSH_SLOW_LOGIN;
}

void friends_write_caption(friends_screen *self, const app *ui)
{
    const friends_row row = friends_row_at(self, ui, self->view.cursor.selected);
    preview *shown = &self->view.shown;
    preview_free(shown);
    snprintf(shown->facts, LINE_SIZE, "%s", texts[row.kind].about);
    if (row.room) {
        char line[WHO_LINE_SIZE];
        who_describe(row.room, line);
        snake_text_copy(snake_text_of(line), shown->facts, LINE_SIZE);
        if (row.room->answer == WHO_ANSWERED)
            text_append(shown->facts, LINE_SIZE, ". The level is %s", row.room->level);
    } else if (row.kind == ROW_TROUBLE) {
        snake_text_copy(snake_text_of(self->trouble.text), shown->fault, sizeof shown->fault);
    } else if (row.kind == ROW_ARENA && is_login_slow(self, ui)) {
        snprintf(shown->facts, LINE_SIZE,
                 "Waiting for ssh to reach the game there. " SSH_TOUCH_HINT);
    }
}
