#include "room/lobby/who.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/printable.h"
#include "room/lobby/sockets.h"
#include "room/server/names.h"
#include "store/files/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ROOM_PATIENCE (SECOND / 2)

/* A few more may be just opening or closing. */
enum { MOST_ROOMS = ROOM_MOST_WITH_PEOPLE + ROOM_MOST_WAITING + 8, MOST_READS_AT_ONCE = 16 };

struct who_asker {
    room_address address;
    char room[PATH_SIZE]; /* or "" for all */
    ssh_target far;
    ssh_tunnel *tunnel;

    who_list known, coming;
    connection *to_rooms; /* on this machine, one for each room that is coming */
    nanos asked_at, due;
};

who_asker *who_open(const char *room, const ssh_target *far, ssh_tunnel *tunnel, problem *why)
{
    who_asker *asker = calloc(1, sizeof *asker);
    if (!asker) {
        ssh_close(tunnel);
        problem_set_no_memory(why);
        return NULL;
    }
    snprintf(asker->room, sizeof asker->room, "%s", room ? room : "");
    if (far)
        asker->far = *far;
    asker->tunnel = tunnel;
    asker->due = NEVER;
    if (asker->far.destination[0] ? address_parse_remote(&asker->address, room, why)
                                  : address_parse(&asker->address, room, why))
        return asker;
    who_close(asker);
    return NULL;
}

static void end_question(who_asker *asker)
{
    for (int32_t i = 0; asker->to_rooms && i < asker->coming.count; i++)
        connection_close(&asker->to_rooms[i]);
    free(asker->to_rooms);
    free(asker->coming.rooms);
    asker->to_rooms = NULL;
    asker->coming = (who_list){0};
    asker->due = NEVER;
}

void who_close(who_asker *asker)
{
    if (!asker)
        return;
    end_question(asker);
    ssh_close(asker->tunnel);
    free(asker->known.rooms);
    free(asker);
}

/* ---- Reading an answer ---- */

static who_room *add_room(who_list *list, const room_address *address, int32_t number)
{
    who_room *room = &list->rooms[list->count++];
    *room = (who_room){.number = number, .answer = WHO_SILENT};
    memcpy(room->name, address->name, sizeof room->name);
    address_title(address, number, room->title);
    return room;
}

/* False for anything but a SUMMARY and the PERSONs after it. */
static bool hear_of_room(who_room *room, const wire_message *message, nanos now)
{
    if (message->kind == WIRE_SUMMARY && mode_at((int32_t)message->mode)) {
        room->mode = mode_at((int32_t)message->mode);
        room->warms_up = message->warm_up;
        room->server = (pid_t)message->process;
        room->ends_at = room->mode->needs_room ? now + message->milliseconds * MILLISECOND : NEVER;
        snake_text_copy(snake_text_of(message->text), room->level, sizeof room->level);
        return true;
    }
    if (message->kind != WIRE_PERSON || !room->mode || room->count == WIRE_MOST_CLIENTS)
        return false;
    who_person *person = &room->people[room->count++];
    memcpy(person->name, message->text, sizeof person->name);
    person->watching = message->watching;
    person->is_bot = message->player == PLAYER_BOT;
    return true;
}

bool who_is_empty(const who_room *room)
{
    return room->answer == WHO_ANSWERED && room->count == 0;
}

/* A room that nobody is in is just opening or closing, unless its match goes on for somebody who is
 * expected back. */
static bool is_worth_listing(const who_room *room, nanos now)
{
    return !who_is_empty(room) || (room->ends_at != NEVER && room->ends_at > now);
}

static void publish(who_asker *asker, nanos now)
{
    who_list list = {.is_known = true, .rooms = asker->coming.rooms};
    for (int32_t i = 0; i < asker->coming.count; i++)
        if (is_worth_listing(&list.rooms[i], now))
            list.rooms[list.count++] = list.rooms[i];
    free(asker->known.rooms);
    asker->known = list;
    asker->coming.rooms = NULL;
    end_question(asker);
}

/* ---- On this machine, all rooms are asked at once ---- */

static bool is_asked_for(const who_asker *asker, const room_address *address, int32_t number)
{
    return !asker->room[0] || strcmp(address->name, asker->address.name) == 0 ||
           address_is_listed_as(address, number, asker->room);
}

