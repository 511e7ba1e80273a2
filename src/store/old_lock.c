#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { LOCK_RETRY_MS = 2 };

int file_lock(const char *path, bool create, int32_t patience_ms, problem *why)
{
    const int fd = open(path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0666);
    if (fd < 0) {
        problem_from_errno(why, path);
        return -1;
    }
    /* Never a blocking flock(): a stopped process could hold the lock for ever. */
    for (int32_t waited = 0; flock(fd, LOCK_EX | LOCK_NB) != 0; waited += LOCK_RETRY_MS) {
        if (errno != EWOULDBLOCK || waited >= patience_ms) {
            problem_set(why, path, "%s",
                        errno == EWOULDBLOCK ? "another game is using this" : strerror(errno));
            close(fd);
            return -1;
        }
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return fd;
}
