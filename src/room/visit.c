#include "room/visit.h"

#include "room/host_process.h"
#include "room/sockets.h"
#include "store/files/xdg.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_RETRY (10 * MILLISECOND)
#define LOCK_PATIENCE SECOND
#define HANG_UP_RETRY (50 * MILLISECOND)
#define WATCH_RETRY (SECOND / 2)

enum { MOST_HANG_UPS = 5 };

void visit_begin(room_visit *visit, const room_address *address, const guest_request *request,
                 const room_terms *terms, uint64_t seed)
{
    *visit = (room_visit){.address = *address,
                          .request = *request,
                          .terms = *terms,
                          .may_open = !request->watching || address_is_open_arena(address),
                          .seed = seed,
                          .locked_out_since = NEVER};
    visit->request.shared = address->shared;
}

void visit_end(room_visit *visit)
{
    if (visit->is_connected)
        guest_close(&visit->guest);
    visit->is_connected = false;
    terms_free(&visit->terms);
}

/* ---- Finding and opening ---- */

static knock_result knock(room_visit *visit, int32_t number, nanos now)
{
    if (visit->passed_over[number])
        return KNOCK_UNUSABLE;
    int socket = -1;
    const knock_result result = sockets_knock(&visit->address, number, &socket);
    if (result == KNOCK_CONNECTED) {
        visit->is_connected = true;
        visit->number = number;
        visit->host_is_stranger = sockets_peer(socket) != geteuid();
        guest_open(&visit->guest, socket, &visit->request, now);
    }
    return result;
}

/* Opens the first room that is not there. Somebody else may just have done so, and then it joins
 * that. */
static bool open_first_free(room_visit *visit, nanos now, problem *why)
{
    for (int32_t number = 1; number <= ROOM_MOST_NUMBERS; number++) {
        const knock_result result = knock(visit, number, now);
        if (result == KNOCK_CONNECTED)
            return true;
        if (result == KNOCK_UNUSABLE ||
            (result == KNOCK_STALE && !sockets_remove(&visit->address, number)))
            continue;
        visit->has_opened =
            host_process_start(&visit->address, number, &visit->terms, visit->seed++, why);
        if (!visit->has_opened && why->code != PROBLEM_EXISTS)
            return false;
        if (knock(visit, number, now) == KNOCK_CONNECTED)
            return true;
        return PROBLEM_AS(why, PROBLEM_SYSTEM, visit->address.folder,
                          "cannot connect to the room that was opened here");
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
static bool open_room(room_visit *visit, nanos now, problem *why)
{
    if (!visit->address.shared && !make_own_folder(&visit->address, why))
        return false;
    const int folder = open(visit->address.folder, O_RDONLY | O_CLOEXEC);
    const bool is_busy =
        folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    visit->locked_out_since = is_busy ? min_of(visit->locked_out_since, now) : NEVER;

    bool ok = true;
    if (is_busy && now - visit->locked_out_since < LOCK_PATIENCE)
        visit->search_at = now + LOCK_RETRY;
    else
        ok = open_first_free(visit, now, why);
    if (folder >= 0) {
        flock(folder, LOCK_UN);
        close(folder);
    }
    return ok;
}

static bool search(room_visit *visit, nanos now, problem *why)
{
    for (int32_t number = 1; number <= ROOM_MOST_NUMBERS; number++)
        if (knock(visit, number, now) == KNOCK_CONNECTED)
            return true;
    if (visit->may_open)
        return open_room(visit, now, why);
    visit->search_at = now + WATCH_RETRY;
    return true;
}

/* ---- Losing a room ---- */

/* Whoever opens the room again opens it with the same game. */
static void remember_room(room_visit *visit)
{
    room_guest *guest = &visit->guest;
    match_close(&guest->match);
    terms_free(&visit->terms);
    visit->terms = guest->setting.terms;
    guest->setting.terms = (room_terms){0};
    visit->request.watching = guest->watching;
    visit->hang_ups = 0;
    memset(visit->passed_over, 0, sizeof visit->passed_over);
}

static bool leave_room(room_visit *visit, nanos now, problem *why)
{
    const guest_trouble trouble = visit->guest.trouble;
    if (visit->guest.stage == GUEST_IS_IN && trouble != GUEST_NONSENSE)
        remember_room(visit);
    guest_close(&visit->guest);
    visit->is_connected = false;
    visit->last_trouble = trouble;
    visit->search_at = now;

    if (trouble == GUEST_OTHER_VERSION && !address_is_open_arena(&visit->address)) {
        char title[ROOM_FILE_SIZE];
        address_title(&visit->address, visit->number, title);
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL,
                          "the room '%s' runs another version of the game; use the same version, "
                          "or another room",
                          title);
    }
    /* A host that hangs up has most likely ended, and its number is free again. */
    if (trouble == GUEST_HOST_GONE && ++visit->hang_ups <= MOST_HANG_UPS)
        visit->search_at = now + HANG_UP_RETRY;
    else
        visit->passed_over[visit->number] = true;
    return true;
}

bool visit_update(room_visit *visit, nanos now, problem *why)
{
    if (!visit->is_connected)
        return now < visit->search_at || search(visit, now, why);
    guest_update(&visit->guest, now);
    return visit->guest.trouble == GUEST_FINE || leave_room(visit, now, why);
}

nanos visit_due(const room_visit *visit, nanos now)
{
    return visit->is_connected ? guest_due(&visit->guest, now) : visit->search_at;
}

int visit_descriptor(const room_visit *visit)
{
    return visit->is_connected && guest_is_listening(&visit->guest) ? visit->guest.socket : -1;
}

bool visit_is_in(const room_visit *visit)
{
    return visit->is_connected && visit->guest.stage == GUEST_IS_IN;
}
