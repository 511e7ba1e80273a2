/* A client goes through these steps for each connection, and starts over when it loses one:
 *
 *     phase            state                      it waits for
 *     FINDS_ROOM       JOINING or RECONNECTING    a WELCOME, which the route sees to
 *     TAKES_SETTINGS   the same                   the rules and boards, which may be megabytes
 *     READS_LOG        CATCHING_UP                the log so far, up to the first PONG
 *     READS_LOG        IN                         the log as it grows
 *
 * The server sends the first PONG after all of the log that it has. So a latecomer and a player
 * whose link has dropped come in alike: they replay the present match, and then are in step. No
 * game is ever sent, and nothing of a lost connection needs to be kept.
 *
 * Reading has two halves. client_update() moves bytes into the inbox, and notes when they came.
 * client_next() takes one message from there, and the caller may leave the rest for later, to show
 * each move in turn. So times are measured by when bytes came, not by when they were taken, and a
 * connection counts as lost only once its inbox is empty.
 *
 * The server may be somebody else's, and so is not trusted. Each message is checked against what is
 * known of the room (status.h), and those that are costly to act on are rationed, so that a flood
 * cannot keep the player from their keys. */
#include "room/client/client.h"

#include "base/numbers.h"
#include "room/client/route.h"
#include "room/client/timing.h"
#include "room/lobby/sockets.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Pings are frequent until the clock is known. */
#define BETWEEN_FIRST_PINGS (100 * MILLISECOND)
#define BETWEEN_PINGS (2 * SECOND)
#define SILENCE_PATIENCE (4 * SECOND)
#define FURTHEST_AHEAD (2 * SECOND)
/* The others are told of a round trip only when it has changed by this much. */
#define ROUND_TRIP_STEP (20 * MILLISECOND)
/* A new board may be large, so they are let through at this rate, or a few at once. */
#define BETWEEN_BOARDS (SECOND / 4)

enum { MOST_BOARDS_AT_ONCE = 3, MOST_MESSAGES_AT_ONCE = 256, MOST_READS_AT_ONCE = 64 };

typedef enum { FINDS_ROOM, TAKES_SETTINGS, READS_LOG } client_phase;

/* What lasts for one connection. */
typedef struct {
    client_phase phase;
    room_settings incoming;
    size_t settings_got;
    nanos heard_at, pinged_at;
    room_timing timing;
    nanos told_round_trip;

    bool has_hung_up; /* the inbox has the last that there is */
    bool is_drained;  /* it has no whole message */
    bool made_no_sense;
    char refusal[WIRE_TEXT_SIZE];
} client_connection;

struct room_client {
    client_status status;
    room_route route;
    client_connection present;
    nanos now;             /* of the last update */
    int32_t messages_left; /* until the next */
    nanos next_board_at;
    nanos terminal_round_trip;
};

static void tell_server(room_client *client, const wire_message *message)
{
    if (client->present.phase == FINDS_ROOM)
        return;
    /* A server that cannot take a few bytes has stopped, and will be found silent or gone. */
    connection_send(route_connection(&client->route), message);
    connection_flush(route_connection(&client->route));
}

/* ---- Opening and closing ---- */

static room_client *new_client(const client_request *request)
{
    room_client *client = calloc(1, sizeof *client);
    if (client)
        client->status = (client_status){.own = NO_SEAT,
                                         .starter = NO_SEAT,
                                         .is_remote = request->via && request->via[0],
                                         .watching = request->watching,
                                         .idle_at = NEVER};
    return client;
}

room_client *client_open(const client_request *request, problem *why)
{
    room_client *client = new_client(request);
    if (!client) {
        ssh_close(request->tunnel);
        problem_set_no_memory(why);
        return NULL;
    }
    /* Bots are measured against a computer that does not adapt to them. */
    game_request game = *request->game;
    if (request->is_bot && choices_get(&game.chosen, CHOICE_RIVAL, RIVAL_HUMAN) == RIVAL_HUMAN)
        game.chosen.value[CHOICE_RIVAL] = RIVAL_NORMAL;
    client_request complete = *request;
    complete.game = &game;
    if (!route_open(&client->route, &complete, &client->status.settings, why)) {
        client_close(client);
        return NULL;
    }
    client->status.settings.warms_up = request->warms_up;
    address_title(&client->route.search.address, request->number, client->status.title);
    return client;
}

