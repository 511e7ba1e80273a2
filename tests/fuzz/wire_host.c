/* Whatever its other guests send, a host keeps an honest one, and sends it only well-formed
 * messages. The input is a script: each step is a byte for who and what, and a byte for how much.
 */
#include "fuzz.h"
#include "room/host.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { GUESTS = 4 };

static room_host host;

static int connect_guest(nanos now)
{
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    host_connect(&host, ends[0], 0, now);
    return ends[1];
}

static void serve(nanos now)
{
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++)
        if (host.connections[i].socket >= 0)
            host_read(&host, &host.connections[i], now);
    host_advance(&host, now);
}

/* No turn is for a tick that has been settled. */
static void check_log(int socket, wire_inbox *inbox, int64_t *settled)
{
    wire_result result;
    while ((result = wire_receive(inbox, socket)) == WIRE_GOT) {
        wire_message message;
        while ((result = wire_take(inbox, &message)) == WIRE_GOT) {
            char board = 0;
            if (message.kind == WIRE_WELCOME)
                require(wire_take_bytes(inbox, &board, 1) == 1);
            if (message.kind == WIRE_SETTLE)
                *settled = message.tick;
            if (message.kind >= WIRE_MATCH && message.kind < WIRE_KINDS)
                require(message.tick >= *settled);
        }
        require(result == WIRE_NOT_YET);
    }
    require(result == WIRE_NOT_YET);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    static char no_board[1];
    const room_terms terms = {
        .speed = 20, .limit = data[0] % 2 == 0 ? 100 : 0, .boards = no_board, .board_bytes = 1};
    nanos now = SECOND;
    memset(&host, 0, offsetof(room_host, judge.log.bytes));
    host_init(&host, &terms, 0, now);
    const int honest = connect_guest(now);
    wire_send_hello(honest, PURPOSE_WATCH, "Eve");
    serve(now);
    wire_inbox inbox = {0};
    int64_t settled = 0;

    int guests[GUESTS] = {-1, -1, -1, -1};
    for (size_t at = 1; at + 2 <= size;) {
        int *guest = &guests[data[at] % GUESTS];
        const int what = data[at] / GUESTS % 4;
        size_t amount = data[at + 1];
        at += 2;
        if (what == 0) {
            now += (nanos)amount * 20 * MILLISECOND;
        } else if (what == 1) {
            close(*guest);
            *guest = connect_guest(now);
            if (amount % 2 == 0)
                wire_send_hello(*guest, PURPOSE_PLAY, "Mal");
        } else {
            amount = amount < size - at ? amount : size - at;
            send(*guest, data + at, amount, MSG_NOSIGNAL);
            at += amount;
        }
        serve(now);
        check_log(honest, &inbox, &settled);
    }

    close(honest);
    for (int32_t i = 0; i < GUESTS; i++)
        close(guests[i]);
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++)
        close(host.connections[i].socket);
    return 0;
}
