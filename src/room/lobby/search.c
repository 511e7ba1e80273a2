#include "room/lobby/search.h"

#include "base/numbers.h"
#include "room/lobby/server_process.h"
#include "room/lobby/sockets.h"
#include "room/lobby/who.h"
#include "store/files/file.h"
#include "store/files/xdg.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_RETRY (10 * MILLISECOND)
#define LOCK_PATIENCE SECOND
#define HANG_UP_RETRY (50 * MILLISECOND)
#define WATCH_RETRY (SECOND / 2)

enum { MOST_HANG_UPS = 5, MOST_FAILED_OPENINGS = 3 };

void search_begin(room_search *search, const room_address *address, const wire_message *hello,
                  const room_settings *settings)
{
    *search = (room_search){.address = *address,
                            .hello = *hello,
                            .settings = settings,
                            .connection = {.input = NO_DESCRIPTOR, .output = NO_DESCRIPTOR},
                            .locked_out_since = NEVER};
}

void search_try(room_search *search, int socket, int32_t number, nanos now)
{
    search->number = number;
    search->due = now + SEARCH_PATIENCE;
    connection_open(&search->connection, socket, socket);
    connection_send(&search->connection, &search->hello);
    /* If this fails the server has hung up, but what it has said before is still there to read. */
    connection_flush(&search->connection);
}

void search_resume(room_search *search, bool at_fault, nanos now)
{
    connection_close(&search->connection);
    search->has_opened = false;
    search->due = now;
    if (!at_fault && ++search->hang_ups <= MOST_HANG_UPS)
        search->due = now + HANG_UP_RETRY;
    else
        search->passed_over[search->number] = true;
}

/* ---- Finding and opening ---- */

static socket_state try_number(room_search *search, int32_t number, nanos now)
{
    if (search->passed_over[number])
        return SOCKET_UNUSABLE;
    int socket = NO_DESCRIPTOR;
    const socket_state result = sockets_connect(&search->address, number, &socket);
    if (result == SOCKET_CONNECTED)
        search_try(search, socket, number, now);
    return result;
}

/* A socket that leads to the room which --who lists as `title`, or NO_DESCRIPTOR. */
static int connect_to_listed(const room_address *address, const char *title)
{
    file_list files;
    problem ignored;
    if (address->shared || !file_list_read(address->folder, &files, &ignored))
        return NO_DESCRIPTOR;
    int socket = NO_DESCRIPTOR;
    room_address other = *address;
    for (int32_t i = 0; i < files.count && socket == NO_DESCRIPTOR; i++) {
        const int32_t number = address_from_file(&other, files.names[i]);
        if (number > 0 && address_is_listed_as(&other, number, title))
            sockets_connect(&other, number, &socket);
    }
    file_list_free(&files);
    return socket;
}

/* The second room called "arena" is listed as "arena 2", so it serves as the first of that name. */
static bool try_listed(room_search *search, nanos now)
{
    if (search->passed_over[1])
        return false;
    const int socket = connect_to_listed(&search->address, search->address.name);
    if (socket != NO_DESCRIPTOR)
        search_try(search, socket, 1, now);
    return socket != NO_DESCRIPTOR;
}

/* Somebody may have named a room "den 2" before "den" was full. */
static bool is_title_taken(const room_address *address, int32_t number)
{
    char title[ROOM_FILE_SIZE];
    address_title(address, number, title);
    const int socket = connect_to_listed(address, title);
    if (socket != NO_DESCRIPTOR)
        close(socket);
    return socket != NO_DESCRIPTOR;
}

/* The rooms are asked only when there are so many that the answer matters. */
static bool may_open_another(const room_address *address, problem *why)
{
    if (address->shared || sockets_count(address->folder) < ROOM_MOST_WITH_PEOPLE)
        return true;
    who_asker *asker = who_open(NULL, NULL, NULL, why);
    const bool has_answer = asker && who_wait(asker, why);
    int32_t in_use = 0;
    for (int32_t i = 0; has_answer && i < who_rooms(asker)->count; i++)
        if (!who_is_empty(&who_rooms(asker)->rooms[i]))
            in_use++;
    who_close(asker);
    if (in_use >= ROOM_MOST_WITH_PEOPLE)
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL,
                          "this account has %d rooms open, which is the most; join one of them",
                          ROOM_MOST_WITH_PEOPLE);
    return has_answer;
}

/* Opens the first room that is not there. Somebody else may just have done so, and then it joins
 * that. */
