#include "room/host.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void host_init(room_host *host, const room_terms *terms, uint64_t seed, nanos now)
{
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++)
        host->connections[i].socket = -1;
    referee_init(&host->judge, terms, seed, now);
}

static void hang_up(room_host *host, host_connection *connection, nanos now)
{
    if (connection->visitor)
        referee_dismiss(&host->judge, connection->visitor, now);
    close(connection->socket);
    connection->socket = -1;
    connection->visitor = NULL;
}

/* A free entry, or else that of the connection which has said nothing for longest. There is always
 * one or the other, since there are more entries than visitors. */
static host_connection *find_entry(room_host *host, nanos now)
{
    host_connection *oldest = host->connections;
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++) {
        host_connection *each = &host->connections[i];
        if (each->socket < 0)
            return each;
        if (!each->visitor && (oldest->visitor || each->opened_at < oldest->opened_at))
            oldest = each;
    }
    hang_up(host, oldest, now);
    return oldest;
}

void host_connect(room_host *host, int socket, int64_t account, nanos now)
{
    host_connection *connection = find_entry(host, now);
    *connection = (host_connection){.socket = socket,
                                    .account = account,
                                    .opened_at = now,
                                    .stalled_since = NEVER,
                                    .counted_since = now};
    host_read(host, connection, now);
}

/* ---- Hearing. Each of these returns false if the connection is to be closed. ---- */

static bool tell_who_is_here(const room_host *host, int socket)
{
    const referee *judge = &host->judge;
    wire_send(socket, &(wire_message){.kind = WIRE_SUMMARY,
                                      .mode = judge->terms->mode,
                                      .process = getpid(),
                                      .count = referee_count_visitors(judge)});
    for (int32_t i = 0; i < WIRE_MOST_VISITORS; i++) {
        const room_visitor *visitor = &judge->visitors[i];
        if (visitor->number == 0)
            continue;
        wire_message person = {.kind = WIRE_PERSON,
                               .purpose = visitor->wants_seat ? PURPOSE_PLAY : PURPOSE_WATCH,
                               .account = visitor->account};
        memcpy(person.text, visitor->name, sizeof person.text);
        wire_send(socket, &person);
    }
    return false;
}

static bool hear_hello(room_host *host, host_connection *connection, const wire_message *hello,
                       nanos now)
{
    referee *judge = &host->judge;
    if (hello->purpose == PURPOSE_ASK)
        return tell_who_is_here(host, connection->socket);
    connection->visitor = referee_admit(judge, hello, connection->account, now);
    if (!connection->visitor) {
        wire_send(connection->socket, &(wire_message){.kind = WIRE_FULL});
        return false;
    }
    connection->log_position = judge->match_position;
    return wire_send(connection->socket,
                     &(wire_message){.kind = WIRE_WELCOME,
                                     .visitor = connection->visitor->number,
                                     .mode = judge->terms->mode,
                                     .speed = judge->terms->speed,
                                     .limit = judge->terms->limit,
                                     .origin = judge->pace.origin,
                                     .now = now,
                                     .board_bytes = (int64_t)judge->terms->board_bytes,
                                     .backlog = judge->log.end - judge->match_position});
}

static bool hear_version(host_connection *connection, const wire_message *message)
{
    const wire_message ours = {.kind = WIRE_VERSION, .text = WIRE_VERSION_TEXT};
    connection->version_is_known = true;
    return wire_send(connection->socket, &ours) && wire_is_our_version(message);
}

static bool hear(room_host *host, host_connection *connection, const wire_message *message,
                 nanos now)
{
    if (now - connection->counted_since >= SECOND) {
        connection->counted_since = now;
        connection->messages = 0;
    }
    if (++connection->messages > HOST_MOST_MESSAGES_A_SECOND)
        return false;
    if (!connection->version_is_known)
        return hear_version(connection, message);
    if (!connection->visitor)
        return message->kind == WIRE_HELLO && hear_hello(host, connection, message, now);
    return referee_hear(&host->judge, connection->visitor, message, now);
}

void host_read(room_host *host, host_connection *connection, nanos now)
{
    wire_result result = wire_receive(&connection->inbox, connection->socket);
    while (result == WIRE_GOT) {
        wire_message message;
        result = wire_take(&connection->inbox, &message);
        if (result == WIRE_GOT && !hear(host, connection, &message, now))
            result = WIRE_BROKEN;
    }
    if (result == WIRE_BROKEN)
        hang_up(host, connection, now);
}

/* ---- Sending ---- */

/* Sends the rest of the boards, and then the rest of the log, until the socket is full. */
static bool send_news(const referee *judge, host_connection *connection, nanos now)
{
    if (!log_has(&judge->log, connection->log_position))
        return false;
    for (;;) {
        size_t size = judge->terms->board_bytes - connection->board_bytes_sent;
        const void *bytes = judge->terms->boards + connection->board_bytes_sent;
        const bool in_boards = size > 0;
        if (!in_boards)
            bytes = log_read(&judge->log, connection->log_position, &size);
        if (size == 0)
            return true;

        const ssize_t sent = send(connection->socket, bytes, size, MSG_NOSIGNAL);
        if (sent < 0) {
            connection->stalled_since = min_of(connection->stalled_since, now);
            return (errno == EAGAIN || errno == ENOBUFS) &&
                   now - connection->stalled_since < HOST_STALL_LIMIT;
        }
        connection->stalled_since = NEVER;
        if (in_boards)
            connection->board_bytes_sent += (size_t)sent;
        else
            connection->log_position += sent;
    }
}

void host_advance(room_host *host, nanos now)
{
    referee_advance(&host->judge, now);
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++) {
        host_connection *connection = &host->connections[i];
        if (connection->visitor && !send_news(&host->judge, connection, now))
            hang_up(host, connection, now);
    }
}
