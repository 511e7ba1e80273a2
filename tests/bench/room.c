/* What a room costs, through a real sshd on loopback, at 10 moves a second on 80x24. Needs Linux.
 *
 * usage: bench-room [PLAYERS], by default 200 for the last trial. The SSH clients and this program
 * run on the same cores as the server, which a real site would not ask of it. Their time is not
 * counted in the share of a core, but it does count against the moves' punctuality. */
#include "room/beat.h"
#include "room/sockets.h"
#include "room/who.h"
#include "support/pty.h"
#include "support/sshd.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#define GAME "\"$SNAKE\" --kiosk --name guest --mode arena --speed 10"
#define TRIAL (14 * SECOND)
#define ON_TIME (10 * MILLISECOND)

enum { MOST_PLAYERS = 400, USUAL_PLAYERS = 200, MOVES_A_SIDE = 5, LONGEST_STRAIGHT = 10 };

typedef struct {
    pty term;
    beat pace;       /* of its room */
    int64_t tick;    /* the last in which something has arrived */
    int64_t steered; /* the tick of its last key */
    int32_t turns;
    int64_t bytes, moves_on_time;
} player;

typedef struct {
    sshd server;
    player players[MOST_PLAYERS];
    int32_t count;
    int events;
    /* They read their screens and avoid crashes. Otherwise they go round in squares, which takes
     * less of the machine. */
    bool players_look;
    nanos round_trip; /* added between them and their SSH clients */
} site;

static const char *const arrows[] = {UP, RIGHT, DOWN, LEFT};

static _Noreturn void give_up(const site *place, const char *why)
{
    fprintf(stderr, "%s\n", why);
    sshd_stop(&place->server);
    exit(EXIT_FAILURE);
}

/* ---- Playing ---- */

static bool is_clear(const pty *term, spot head, int32_t way)
{
    static const int32_t across[] = {0, 2, 0, -2};
    static const int32_t down[] = {-1, 0, 1, 0};
    for (int32_t step = 1; step <= 2; step++) {
        const spot next = {.x = head.x + step * across[way], .y = head.y + step * down[way]};
        if (next.x < 0 || next.x >= 80 || next.y < 0 || next.y >= 24)
            return false;
        const uint32_t glyph = pty_cell(term, next).chars[0];
        if (glyph != 0 && !strchr(" .*$", (int)glyph))
            return false;
    }
    return true;
}

static void steer_by_sight(player *who)
{
    static const char heads[] = "^>v<";
    const spot head = picture_head(pty_text(&who->term));
    if (!head.glyph)
        return;
    const int32_t heading = (int32_t)(strchr(heads, head.glyph) - heads);
    if (is_clear(&who->term, head, heading) && who->tick - who->steered < LONGEST_STRAIGHT)
        return;
    for (int32_t tries = 0; tries < 2; tries++) {
        const int32_t way = (heading + 1 + 2 * ((who->turns / 3 + tries) % 2)) % 4;
        if (is_clear(&who->term, head, way)) {
            pty_send(&who->term, arrows[way]);
            who->steered = who->tick;
            who->turns++;
            return;
        }
    }
}

static void take_output(const site *place, player *who)
{
    const nanos now = clock_now();
    if (place->players_look) {
        const size_t before = who->term.output_size;
        pty_pump(&who->term, 0);
        who->bytes += (int64_t)(who->term.output_size - before);
        if (who->term.output_size == before)
            return;
    } else {
        char bytes[1 << 14];
        const ssize_t size = read(who->term.master, bytes, sizeof bytes - 1);
        bytes[size > 0 ? size : 0] = '\0';
        who->bytes += size;
        for (int32_t i = count_of(bytes, "\033[5n"); i > 0; i--)
            pty_send(&who->term, "\033[0n");
    }

    const int64_t tick = beat_ticks(who->pace, now);
    if (tick == who->tick)
        return;
    who->tick = tick;
    if (now - beat_time(who->pace, tick) <= ON_TIME)
        who->moves_on_time++;
    if (place->players_look) {
        steer_by_sight(who);
    } else if ((tick + (who - place->players)) % MOVES_A_SIDE == 0) {
        pty_send(&who->term, arrows[who->turns++ % 4]);
    }
}

