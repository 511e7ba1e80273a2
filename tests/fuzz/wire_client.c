/* Whatever a server sends, a client and its match stay in bounds, and its names stay text. The
 * first byte says what is played, how far the server has behaved before the rest comes, whether
 * that is bytes or whole messages, and whether the server is on another machine. */
#include "room/client/match.h"
#include "wire.h"

static void behave(connection *to, const room_settings *settings, int steps)
{
    if (steps == 0)
        to->unsent = 0; /* not even a VERSION */
    if (steps > 1) {
        connection_send(to, &(wire_message){.kind = WIRE_WELCOME, .person = 1});
        room_settings_send(settings, to, &(size_t){0});
    }
    if (steps > 2) {
        connection_send(to, &(wire_message){.kind = WIRE_MATCH});
        connection_send(to, &(wire_message){.kind = WIRE_SEAT, .person = 1, .text = "Ada"});
        connection_send(to,
                        &(wire_message){.kind = WIRE_SEAT, .seat = 1, .player = PLAYER_COMPUTER});
        connection_send(to, &(wire_message){.kind = WIRE_PONG});
    }
}

/* As the screen does. */
static void keep_up(room_match *match, nanos now)
{
    do {
        session next;
        if (match->has_next && match_start_next(match, &next, "Ada", now)) {
            session_close(match->game);
            *match->game = next;
        }
        while (match->game->timeline.settled && session_advance(match->game, now) != VERDICT_WAIT)
            continue;
    } while (match->has_next);
}

static void check_view(const room_match *match, nanos now)
{
    const client_status *room = match_room(match);
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        require_text(room->seats[player].name);
    require(room->own == NO_SEAT || room->seats[room->own].is_taken);
    match_due(match, now);
    if (room->state != CLIENT_IN || !match->game->timeline.settled)
        return;
    const int64_t ahead = client_reachable_tick(match->client, now) - room->open_tick;
    require(ahead >= 0 && ahead <= 2 * (int64_t)room->settings.speed);
    match_countdown(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    int ends[2];
    make_pair(ends);
    connection server;
    connection_open(&server, ends[1], ends[1]);
    behave(&server, small_room(data[0] % 2 == 0), data[0] / 2 % 4);

    nanos now = SECOND;
    problem why;
    const client_request request = {.name = "Ada", .via = data[0] / 16 % 2 == 0 ? NULL : "there"};
    session game = {0};
    terminal_link link = {0};
    room_match match;
    match_open(&match, client_open_on(ends[0], &request, now), &game, seat_open_keys(0, &why),
               &link);
    for (size_t at = 1; at < size && match_update(&match, now, &why); now += SECOND / 16) {
        keep_up(&match, now);
        check_view(&match, now);
        if (game.timeline.settled && match_room(&match)->own != NO_SEAT)
            session_steer(&game, 0, (snake_dir)(data[at] % 4), now);
        at += send_some(&server, data + at, size - at, data[0] / 8 % 2 == 0,
                        match_room(&match)->open_tick);
    }
    match_close(&match);
    session_close(&game);
    connection_close(&server);
    return 0;
}
