/* The game may have other threads, and a fork leaves their locks as they were. So all memory is
 * allocated before the fork, and the host calls nothing that would take a lock. */
#include "room/host_process.h"

#include "base/clock.h"
#include "room/host.h"
#include "room/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define WAIT_FOR_FIRST_VISITOR (3 * SECOND)

enum { MOST_INHERITED_DESCRIPTORS = 4096 };

typedef struct {
    const room_address *address;
    char file[ROOM_FILE_SIZE];
    int listener;
    room_host host;
} host_process;

static void welcome_one(host_process *self, nanos now)
{
    const int socket = sockets_accept(self->listener);
    if (socket < 0)
        return;
    const uid_t account = sockets_peer(socket);
    if (self->address->shared || account == geteuid())
        host_connect(&self->host, socket, account, now);
    else
        close(socket);
}

/* Each connection is read once, and one newcomer let in, so that nobody can keep the host busy past
 * the next tick. */
static void serve_once(host_process *self)
{
    struct pollfd waits[HOST_MOST_CONNECTIONS + 1] = {{.fd = self->listener, .events = POLLIN}};
    host_connection *connections[HOST_MOST_CONNECTIONS + 1] = {NULL};
    nfds_t count = 1;
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS; i++) {
        host_connection *each = &self->host.connections[i];
        if (each->socket < 0)
            continue;
        const short events = each->stalled_since == NEVER ? POLLIN : POLLIN | POLLOUT;
        waits[count] = (struct pollfd){.fd = each->socket, .events = events};
        connections[count++] = each;
    }

    const nanos before = clock_now();
    const nanos left = referee_due(&self->host.judge, before) - before;
    poll(waits, count, left > 0 ? (int)(left / MILLISECOND) + 1 : 0);

    const nanos now = clock_now();
    for (nfds_t i = 1; i < count; i++)
        if (waits[i].revents & ~POLLOUT)
            host_read(&self->host, connections[i], now);
    if (waits[0].revents)
        welcome_one(self, now);
    host_advance(&self->host, now);
}

static bool is_needed(const referee *judge)
{
    if (judge->arrivals == 0)
        return clock_now() < judge->pace.origin + WAIT_FOR_FIRST_VISITOR;
    return referee_count_visitors(judge) > 0;
}

/* Lets go of the first visitor's terminal, files, locks and signal handlers. */
static void detach(host_process *self)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    self->listener = fcntl(self->listener, F_DUPFD, STDERR_FILENO + 1);
    for (int descriptor = 0; descriptor < MOST_INHERITED_DESCRIPTORS; descriptor++)
        if (descriptor != self->listener)
            close(descriptor);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        open("/dev/null", O_RDWR);
}

static void run(host_process *self)
{
    detach(self);
    struct stat at_start;
    if (chdir(self->address->folder) != 0 || lstat(self->file, &at_start) != 0)
        return;
    while (is_needed(&self->host.judge))
        serve_once(self);

    /* If somebody has removed the socket meanwhile, its name may be another room's by now. */
    struct stat at_end;
    if (lstat(self->file, &at_end) == 0 && at_end.st_ino == at_start.st_ino)
        unlink(self->file);
}

/* The first child ends at once, so that the host is nobody's child, and needs no waiting for. */
static bool fork_twice(host_process *self)
{
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t grandchild = fork();
        if (grandchild == 0)
            run(self);
        _exit(grandchild < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return child > 0 && status == 0;
}

bool host_process_start(const room_address *address, int32_t number, const room_terms *terms,
                        uint64_t seed, problem *why)
{
    host_process *self = calloc(1, sizeof *self);
    if (!self)
        return PROBLEM_MEMORY(why);
    self->address = address;
    address_file(address, number, self->file);
    host_init(&self->host, terms, seed, clock_now());

    bool started = false;
    self->listener = sockets_listen(address, number, why);
    if (self->listener >= 0) {
        started = fork_twice(self);
        if (!started) {
            sockets_remove(address, number);
            problem_set_as(why, PROBLEM_SYSTEM, NULL, "cannot start a process to host the room");
        }
        close(self->listener);
    }
    free(self);
    return started;
}
