#include "room/server/server.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <unistd.h>

struct server_client {
    connection connection;
    int handed_over; /* the socket that pipes have replaced; its other end waits for it to close */
    nfds_t wait;     /* its place in the last list of waits */
    room_account account;
    room_person *person; /* NULL until it has been admitted */
    nanos kiosk_limit;   /* or NEVER */

    nanos heard_at; /* its HELLO or its last PING. Other bytes do not keep it in the room. */
    nanos counted_since;
    int32_t messages; /* since then */

    bool has_pinged; /* until then it is sent nothing but the WELCOME */
    size_t settings_sent;
    int64_t log_position;
    bool is_behind;      /* there is more for it, without waiting for a tick */
    nanos stalled_since; /* NEVER while it takes all that there is */
    wire_message pong;   /* that is owed, if its kind is set */

    nanos idle_at;    /* NEVER unless it has been warned */
    nanos idle_since; /* when it was last active before that */
    wire_reason idle_reason;
};

void server_init(room_server *server, const room_settings *settings, uint64_t seed, nanos now)
{
    referee_init(&server->referee, settings, seed, now);
}

/* It stays in the list until remove_closed(). */
static void hang_up(server_client *client, wire_reason reason, nanos now)
{
    if (client->person)
        referee_dismiss(client->person, reason, now);
    client->person = NULL;
    connection_flush(&client->connection);
    connection_close(&client->connection);
}

static bool is_open(const server_client *client)
{
    return client->connection.input != NO_DESCRIPTOR;
}

static void remove_closed(room_server *server)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < server->count; i++) {
        server_client *client = server->clients[i];
        if (is_open(client)) {
            server->clients[kept++] = client;
            continue;
        }
        if (client->handed_over != NO_DESCRIPTOR)
            close(client->handed_over);
        free(client);
    }
    server->count = kept;
}

void server_close(room_server *server)
{
    for (int32_t i = 0; i < server->count; i++)
        connection_close(&server->clients[i]->connection);
    remove_closed(server);
}

void server_connect(room_server *server, int socket, const room_account *account, nanos now)
{
    /* There are more places than people, so the oldest that has not said who it is can make way. */
    for (int32_t i = 0; server->count == SERVER_MOST_CONNECTIONS; i++) {
        if (!server->clients[i]->person) {
            hang_up(server->clients[i], LEAVE_DROPPED, now);
            remove_closed(server);
        }
    }
    server_client *client = malloc(sizeof *client);
    if (!client) {
        close(socket);
        return;
    }
    *client = (server_client){.handed_over = NO_DESCRIPTOR,
                              .account = *account,
                              .stalled_since = NEVER,
                              .idle_at = NEVER};
    connection_open(&client->connection, socket, socket);
    server->clients[server->count++] = client;
}

/* ---- Hearing. Each of these returns false if the connection is to be closed. ---- */

static bool tell_who_is_here(const room_referee *referee, connection *to)
{
    const nanos left = referee_time_left(referee);
    wire_message summary = {.kind = WIRE_SUMMARY,
                            .mode = referee->settings->mode,
                            .process = getpid(),
                            .warm_up = referee->is_warm_up,
                            .milliseconds = left == NEVER ? 0 : left / MILLISECOND};
    room_settings_title(referee->settings, referee_board(referee), summary.text);
    connection_send(to, &summary);
    for (int32_t i = 0; i < PEOPLE_SIZE; i++) {
        const room_person *each = &referee->people.all[i];
        if (!each->is_present)
            continue;
        wire_message person = {
            .kind = WIRE_PERSON, .player = each->player, .watching = !each->wants_seat};
        wire_set_text(&person, each->name);
        connection_send(to, &person);
    }
    connection_send(to, &(wire_message){.kind = WIRE_END});
    return false;
}

