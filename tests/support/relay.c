#include "relay.h"

#include "core/rng.h"
#include "pty.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PIECES = 256, PIECE_BYTES = 4096 };

/* One direction: a queue of what has been read and is not yet due. */
typedef struct {
    int from, to;
    bool has_ended;
    struct {
        nanos due;
        size_t size;
        char bytes[PIECE_BYTES];
    } pieces[MOST_PIECES];
    int32_t first, count;
} lane;

static bool may_read(const lane *way)
{
    return !way->has_ended && way->count < MOST_PIECES;
}

/* False when the connection has ended, and all before that has been passed on. */
static bool carry(lane *way, bool readable, nanos delay)
{
    if (readable) {
        const int32_t last = (way->first + way->count) % MOST_PIECES;
        const ssize_t got = read(way->from, way->pieces[last].bytes, PIECE_BYTES);
        way->has_ended = got <= 0;
        way->pieces[last].size = (size_t)got;
        way->pieces[last].due = clock_now() + delay;
        way->count += got > 0;
    }
    for (; way->count > 0 && way->pieces[way->first].due <= clock_now(); way->count--) {
        if (write(way->to, way->pieces[way->first].bytes, way->pieces[way->first].size) < 0)
            return false;
        way->first = (way->first + 1) % MOST_PIECES;
    }
    return !way->has_ended || way->count > 0;
}

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static void serve(int client, int target_port, nanos delay, nanos jitter)
{
    static lane up;
    static lane down;
    rng dice = {1};
    const struct sockaddr_in target = loopback(target_port);
    up.from = down.to = client;
    up.to = down.from = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(up.to, (const struct sockaddr *)&target, sizeof target) != 0)
        return;
    setsockopt(up.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(down.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (;;) {
        struct pollfd ends[] = {{may_read(&up) ? up.from : -1, POLLIN, 0},
                                {may_read(&down) ? down.from : -1, POLLIN, 0}};
        poll(ends, 2, up.count + down.count > 0 ? 1 : -1);
        const nanos now_delay = delay + jitter * rng_below(&dice, 101) / 100;
        if (!carry(&up, ends[0].revents != 0, now_delay) ||
            !carry(&down, ends[1].revents != 0, now_delay))
            return;
    }
}

static void freeze(int signal_number)
{
    (void)signal_number;
    sleep(60);
    _exit(EXIT_SUCCESS);
}

/* Each connection has a process, and all are in the listener's group. They heed two signals which
 * the listener ignores. */
static _Noreturn void listen_for_ever(int listener, int target_port, nanos delay, nanos jitter)
{
    signal(SIGUSR1, SIG_IGN);
    signal(SIGUSR2, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    for (const pid_t test = getppid(); getppid() == test;) {
        if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, 1000) <= 0)
            continue;
        const int client = accept(listener, NULL, NULL);
        if (fork() == 0) {
            signal(SIGUSR1, SIG_DFL);
            signal(SIGUSR2, freeze);
            close(listener);
            serve(client, target_port, delay, jitter);
            _exit(EXIT_SUCCESS);
        }
        close(client);
    }
    kill(0, SIGKILL);
    _exit(EXIT_FAILURE);
}

relay relay_start(int target_port, nanos round_trip, nanos jitter)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 8) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        abort();
    const pid_t process = fork();
    setpgid(process, process); /* in both, so that neither has to wait for the other */
    if (process == 0)
        listen_for_ever(listener, target_port, round_trip / 2, jitter / 2);
    close(listener);
    return (relay){process, ntohs(address.sin_port)};
}

void relay_drop(relay running)
{
    kill(-running.process, SIGUSR1);
}

void relay_freeze(relay running)
{
    kill(-running.process, SIGUSR2);
}

void relay_stop(relay running)
{
    kill(-running.process, SIGKILL);
    waitpid(running.process, NULL, 0);
}