static bool ask_rooms(who_asker *asker, problem *why)
{
    file_list files;
    if (!file_list_read(asker->address.folder, &files, why))
        return false;
    asker->to_rooms = calloc(MOST_ROOMS, sizeof *asker->to_rooms);
    room_address address = asker->address;
    for (int32_t i = 0; asker->to_rooms && i < files.count && asker->coming.count < MOST_ROOMS;
         i++) {
        const int32_t number = address_from_file(&address, files.names[i]);
        int socket = NO_DESCRIPTOR;
        if (number == 0 || !is_asked_for(asker, &address, number) ||
            sockets_connect(&address, number, &socket) != SOCKET_CONNECTED)
            continue;
        connection *server = &asker->to_rooms[asker->coming.count];
        add_room(&asker->coming, &address, number);
        connection_open(server, socket, socket);
        connection_send(server, &(wire_message){.kind = WIRE_ASK});
        connection_flush(server);
    }
    file_list_free(&files);
    return asker->to_rooms || PROBLEM_MEMORY(why);
}

/* False once there is no more to hear. */
static bool read_room(connection *server, who_room *room, nanos now)
{
    const bool has_hung_up = connection_receive(server) == WIRE_BROKEN;
    wire_message message;
    wire_result result = connection_take(server, &message);
    while (result == WIRE_GOT && hear_of_room(room, &message, now))
        result = connection_take(server, &message);
    if (result == WIRE_OTHER_VERSION)
        room->answer = WHO_OTHER_VERSION;
    if (result == WIRE_GOT && message.kind == WIRE_END && room->mode)
        room->answer = WHO_ANSWERED;
    if (result == WIRE_NOT_YET && has_hung_up) /* it has just closed, and so is empty */
        *room = (who_room){.answer = WHO_ANSWERED};
    return result == WIRE_NOT_YET && !has_hung_up;
}

static bool update_here(who_asker *asker, nanos now, problem *why)
{
    if (!asker->to_rooms && !ask_rooms(asker, why))
        return false;
    bool awaits_any = false;
    for (int32_t i = 0; i < asker->coming.count; i++) {
        connection *server = &asker->to_rooms[i];
        if (server->input != NO_DESCRIPTOR && read_room(server, &asker->coming.rooms[i], now))
            awaits_any = true;
        else
            connection_close(server);
    }
    if (!awaits_any || now - asker->asked_at >= ROOM_PATIENCE)
        publish(asker, now);
    return true;
}

/* ---- Through ssh, each room's answer follows a ROOM, and one END follows them all ---- */

bool who_send(const who_list *list, connection *to, nanos now)
{
    for (const who_room *room = list->rooms; room < list->rooms + list->count; room++) {
        wire_message message = {.kind = WIRE_ROOM, .room = room->number, .answer = room->answer};
        wire_set_text(&message, room->name);
        connection_send(to, &message);
        if (room->answer == WHO_ANSWERED) {
            const nanos left = room->ends_at == NEVER ? 0 : max_of(room->ends_at - now, 0);
            message = (wire_message){.kind = WIRE_SUMMARY,
                                     .mode = mode_find(room->mode->name),
                                     .milliseconds = left / MILLISECOND,
                                     .warm_up = room->warms_up};
            wire_set_text(&message, room->level);
            connection_send(to, &message);
        }
        for (int32_t i = 0; room->answer == WHO_ANSWERED && i < room->count; i++) {
            message = (wire_message){.kind = WIRE_PERSON,
                                     .player = room->people[i].is_bot ? PLAYER_BOT : PLAYER_PERSON,
                                     .watching = room->people[i].watching};
            wire_set_text(&message, room->people[i].name);
            connection_send(to, &message);
        }
        if (!connection_wait_to_flush(to, SSH_PATIENCE))
            return false;
    }
    return connection_send(to, &(wire_message){.kind = WIRE_END}) &&
           connection_wait_to_flush(to, SSH_PATIENCE);
}

static bool hear_far_end(who_asker *asker, const wire_message *message, nanos now)
{
    who_list *list = &asker->coming;
    if (message->kind != WIRE_ROOM)
        return list->count > 0 && hear_of_room(&list->rooms[list->count - 1], message, now);
    if (list->count == MOST_ROOMS || message->answer > WHO_OTHER_VERSION)
        return false;
    room_address address = asker->address;
    snake_text_copy(snake_text_of(message->text), address.name, sizeof address.name);
    add_room(list, &address, (int32_t)message->room)->answer = (who_answer)message->answer;
    return true;
}