static bool hear_hello(room_server *server, server_client *client, const wire_message *hello,
                       nanos now)
{
    room_person *person = referee_admit(&server->referee, &client->account, hello, now);
    if (!person) {
        connection_send(&client->connection, &(wire_message){.kind = WIRE_FULL});
        return false;
    }
    for (int32_t i = 0; i < server->count; i++) {
        server_client *earlier = server->clients[i];
        if (earlier->person == person) {
            earlier->person = NULL;
            hang_up(earlier, LEAVE_DROPPED, now);
        }
    }
    client->person = person;
    client->heard_at = now;
    client->kiosk_limit = hello->milliseconds > 0 ? hello->milliseconds * MILLISECOND : NEVER;
    connection_send(&client->connection,
                    &(wire_message){.kind = WIRE_WELCOME, .person = person->number});
    return connection_flush(&client->connection) == WIRE_GOT;
}

static void hear_ping(const room_referee *referee, server_client *client, const wire_message *ping,
                      nanos now)
{
    if (!client->has_pinged) {
        client->has_pinged = client->is_behind = true;
        client->log_position = referee->latest_start;
    }
    client->heard_at = now;
    client->pong = (wire_message){
        .kind = WIRE_PONG, .sent = ping->sent, .arrived = (now - referee->opened_at) / MICROSECOND};
}

static bool hear(room_server *server, server_client *client, const wire_message *message, nanos now)
{
    if (now - client->counted_since >= SECOND) {
        client->counted_since = now;
        client->messages = 0;
    }
    if (++client->messages > SERVER_MOST_MESSAGES_A_SECOND)
        return false;
    if (!client->person && message->kind == WIRE_ASK)
        return tell_who_is_here(&server->referee, &client->connection);
    if (!client->person)
        return message->kind == WIRE_HELLO && hear_hello(server, client, message, now);
    if (message->kind == WIRE_BYE) {
        referee_unseat(client->person, LEAVE_LEFT);
        return false;
    }
    if (message->kind == WIRE_PING)
        hear_ping(&server->referee, client, message, now);
    return message->kind == WIRE_HANDOVER ||
           referee_hear(&server->referee, client->person, message, now);
}

/* Whoever shares a descriptor can make it block, so only the server's own account may pass one. */
static bool may_hand_over(const server_client *client)
{
    return client->person && !client->has_pinged && client->handed_over == NO_DESCRIPTOR &&
           client->account.id == geteuid();
}

static void read_client(room_server *server, server_client *client, nanos now)
{
    wire_result result = may_hand_over(client) ? connection_receive_handover(&client->connection,
                                                                             &client->handed_over)
                                               : connection_receive(&client->connection);
    while (result == WIRE_GOT) {
        wire_message message;
        result = connection_take(&client->connection, &message);
        if (result == WIRE_GOT && !hear(server, client, &message, now))
            result = WIRE_BROKEN;
    }
    if (result != WIRE_NOT_YET)
        hang_up(client, LEAVE_DROPPED, now);
}

/* ---- Idling ---- */

static void warn(server_client *client, wire_reason reason, nanos notice, nanos now)
{
    client->idle_since = client->person->active_at;
    client->idle_at = notice > 0 ? now + notice : NEVER;
    client->idle_reason = reason;
    connection_send(
        &client->connection,
        &(wire_message){.kind = WIRE_IDLE, .reason = reason, .milliseconds = notice / MILLISECOND});
}

/* A kiosk lets a watcher see the end of the match. */
static void warn_if_idle(const room_referee *referee, server_client *client, nanos now)
{
    const room_person *person = client->person;
    const bool waits_for_friends = referee->is_warm_up && people_present(&referee->people) == 1;
    const bool has_seat_to_lose = person->wants_seat && !person->is_ready && !waits_for_friends;
    wire_reason reason = LEAVE_KIOSK;
    nanos limit = client->kiosk_limit;
    if (has_seat_to_lose && SERVER_IDLE_LIMIT < limit) {
        reason = LEAVE_IDLE;
        limit = SERVER_IDLE_LIMIT;
    } else if (!has_seat_to_lose && referee_time_left(referee) > 0) {
        return;
    }
    const nanos notice = min_of(SERVER_IDLE_WARNING, limit / 2);
    if (now - person->active_at >= limit - notice)
        warn(client, reason, notice, now);
}