static bool open_first_free(room_search *search, nanos now, problem *why)
{
    if (++search->openings > MOST_FAILED_OPENINGS)
        return PROBLEM_AS(why, PROBLEM_SYSTEM, NULL,
                          "the room's server does not start; if the game has just been upgraded, "
                          "start it again");
    for (int32_t number = 1; number <= ROOM_MOST_NUMBERS; number++) {
        const socket_state result = try_number(search, number, now);
        if (result == SOCKET_CONNECTED)
            return true;
        if (result == SOCKET_UNUSABLE ||
            (result == SOCKET_STALE && !sockets_remove(&search->address, number)))
            continue;
        if (number > 1 && is_title_taken(&search->address, number))
            continue;
        if (!may_open_another(&search->address, why))
            return false;
        search->has_opened = server_process_start(&search->address, number, search->settings, why);
        if (!search->has_opened && why->code != PROBLEM_EXISTS)
            return false;
        try_number(search, number, now);
        return true;
    }
    return PROBLEM_AS(why, PROBLEM_BUSY, NULL, "all %d rooms are full; try again later",
                      ROOM_MOST_NUMBERS);
}

static bool make_own_folder(const room_address *address, problem *why)
{
    char inside[PATH_SIZE + 1];
    snprintf(inside, sizeof inside, "%s/", address->folder);
    return xdg_make_folders(inside, why);
}

/* Without a lock on the folder, two who find the same stale socket might each remove the other's
 * new one. That would only part them, so the lock is not worth a long wait, or a failure. */
static bool open_room(room_search *search, nanos now, problem *why)
{
    if (!search->address.shared && !make_own_folder(&search->address, why))
        return false;
    const int folder = open(search->address.folder, O_RDONLY | O_CLOEXEC);
    const bool is_busy =
        folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    search->locked_out_since = is_busy ? min_of(search->locked_out_since, now) : NEVER;

    bool ok = true;
    if (is_busy && now - search->locked_out_since < LOCK_PATIENCE)
        search->due = now + LOCK_RETRY;
    else
        ok = open_first_free(search, now, why);
    if (folder >= 0) {
        flock(folder, LOCK_UN);
        close(folder);
    }
    return ok;
}

static bool look_around(room_search *search, nanos now, problem *why)
{
    search->awaits_room = false;
    if (search->hello.room > 0 &&
        try_number(search, (int32_t)search->hello.room, now) == SOCKET_CONNECTED)
        return true;
    for (int32_t number = 1; number <= ROOM_MOST_NUMBERS; number++)
        if (try_number(search, number, now) == SOCKET_CONNECTED)
            return true;
    if (try_listed(search, now))
        return true;
    if (!search->hello.watching || address_is_open_arena(search->address.name))
        return open_room(search, now, why);
    search->awaits_room = true;
    search->due = now + WATCH_RETRY;
    return true;
}

/* ---- The server's answer ---- */

static search_result meet_other_version(room_search *search, nanos now, problem *why)
{
    if (address_is_open_arena(search->address.name)) {
        search->met_other_version = true;
        search_resume(search, true, now);
        return SEARCH_GOES_ON;
    }
    char title[ROOM_FILE_SIZE];
    address_title(&search->address, search->number, title);
    problem_set_as(why, PROBLEM_BUSY, NULL,
                   "the room '%s' runs another version of the game; use the same version, or "
                   "another room",
                   title);
    return SEARCH_FAILED;
}

static search_result read_answer(room_search *search, nanos now, wire_message *welcome,
                                 problem *why)
{
    const bool has_hung_up = connection_receive(&search->connection) == WIRE_BROKEN;
    const wire_result result = connection_take(&search->connection, welcome);
    if (result == WIRE_OTHER_VERSION)
        return meet_other_version(search, now, why);
    if (result == WIRE_GOT && welcome->kind == WIRE_WELCOME) {
        welcome->room = search->hello.room = search->number;
        welcome->opened = search->has_opened;
        welcome->second = search->met_other_version;
        search->openings = 0;
        return SEARCH_FOUND;
    }
    if (result == WIRE_GOT && welcome->kind == WIRE_FULL)
        search->openings = 0;
    if (result != WIRE_NOT_YET || has_hung_up || now >= search->due)
        search_resume(search, result != WIRE_NOT_YET || !has_hung_up, now);
    return SEARCH_GOES_ON;
}

search_result search_update(room_search *search, nanos now, wire_message *welcome, problem *why)
{
    if (search->connection.input != NO_DESCRIPTOR)
        return read_answer(search, now, welcome, why);
    return now < search->due || look_around(search, now, why) ? SEARCH_GOES_ON : SEARCH_FAILED;
}
