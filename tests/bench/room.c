/* What a room costs, through a real sshd on loopback, at 10 moves a second on 80x24, and who pays
 * for a slow link. Needs Linux.
 *
 * usage: bench-room [PLAYERS [SECONDS]], by default 200 for a whole match of 180 in the last two
 * trials. The SSH clients, the games of those who come by --via and this program run on the same
 * cores as the server, which a real site would not ask of it. Their time is not counted in the
 * share of a core, but it does count against the moves' punctuality. */
#include "base/numbers.h"
#include "room/client/client.h"
#include "room/lobby/who.h"
#include "support/duel.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#define ARENA "--mode arena --speed 10"
#define MOVE (100 * MILLISECOND)
#define SHORT_TRIAL (10 * SECOND)
#define ON_TIME (10 * MILLISECOND)

enum {
    MOST_PLAYERS = 400,
    USUAL_PLAYERS = 200,
    MATCH_SECONDS = 180,
    MOVES_A_SIDE = 5,
    DUEL_TURNS = 16
};

typedef enum { BY_SSH, BY_VIA } way_in;
static const char *const ways[] = {[BY_SSH] = "ssh -t", [BY_VIA] = "--via"};

/* A modelled player, who goes round in squares without looking, and so turns twice a second. */
typedef struct {
    pty term;
    nanos origin; /* a time at which its room has settled a move */
    int64_t tick; /* the last in which something has arrived */
    int32_t turns;
    int64_t moves_on_time;
} player;

typedef struct {
    sshd server;
    way_in way;
    player players[MOST_PLAYERS];
    int32_t count;
    int events;
} site;

static _Noreturn void give_up(const site *place, const char *why)
{
    fprintf(stderr, "%s\n", why);
    sshd_stop(&place->server);
    exit(EXIT_FAILURE);
}

/* ---- Playing ---- */

static void take_output(const site *place, player *who)
{
    static const char *const arrows[] = {UP, RIGHT, DOWN, LEFT};
    const nanos now = clock_now();
    pty_pump(&who->term, 0);
    who->term.output_size = 0; /* nobody reads it */
    const int64_t tick = (now - who->origin) / MOVE;
    if (tick == who->tick)
        return;
    who->tick = tick;
    if ((now - who->origin) % MOVE <= ON_TIME)
        who->moves_on_time++;
    if ((tick + (who - place->players)) % MOVES_A_SIDE == 0)
        pty_send(&who->term, arrows[who->turns++ % 4]);
}

static void play_for(site *place, nanos time)
{
    for (const nanos end = clock_now() + time; clock_now() < end;) {
        struct epoll_event ready[64];
        const int count = epoll_wait(place->events, ready, COUNT(ready), 5);
        for (int i = 0; i < count; i++)
            take_output(place, ready[i].data.ptr);
    }
}

/* ---- Arriving ---- */

static who_asker *list_rooms(const site *place)
{
    problem why;
    who_asker *asker = who_open(NULL, NULL, NULL, &why);
    if (!asker || !who_wait(asker, &why))
        give_up(place, why.text);
    return asker;
}

static int32_t people_in_rooms(const site *place)
{
    who_asker *asker = list_rooms(place);
    int32_t people = 0;
    for (int32_t i = 0; i < who_rooms(asker)->count; i++)
        people += who_rooms(asker)->rooms[i].count;
    who_close(asker);
    return people;
}

static void await_empty_rooms(const site *place)
{
    for (const nanos end = clock_now() + PATIENCE; people_in_rooms(place) > 0 && clock_now() < end;)
        poll(NULL, 0, 100);
    poll(NULL, 0, 500); /* the servers are still ending, and the games saving their scores */
}

/* Anyone who comes to watch learns it. */
static nanos origin_of_room(site *place, int32_t number)
{
    game_request game = {0};
    choices_init(&game.chosen);
    problem why;
    room_client *client = client_open(
        &(client_request){.number = number, .name = "bench", .watching = true, .game = &game},
        &why);
    for (const nanos end = clock_now() + SECOND / 2;
         clock_now() < end || client_view(client)->state != CLIENT_IN;) {
        if (!client || !client_update(client, clock_now(), &why))
            give_up(place, why.text);
        while (client_next(client, &(wire_message){0}))
            continue;
        play_for(place, MILLISECOND);
    }
    const nanos origin = client_deadline(client, -1);
    client_close(client);
    return origin;
}

