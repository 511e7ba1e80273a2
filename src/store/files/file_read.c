/* Reading files, and asking about them. */
#include "store/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_EXTRA = 4096 };

/* Returns a descriptor, or -1. */
static int open_to_read(const char *path, struct stat *status, problem *why)
{
    /* Without O_NONBLOCK, opening a named pipe that nobody writes to would hang. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, status) == 0 && fcntl(fd, F_SETFL, 0) == 0)
        return fd;
    problem_from_errno(why, path);
    if (fd >= 0)
        close(fd);
    return -1;
}

/* Reads until the end, or until there are `most` bytes. Sets errno if it fails. */
static bool read_up_to(int fd, size_t expected, size_t most, file_text *file)
{
    size_t capacity = 0;
    while (file->size < most) {
        if (file->size == capacity) {
            capacity = capacity > 0 ? 2 * capacity : expected + FIRST_READ_EXTRA;
            if (capacity > most)
                capacity = most;
            char *bytes = realloc(file->bytes, capacity);
            if (!bytes)
                return false;
            file->bytes = bytes;
        }
        const ssize_t got = read(fd, file->bytes + file->size, capacity - file->size);
        if (got == 0)
            break;
        if (got > 0)
            file->size += (size_t)got;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

/* Closes the file, and drops what was read of it unless that went well. */
static bool finish_reading(int fd, bool ok, file_text *file)
{
    close(fd);
    if (!ok) {
        free(file->bytes);
        *file = (file_text){0};
    }
    return ok;
}

bool file_read(const char *path, int32_t limit, file_text *file, problem *why)
{
    struct stat status;
    *file = (file_text){0};
    const int fd = open_to_read(path, &status, why);
    if (fd < 0)
        return false;
    bool ok = true;
    /* A pipe or a device has no size to go by, so one byte too many is read to find out. */
    if (status.st_size <= limit && !read_up_to(fd, (size_t)status.st_size, (size_t)limit + 1, file))
        ok = PROBLEM_ERRNO(why, path);
    else if (status.st_size > limit || file->size > (size_t)limit)
        ok = PROBLEM_AS(why, PROBLEM_TOO_LARGE, path, "this file is too large; the limit is %d MiB",
                        (int)(limit >> 20));
    return finish_reading(fd, ok, file);
}

bool file_read_if_any(const char *path, int32_t limit, file_text *file, problem *why)
{
    return file_read(path, limit, file, why) || why->code == PROBLEM_MISSING;
}

bool file_read_ends(const char *path, int32_t size, file_text *file, problem *why)
{
    struct stat status;
    const size_t both = 2 * (size_t)size + 1;
    *file = (file_text){0};
    const int fd = open_to_read(path, &status, why);
    if (fd < 0)
        return false;
    if (!S_ISREG(status.st_mode))
        return finish_reading(fd, PROBLEM(why, path, "this is not an ordinary file"), file);
    bool ok = read_up_to(fd, (size_t)status.st_size, both, file);
    if (ok && file->size == both && status.st_size > (off_t)both) {
        file->bytes[size] = '\n';
        ok = pread(fd, file->bytes + size + 1, (size_t)size, status.st_size - size) == size;
    }
    if (!ok)
        problem_from_errno(why, path);
    return finish_reading(fd, ok, file);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

int64_t file_changed_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (int64_t)status.st_mtime : 0;
}
