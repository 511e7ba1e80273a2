#include "store/files/lock.h"

#include "store/files/xdg.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RETRY_MS = 4 };

static bool is_still_at(int fd, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

static int try_to_take(const char *path, problem *why)
{
    const int fd = open(path, O_RDWR | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    if (fd < 0) {
        problem_from_errno(why, path);
        return -1;
    }
    const bool locked = flock(fd, LOCK_EX | LOCK_NB) == 0;
    /* If the last holder has just removed the file, a lock on it keeps nobody out. */
    if (locked && is_still_at(fd, path))
        return fd;
    if (locked || errno == EWOULDBLOCK)
        problem_set_as(why, PROBLEM_BUSY, path, "another game is using this");
    else
        problem_from_errno(why, path);
    close(fd);
    return -1;
}

int lock_take(const char *path, int32_t patience_ms, problem *why)
{
    if (!xdg_make_folders(path, why))
        return -1;
    /* Never a blocking flock(): a stopped process could hold the lock for ever. */
    for (int32_t waited = 0;; waited += RETRY_MS) {
        const int lock = try_to_take(path, why);
        if (lock >= 0 || why->code != PROBLEM_BUSY || waited >= patience_ms)
            return lock;
        poll(NULL, 0, RETRY_MS);
    }
}

void lock_release(int lock)
{
    if (lock >= 0)
        close(lock);
}