static bool read_far_end(who_asker *asker, nanos now, problem *why)
{
    ssh_tunnel *tunnel = asker->tunnel;
    wire_message message;
    wire_result arrival = WIRE_GOT;
    wire_result result = WIRE_NOT_YET;
    for (int32_t reads = 0; reads < MOST_READS_AT_ONCE && arrival == WIRE_GOT; reads++) {
        arrival = ssh_receive(tunnel);
        do
            result = connection_take(&tunnel->connection, &message);
        while (result == WIRE_GOT && hear_far_end(asker, &message, now));
        if (result != WIRE_NOT_YET)
            break;
    }
    tunnel->has_open_question = result == WIRE_NOT_YET;
    if (result == WIRE_GOT && message.kind == WIRE_END)
        publish(asker, now);
    else if (result == WIRE_GOT && message.kind == WIRE_REFUSAL)
        return PROBLEM(why, asker->far.destination, "%s", message.text);
    else if (result != WIRE_NOT_YET)
        ssh_explain_nonsense(tunnel, why);
    else if (arrival == WIRE_BROKEN || now - asker->asked_at >= SSH_PATIENCE)
        ssh_explain_loss(tunnel, why);
    else
        return true;
    return asker->due == NEVER;
}

static bool update_through_ssh(who_asker *asker, nanos now, problem *why)
{
    if (!asker->tunnel)
        asker->tunnel = ssh_start(&asker->far, now, why);
    ssh_tunnel *tunnel = asker->tunnel;
    const wire_result login = tunnel ? ssh_check_login(tunnel, now, why) : WIRE_BROKEN;
    if (login != WIRE_GOT)
        return login == WIRE_NOT_YET;
    if (!tunnel->has_open_question) {
        if (!ssh_send_text(tunnel, WIRE_ROOM, asker->room, why))
            return false;
        connection_send(&tunnel->connection, &(wire_message){.kind = WIRE_ASK});
        connection_flush(&tunnel->connection);
        tunnel->has_open_question = true;
        asker->asked_at = now;
    }
    return read_far_end(asker, now, why);
}

ssh_tunnel *who_take_tunnel(who_asker *asker)
{
    ssh_tunnel *tunnel = asker->tunnel;
    if (!tunnel || !tunnel->connection.version_is_known)
        return NULL;
    asker->tunnel = NULL;
    end_question(asker);
    return tunnel;
}

/* ---- Either way ---- */

void who_ask(who_asker *asker, nanos now)
{
    if (asker->due == NEVER)
        asker->due = asker->asked_at = now;
}

bool who_update(who_asker *asker, nanos now, problem *why)
{
    if (asker->due == NEVER)
        return true;
    /* Most answers come at once, and the longer one takes the less often it is looked for. */
    asker->due = now + min_of(MILLISECOND + (now - asker->asked_at) / 4, 50 * MILLISECOND);
    if (!asker->coming.rooms)
        asker->coming.rooms = calloc(MOST_ROOMS, sizeof *asker->coming.rooms);
    if (!asker->coming.rooms)
        problem_set_no_memory(why);
    else if (asker->far.destination[0] ? update_through_ssh(asker, now, why)
                                       : update_here(asker, now, why))
        return true;
    end_question(asker);
    ssh_close(asker->tunnel);
    asker->tunnel = NULL;
    return false;
}

nanos who_due(const who_asker *asker)
{
    return asker->due;
}

const who_list *who_rooms(const who_asker *asker)
{
    return &asker->known;
}

bool who_wait(who_asker *asker, problem *why)
{
    who_ask(asker, clock_now());
    while (who_update(asker, clock_now(), why)) {
        if (asker->due == NEVER)
            return true;
        usleep((useconds_t)(max_of(asker->due - clock_now(), 0) / MICROSECOND));
    }
    return false;
}

/* ---- The line for --who ---- */

static void add_names(char line[WHO_LINE_SIZE], const who_room *room, bool watching,
                      const char *before_first)
{
    const char *before = before_first;
    for (const who_person *each = room->people; each < room->people + room->count; each++) {
        if (each->watching == watching) {
            text_append(line, WHO_LINE_SIZE, "%s%s%s", before, each->name,
                        each->is_bot ? " [bot]" : "");
            before = ", ";
        }
    }
}

void who_describe(const who_room *room, char line[WHO_LINE_SIZE])
{
    name_clean(room->title, line, WHO_LINE_SIZE);
    if (room->answer == WHO_SILENT) {
        text_append(line, WHO_LINE_SIZE, ": does not answer");
    } else if (room->answer == WHO_OTHER_VERSION) {
        text_append(line, WHO_LINE_SIZE, ": runs another version of the game");
    } else {
        if (!room->mode->needs_room)
            text_append(line, WHO_LINE_SIZE, " (%s)", room->mode->name);
        const size_t bare = strlen(line);
        add_names(line, room, false, ": ");
        add_names(line, room, true, line[bare] ? "; watching: " : ": watching: ");
    }
}