room_client *client_open_on(int socket, const client_request *request, nanos now)
{
    room_client *client = new_client(request);
    if (client)
        route_open_on(&client->route, socket, request, now);
    return client;
}

void client_close(room_client *client)
{
    if (!client)
        return;
    tell_server(client, &(wire_message){.kind = WIRE_BYE});
    route_close(&client->route);
    room_settings_free(&client->present.incoming);
    room_settings_free(&client->status.settings);
    free(client);
}

const client_status *client_view(const room_client *client)
{
    return &client->status;
}

/* ---- The clock ---- */

static nanos round_trip_to_tell(const room_client *client)
{
    const nanos whole = client->terminal_round_trip + client_round_trip(client);
    if (llabs(whole - client->present.told_round_trip) < ROUND_TRIP_STEP)
        return client->present.told_round_trip;
    return min_of(whole, WIRE_LONGEST_ROUND_TRIP * MILLISECOND);
}

/* On one machine no clock drifts, and no link dies unnoticed. */
static nanos ping_due(const room_client *client)
{
    const client_connection *present = &client->present;
    if (present->timing.count < TIMING_SAMPLES)
        return present->pinged_at + BETWEEN_FIRST_PINGS;
    if (client->status.is_remote || round_trip_to_tell(client) != present->told_round_trip)
        return present->pinged_at + BETWEEN_PINGS;
    return NEVER;
}

static void ping(room_client *client)
{
    client->present.pinged_at = client->now;
    client->present.told_round_trip = round_trip_to_tell(client);
    tell_server(client,
                &(wire_message){.kind = WIRE_PING,
                                .sent = client->now / MICROSECOND,
                                .milliseconds = client->present.told_round_trip / MILLISECOND});
}

nanos client_deadline(const room_client *client, int64_t tick)
{
    return room_time_of(&client->status.settings, tick + 1) - client->present.timing.difference;
}

int64_t client_reachable_tick(const room_client *client, nanos time)
{
    const client_status *status = &client->status;
    const nanos arrival = max_of(time + client->present.timing.difference, 0);
    const int64_t furthest = status->open_tick + room_ticks_in(&status->settings, FURTHEST_AHEAD);
    return max_of(status->open_tick, min_of(room_ticks_in(&status->settings, arrival), furthest));
}

nanos client_round_trip(const room_client *client)
{
    return client->present.timing.round_trip;
}

/* ---- Coming in, and losing the connection ---- */

static bool find_room(room_client *client, problem *why)
{
    client_status *status = &client->status;
    wire_message welcome;
    const search_result result = route_update(&client->route, client->now, &welcome, why);
    if (client->route.search.awaits_room)
        status->state = CLIENT_AWAITS_ROOM;
    if (result != SEARCH_FOUND)
        return result == SEARCH_GOES_ON;

    address_title(&client->route.search.address, (int32_t)welcome.room, status->title);
    status->person = welcome.person;
    status->has_opened = welcome.opened;
    status->met_other_version = welcome.second;
    status->has_own_server =
        !status->is_remote && sockets_peer(route_connection(&client->route)->input) == geteuid();
    client->present = (client_connection){.phase = TAKES_SETTINGS, .heard_at = client->now};
    ping(client);
    return true;
}

/* False if there was nothing to read. */
static bool receive(room_client *client)
{
    const wire_result result = route_receive(&client->route);
    client->present.has_hung_up = result == WIRE_BROKEN;
    if (result == WIRE_GOT) {
        client->present.heard_at = client->now;
        client->present.is_drained = false;
    }
    return result == WIRE_GOT;
}

