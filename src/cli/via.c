/*     client                                        far end
 *                                           <-      VERSION
 *     VERSION                               ->
 *     ROOM, ASK, as often as it likes       ->
 *                                           <-      the rooms, END
 *     CHOICE..., ROOM, HELLO, SETTINGS      ->
 *                                           <-      REFUSAL, or WELCOME
 *
 * Then the client talks to the room's server. This process gives the server its standard input and
 * output, and sleeps until the server has done with them, since sshd ends the session when it
 * exits. The client is trusted no more than a player at a terminal here. */
#include "cli/via.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "cli/output.h"
#include "room/lobby/search.h"
#include "room/lobby/sockets.h"
#include "room/lobby/who.h"
#include "ui/preferences.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BETWEEN_ANSWERS (SECOND / 10)

typedef struct {
    const options *given;
    connection client;
    nanos give_up; /* for a client that is not in a room by then; NEVER outside a kiosk */
    nanos next_answer_at;
    preferences user;
    char room[WIRE_TEXT_SIZE];
    choices wishes; /* the client's, for a room that it opens */
} far_end;

/* ---- The request ---- */

static bool has_time_left(const far_end *self, problem *why)
{
    return clock_now() < self->give_up || PROBLEM(why, NULL, WIRE_IDLE_REFUSAL);
}

/* Waits for more of the request, but not past the kiosk's limit, however it trickles in. */
static bool receive(far_end *self, nanos patience)
{
    const nanos left = self->give_up == NEVER ? NEVER : self->give_up - clock_now();
    return left > 0 && connection_wait_to_receive(&self->client, min_of(patience, left));
}

static bool has_come_in_time(const far_end *self, wire_result result, problem *why)
{
    return has_time_left(self, why) &&
           (result == WIRE_GOT || PROBLEM(why, NULL, "the request makes no sense"));
}

static bool take_message(far_end *self, wire_message *message, problem *why)
{
    wire_result result = connection_take(&self->client, message);
    while (result == WIRE_NOT_YET && receive(self, NEVER))
        result = connection_take(&self->client, message);
    return has_come_in_time(self, result, why);
}

static const char *room_of(const far_end *self)
{
    return self->room[0] ? self->room : self->given->room;
}

static bool hear_room(far_end *self, const wire_message *message, problem *why)
{
    if (self->given->kiosk && strchr(message->text, '/'))
        return PROBLEM(why, NULL, "a room in a kiosk cannot be a folder");
    memcpy(self->room, message->text, sizeof self->room);
    return true;
}

static bool hear_choice(far_end *self, const wire_message *message, problem *why)
{
    snake_text name;
    snake_text value;
    if (!snake_text_pair(snake_text_of(message->text), &name, &value) ||
        choice_find(name) == CHOICE_NONE)
        return PROBLEM(why, NULL, "the request makes no sense");
    return choices_set(&self->wishes, choice_find(name), value, why);
}

static bool tell_who_is_here(far_end *self, problem *why)
{
    usleep((useconds_t)(max_of(self->next_answer_at - clock_now(), 0) / MICROSECOND));
    who_asker *asker = who_open(self->room[0] ? self->room : NULL, NULL, NULL, why);
    const bool has_answer = asker && who_wait(asker, why);
    const bool is_sent = has_answer && who_send(who_rooms(asker), &self->client, clock_now());
    who_close(asker);
    if (has_answer && !is_sent)
        return PROBLEM(why, NULL, "the client has stopped reading");
    self->next_answer_at = clock_now() + BETWEEN_ANSWERS;
    return is_sent;
}

/* Answers questions until the client asks to come in. */
static bool await_hello(far_end *self, wire_message *message, problem *why)
{
    bool ok = true;
    while (ok && take_message(self, message, why)) {
        if (message->kind == WIRE_HELLO)
            return true;
        if (message->kind == WIRE_ROOM)
            ok = hear_room(self, message, why);
        else if (message->kind == WIRE_ASK)
            ok = tell_who_is_here(self, why);
        else
            ok = message->kind == WIRE_CHOICE ? hear_choice(self, message, why)
                                              : PROBLEM(why, NULL, "the request makes no sense");
    }
    return false;
}

static void ignore_complaint(const problem *complaint, const char *path, void *context)
{
    (void)complaint;
    (void)path;
    (void)context;
}

/* From this machine's levels and settings. */
static bool make_settings(far_end *self, room_settings *played, problem *why)
{
    preferences *user = &self->user;
    settings_load(&user->set, ignore_complaint, NULL);
    user->chosen = user->set.defaults;
    choices_drop(&user->chosen, ABOUT_RULES);
    choices_overlay(&user->chosen, &self->given->chosen);
    choices_overlay(&user->chosen, &self->wishes);
    user->chosen.value[CHOICE_MODE] = room_mode(room_of(self), &user->chosen);

    game_request game = preferences_request(user);
    game.scope = self->given->kiosk ? LEVELS_NAMED : LEVELS_ANYWHERE;
    if (choices_has(&self->wishes, CHOICE_MAP))
        game.level = self->wishes.map;
    return room_settings_make(played, room_of(self), &game, (uint64_t)clock_now() << 32, why);
}

