#include "room/client/route.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)COLOUR_WHITE == WIRE_COLOURS, "the wire has every colour but white");

#define LEAST_RETRY_PAUSE (SECOND / 4)
#define MOST_RETRY_PAUSE (5 * SECOND)
#define UPLOAD_PAUSE (5 * MILLISECOND)

static void begin(room_route *route, const room_address *address, const client_request *request,
                  const room_settings *settings)
{
    const bool is_offered = request->colour != UNSET && request->colour != COLOUR_WHITE;
    wire_message hello = {.kind = WIRE_HELLO,
                          .player = request->is_bot ? PLAYER_BOT : PLAYER_PERSON,
                          .watching = request->watching,
                          .colour = is_offered ? request->colour : COLOUR_GREEN,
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
    route->state = route->tunnel ? ROUTE_LOGS_IN : ROUTE_PAUSES;
    route->far = route->tunnel ? route->tunnel->target : ssh_target_of(&game->chosen);
    snprintf(route->far.destination, sizeof route->far.destination, "%s", request->via);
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
    *route = (room_route){.state = ROUTE_SEARCHES, .tunnel = request->tunnel};
    begin(route, &address, request, settings);
    if (is_good && is_remote)
        return open_to_other_machine(route, request, settings, why);
    return is_good &&
           room_settings_make(settings, request->room, request->game, request->random, why);
}

void route_open_on(room_route *route, int socket, const client_request *request, nanos now)
{
    *route = (room_route){.state = ROUTE_HAS_ONE_SOCKET};
    begin(route, &(room_address){.name = "room"}, request, NULL);
    search_try(&route->search, socket, 1, now);
}

void route_close(room_route *route)
{
    connection_close(&route->search.connection);
    ssh_close(route->tunnel);
    route->tunnel = NULL;
}

connection *route_connection(room_route *route)
{
    return route->tunnel ? &route->tunnel->connection : &route->search.connection;
}

wire_result route_receive(room_route *route)
{
    return route->tunnel ? ssh_receive(route->tunnel)
                         : connection_receive(&route->search.connection);
}

static bool is_through_ssh(const room_route *route)
{
    return route->far.destination[0] != '\0';
}

nanos route_due(const room_route *route, nanos now)
{
    if (!is_through_ssh(route))
        return route->search.due;
    const bool is_uploading = route->state != ROUTE_PAUSES && route->state != ROUTE_LOGS_IN &&
                              route->tunnel->connection.unsent > 0;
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
    route->settings_sent = 0;
    return true;
}

/* Sends as much of the request as ssh takes. While any goes, the far end need not answer. */
static void upload(room_route *route, nanos now)
{
    connection *far = &route->tunnel->connection;
    const size_t before = route->settings_sent;
    do
        room_settings_send(route->search.settings, far, &route->settings_sent);
    while (far->unsent > 0 && connection_flush(far) == WIRE_GOT);
    if (route->settings_sent > before)
        route->due = now + SSH_PATIENCE;
}

static search_result hear(room_route *route, const wire_message *message, problem *why)
{
    if (message->kind == WIRE_REFUSAL) {
        problem_set(why, route->far.destination, "%s", message->text);
        return SEARCH_FAILED;
    }
    if (route->state == ROUTE_SKIPS_ANSWER) {
        if (message->kind == WIRE_END)
            route->state = ROUTE_AWAITS_WELCOME;
        return SEARCH_GOES_ON;
    }
    switch (message->kind) {
    case WIRE_END: /* nobody has opened the room that is to be watched */
        route->search.awaits_room = true;
        return SEARCH_GOES_ON;
    case WIRE_WELCOME:
        route->search.hello.room = message->room;
        route->search.awaits_room = false;
        return SEARCH_FOUND;
    default:
        ssh_explain_nonsense(route->tunnel, why);
        return SEARCH_FAILED;
    }
}

static search_result await_welcome(room_route *route, nanos now, wire_message *welcome,
                                   problem *why)
{
    upload(route, now);
    const bool has_ended = ssh_receive(route->tunnel) == WIRE_BROKEN;
    wire_result taken;
    while ((taken = connection_take(&route->tunnel->connection, welcome)) == WIRE_GOT) {
        route->due = now + SSH_PATIENCE;
        const search_result result = hear(route, welcome, why);
        if (result != SEARCH_GOES_ON)
            return result;
    }
    if (taken != WIRE_NOT_YET)
        ssh_explain_nonsense(route->tunnel, why);
    else if (has_ended || now >= route->due)
        ssh_explain_loss(route->tunnel, why);
    else
        return SEARCH_GOES_ON;
    return SEARCH_FAILED;
}

static search_result await_login(room_route *route, nanos now, problem *why)
{
    const wire_result login = ssh_check_login(route->tunnel, now, why);
    if (login == WIRE_NOT_YET) {
        route->due = now + SSH_LOGIN_POLL;
        return SEARCH_GOES_ON;
    }
    if (login != WIRE_GOT || !send_request(route, why))
        return SEARCH_FAILED;
    route->state = route->tunnel->has_open_question ? ROUTE_SKIPS_ANSWER : ROUTE_AWAITS_WELCOME;
    upload(route, now);
    return SEARCH_GOES_ON;
}

static search_result end_pause(room_route *route, nanos now, problem *why)
{
    if (now < route->due)
        return SEARCH_GOES_ON;
    route->tunnel = ssh_start(&route->far, now, why);
    if (!route->tunnel)
        return SEARCH_FAILED;
    route->state = ROUTE_LOGS_IN;
    return SEARCH_GOES_ON;
}

/* The pause grows with the time that the link has been down. */
static void retry_later(room_route *route, nanos now)
{
    route_close(route);
    route->state = ROUTE_PAUSES;
    route->far.is_retry = true;
    route->search.awaits_room = false;
    route->due = now + min_of(LEAST_RETRY_PAUSE + (now - route->lost_at) / 2, MOST_RETRY_PAUSE);
}

/* Only a failure of the link is tried again. A refused login is not, since sshd may shut out an
 * address for a few of those. */
static search_result fail_to_reconnect(room_route *route, nanos now, problem *why)
{
    if (why->code == PROBLEM_SYSTEM && now - route->lost_at < ROUTE_RETRY_LIMIT) {
        retry_later(route, now);
        return SEARCH_GOES_ON;
    }
    const problem cause = *why;
    problem_set_as(why, cause.code, route->far.destination,
                   "the link dropped, and reconnecting failed: %s", cause.text + cause.cause);
    return SEARCH_FAILED;
}

/* ---- Either way ---- */

static search_result take_step(room_route *route, nanos now, wire_message *welcome, problem *why)
{
    switch (route->state) {
    case ROUTE_SEARCHES:
        break;
    case ROUTE_HAS_ONE_SOCKET:
        if (route->search.connection.input != NO_DESCRIPTOR)
            break;
        problem_set_as(why, PROBLEM_SYSTEM, NULL, "the room is full, or its server is lost");
        return SEARCH_FAILED;
    case ROUTE_PAUSES:
        return end_pause(route, now, why);
    case ROUTE_LOGS_IN:
        return await_login(route, now, why);
    case ROUTE_SKIPS_ANSWER:
    case ROUTE_AWAITS_WELCOME:
        return await_welcome(route, now, welcome, why);
    }
    return search_update(&route->search, now, welcome, why);
}

search_result route_update(room_route *route, nanos now, wire_message *welcome, problem *why)
{
    const search_result result = take_step(route, now, welcome, why);
    if (result == SEARCH_FAILED && route->lost_at != NEVER)
        return fail_to_reconnect(route, now, why);
    return result;
}

bool route_resume(room_route *route, route_loss loss, nanos now, problem *why)
{
    if (!is_through_ssh(route)) {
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
