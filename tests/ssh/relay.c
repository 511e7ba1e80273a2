#include "relay.h"

#include "support/pty.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PIECES = 256, PIECE_BYTES = 4096 };

/* One direction: a queue of what has been read and is not yet due. */
typedef struct {
    int from, to;
    struct {
        nanos due;
        size_t size;
        char bytes[PIECE_BYTES];
    } pieces[MOST_PIECES];
    int32_t first, count;
} lane;

/* False when the connection has ended. */
static bool carry(lane *way, bool readable, nanos delay)
{
    if (readable && way->count < MOST_PIECES) {
        const int32_t last = (way->first + way->count++) % MOST_PIECES;
        const ssize_t got = read(way->from, way->pieces[last].bytes, PIECE_BYTES);
        if (got <= 0)
            return false;
        way->pieces[last].size = (size_t)got;
        way->pieces[last].due = clock_now() + delay;
    }
    for (; way->count > 0 && way->pieces[way->first].due <= clock_now(); way->count--) {
        if (write(way->to, way->pieces[way->first].bytes, way->pieces[way->first].size) < 0)
            return false;
        way->first = (way->first + 1) % MOST_PIECES;
    }
    return true;
}

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static void serve(int listener, int target_port, nanos delay)
{
    static lane up;
    static lane down;
    const struct sockaddr_in target = loopback(target_port);
    up.from = down.to = accept(listener, NULL, NULL);
    up.to = down.from = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(up.to, (const struct sockaddr *)&target, sizeof target) != 0)
        return;
    setsockopt(up.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(down.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (;;) {
        struct pollfd ends[] = {{up.from, POLLIN, 0}, {down.from, POLLIN, 0}};
        poll(ends, 2, up.count + down.count > 0 ? 1 : -1);
        if (!carry(&up, ends[0].revents != 0, delay) || !carry(&down, ends[1].revents != 0, delay))
            return;
    }
}

relay relay_start(int target_port, nanos round_trip)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    const pid_t process = fork();
    if (process == 0) {
        serve(listener, target_port, round_trip / 2);
        _exit(0);
    }
    close(listener);
    return (relay){process, ntohs(address.sin_port)};
}

void relay_stop(relay running)
{
    kill(running.process, SIGKILL);
    waitpid(running.process, NULL, 0);
}
