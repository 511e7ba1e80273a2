/* Whatever its other clients send, a server keeps an honest one, on time, and sends it only what a
 * client accepts. The input is a script: each step is a byte for who and what, and its data. */
#include "room/client/client.h"
#include "room/server/names.h"
#include "room/server/server.h"
#include "wire.h"

enum { OTHERS = 10 };

static room_server server;

static int connect_client(nanos now)
{
    int ends[2];
    make_pair(ends);
    server_connect(&server, ends[0], &(room_account){0}, now);
    return ends[1];
}

static void serve(nanos now)
{
    struct pollfd waits[2 * SERVER_MOST_CONNECTIONS];
    poll(waits, server_list_waits(&server, waits), 0);
    server_serve(&server, waits, now);
}

static void check_seats(const client_seat *seats)
{
    for (const client_seat *one = seats; one < seats + SNAKE_MAX_PLAYERS; one++)
        for (const client_seat *other = seats; one->is_taken && other < one; other++)
            require(!other->is_taken ||
                    (one->colour != other->colour && !names_are_alike(one->name, other->name)));
}

static void check_honest(room_client *honest, nanos now)
{
    problem why;
    require(client_update(honest, now, &why));
    while (client_next(honest, &(wire_message){0}))
        check_seats(client_view(honest)->seats);
    require(client_view(honest)->state != CLIENT_RECONNECTING);
    require(referee_due(&server.referee, now) > now);
}

static void come_in(connection *other, uint8_t wishes, nanos now)
{
    connection_close(other);
    const int socket = connect_client(now);
    connection_open(other, socket, socket);
    if (wishes % 4 == 0)
        return;
    connection_send(other, &(wire_message){.kind = WIRE_HELLO,
                                           .colour = wishes / 32,
                                           .token = wishes % 5,
                                           .text = {(char)('a' + wishes % 11)}});
    connection_send(other, &(wire_message){.kind = WIRE_PING});
    connection_send(other, &(wire_message){.kind = WIRE_READY});
    connection_flush(other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    nanos now = 10 * SECOND;
    memset(&server, 0, offsetof(room_server, referee.log.bytes));
    room_settings settings = *small_room(data[0] % 2 == 0);
    settings.warms_up = data[0] / 2 % 2 == 0;
    server_init(&server, &settings, 0, now);
    const client_request request = {.name = "Eve", .watching = true, .random = UINT64_MAX};
    room_client *honest = client_open_on(connect_client(now), &request, now);
    for (int32_t step = 0; step < 4; step++) {
        serve(now);
        check_honest(honest, now);
    }

    static connection others[OTHERS];
    for (int32_t i = 0; i < OTHERS; i++)
        others[i].input = others[i].output = NO_DESCRIPTOR;
    for (size_t at = 1; at + 2 <= size;) {
        connection *other = &others[data[at] % OTHERS];
        const int what = data[at++] / OTHERS % 4;
        if (what == 0)
            now += (nanos)data[at++] * 10 * MILLISECOND;
        else if (what == 1)
            come_in(other, data[at++], now);
        else
            at += send_some(other, data + at, size - at, what == 2, server.referee.open_tick);
        serve(now);
        check_honest(honest, now);
    }

    client_close(honest);
    for (int32_t i = 0; i < OTHERS; i++)
        connection_close(&others[i]);
    server_close(&server);
    return 0;
}
