#include "room/via/route.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

#define LEAST_RETRY_PAUSE (SECOND / 4)
#define MOST_RETRY_PAUSE (5 * SECOND)
#define UPLOAD_PAUSE (5 * MILLISECOND)

static void begin(room_route *route, const room_address *address, const client_request *request,
                  const room_settings *settings)
{
    wire_message hello = {.kind = WIRE_HELLO,
                          .player = request->is_bot ? PLAYER_BOT : PLAYER_PERSON,
                          .watching = request->watching,
                          .colour = clamp(request->colour, 0, WIRE_COLOURS - 1),
                          .token = (int64_t)(request->random >> 1),
                          .remote = request->via && request->via[0],
                          .room = request->number};
    wire_set_text(&hello, request->name);
    search_begin(&route->search, address, &hello, settings);
    route->lost_at = NEVER;
}

/* The far end gets the game twice. A kiosk makes its own from the choices, and so does any machine
 * if the level is not on this one. */
static bool open_to_other_machine(room_route *route, const client_request *request,
                                  room_settings *settings, problem *why)
{
    const game_request *game = request->game;
    snprintf(route->via, sizeof route->via, "%s", request->via);
    snprintf(route->room, sizeof route->room, "%s", request->room ? request->room : "");
    route->chosen = game->chosen;
    choices_drop(&route->chosen, ABOUT_PLAYER);
    choices_unset(&route->chosen, CHOICE_PACK);
    snprintf(route->chosen.map, sizeof route->chosen.map, "%s", game->level ? game->level : "");
    return room_settings_make(settings, request->room, game, request->random, why) ||
           why->code == PROBLEM_MISSING;
}

bool route_open(room_route *route, const client_request *request, room_settings *settings,
                problem *why)
{
    const bool is_remote = request->via && request->via[0];
    room_address address = {.shared = false};
    const bool is_good = is_remote ? address_parse_remote(&address, request->room, why)
                                   : address_parse(&address, request->room, why);
    *route = (room_route){.tunnel = request->tunnel};
    begin(route, &address, request, settings);
    if (is_good && is_remote)
        return open_to_other_machine(route, request, settings, why);
    return is_good &&
           room_settings_make(settings, request->room, request->game, request->random, why);
}

void route_open_on(room_route *route, int socket, const client_request *request, nanos now)
{
    *route = (room_route){.is_fixed = true};
    begin(route, &(room_address){.name = "room"}, request, NULL);
    search_try(&route->search, socket, 1, now);
}

void route_close(room_route *route)
{
    connection_close(&route->search.connection);
    ssh_close(route->tunnel);
    route->tunnel = NULL;
}

connection *route_line(room_route *route)
{
    return route->tunnel ? &route->tunnel->connection : &route->search.connection;
}

wire_result route_receive(room_route *route)
{
    return route->tunnel ? ssh_receive(route->tunnel)
                         : connection_receive(&route->search.connection);
}

nanos route_due(const room_route *route, nanos now)
{
    if (!route->via[0])
        return route->search.due;
    const bool is_uploading =
        route->tunnel && route->has_asked && route->tunnel->connection.unsent > 0;
    return is_uploading ? now + UPLOAD_PAUSE : route->due;
}

/* ---- Through ssh ---- */