static void take_settings(room_client *client)
{
    client_connection *present = &client->present;
    wire_result result = WIRE_NOT_YET;
    for (int32_t reads = 0; reads < MOST_READS_AT_ONCE; reads++) {
        result = room_settings_take(&present->incoming, route_connection(&client->route),
                                    &present->settings_got);
        present->is_drained = result == WIRE_NOT_YET;
        if (result != WIRE_NOT_YET || !receive(client))
            break;
    }
    if (result == WIRE_NOT_YET)
        return;
    present->made_no_sense = result != WIRE_GOT || present->incoming.board_bytes == 0;
    if (present->made_no_sense)
        return;
    /* If this client has to open the room again, it does so with the same game. */
    room_settings_free(&client->status.settings);
    client->status.settings = present->incoming;
    present->incoming = (room_settings){0};
    present->phase = READS_LOG;
    client->status.state = CLIENT_CATCHING_UP;
    client->status.entries++;
}

static nanos give_up_at(const room_client *client)
{
    if (client->status.is_remote)
        return client->present.heard_at + SSH_PATIENCE;
    const bool expects_news =
        client->status.is_running || client->present.timing.count < TIMING_SAMPLES;
    return expects_news ? client->present.heard_at + SILENCE_PATIENCE : NEVER;
}

static bool lose_connection(room_client *client, route_loss loss, problem *why)
{
    client_status *status = &client->status;
    if (status->state == CLIENT_IN && loss == LOSS_HANG_UP)
        client->route.search.hang_ups = 0;
    client->route.search.hello.watching = status->watching;
    room_settings_free(&client->present.incoming);
    client->present = (client_connection){.phase = FINDS_ROOM};
    status->state = status->entries > 0 ? CLIENT_RECONNECTING : CLIENT_JOINING;
    status->own = NO_SEAT;
    status->is_ready = status->has_board = status->is_running = false;
    status->idle_at = NEVER;
    return route_resume(&client->route, loss, client->now, why);
}

bool client_update(room_client *client, nanos now, problem *why)
{
    const client_connection *present = &client->present;
    client->now = now;
    client->messages_left = MOST_MESSAGES_AT_ONCE;
    if (present->refusal[0])
        return PROBLEM(why, client->status.is_remote ? client->route.far.destination : NULL, "%s",
                       present->refusal);
    if (present->phase == FINDS_ROOM)
        return find_room(client, why);
    if (present->phase == TAKES_SETTINGS)
        take_settings(client);
    else
        receive(client);

    if (present->made_no_sense)
        return lose_connection(client, LOSS_NONSENSE, why);
    if (present->is_drained && present->has_hung_up)
        return lose_connection(client, LOSS_HANG_UP, why);
    if (present->is_drained && now >= give_up_at(client))
        return lose_connection(client, LOSS_SILENCE, why);
    if (now >= ping_due(client))
        ping(client);
    return true;
}

void client_reject(room_client *client)
{
    client->present.made_no_sense = true;
}

nanos client_due(const room_client *client)
{
    const client_connection *present = &client->present;
    if (present->phase == FINDS_ROOM)
        return route_due(&client->route, client->now);
    if (present->is_drained && !present->has_hung_up && !present->made_no_sense)
        return min_of(ping_due(client), give_up_at(client));
    return max_of(client->now, client->next_board_at);
}

int client_descriptor(const room_client *client)
{
    const room_route *route = &client->route;
    if (client->present.phase != FINDS_ROOM && !client->present.is_drained)
        return NO_DESCRIPTOR;
    return route->tunnel ? route->tunnel->connection.input : route->search.connection.input;
}

/* ---- Hearing. False is for what no honest server would have said. ---- */

