/* The server is started as "snake --internal-room own|shared SOCKET". It reads the room's settings
 * from its standard input, and has the listening socket in place of its standard output. */
#include "room/lobby/server_process.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/process.h"
#include "room/lobby/sockets.h"
#include "room/server/server.h"
#include "store/files/file.h"

#include <libgen.h>
#include <pthread.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define START_PATIENCE (3 * SECOND)

enum { LISTENER = STDOUT_FILENO };

/* ---- Starting it ---- */

static void send_settings(int socket, const room_settings *settings)
{
    connection to_server;
    connection_open(&to_server, socket, socket);
    size_t done = 0;
    bool has_all = false;
    do
        has_all = room_settings_send(settings, &to_server, &done);
    while (connection_wait_to_flush(&to_server, START_PATIENCE) && !has_all);
}

bool server_process_start(const room_address *address, int32_t number,
                          const room_settings *settings, problem *why)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return PROBLEM_ERRNO(why, "cannot start the room's server");
    char program[PATH_SIZE];
    char path[ROOM_PATH_SIZE];
    process_own_file(program);
    address_path(address, number, path);
    const char *const words[] = {program, SERVER_OPTION, address->shared ? "shared" : "own", path,
                                 NULL};

    bool started = false;
    const int listener = sockets_listen(address, number, why);
    if (listener >= 0) {
        const process_setup setup = {PROCESS_DAEMON, ends[1], listener, PROCESS_NOWHERE};
        started = process_start(words, setup, why) != 0;
        if (!started)
            sockets_remove(address, number);
        close(listener);
    }
    close(ends[1]);
    if (started)
        send_settings(ends[0], settings);
    close(ends[0]);
    return started;
}

/* ---- Accepting. A thread does it, since looking up a login may take seconds. ---- */

typedef struct {
    int socket;
    room_account account;
} newcomer;

typedef struct {
    bool shared;
    int newcomers[2]; /* a pipe, from the thread to the server */
} acceptor;

static void look_up_login(room_account *account)
{
    const struct passwd *entry = getpwuid((uid_t)account->id);
    if (entry)
        snprintf(account->login, sizeof account->login, "%s", entry->pw_name);
    else
        snprintf(account->login, sizeof account->login, "#%lu", (unsigned long)account->id);
}

static void *accept_newcomers(void *context)
{
    const acceptor *accepting = context;
    for (;;) {
        newcomer next = {.socket = accept(LISTENER, NULL, NULL)};
        if (next.socket < 0) {
            sleep(1); /* it is out of descriptors, or the like */
            continue;
        }
        next.account.id = sockets_peer(next.socket);
        if (accepting->shared)
            look_up_login(&next.account);
        const bool may_enter = accepting->shared || next.account.id == geteuid();
        if (!may_enter || write(accepting->newcomers[1], &next, sizeof next) < 0)
            close(next.socket);
    }
    return NULL;
}

/* ---- Serving ---- */

static void serve_once(room_server *server, int newcomers)
{
    struct pollfd waits[2 * SERVER_MOST_CONNECTIONS + 1];
    const nfds_t count = server_list_waits(server, waits);
    waits[count] = (struct pollfd){.fd = newcomers, .events = POLLIN};
    const nanos before = clock_now();
    const nanos left = max_of(referee_due(&server->referee, before) - before, 0);
    poll(waits, count + 1, (int)((left + MILLISECOND - 1) / MILLISECOND));

    const nanos now = clock_now();
    server_serve(server, waits, now);
    newcomer next;
    if (waits[count].revents && read(newcomers, &next, sizeof next) == sizeof next)
        server_connect(server, next.socket, &next.account, now);
}

/* Until nobody is present or expected. */
static void serve_people(room_server *server, int newcomers, bool shared)
{
    const room_referee *referee = &server->referee;
    while (referee->people.last_number == SNAKE_MAX_PLAYERS && /* nobody has come yet */
           clock_now() < referee->opened_at + START_PATIENCE)
        serve_once(server, newcomers);

    bool had_people = true;
    while (referee_is_needed(referee, clock_now())) {
        const bool has_people = people_present(&referee->people) > 0;
        /* Somebody who opens room after room is not to leave a server behind for each. A shared
         * folder may hold any other files. */
        if (had_people && !has_people && !shared && sockets_count(".") > ROOM_MOST_WAITING)
            return;
        had_people = has_people;
        serve_once(server, newcomers);
    }
}

static void serve(bool shared, uint64_t seed)
{
    /* The thread uses the acceptor until the process ends. */
    static acceptor accepting;
    accepting.shared = shared;
    connection opener;
    connection_open(&opener, STDIN_FILENO, STDIN_FILENO);
    room_settings settings = {0};
    room_server *server = calloc(1, sizeof *server);
    pthread_t thread;
    if (server && room_settings_wait_to_take(&settings, &opener, START_PATIENCE) &&
        settings.board_bytes > 0 && pipe(accepting.newcomers) == 0 &&
        pthread_create(&thread, NULL, accept_newcomers, &accepting) == 0) {
        pthread_detach(thread);
        server_init(server, &settings, seed, clock_now());
        serve_people(server, accepting.newcomers[0], shared);
        server_close(server);
    }
    room_settings_free(&settings);
    free(server);
}

int server_process_main(int argc, char **argv, uint64_t seed)
{
    if (argc != 4)
        return EXIT_FAILURE;
    char folder[ROOM_PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", argv[3]);
    const char *file = file_name_of(argv[3]);
    struct stat at_start;
    if (chdir(dirname(folder)) != 0 || lstat(file, &at_start) != 0 || !S_ISSOCK(at_start.st_mode))
        return EXIT_FAILURE;
    signal(SIGPIPE, SIG_IGN);
    serve(strcmp(argv[2], "shared") == 0, seed);

    /* If somebody has removed the socket meanwhile, its name may be another room's by now. */
    struct stat at_end;
    if (lstat(file, &at_end) == 0 && at_end.st_ino == at_start.st_ino)
        unlink(file);
    return EXIT_SUCCESS;
}
