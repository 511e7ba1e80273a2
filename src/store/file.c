#include "store/file.h"

#include "store/xdg.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_RETRY_MS = 2 };

/* Stops one byte past the limit, so that an endless device is refused as quickly as a file. */
static bool read_all(int fd, size_t limit, file_text *file)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || fcntl(fd, F_SETFL, 0) != 0)
        return false;
    file->size = (uint64_t)status.st_size > limit ? limit + 1 : 0;
    size_t capacity = 0;
    while (file->size <= limit) {
        if (file->size == capacity) {
            capacity = capacity ? 2 * capacity : (size_t)status.st_size + 4096;
            capacity = capacity > limit ? limit + 1 : capacity;
            char *bytes = realloc(file->bytes, capacity);
            if (!bytes)
                return false;
            file->bytes = bytes;
        }
        const ssize_t got = read(fd, file->bytes + file->size, capacity - file->size);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return false;
        file->size += got > 0 ? (size_t)got : 0;
    }
    errno = EFBIG;
    return false;
}

bool file_read(const char *path, int32_t limit, file_text *file, problem *why)
{
    *file = (file_text){0};
    /* Without O_NONBLOCK, opening a named pipe that nobody writes to would hang. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    const bool ok = read_all(fd, (size_t)limit, file);
    const int cause = errno;
    close(fd);
    if (ok)
        return true;
    free(file->bytes);
    *file = (file_text){0};
    errno = cause;
    if (cause == EFBIG)
        return PROBLEM(why, path, "this file is too large; the limit is %d MiB",
                       (int)(limit >> 20));
    return PROBLEM_ERRNO(why, path);
}

bool file_read_if_any(const char *path, int32_t limit, file_text *file, problem *why)
{
    return file_read(path, limit, file, why) || errno == ENOENT || errno == ENOTDIR;
}

/* Writes, makes sure that it is on the disk, and closes. */
static bool write_out(int fd, snake_text text)
{
    bool ok = true;
    for (size_t done = 0; ok && done < text.size;) {
        const ssize_t wrote = write(fd, text.at + done, text.size - done);
        ok = wrote >= 0 || errno == EINTR;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    ok = ok && (fsync(fd) == 0 || errno == EINVAL);
    const int cause = errno;
    if (close(fd) != 0)
        return false;
    errno = cause;
    return ok;
}

static mode_t usual_permissions(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool file_replace(const char *path, snake_text text, problem *why)
{
    char resolved[PATH_SIZE];
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) /* renaming over a device would destroy it */
        return file_append(path, text, why);
    if (exists && (access(path, W_OK) != 0 || !realpath(path, resolved)))
        return PROBLEM_ERRNO(why, path);
    const char *target = exists ? resolved : path;

    char temporary[PATH_SIZE + 16];
    snprintf(temporary, sizeof temporary, "%.*s.snake-XXXXXX", (int)(file_name_of(target) - target),
             target);
    const int fd = mkstemp(temporary);
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    fchmod(fd, exists ? old.st_mode & 0777 : usual_permissions());
    if (write_out(fd, text) && rename(temporary, target) == 0)
        return true;
    problem_from_errno(why, path);
    unlink(temporary);
    return false;
}

bool file_store(const char *path, snake_text text, problem *why)
{
    return xdg_make_folders(path, why) && file_replace(path, text, why);
}

bool file_append(const char *path, snake_text text, problem *why)
{
    const int fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    return (fd >= 0 && write_out(fd, text)) || PROBLEM_ERRNO(why, path);
}

bool file_check_writable(const char *path, problem *why)
{
    char copy[PATH_SIZE];
    struct stat status;
    snprintf(copy, sizeof copy, "%s", path);
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return PROBLEM_ERRNO(why, path);
    }
    const bool in_place = exists && !S_ISREG(status.st_mode);
    return ((exists ? access(path, W_OK) == 0 : errno == ENOENT) &&
            (in_place || access(dirname(copy), W_OK | X_OK) == 0)) ||
           PROBLEM_ERRNO(why, path);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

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

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool file_list_read(const char *folder, file_list *list, problem *why)
{
    *list = (file_list){0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return errno == ENOENT || errno == ENOTDIR || PROBLEM_ERRNO(why, folder);
    list->names = calloc((size_t)count + 1, sizeof *list->names);
    for (int i = 0; i < count; i++) {
        char *name = list->names ? strdup(entries[i]->d_name) : NULL;
        if (name)
            list->names[list->count++] = name;
        free(entries[i]);
    }
    free(entries);
    if (list->names && list->count == count)
        return true;
    file_list_free(list);
    return PROBLEM_MEMORY(why);
}

bool file_list_has(const file_list *list, const char *name)
{
    for (int32_t i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return true;
    return false;
}

void file_list_free(file_list *list)
{
    for (int32_t i = 0; list->names && i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (file_list){0};
}
