/* Reading files, and asking about them. */
#include "store/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_EXTRA = 4096 };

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

/* Reads at most `most` bytes. */
static bool read_file(const char *path, size_t most, file_text *file, problem *why)
{
    *file = (file_text){0};
    /* Without O_NONBLOCK, opening a named pipe that nobody writes to would hang. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    const bool ok =
        fcntl(fd, F_SETFL, 0) == 0 && read_up_to(fd, (size_t)file_size(path), most, file);
    if (!ok) {
        problem_from_errno(why, path);
        free(file->bytes);
        *file = (file_text){0};
    }
    close(fd);
    return ok;
}

bool file_read(const char *path, int32_t limit, file_text *file, problem *why)
{
    /* A pipe or a device has no size to go by, so one byte too many is read to find out. */
    if (file_size(path) <= limit) {
        if (!read_file(path, (size_t)limit + 1, file, why))
            return false;
        if (file->size <= (size_t)limit)
            return true;
        free(file->bytes);
    }
    *file = (file_text){0};
    return PROBLEM_AS(why, PROBLEM_TOO_LARGE, path, "this file is too large; the limit is %d MiB",
                      (int)(limit >> 20));
}

file_text file_read_start(const char *path, int32_t size)
{
    file_text file = {0};
    problem ignored;
    if (file_is_regular(path))
        read_file(path, (size_t)size, &file, &ignored);
    return file;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* All zero if there is no such file. */
static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

bool file_is_regular(const char *path)
{
    return S_ISREG(status_of(path).st_mode);
}

bool file_is_folder(const char *path)
{
    return S_ISDIR(status_of(path).st_mode);
}

bool file_is_same(const char *path, const char *other)
{
    const struct stat first = status_of(path);
    const struct stat second = status_of(other);
    return first.st_mode != 0 && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

int64_t file_changed_at(const char *path)
{
    return status_of(path).st_mtime;
}

int64_t file_size(const char *path)
{
    return status_of(path).st_size;
}

uint64_t file_stamp(const char *path)
{
    const struct stat status = status_of(path);
    return (uint64_t)status.st_ino ^ (uint64_t)status.st_size << 32;
}