/* A kiosk plays no board that a client has sent. */
static bool take_settings(far_end *self, room_settings *played, problem *why)
{
    size_t done = 0;
    wire_result result = room_settings_take(played, &self->client, &done);
    while (result == WIRE_NOT_YET && receive(self, SSH_PATIENCE))
        result = room_settings_take(played, &self->client, &done);
    if (!has_come_in_time(self, result, why))
        return false;
    if (played->board_bytes > 0 && !self->given->kiosk)
        return true;
    const bool warms_up = played->warms_up;
    room_settings_free(played);
    const bool is_made = make_settings(self, played, why);
    played->warms_up = warms_up;
    return is_made;
}

/* ---- The room ---- */

static bool find_room(far_end *self, room_search *search, problem *why)
{
    for (;;) {
        wire_message answer;
        const search_result result = search_update(search, clock_now(), &answer, why);
        if (result == SEARCH_FAILED || !has_time_left(self, why))
            return false;
        /* The client gives up on a far end that says nothing. */
        if (result != SEARCH_FOUND && search->awaits_room)
            answer = (wire_message){.kind = WIRE_END};
        if (result == SEARCH_FOUND || search->awaits_room)
            connection_send(&self->client, &answer);
        if (!connection_wait_to_flush(&self->client, SSH_PATIENCE))
            return PROBLEM(why, NULL, "the client has stopped reading");
        if (result == SEARCH_FOUND)
            return true;
        poll(&(struct pollfd){.fd = search->connection.input, .events = POLLIN}, 1,
             (int)(max_of(search->due - clock_now(), 0) / MILLISECOND) + 1);
    }
}

static bool pass_on(connection *from, connection *to)
{
    uint8_t bytes[CONNECTION_BUFFER_SIZE];
    const bool is_open = connection_receive(from) != WIRE_BROKEN;
    connection_send_bytes(to, bytes, connection_take_bytes(from, bytes, sizeof bytes));
    return connection_wait_to_flush(to, SSH_PATIENCE) && is_open;
}

/* A shared room's server may run in another account, and then takes no descriptors. */
static void copy_both_ways(connection *client, connection *server)
{
    struct pollfd waits[] = {{.fd = client->input, .events = POLLIN},
                             {.fd = server->input, .events = POLLIN}};
    while (pass_on(client, server) && pass_on(server, client))
        poll(waits, COUNT(waits), -1);
}

static bool join(far_end *self, wire_message *hello, room_settings *played, problem *why)
{
    const options *given = self->given;
    room_address address;
    if (!take_settings(self, played, why) || !address_parse(&address, room_of(self), why))
        return false;
    hello->remote = true;
    hello->milliseconds = given->idle_seconds * (SECOND / MILLISECOND);
    if (choices_has(&given->chosen, CHOICE_NAME))
        wire_set_text(hello, given->chosen.name);

    room_search search;
    search_begin(&search, &address, hello, played);
    const bool is_found = find_room(self, &search, why);
    if (is_found && sockets_peer(search.connection.input) != geteuid())
        copy_both_ways(&self->client, &search.connection);
    else if (is_found && connection_hand_over(&search.connection, &self->client))
        connection_wait_to_receive(&search.connection, NEVER);
    connection_close(&search.connection);
    return is_found;
}

int via_serve(const options *given)
{
    problem why;
    if (isatty(STDIN_FILENO)) {
        problem_set(&why, NULL, VIA_OPTION " is for another machine's --via, through ssh -T");
        output_problem(&why);
        return EXIT_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    far_end self = {.given = given,
                    .give_up = given->kiosk ? clock_now() + given->idle_seconds * SECOND : NEVER};
    preferences_init(&self.user);
    choices_init(&self.wishes);
    connection_open(&self.client, STDIN_FILENO, STDOUT_FILENO);
    connection_flush(&self.client);

    wire_message message;
    room_settings played = {0};
    const bool has_played =
        await_hello(&self, &message, &why) && join(&self, &message, &played, &why);
    room_settings_free(&played);
    if (has_played)
        return EXIT_SUCCESS;
    message = (wire_message){.kind = WIRE_REFUSAL};
    wire_set_text(&message, why.text);
    connection_send(&self.client, &message);
    connection_wait_to_flush(&self.client, SSH_PATIENCE);
    return EXIT_PROBLEM;
}

int via_main(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    options none = {0};
    choices_init(&none.chosen);
    return via_serve(&none);
}

/* The command is never run, so the name by which it calls the game does not matter. */
bool via_is_asked_of_kiosk(const options *given)
{
    const char *asked = getenv("SSH_ORIGINAL_COMMAND");
    const char *arguments = asked ? strchr(asked, ' ') : NULL;
    return given->kiosk && arguments && strcmp(arguments, " " VIA_OPTION) == 0;
}
