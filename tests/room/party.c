#include "party.h"

#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define OPENING (1000 * SECOND)

static party the_party;

snake_rules party_rules(snake_mode mode, int32_t seconds)
{
    snake_rules rules = snake_mode_rules(mode);
    rules.speed = 10;
    if (mode == SNAKE_ARENA)
        rules.limit = seconds * rules.speed;
    return rules;
}

static void close_party(party *room)
{
    for (int32_t i = 0; i < room->count; i++) {
        party_remove(&room->members[i]);
        free(room->members[i].log);
    }
    for (int32_t i = 0; i < room->link_count; i++) {
        close(room->links[i]->up.from);
        close(room->links[i]->up.to);
        free(room->links[i]);
    }
    if (room->server)
        server_close(room->server);
    free(room->server);
    room_settings_free(&room->settings);
    memset(room, 0, sizeof *room);
}

party *party_open(snake_mode mode, const snake_rules *rules, int32_t width, int32_t height,
                  uint64_t seed)
{
    party *room = &the_party;
    close_party(room);
    setlocale(LC_CTYPE, "C.UTF-8");
    char *text = box_text(width, height);
    snake_error error;
    snake_map *map = snake_map_parse(text, strlen(text), &error);
    problem why;
    room->settings.mode = mode_find(snake_mode_name(mode));
    room->settings.rival = SNAKE_NORMAL;
    ck_assert_msg(room_settings_add_board(&room->settings, map, rules, "Box", &why), "%s",
                  why.text);
    snake_map_free(map);
    free(text);

    room->now = OPENING;
    room->random = seed;
    room->server = calloc(1, sizeof *room->server);
    server_init(room->server, &room->settings, seed, room->now);
    return room;
}

party *party_open_usual(snake_mode mode, int32_t seconds)
{
    const snake_rules rules = party_rules(mode, seconds);
    return party_open(mode, &rules, 38, 22, 7);
}

/* ---- Connections ---- */

static void make_pair(int ends[2])
{
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
}

int party_connect_as(party *room, const room_account *account)
{
    int ends[2];
    make_pair(ends);
    server_connect(room->server, ends[0], account, room->now);
    return ends[1];
}

int party_connect(party *room)
{
    return party_connect_as(room, &(room_account){.id = geteuid()});
}

int party_connect_slowly(party *room, nanos round_trip, nanos jitter)
{
    ck_assert_int_lt(room->link_count, PARTY_MOST_LINKS);
    party_link *link = room->links[room->link_count++] = calloc(1, sizeof *link);
    int ends[2];
    make_pair(ends);
    link->delay = round_trip / 2;
    link->jitter = jitter / 2;
    link->up.from = link->down.to = ends[0];
    link->up.to = link->down.from = party_connect(room);
    return ends[1];
}

static void carry(party *room, const party_link *link, party_queue *queue)
{
    const int32_t last = (queue->first + queue->count) % PARTY_MOST_PACKETS;
    const ssize_t got =
        queue->count < PARTY_MOST_PACKETS
            ? read(queue->from, queue->packets[last].bytes, sizeof queue->packets->bytes)
            : -1;
    if (got > 0) {
        queue->packets[last].size = (size_t)got;
        queue->packets[last].due =
            room->now + link->delay + link->jitter * (next_random(&room->random) % 101) / 100;
        queue->count++;
        queue->packets_carried++;
        queue->bytes_carried += got;
    }
    for (; queue->count > 0 && queue->packets[queue->first].due <= room->now; queue->count--) {
        send(queue->to, queue->packets[queue->first].bytes, queue->packets[queue->first].size,
             MSG_NOSIGNAL);
        queue->first = (queue->first + 1) % PARTY_MOST_PACKETS;
    }
    if (got == 0 && queue->count == 0)
        shutdown(queue->to, SHUT_WR);
}

/* ---- Members ---- */

member *party_add_on(party *room, int socket, client_request request)
{
    ck_assert_int_lt(room->count, PARTY_MOST_MEMBERS);
    member *who = &room->members[room->count++];
    if (request.random == 0)
        request.random = 1000 * (uint64_t)room->count;
    who->clock_ahead = room->next_clock_ahead;
    who->client = client_open_on(socket, &request, member_now(room, who));
    who->view = client_view(who->client);
    who->socket = socket;
    return who;
}