static bool hear_pong(room_client *client, const wire_message *pong)
{
    client_status *status = &client->status;
    const nanos sent = pong->sent * MICROSECOND;
    if (sent > client->now || !status->has_board)
        return false;
    const nanos round_trip = client->present.heard_at - sent - pong->held * MICROSECOND;
    timing_add(&client->present.timing, pong->arrived * MICROSECOND - sent,
               max_of(0, min_of(round_trip, WIRE_LONGEST_ROUND_TRIP * MILLISECOND)),
               client->status.is_remote);
    if (status->state != CLIENT_IN) {
        status->state = CLIENT_IN;
        if (!status->watching && (status->own == NO_SEAT || !client->status.is_running))
            client_ready(client);
    }
    return true;
}

static bool hear_own_news(room_client *client, const wire_message *message)
{
    switch (message->kind) {
    case WIRE_PONG:
        return hear_pong(client, message);
    case WIRE_IDLE:
        client->status.idle_at =
            message->milliseconds > 0 ? client->now + message->milliseconds * MILLISECOND : NEVER;
        client->status.idle_reason = (wire_reason)message->reason;
        return true;
    case WIRE_REFUSAL:
        memcpy(client->present.refusal, message->text, sizeof client->present.refusal);
        return false;
    default:
        return false;
    }
}

/* A new board or snake takes work in proportion to the board's size. */
static void ration(room_client *client, wire_kind kind)
{
    const nanos saved_up = client->now - MOST_BOARDS_AT_ONCE * BETWEEN_BOARDS;
    if (kind == WIRE_MATCH || kind == WIRE_WAIT)
        client->next_board_at = max_of(client->next_board_at, saved_up) + BETWEEN_BOARDS;
    if (kind == WIRE_SEAT)
        client->messages_left -= MOST_MESSAGES_AT_ONCE / SNAKE_MAX_PLAYERS;
}

bool client_next(room_client *client, wire_message *message)
{
    client_connection *present = &client->present;
    while (present->phase == READS_LOG && !present->made_no_sense && client->messages_left > 0 &&
           client->now >= client->next_board_at) {
        client->messages_left--;
        const wire_result result = connection_take(route_connection(&client->route), message);
        present->is_drained = result == WIRE_NOT_YET;
        if (present->is_drained)
            return false;
        const bool is_log = result == WIRE_GOT && wire_is_in_log(message->kind);
        if (is_log && status_hear(&client->status, message)) {
            ration(client, message->kind);
            return true;
        }
        present->made_no_sense = is_log || result != WIRE_GOT || !hear_own_news(client, message);
    }
    return false;
}

/* ---- Speaking ---- */

void client_steer(room_client *client, int64_t tick, snake_dir turn)
{
    tell_server(client, &(wire_message){.kind = WIRE_STEER, .tick = max_of(tick, 0), .turn = turn});
}

void client_ready(room_client *client)
{
    client_status *status = &client->status;
    const bool is_playing = status->own != NO_SEAT && room_is_arena(&status->settings);
    if (status->state != CLIENT_IN || status->is_ready || is_playing)
        return;
    status->watching = false;
    status->is_ready = true;
    tell_server(client, &(wire_message){.kind = WIRE_READY});
}

void client_start(room_client *client)
{
    tell_server(client, &(wire_message){.kind = WIRE_START});
}

void client_say(room_client *client, int32_t phrase)
{
    tell_server(client, &(wire_message){.kind = WIRE_SAY, .phrase = phrase});
}

void client_stay(room_client *client)
{
    if (client->status.idle_at != NEVER)
        tell_server(client, &(wire_message){.kind = WIRE_AWAKE});
    client->status.idle_at = NEVER;
}

void client_promise_return(room_client *client)
{
    tell_server(client, &(wire_message){.kind = WIRE_LATER});
}

void client_report_winner(room_client *client, int32_t winner)
{
    const int64_t person = winner == NO_SEAT ? 0 : client->status.seats[winner].person;
    tell_server(client,
                &(wire_message){.kind = WIRE_VOTE, .seed = client->status.seed, .person = person});
}

void client_report_round_trip(room_client *client, nanos round_trip)
{
    client->terminal_round_trip = min_of(round_trip, WIRE_LONGEST_ROUND_TRIP * MILLISECOND / 2);
}