static void play_for(site *place, nanos time)
{
    for (const nanos end = clock_now() + time; clock_now() < end;) {
        struct epoll_event ready[64];
        const int count = epoll_wait(place->events, ready, COUNT(ready), 5);
        for (int i = 0; i < count; i++)
            take_output(place, ready[i].data.ptr);
        for (int32_t i = 0; place->round_trip > 0 && i < place->count; i++)
            take_output(place, &place->players[i]);
    }
}

/* ---- Arriving ---- */

static who_list list_rooms(const site *place)
{
    who_list list;
    problem why;
    if (!who_ask(NULL, 2000, &list, &why))
        give_up(place, why.text);
    return list;
}

static int32_t people_in_rooms(const site *place)
{
    const who_list list = list_rooms(place);
    int32_t people = 0;
    for (int32_t i = 0; i < list.count; i++)
        people += list.rooms[i].count;
    free(list.rooms);
    return people;
}

/* The host tells it to anyone who comes to watch. */
static beat beat_of_room(const site *place, int32_t number)
{
    room_address address;
    problem why;
    int socket = -1;
    if (!address_parse(&address, NULL, &why) ||
        sockets_knock(&address, number, &socket) != KNOCK_CONNECTED)
        give_up(place, "a room is missing");
    wire_send_hello(socket, PURPOSE_WATCH, "bench");
    wire_inbox inbox = {0};
    wire_message message = {0};
    while (message.kind != WIRE_WELCOME) {
        if (wire_take(&inbox, &message) == WIRE_GOT)
            continue;
        poll(&(struct pollfd){socket, POLLIN, 0}, 1, 5000);
        if (wire_receive(&inbox, socket) != WIRE_GOT)
            give_up(place, "a room does not answer");
    }
    close(socket);
    return (beat){.origin = message.origin, .speed = (int32_t)message.speed};
}

/* A room at a time, so that it is known who is in which. */
static void fill_room(site *place, int32_t people)
{
    const int32_t first = place->count;
    for (; place->count < first + people; place->count++) {
        player *who = &place->players[place->count];
        *who = (player){.term = {.round_trip = place->round_trip}, .pace = {.speed = 10}};
        pty_start(&who->term, sshd_client(&place->server));
        epoll_ctl(place->events, EPOLL_CTL_ADD, who->term.master,
                  &(struct epoll_event){.events = EPOLLIN, .data.ptr = who});
    }
    const nanos deadline = clock_now() + 2 * PATIENCE;
    do {
        if (clock_now() > deadline)
            give_up(place, "the players did not get in");
        play_for(place, SECOND / 5);
    } while (people_in_rooms(place) < place->count);
    const beat pace = beat_of_room(place, first / SNAKE_MAX_PLAYERS + 1);
    for (int32_t i = first; i < place->count; i++)
        place->players[i].pace = pace;
}

/* ---- Measuring ---- */

typedef struct {
    double sshd, games, hosts;
} cpu_seconds;

static double seconds_of(pid_t process)
{
    return (double)process_counter(process, "schedstat", "") / SECOND;
}

/* The server and all its descendants. */
static void add_family(cpu_seconds *sum, pid_t server)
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

static cpu_seconds cpu_so_far(const site *place)
{
    cpu_seconds sum = {0};
    add_family(&sum, place->server.process);
    const who_list list = list_rooms(place);
    for (int32_t i = 0; i < list.count; i++)
        sum.hosts += seconds_of(list.rooms[i].host);
    free(list.rooms);
    if (sum.games == 0)
        give_up(place, "/proc does not list a process's children");
    return sum;
}