static const char *command_for(const site *place)
{
    if (place->way == BY_SSH)
        return sshd_client(&place->server);
    return formatted("env HOME=%s/afar snake --via 127.0.0.1 " ARENA, getenv("HOME"));
}

/* A room at a time, so that it is known who is in which. */
static void fill_room(site *place, int32_t people)
{
    const int32_t first = place->count;
    for (; place->count < first + people; place->count++) {
        player *who = &place->players[place->count];
        *who = (player){0};
        pty_start(&who->term, command_for(place));
        epoll_ctl(place->events, EPOLL_CTL_ADD, who->term.master,
                  &(struct epoll_event){.events = EPOLLIN, .data.ptr = who});
    }
    const nanos deadline = clock_now() + 3 * PATIENCE;
    do {
        if (clock_now() > deadline)
            give_up(place, "the players did not get in");
        play_for(place, SECOND / 5);
    } while (people_in_rooms(place) < place->count);
    const nanos origin = origin_of_room(place, first / SNAKE_MAX_PLAYERS + 1);
    for (int32_t i = first; i < place->count; i++)
        place->players[i].origin = origin;
}

/* ---- Measuring ---- */

typedef struct {
    nanos at;
    double sshd, games, servers; /* seconds of a core */
    double sent, received;       /* bytes, at the server's end */
} counters;

/* Of all its threads. */
static double seconds_of(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / SECOND;
}

/* sshd and all its descendants. */
static void add_family(counters *sum, pid_t server)
{
    pid_t family[4 * MOST_PLAYERS] = {server};
    int32_t count = 1;
    for (int32_t i = 0; i < count; i++) {
        const int process = (int)family[i];
        if (strstr(get_file(formatted("/proc/%d/comm", process)), "sshd"))
            sum->sshd += seconds_of(process);
        else
            sum->games += seconds_of(process);
        char *rest = NULL;
        long child =
            strtol(get_file(formatted("/proc/%d/task/%d/children", process, process)), &rest, 10);
        for (; child > 0 && count < COUNT(family); child = strtol(rest, &rest, 10))
            family[count++] = (pid_t)child;
    }
}

static counters read_counters(const site *place)
{
    counters sum = {.at = clock_now()};
    add_family(&sum, place->server.process);
    who_asker *asker = list_rooms(place);
    for (int32_t i = 0; i < who_rooms(asker)->count; i++) {
        if (who_rooms(asker)->rooms[i].answer != WHO_ANSWERED)
            give_up(place, "a room does not answer");
        sum.servers += seconds_of(who_rooms(asker)->rooms[i].server);
    }
    who_close(asker);
    if (sum.games == 0)
        give_up(place, "/proc does not list a process's children");
    sum.sent = sshd_sent(&place->server, "bytes_sent:");
    sum.received = sshd_sent(&place->server, "bytes_received:");
    return sum;
}

static void measure(site *place, nanos time)
{
    const counters before = read_counters(place);
    play_for(place, SECOND / 2); /* what has piled up meanwhile is not the game's fault */
    for (int32_t i = 0; i < place->count; i++)
        place->players[i].moves_on_time = 0;
    play_for(place, time);
    const counters after = read_counters(place);
    if (people_in_rooms(place) != place->count)
        give_up(place, "not all players have stayed");

    int64_t on_time = 0;
    for (int32_t i = 0; i < place->count; i++)
        on_time += place->players[i].moves_on_time;
    const double each = (double)SECOND / (double)(after.at - before.at) / place->count;
    const double games = 100 * each * (after.games - before.games);
    const double servers = 100 * each * (after.servers - before.servers);
    const double sshds = 100 * each * (after.sshd - before.sshd);
    printf("%-7s %7d %7d %8.0f %8.0f %9.3f %7.3f %7.3f %7.3f %13.1f\n", ways[place->way],
           (int)place->count, (int)(time / SECOND), each * (after.sent - before.sent),
           each * (after.received - before.received), games + servers + sshds, games, servers,
           sshds, 100.0 * (double)on_time / place->count * MOVE / (double)time);
    fflush(stdout);
}