member *party_add(party *room, const char *name, bool watching)
{
    member *who = party_add_on(room, party_connect(room),
                               (client_request){.name = name, .watching = watching});
    party_pass_until(room, who->view->state == CLIENT_IN || who->has_failed);
    party_pass(room, 700);
    return who;
}

void party_remove(member *who)
{
    client_close(who->client);
    who->client = NULL;
    who->view = NULL;
}

void party_drop(member *who)
{
    shutdown(who->socket, SHUT_RDWR);
    party_remove(who);
}

nanos member_now(const party *room, const member *who)
{
    return room->now + who->clock_ahead + (room->now - OPENING) / 1000000 * who->drift;
}

static void keep(const party *room, member *who, const wire_message *message)
{
    if (who->log_size % 1024 == 0)
        who->log = realloc(who->log, ((size_t)who->log_size + 1024) * sizeof *who->log);
    const int64_t value = message->turn + message->reason + message->phrase + message->returns;
    who->log[who->log_size++] =
        (heard){message->kind, message->tick, message->seat, value, room->now};
}

/* A client is woken only when it has asked to be, as in the game. */
static void run_member(const party *room, member *who)
{
    if (!who->client || who->is_stopped || who->has_failed)
        return;
    struct pollfd wait = {.fd = client_descriptor(who->client), .events = POLLIN};
    if (client_due(who->client) > member_now(room, who) && poll(&wait, 1, 0) == 0)
        return;
    who->has_failed = !client_update(who->client, member_now(room, who), &who->why);
    for (wire_message message; !who->has_failed && client_next(who->client, &message);)
        keep(room, who, &message);
}

void party_pass(party *room, int32_t milliseconds)
{
    for (int32_t passed = 0; passed < milliseconds; passed += PARTY_STEP_MS) {
        /* What was sent at the last step sets out at the time of that step. */
        for (int32_t i = 0; i < room->link_count; i++)
            if (!room->links[i]->is_dead)
                carry(room, room->links[i], &room->links[i]->up);
        for (int32_t round = 0; round < 2; round++) {
            struct pollfd waits[2 * SERVER_MOST_CONNECTIONS];
            poll(waits, server_list_waits(room->server, waits), 0);
            server_serve(room->server, waits, room->now);
            if (round == 0)
                room->now += PARTY_STEP_MS * MILLISECOND;
        }
        for (int32_t i = 0; i < room->link_count; i++)
            if (!room->links[i]->is_dead)
                carry(room, room->links[i], &room->links[i]->down);
        for (int32_t i = 0; i < room->count; i++)
            run_member(room, &room->members[i]);
    }
}

void follow_match(room_match *match, nanos now)
{
    problem why;
    ck_assert_msg(match_update(match, now, &why), "%s", why.text);
    do {
        session next;
        if (match->has_next && match_start_next(match, &next, "", now)) {
            session_close(match->game);
            *match->game = next;
        }
        while (match->game->timeline.settled && session_advance(match->game, now) != VERDICT_WAIT)
            continue;
    } while (match->has_next);
}

/* ---- What they have seen ---- */

bool is_seated(const member *who)
{
    return who->view->state == CLIENT_IN && who->view->own != NO_SEAT;
}

int32_t count_heard(const member *who, wire_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < who->log_size; i++)
        if (who->log[i].kind == kind)
            count++;
    return count;
}

const heard *last_heard(const member *who, wire_kind kind)
{
    int32_t index = who->log_size - 1;
    while (index >= 0 && who->log[index].kind != kind)
        index--;
    ck_assert_msg(index >= 0, "no message of kind %d has come", (int)kind);
    return &who->log[index];
}

int32_t count_players(const member *who, wire_player player)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < SNAKE_MAX_PLAYERS; seat++)
        if (who->view->seats[seat].is_taken && who->view->seats[seat].player == player)
            count++;
    return count;
}

uint32_t next_random(uint64_t *state)
{
    *state = *state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (uint32_t)(*state >> 33);
}
