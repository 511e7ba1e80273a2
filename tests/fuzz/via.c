/* Both ends of --via before a room is reached. The first byte picks the end, and says whether the
 * rest is bytes or whole messages. No process is started, and no room is opened.
 *
 * Whatever the far end says, the near end lists only text. Whatever a client asks of a kiosk, it
 * gets no folder, no other name, no board of its own and no relief from the limit on idling. */
#include "cli/via.h"
#include "base/process.h"
#include "room/client/client.h"
#include "room/lobby/search.h"
#include "room/lobby/who.h"
#include "wire.h"

#include <unistd.h>

static connection peer;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker gives these names */
pid_t __wrap_process_start_on(int terminal, const char *const words[], process_setup setup,
                              problem *why);
int __wrap_process_end_if_stuck(pid_t child, nanos patience);
bool __wrap_process_guard_start(process_guard *guard, pid_t child, problem *why);
int __wrap_usleep(useconds_t time);
search_result __wrap_search_update(room_search *search, nanos now, wire_message *welcome,
                                   problem *why);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

pid_t __wrap_process_start_on(int terminal, const char *const words[], process_setup setup,
                              problem *why)
{
    (void)terminal;
    (void)words;
    (void)why;
    const int socket = dup(setup.input);
    connection_open(&peer, socket, socket);
    return 1;
}

int __wrap_process_end_if_stuck(pid_t child, nanos patience)
{
    (void)child;
    (void)patience;
    return 0;
}

bool __wrap_process_guard_start(process_guard *guard, pid_t child, problem *why)
{
    (void)guard;
    (void)child;
    (void)why;
    return true;
}

int __wrap_usleep(useconds_t time)
{
    (void)time;
    return 0;
}

search_result __wrap_search_update(room_search *search, nanos now, wire_message *welcome,
                                   problem *why)
{
    (void)now;
    (void)welcome;
    require(!search->address.shared && strcmp(search->hello.text, "Ada") == 0);
    require(search->hello.milliseconds == 300000 && search->hello.remote);
    require(strncmp(search->settings->boards, "Field\n", strlen("Field\n")) != 0);
    problem_set(why, NULL, "enough");
    return SEARCH_FAILED;
}

static void send_all(const uint8_t *data, size_t size, bool as_they_are)
{
    for (size_t at = 0; at < size && peer.unsent < WIRE_MOST_BYTES;)
        at += send_some(&peer, data + at, size - at, as_they_are, 0);
}

static void list_rooms(const uint8_t *data, size_t size, bool as_they_are)
{
    problem why;
    who_asker *asker = who_open(NULL, &(ssh_target){.destination = "there"}, NULL, &why);
    who_ask(asker, 0);
    require(who_update(asker, 0, &why));
    if (size > 0 && data[0] == 0)
        peer.unsent = 0; /* not even a VERSION */
    connection_flush(&peer);
    bool is_good = who_update(asker, 0, &why);
    send_all(data, size, as_they_are);
    for (nanos now = 0; is_good && who_due(asker) != NEVER; now += SECOND)
        is_good = who_update(asker, now, &why);
    for (int32_t i = 0; i < who_rooms(asker)->count; i++) {
        char line[WHO_LINE_SIZE];
        who_describe(&who_rooms(asker)->rooms[i], line);
        require_text(line);
    }
    who_close(asker);
}

static void join(const uint8_t *data, size_t size, bool as_they_are)
{
    problem why;
    game_request game = {.level = "box"};
    choices_init(&game.chosen);
    room_client *client =
        client_open(&(client_request){.via = "there", .name = "Ada", .game = &game}, &why);
    require(client_update(client, 0, &why));
    connection_flush(&peer);
    require(client_update(client, 0, &why));
    send_all(data, size, as_they_are);
    for (nanos now = 0; now < SECOND && client_update(client, now, &why); now += SECOND / 5)
        while (client_next(client, &(wire_message){0}))
            require_text(client_view(client)->title);
    client_close(client);
}

static void ask_kiosk(const uint8_t *data, size_t size, bool as_they_are)
{
    int ends[2];
    make_pair(ends);
    connection_open(&peer, ends[0], ends[0]);
    send_all(data, size < 100 ? size : 100, as_they_are); /* nobody reads the answers */
    connection_send(&peer, &(wire_message){.kind = WIRE_HELLO, .text = "Mal"});
    room_settings_send(small_room(true), &peer, &(size_t){0});
    connection_flush(&peer);
    shutdown(ends[0], SHUT_WR);

    options kiosk = {.kiosk = true, .idle_seconds = 300};
    problem why;
    choices_init(&kiosk.chosen);
    require(choices_set(&kiosk.chosen, CHOICE_NAME, snake_text_of("Ada"), &why));
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    close(ends[1]);
    require(via_serve(&kiosk) != EXIT_SUCCESS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const ends[])(const uint8_t *, size_t, bool) = {list_rooms, join, ask_kiosk};
    if (size == 0)
        return 0;
    setenv("HOME", "/nonexistent", 1);
    unsetenv("XDG_STATE_HOME");
    ends[data[0] % 3](data + 1, size - 1, data[0] / 3 % 2 == 0);
    connection_close(&peer);
    return 0;
}