static void measure(site *place)
{
    const cpu_seconds before = cpu_so_far(place);
    const double sent_before = sshd_sent(&place->server, "bytes_sent:");
    const nanos began = clock_now();
    play_for(place, SECOND / 2); /* what has piled up meanwhile is not the game's fault */
    for (int32_t i = 0; i < place->count; i++)
        place->players[i].bytes = place->players[i].moves_on_time = 0;
    const nanos start = clock_now();
    play_for(place, TRIAL);
    const nanos end = clock_now();
    const double sent = sshd_sent(&place->server, "bytes_sent:") - sent_before;
    const nanos counted_for = clock_now() - began;
    const cpu_seconds after = cpu_so_far(place);
    const double percent = 100.0 * SECOND / (double)(clock_now() - began) / place->count;

    int64_t bytes = 0;
    int64_t moves = 0;
    int64_t on_time = 0;
    for (int32_t i = 0; i < place->count; i++) {
        const player *who = &place->players[i];
        bytes += who->bytes;
        moves += beat_ticks(who->pace, end) - beat_ticks(who->pace, start);
        on_time += who->moves_on_time;
    }
    const cpu_seconds used = {after.sshd - before.sshd, after.games - before.games,
                              after.hosts - before.hosts};
    printf("%7d %7d %9.0f %9.0f %9.3f %7.3f %7.3f %7.3f %13.2f\n", (int)place->count,
           (int)(place->round_trip / MILLISECOND),
           (double)bytes / place->count * SECOND / (double)(end - start),
           sent / place->count * SECOND / (double)counted_for,
           (used.sshd + used.games + used.hosts) * percent, used.games * percent,
           used.hosts * percent, used.sshd * percent, 100.0 * (double)on_time / (double)moves);
    fflush(stdout);
}

static void run_trial(site *place, int32_t players, nanos round_trip)
{
    place->round_trip = round_trip;
    place->count = 0;
    place->players_look = players <= SNAKE_MAX_PLAYERS;
    place->events = epoll_create1(EPOLL_CLOEXEC);
    while (place->count < players)
        fill_room(place, players - place->count < SNAKE_MAX_PLAYERS ? players - place->count
                                                                    : SNAKE_MAX_PLAYERS);
    play_for(place, 2 * SECOND);
    measure(place);
    for (int32_t i = 0; i < place->count; i++)
        pty_free(&place->players[i].term);
    close(place->events);
    for (const nanos end = clock_now() + PATIENCE; people_in_rooms(place) > 0 && clock_now() < end;)
        poll(NULL, 0, 100);
    poll(NULL, 0, 500); /* the games are still saving their scores */
}

int main(int argc, char **argv)
{
    static site place;
    uint64_t players = USUAL_PLAYERS;
    if (argc > 1 && !snake_text_number(snake_text_of(argv[1]), MOST_PLAYERS, &players)) {
        fprintf(stderr, "usage: %s [PLAYERS], at most %d\n", argv[0], MOST_PLAYERS);
        return EXIT_FAILURE;
    }
    if (!sshd_is_installed()) {
        puts("The cost of a room is measured only where OpenSSH's server is installed.");
        return EXIT_SUCCESS;
    }
    home_enter();
    if (!sshd_start(&place.server, GAME)) {
        fputs(get_file("sshd-log"), stderr);
        return EXIT_FAILURE;
    }
    puts("For each player in the arena, through sshd; one alone has three computer snakes\n"
         "players  lag ms   bytes/s  with SSH  % a core    game    host    sshd  % within 10 ms");
    run_trial(&place, 1, 0);
    run_trial(&place, 6, 0);
    run_trial(&place, 6, 50 * MILLISECOND);
    if (players > 0)
        run_trial(&place, (int32_t)players, 0);
    sshd_stop(&place.server);
    home_leave();
    return EXIT_SUCCESS;
}