/* False if a kiosk's player has been idle for too long. */
static bool watch_for_idling(const room_referee *referee, server_client *client, nanos now)
{
    if (client->idle_at == NEVER) {
        warn_if_idle(referee, client, now);
    } else if (client->person->active_at > client->idle_since) {
        warn(client, client->idle_reason, 0, now);
    } else if (now >= client->idle_at) {
        referee_unseat(client->person, LEAVE_IDLE);
        if (client->idle_reason == LEAVE_KIOSK) {
            connection_send(&client->connection,
                            &(wire_message){.kind = WIRE_REFUSAL, .text = WIRE_IDLE_REFUSAL});
            return false;
        }
        warn(client, LEAVE_IDLE, 0, now);
    }
    return true;
}

/* ---- Sending ---- */

/* Moves the settings and the log to the outbox. True if they fit, and there is space to spare. */
static bool fill_outbox(const room_referee *referee, server_client *client)
{
    if (!room_settings_send(referee->settings, &client->connection, &client->settings_sent))
        return false;
    size_t size = 0;
    const uint8_t *bytes = log_read(&referee->log, client->log_position, &size);
    client->log_position += (int64_t)connection_send_bytes(&client->connection, bytes, size);
    return client->log_position == referee->log.end &&
           client->connection.unsent + WIRE_MOST_BYTES <= sizeof client->connection.outbox;
}

/* What is for this client alone follows the log, since only its end is sure to lie between two
 * messages. So the first PONG also tells a latecomer that it has caught up. */
static bool send_news(const room_referee *referee, server_client *client, nanos now)
{
    if (!log_has(&referee->log, client->log_position))
        return false;
    const bool has_all = fill_outbox(referee, client);
    if (has_all && client->pong.kind == WIRE_PONG) {
        client->pong.held = (now - referee->opened_at) / MICROSECOND - client->pong.arrived;
        connection_send(&client->connection, &client->pong);
        client->pong = (wire_message){0};
    }
    if (has_all && !watch_for_idling(referee, client, now))
        return false;

    const size_t before = client->connection.unsent;
    const wire_result result = connection_flush(&client->connection);
    const bool is_stalled = before > 0 && client->connection.unsent == before;
    client->stalled_since = is_stalled ? min_of(client->stalled_since, now) : NEVER;
    client->is_behind = !has_all || result == WIRE_NOT_YET;
    return result != WIRE_BROKEN && now - SERVER_STALL_LIMIT < client->stalled_since;
}

/* ---- All clients ---- */

nfds_t server_list_waits(room_server *server, struct pollfd *waits)
{
    nfds_t count = 0;
    for (int32_t i = 0; i < server->count; i++) {
        server_client *client = server->clients[i];
        client->wait = count;
        waits[count++] = (struct pollfd){.fd = client->connection.input, .events = POLLIN};
        if (client->is_behind)
            waits[count++] = (struct pollfd){.fd = client->connection.output, .events = POLLOUT};
    }
    return count;
}

static bool has_fallen_silent(const server_client *client, nanos now)
{
    return (client->person->is_remote || !client->has_pinged) &&
           now - client->heard_at >= SERVER_SILENCE_LIMIT;
}

void server_serve(room_server *server, const struct pollfd *waits, nanos now)
{
    for (int32_t i = 0; i < server->count; i++)
        if (is_open(server->clients[i]) && waits[server->clients[i]->wait].revents)
            read_client(server, server->clients[i], now);

    const bool has_news = referee_advance(&server->referee, now);
    for (int32_t i = 0; i < server->count; i++) {
        server_client *client = server->clients[i];
        const bool is_due = client->has_pinged && (has_news || client->is_behind);
        if (client->person && (has_fallen_silent(client, now) ||
                               (is_due && !send_news(&server->referee, client, now))))
            hang_up(client, LEAVE_DROPPED, now);
    }
    remove_closed(server);
}
