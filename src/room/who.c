#include "room/who.h"

#include "base/clock.h"
#include "base/printable.h"
#include "room/sockets.h"
#include "store/files/file.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ROOMS = 200, MENU_PATIENCE_MS = 50, MENU_NAMES = 3 };

/* A question that is on its way to one room. */
typedef struct {
    wire_inbox inbox;
    bool version_is_known;
    int64_t people_to_come;
} question;

typedef struct {
    bool shared;
    question questions[MOST_ROOMS];
    struct pollfd sockets[MOST_ROOMS];
} inquiry;

/* False once there is no more to hear. */
static bool hear(question *asked, who_room *room, const wire_message *message, bool shared)
{
    if (!asked->version_is_known) {
        asked->version_is_known = wire_is_our_version(message);
        if (!asked->version_is_known)
            room->answer = WHO_OTHER_VERSION;
        return asked->version_is_known;
    }
    if (message->kind == WIRE_SUMMARY && !room->mode && mode_at((int32_t)message->mode)) {
        room->mode = mode_at((int32_t)message->mode);
        room->host = (pid_t)message->process;
        asked->people_to_come = message->count;
    } else if (message->kind == WIRE_PERSON && room->mode && room->count < WIRE_MOST_VISITORS) {
        who_person *person = &room->people[room->count++];
        address_name_visitor(shared, (uid_t)message->account, message->text, person->name);
        person->watching = message->purpose != PURPOSE_PLAY;
        asked->people_to_come--;
    } else {
        return false;
    }
    if (asked->people_to_come == 0)
        room->answer = WHO_ANSWERED;
    return asked->people_to_come != 0;
}

static bool read_answer(question *asked, int socket, who_room *room, bool shared)
{
    if (wire_receive(&asked->inbox, socket) == WIRE_BROKEN)
        return false;
    wire_message message;
    wire_result result;
    while ((result = wire_take(&asked->inbox, &message)) == WIRE_GOT)
        if (!hear(asked, room, &message, shared))
            return false;
    return result == WIRE_NOT_YET;
}

static void collect_answers(inquiry *all, who_list *list, int32_t patience_ms)
{
    const nanos give_up = clock_now() + patience_ms * MILLISECOND;
    int32_t open = list->count;
    for (nanos now = clock_now(); open > 0 && now < give_up; now = clock_now()) {
        if (poll(all->sockets, (nfds_t)list->count, (int)((give_up - now) / MILLISECOND) + 1) <= 0)
            continue;
        for (int32_t i = 0; i < list->count; i++) {
            struct pollfd *socket = &all->sockets[i];
            if (socket->revents &&
                !read_answer(&all->questions[i], socket->fd, &list->rooms[i], all->shared)) {
                close(socket->fd);
                socket->fd = -1;
                open--;
            }
        }
    }
    for (int32_t i = 0; i < list->count; i++)
        if (all->sockets[i].fd >= 0)
            close(all->sockets[i].fd);
}

/* Asks the room that has this file, if it is one, and has the `wanted` name or that is NULL. */
static void ask_room(inquiry *all, who_list *list, room_address *address, const char *file,
                     const char *wanted)
{
    const int32_t number = address_from_file(address, file);
    int socket = -1;
    if (number == 0 || (wanted && strcmp(address->name, wanted) != 0) ||
        sockets_knock(address, number, &socket) != KNOCK_CONNECTED)
        return;
    wire_send_hello(socket, PURPOSE_ASK, "");
    all->sockets[list->count] = (struct pollfd){.fd = socket, .events = POLLIN};
    who_room *room = &list->rooms[list->count++];
    address_title(address, number, room->title);
    room->answer = WHO_SILENT;
}

/* A room that nobody is in is just opening or closing. */
static void drop_empty_rooms(who_list *list)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++)
        if (list->rooms[i].answer != WHO_ANSWERED || list->rooms[i].count > 0)
            list->rooms[kept++] = list->rooms[i];
    list->count = kept;
}

bool who_ask(const char *room_name, int32_t patience_ms, who_list *list, problem *why)
{
    *list = (who_list){0};
    room_address wanted;
    file_list files;
    if (!address_parse(&wanted, room_name, why) || !file_list_read(wanted.folder, &files, why))
        return false;

    inquiry *all = calloc(1, sizeof *all);
    list->rooms = calloc(MOST_ROOMS, sizeof *list->rooms);
    const bool ok = all && list->rooms;
    if (ok) {
        room_address address = wanted;
        all->shared = wanted.shared;
        for (int32_t i = 0; i < files.count && list->count < MOST_ROOMS; i++)
            ask_room(all, list, &address, files.names[i], room_name ? wanted.name : NULL);
        collect_answers(all, list, patience_ms);
        drop_empty_rooms(list);
    }
    free(all);
    file_list_free(&files);
    if (ok)
        return true;
    free(list->rooms);
    list->rooms = NULL;
    return PROBLEM_MEMORY(why);
}

static void add_names(char line[WHO_LINE_SIZE], const who_room *room, bool watching,
                      const char *before_first)
{
    const char *before = before_first;
    for (int32_t i = 0; i < room->count; i++) {
        if (room->people[i].watching == watching) {
            text_append(line, WHO_LINE_SIZE, "%s%s", before, room->people[i].name);
            before = ", ";
        }
    }
}

void who_describe(const who_room *room, char line[WHO_LINE_SIZE])
{
    snprintf(line, WHO_LINE_SIZE, "%s", room->title);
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

void who_is_in_the_arena(char *text, size_t size)
{
    who_list list;
    problem why;
    text[0] = '\0';
    if (!who_ask(ROOM_OPEN_ARENA, MENU_PATIENCE_MS, &list, &why))
        return;
    int32_t players = 0;
    for (int32_t i = 0; i < list.count; i++) {
        for (int32_t j = 0; j < list.rooms[i].count; j++) {
            const who_person *person = &list.rooms[i].people[j];
            if (person->watching)
                continue;
            if (players < MENU_NAMES)
                text_append(text, size, "%s%s", players > 0 ? ", " : "", person->name);
            players++;
        }
    }
    if (players > MENU_NAMES)
        text_append(text, size, " and %d more", (int)(players - MENU_NAMES));
    free(list.rooms);
}