static void run_trial(site *place, way_in way, int32_t players, nanos time)
{
    place->way = way;
    place->count = 0;
    place->events = epoll_create1(EPOLL_CLOEXEC);
    while (place->count < players)
        fill_room(place, min_of(players - place->count, SNAKE_MAX_PLAYERS));
    play_for(place, 2 * SECOND);
    measure(place, time);
    for (int32_t i = 0; i < place->count; i++)
        pty_send(&place->players[i].term, "qy");
    await_empty_rooms(place);
    for (int32_t i = 0; i < place->count; i++)
        pty_free(&place->players[i].term);
    close(place->events);
}

/* ---- Who pays for a slow link ---- */

static void run_duel(const site *place, way_in way, nanos round_trip)
{
    const relay slow = relay_start(place->server.port, round_trip, 0);
    sshd_serve_via(slow.port);
    pty near = duel_terminal(0);
    pty far = duel_terminal(way == BY_SSH ? round_trip : 0);
    pty_start(&near, "snake " DUEL_OPTIONS " --name near");
    pty_wait_until(&near, pty_shows(&near, "Waiting for a rival"));
    pty_start(&far, formatted("snake --room den --theme mono --name far%s",
                              way == BY_VIA ? " --via 127.0.0.1" : ""));
    duel_result results[2];
    duel_run((pty *[]){&near, &far}, DUEL_TURNS, results);
    printf("%-7s %7d", ways[way], (int)(round_trip / MILLISECOND));
    for (int32_t i = 0; i < 2; i++)
        printf(" %10d %9d %11d", (int)results[i].landed, (int)results[i].own_jumps,
               (int)results[i].rival_jumps);
    putchar('\n');
    fflush(stdout);
    pty_free(&far);
    pty_free(&near);
    relay_stop(slow);
    await_empty_rooms(place);
}

static void run_duels(const site *place)
{
    static const int32_t round_trips[] = {80, 150, 300, 600};
    printf(
        "\nA duel of %d turns each: those that landed, and the jumps of each head that were seen\n"
        "                 at the console                   behind the link\n"
        "way in   lag ms     landed own jumps rival jumps     landed own jumps rival jumps\n",
        DUEL_TURNS);
    duel_put_field();
    for (way_in way = BY_SSH; way <= BY_VIA; way++)
        for (int32_t i = 0; i < COUNT(round_trips); i++)
            run_duel(place, way, round_trips[i] * MILLISECOND);
}

static bool read_argument(int argc, char **argv, int index, uint64_t most, uint64_t *number)
{
    return index >= argc || snake_text_number(snake_text_of(argv[index]), most, number);
}

int main(int argc, char **argv)
{
    static site place;
    uint64_t players = USUAL_PLAYERS;
    uint64_t seconds = MATCH_SECONDS;
    if (!read_argument(argc, argv, 1, MOST_PLAYERS, &players) ||
        !read_argument(argc, argv, 2, 3600, &seconds) || seconds == 0) {
        fprintf(stderr, "usage: %s [PLAYERS [SECONDS]], with at most %d\n", argv[0], MOST_PLAYERS);
        return EXIT_FAILURE;
    }
    if (!sshd_is_installed()) {
        puts("The cost of a room is measured only where OpenSSH's server is installed.");
        return EXIT_SUCCESS;
    }
    home_enter();
    if (!sshd_start(&place.server, "\"$SNAKE\" --kiosk --name player " ARENA)) {
        fputs(get_file("sshd-log"), stderr);
        return EXIT_FAILURE;
    }
    sshd_serve_via(place.server.port);
    puts("For each player in the arena: bytes a second with SSH's framing, and % of a core there\n"
         "way in  players seconds     sent received  % a core    game  server    sshd  % in 10 ms");
    for (way_in way = BY_SSH; way <= BY_VIA; way++)
        run_trial(&place, way, SNAKE_MAX_PLAYERS, SHORT_TRIAL);
    for (way_in way = BY_SSH; way <= BY_VIA && players > 0; way++)
        run_trial(&place, way, (int32_t)players, (nanos)seconds * SECOND);
    run_duels(&place);
    sshd_stop(&place.server);
    home_leave();
    return EXIT_SUCCESS;
}
