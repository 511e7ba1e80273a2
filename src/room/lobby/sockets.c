#include "room/lobby/sockets.h"

#include "store/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BACKLOG = 128 };

/* Binds or connects, and returns 0 or an errno. */
typedef int socket_action(int descriptor, const struct sockaddr_un *place, bool shared);

static int connect_to(int descriptor, const struct sockaddr_un *place, bool shared)
{
    (void)shared;
    return connect(descriptor, (const struct sockaddr *)place, sizeof *place) == 0 ? 0 : errno;
}

static int listen_at(int descriptor, const struct sockaddr_un *place, bool shared)
{
    /* In a shared folder, the folder's permissions alone say who comes in. */
    umask(shared ? 0111 : 0177);
    if (bind(descriptor, (const struct sockaddr *)place, sizeof *place) != 0)
        return errno;
    return listen(descriptor, BACKLOG) == 0 ? 0 : errno;
}

/* A socket's path can have about 100 bytes, but from inside its folder the file's name is
 * enough. The working folder and the umask belong to all of a process's threads, so a child changes
 * them and acts on the socket, which it shares with us. */
static int act_in_folder(socket_action *act, int descriptor, const room_address *address,
                         int32_t number)
{
    struct sockaddr_un place = {.sun_family = AF_UNIX};
    address_file(address, number, place.sun_path);
    int report[2];
    if (pipe(report) != 0)
        return errno;

    const pid_t child = fork();
    int error = child < 0 ? errno : ECHILD;
    if (child == 0) {
        error = chdir(address->folder) == 0 ? act(descriptor, &place, address->shared) : errno;
        _exit(write(report[1], &error, sizeof error) < 0 ? 1 : 0);
    }
    close(report[1]);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    if (read(report[0], &error, sizeof error) < 0)
        error = errno;
    close(report[0]);
    return error;
}

static int connect_by_path(int descriptor, const room_address *address, int32_t number,
                           const char *path)
{
    struct sockaddr_un place = {.sun_family = AF_UNIX};
    const size_t size = strlen(path) + 1;
    if (size > sizeof place.sun_path)
        return act_in_folder(connect_to, descriptor, address, number);
    memcpy(place.sun_path, path, size);
    return connect_to(descriptor, &place, address->shared);
}

socket_state sockets_connect(const room_address *address, int32_t number, int *connected)
{
    char path[ROOM_PATH_SIZE];
    address_path(address, number, path);
    struct stat status;
    if (lstat(path, &status) != 0)
        return SOCKET_MISSING;
    if (!S_ISSOCK(status.st_mode))
        return SOCKET_UNUSABLE;

    const int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    if (descriptor < 0)
        return SOCKET_UNUSABLE;
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    const int error = connect_by_path(descriptor, address, number, path);
    if (error == 0 && (address->shared || sockets_peer(descriptor) == geteuid())) {
        *connected = descriptor;
        return SOCKET_CONNECTED;
    }
    close(descriptor);
    if (error == ENOENT)
        return SOCKET_MISSING;
    return error == ECONNREFUSED ? SOCKET_STALE : SOCKET_UNUSABLE;
}

int sockets_listen(const room_address *address, int32_t number, problem *why)
{
    const int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    const int error =
        descriptor < 0 ? errno : act_in_folder(listen_at, descriptor, address, number);
    if (error == 0)
        return descriptor;
    if (descriptor >= 0)
        close(descriptor);
    problem_set_as(why, error == EADDRINUSE ? PROBLEM_EXISTS : PROBLEM_SYSTEM, address->folder,
                   "cannot open a room here: %s", strerror(error));
    return -1;
}

uid_t sockets_peer(int socket)
{
#ifdef __linux__
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0)
        return peer.uid;
#else
    uid_t account;
    gid_t group;
    if (getpeereid(socket, &account, &group) == 0)
        return account;
#endif
    return (uid_t)-1;
}

bool sockets_remove(const room_address *address, int32_t number)
{
    char path[ROOM_PATH_SIZE];
    address_path(address, number, path);
    return unlink(path) == 0 || errno == ENOENT;
}

int32_t sockets_count(const char *folder)
{
    file_list files;
    problem ignored;
    if (!file_list_read(folder, &files, &ignored))
        return 0;
    const int32_t count = files.count;
    file_list_free(&files);
    return count;
}
