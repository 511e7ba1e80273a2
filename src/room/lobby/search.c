#include "room/lobby/search.h"

#include "base/numbers.h"
#include "room/lobby/sockets.h"
#include "room/server/server_process.h"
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

static knock_result knock(room_search *search, int32_t number, nanos now)
{
    if (search->passed_over[number])
        return KNOCK_UNUSABLE;
    int socket = NO_DESCRIPTOR;
    const knock_result result = sockets_knock(&search->address, number, &socket);
    if (result == KNOCK_CONNECTED)
        search_try(search, socket, number, now);
    return result;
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
        const knock_result result = knock(search, number, now);
        if (result == KNOCK_CONNECTED)
            return true;
        if (result == KNOCK_UNUSABLE ||
            (result == KNOCK_STALE && !sockets_remove(&search->address, number)))
            continue;
        search->has_opened = server_process_start(&search->address, number, search->settings, why);
        if (!search->has_opened && why->code != PROBLEM_EXISTS)
            return false;
        knock(search, number, now);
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
        knock(search, (int32_t)search->hello.room, now) == KNOCK_CONNECTED)
        return true;
    for (int32_t number = 1; number <= ROOM_MOST_NUMBERS; number++)
        if (knock(search, number, now) == KNOCK_CONNECTED)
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
