#include "party.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static party the_party;

static void began(void *context, const room_match *match)
{
    member *who = context;
    if (match->stage == MATCH_RUNNING)
        who->matches++;
}

static void moved(void *context, const room_match *match, const snake_events *events)
{
    (void)events;
    member *who = context;
    const int64_t move = snake_game_moves(match->line.settled) - 1;
    if (match->own != NO_PLAYER && move < PARTY_MOST_MOVES)
        who->settled[move] = *snake_game_player(match->line.settled, match->own);
}

static void scored(void *context, const room_match *match)
{
    member *who = context;
    size_t size = 0;
    who->scores++;
    who->score = snake_game_player(match->line.settled, match->own)->score;
    free(who->scored_replay);
    who->scored_replay = snake_replay_format(match->line.replay, &size);
}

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
        free(room->members[i].scored_replay);
    }
    for (int32_t i = 0; room->host && i < HOST_MOST_CONNECTIONS; i++)
        if (room->host->connections[i].socket >= 0)
            close(room->host->connections[i].socket);
    free(room->host);
    terms_free(&room->terms);
    memset(room, 0, sizeof *room);
}

party *party_open(snake_mode mode, const snake_rules *rules, int32_t width, int32_t height,
                  uint64_t seed)
{
    party *room = &the_party;
    close_party(room);
    char *text = box_text(width, height);
    snake_error error;
    snake_map *map = snake_map_parse(text, strlen(text), &error);
    problem why;
    room->terms.mode = mode_find(snake_mode_name(mode));
    ck_assert_msg(terms_add_board(&room->terms, map, rules, "Box", &why), "%s", why.text);
    snake_map_free(map);
    free(text);

    room->now = 1000 * SECOND;
    room->host = calloc(1, sizeof *room->host);
    host_init(room->host, &room->terms, seed, room->now);
    return room;
}

int party_connect(party *room)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    host_connect(room->host, ends[0], getuid(), room->now);
    return ends[1];
}

member *party_add(party *room, const char *name, bool watching)
{
    ck_assert_int_lt(room->count, PARTY_MOST_GUESTS);
    member *who = &room->members[room->count++];
    const guest_request request = {
        .name = name, .watching = watching, .listener = {who, began, moved, scored}};
    guest_open(&who->guest, party_connect(room), &request, room->now);
    who->is_present = true;
    party_pass(room, PARTY_STEP_MS);
    return who;
}

void party_remove(member *who)
{
    if (who->is_present)
        guest_close(&who->guest);
    who->is_present = false;
}

static void serve(party *room)
{
    struct pollfd waits[HOST_MOST_CONNECTIONS];
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++)
        waits[i] = (struct pollfd){.fd = room->host->connections[i].socket, .events = POLLIN};
    poll(waits, HOST_MOST_CONNECTIONS, 0);
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++)
        if (waits[i].revents)
            host_read(room->host, &room->host->connections[i], room->now);
    host_advance(room->host, room->now);
}

/* A guest is woken only when it has asked to be, as in the game. */
void party_pass(party *room, int32_t milliseconds)
{
    for (int32_t passed = 0; passed < milliseconds; passed += PARTY_STEP_MS) {
        const nanos before = room->now;
        room->now += PARTY_STEP_MS * MILLISECOND;
        serve(room);
        for (int32_t i = 0; i < room->count; i++) {
            member *who = &room->members[i];
            if (who->is_present && !who->is_stopped &&
                (guest_is_listening(&who->guest) || guest_due(&who->guest, before) <= room->now))
                guest_update(&who->guest, room->now);
        }
    }
}

const snake_player *shown_snake(const member *who)
{
    const room_match *match = &who->guest.match;
    if (who->guest.stage != GUEST_IS_IN || match->own == NO_PLAYER)
        return NULL;
    return snake_game_player(match->line.shown, match->own);
}

bool is_on_board(const member *who)
{
    return shown_snake(who) && shown_snake(who)->presence == SNAKE_ON_BOARD;
}

int32_t count_snakes(const member *who, seat_kind kind)
{
    int32_t count = 0;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        if (who->guest.match.line.seats[player].kind == kind &&
            snake_game_player(settled_game(who), player)->presence != SNAKE_ABSENT)
            count++;
    return count;
}

void turn_right(member *who)
{
    if (is_on_board(who))
        guest_steer(&who->guest, (snake_dir)((shown_snake(who)->heading + 1) % 4),
                    match_shown_tick(&who->guest.match));
}

void assert_same_game(const member *one, const member *other)
{
    size_t size = 0;
    char *ones = snake_replay_format(one->guest.match.line.replay, &size);
    char *others = snake_replay_format(other->guest.match.line.replay, &size);
    ck_assert_int_gt(snake_game_moves(settled_game(one)), 0);
    ck_assert_int_eq(snake_game_moves(settled_game(one)), snake_game_moves(settled_game(other)));
    ck_assert_msg(strcmp(ones, others) == 0, "the games differ");
    free(ones);
    free(others);
}

uint32_t next_random(uint64_t *state)
{
    *state = *state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (uint32_t)(*state >> 33);
}
