/* Writing and removing files.
 *
 * A file is replaced by writing a temporary file beside it and renaming that, which is one step. A
 * process that is killed in between leaves its temporary file behind. That has the process's id in
 * its name, so a later save can tell that nobody will come back for it. */
#include "store/files/file.h"

#include "base/fields.h"
#include "store/files/xdg.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_START ".snake-" /* and then "PROCESS-ATTEMPT" */

enum {
    WRITE_FLAGS = O_WRONLY | O_CREAT | O_NOCTTY | O_CLOEXEC,
    ANYONE_MAY_WRITE = 0666, /* less the umask */
    PERMISSION_BITS = 0777,
    TEMPORARY_PATH_SIZE = PATH_SIZE + 48
};

static bool write_all(int fd, snake_text text)
{
    size_t done = 0;
    while (done < text.size) {
        const ssize_t wrote = write(fd, text.at + done, text.size - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            return false;
    }
    /* EINVAL comes from a pipe or a terminal, which has no disk to wait for. */
    return fsync(fd) == 0 || errno == EINVAL;
}

static bool write_and_close(int fd, snake_text text, const char *path, problem *why)
{
    if (!write_all(fd, text)) {
        problem_from_errno(why, path);
        close(fd);
        return false;
    }
    if (close(fd) != 0)
        return PROBLEM_ERRNO(why, path);
    return true;
}

static void name_folder(char folder[PATH_SIZE + 1], const char *path)
{
    snprintf(folder, PATH_SIZE + 1, "%.*s.", file_folder_length(path), path);
}

/* Creates a hidden file in the folder of `target`. Unlike mkstemp(), this obeys the umask. */
static int open_temporary(char temporary[TEMPORARY_PATH_SIZE], const char *target, mode_t mode)
{
    for (int attempt = 0;; attempt++) {
        snprintf(temporary, TEMPORARY_PATH_SIZE, "%.*s" TEMPORARY_START "%ld-%d",
                 file_folder_length(target), target, (long)getpid(), attempt);
        const int fd = open(temporary, WRITE_FLAGS | O_EXCL, mode);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
}

static bool is_left_behind(const char *name)
{
    int32_t process = 0;
    int32_t attempt = 0;
    if (strncmp(name, TEMPORARY_START, strlen(TEMPORARY_START)) != 0)
        return false;
    snake_text rest = snake_text_of(name + strlen(TEMPORARY_START));
    return fields_count(fields_take(&rest, '-'), &process) && fields_count(rest, &attempt) &&
           kill(process, 0) != 0 && errno == ESRCH;
}

void file_clear_temporaries(const char *path)
{
    char folder[PATH_SIZE + 1];
    name_folder(folder, path);
    DIR *opened = opendir(folder);
    if (!opened)
        return;
    for (const struct dirent *entry; (entry = readdir(opened));)
        if (is_left_behind(entry->d_name))
            unlinkat(dirfd(opened), entry->d_name, 0);
    closedir(opened);
}

static bool replace_once(const char *path, snake_text text, problem *why)
{
    char resolved[PATH_SIZE];
    char temporary[TEMPORARY_PATH_SIZE];
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) /* renaming over a device would destroy it */
        return file_append(path, text, why);
    if (exists && (access(path, W_OK) != 0 || !realpath(path, resolved)))
        return PROBLEM_ERRNO(why, path);

    const char *target = exists ? resolved : path;
    const mode_t mode = exists ? old.st_mode & PERMISSION_BITS : ANYONE_MAY_WRITE;
    const int fd = open_temporary(temporary, target, mode);
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    if (exists)
        fchmod(fd, mode);
    if (write_and_close(fd, text, path, why)) {
        if (rename(temporary, target) == 0)
            return true;
        problem_from_errno(why, path);
    }
    unlink(temporary);
    return false;
}

bool file_replace(const char *path, snake_text text, problem *why)
{
    if (replace_once(path, text, why))
        return true;
    /* Another machine that shares the folder does not know our process, and may have cleared the
     * temporary file away. */
    return why->code == PROBLEM_MISSING && replace_once(path, text, why);
}

bool file_store(const char *path, snake_text text, problem *why)
{
    file_clear_temporaries(path);
    return xdg_make_folders(path, why) && file_replace(path, text, why);
}

bool file_store_parts(const char *path, const snake_text *parts, int32_t count, problem *why)
{
    size_t size = 0;
    for (int32_t i = 0; i < count; i++)
        size += parts[i].size;
    file_text whole = {malloc(size + 1), 0};
    if (!whole.bytes)
        return PROBLEM_MEMORY(why);
    for (int32_t i = 0; i < count; i++) {
        if (parts[i].size > 0)
            memcpy(whole.bytes + whole.size, parts[i].at, parts[i].size);
        whole.size += parts[i].size;
    }
    const bool stored = file_store(path, file_view(whole), why);
    free(whole.bytes);
    return stored;
}

bool file_store_after(const char *path, const char *opening, snake_text text, problem *why)
{
    return file_store_parts(path, (snake_text[]){snake_text_of(opening), text}, 2, why);
}

bool file_create(const char *path, snake_text text, problem *why)
{
    const int fd = open(path, WRITE_FLAGS | O_EXCL, ANYONE_MAY_WRITE);
    if (fd < 0 && errno == EEXIST)
        return PROBLEM_AS(why, PROBLEM_EXISTS, path, "there is already a file of that name");
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    if (write_and_close(fd, text, path, why))
        return true;
    unlink(path);
    return false;
}

bool file_append(const char *path, snake_text text, problem *why)
{
    const int fd = open(path, WRITE_FLAGS | O_APPEND, ANYONE_MAY_WRITE);
    if (fd < 0)
        return PROBLEM_ERRNO(why, path);
    return write_and_close(fd, text, path, why);
}

bool file_remove(const char *path, problem *why)
{
    if (unlink(path) != 0 && errno != ENOENT)
        return PROBLEM_ERRNO(why, path);
    return true;
}

bool file_check_writable(const char *path, problem *why)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            errno = EISDIR;
            return PROBLEM_ERRNO(why, path);
        }
        if (access(path, W_OK) != 0)
            return PROBLEM_ERRNO(why, path);
        if (!S_ISREG(status.st_mode)) /* it is written in place, so its folder does not matter */
            return true;
    } else if (errno != ENOENT) {
        return PROBLEM_ERRNO(why, path);
    }
    char folder[PATH_SIZE + 1];
    name_folder(folder, path);
    if (access(folder, W_OK | X_OK) != 0)
        return PROBLEM_ERRNO(why, path);
    return true;
}