static bool send_request(room_route *route, problem *why)
{
    char lines[sizeof(choices) + 1024];
    choices_format(&route->chosen, lines, sizeof lines);
    char *rest = NULL;
    for (const char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (!ssh_send_text(route->tunnel, WIRE_CHOICE, line, why))
            return false;
    if (!ssh_send_text(route->tunnel, WIRE_ROOM, route->room, why))
        return false;
    connection_send(&route->tunnel->connection, &route->search.hello);
    route->has_asked = true;
    route->settings_sent = 0;
    return true;
}

/* Sends as much of the request as ssh takes. True if that was any. */
static bool upload(room_route *route)
{
    connection *line = &route->tunnel->connection;
    const size_t before = route->settings_sent;
    do
        room_settings_send(route->search.settings, line, &route->settings_sent);
    while (line->unsent > 0 && connection_flush(line) == WIRE_GOT);
    return route->settings_sent > before;
}

static search_result hear_far_end(room_route *route, nanos now, wire_message *welcome, problem *why)
{
    const bool has_ended = ssh_receive(route->tunnel) == WIRE_BROKEN;
    ssh_tunnel *tunnel = route->tunnel;
    wire_result result;
    while ((result = connection_take(&tunnel->connection, welcome)) == WIRE_GOT &&
           (welcome->kind == WIRE_END || (tunnel->owes_answer && welcome->kind != WIRE_REFUSAL))) {
        route->search.awaits_room = !tunnel->owes_answer;
        tunnel->owes_answer = tunnel->owes_answer && welcome->kind != WIRE_END;
        route->due = now + SSH_PATIENCE;
    }
    if (result == WIRE_GOT && welcome->kind == WIRE_WELCOME) {
        route->search.hello.room = welcome->room;
        return SEARCH_FOUND;
    }
    if (result == WIRE_GOT && welcome->kind == WIRE_REFUSAL)
        problem_set(why, route->via, "%s", welcome->text);
    else if (result != WIRE_NOT_YET)
        ssh_explain_nonsense(route->tunnel, why);
    else if (has_ended || now >= route->due)
        ssh_explain_loss(route->tunnel, why);
    else
        return SEARCH_GOES_ON;
    return SEARCH_FAILED;
}

static search_result try_tunnel(room_route *route, nanos now, wire_message *welcome, problem *why)
{
    if (!route->tunnel)
        route->tunnel = ssh_start(route->via, now, why);
    const wire_result login =
        route->tunnel ? ssh_check_login(route->tunnel, now, why) : WIRE_BROKEN;
    if (login == WIRE_NOT_YET) {
        route->due = route->tunnel->give_up;
        return SEARCH_GOES_ON;
    }
    if (login != WIRE_GOT || (!route->has_asked && !send_request(route, why)))
        return SEARCH_FAILED;
    if (upload(route))
        route->due = now + SSH_PATIENCE;
    return hear_far_end(route, now, welcome, why);
}

/* The pause grows with the time that the link has been down. */
static void retry_later(room_route *route, nanos now)
{
    route_close(route);
    route->has_asked = route->search.awaits_room = false;
    route->due = now + min_of(LEAST_RETRY_PAUSE + (now - route->lost_at) / 2, MOST_RETRY_PAUSE);
}

/* Only a failure of the link is tried again. A refused login is not, since sshd may shut out an
 * address for a few of those. */
static search_result go_through_ssh(room_route *route, nanos now, wire_message *welcome,
                                    problem *why)
{
    if (!route->tunnel && now < route->due)
        return SEARCH_GOES_ON;
    const search_result result = try_tunnel(route, now, welcome, why);
    if (result != SEARCH_FAILED || route->lost_at == NEVER)
        return result;
    if (why->code == PROBLEM_SYSTEM && now - route->lost_at < ROUTE_RETRY_LIMIT) {
        retry_later(route, now);
        return SEARCH_GOES_ON;
    }
    const problem cause = *why;
    problem_set_as(why, cause.code, route->via, "the link dropped, and reconnecting failed: %s",
                   cause.text + cause.cause);
    return SEARCH_FAILED;
}

/* ---- Either way ---- */

search_result route_update(room_route *route, nanos now, wire_message *welcome, problem *why)
{
    if (route->via[0])
        return go_through_ssh(route, now, welcome, why);
    if (route->is_fixed && route->search.connection.input == NO_DESCRIPTOR) {
        problem_set_as(why, PROBLEM_SYSTEM, NULL, "the room is full, or its server is lost");
        return SEARCH_FAILED;
    }
    return search_update(&route->search, now, welcome, why);
}

bool route_resume(room_route *route, route_loss loss, nanos now, problem *why)
{
    if (!route->via[0]) {
        search_resume(&route->search, loss != LOSS_HANG_UP, now);
        return true;
    }
    if (loss == LOSS_NONSENSE) {
        ssh_explain_nonsense(route->tunnel, why);
        return false;
    }
    route->lost_at = now;
    retry_later(route, now);
    return true;
}
