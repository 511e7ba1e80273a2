#include "store/files/lock.h"

#include "base/array.h"
#include "base/numbers.h"
#include "store/files/file.h"
#include "store/files/xdg.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RETRY_MS = 4,
    CLAIM_PATIENCE_MS = 40, /* to outlast another process that is only listing the files */
    LOCK_PATH_SIZE = PATH_SIZE + 8
};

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
    /* If the last owner has just removed the file, a lock on it keeps nobody out. */
    if (locked && is_still_at(fd, path))
        return fd;
    if (locked || errno == EWOULDBLOCK)
        problem_set_as(why, PROBLEM_BUSY, path, "this is in use in another terminal");
    else
        problem_from_errno(why, path);
    close(fd);
    return -1;
}

int lock_take(const char *path, int32_t patience_ms, problem *why)
{
    if (!xdg_make_folders(path, why))
        return -1;
    /* Never a blocking flock(): a stopped process could keep the lock for ever. */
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

/* ---- Claims ---- */

static void name_lock(char lock_path[LOCK_PATH_SIZE], const char *path)
{
    snprintf(lock_path, LOCK_PATH_SIZE, "%.*s.%s.lock", file_folder_length(path), path,
             file_name_of(path));
}

bool claim_take(file_claim *claim, const char *path, problem *why)
{
    char lock_path[LOCK_PATH_SIZE];
    name_lock(lock_path, path);
    snprintf(claim->path, sizeof claim->path, "%s", path);
    claim->lock = lock_take(lock_path, CLAIM_PATIENCE_MS, why);
    /* Where there can be no lock, it is better to go on without one than not at all. */
    claim->taken = claim->lock >= 0 || why->code != PROBLEM_BUSY;
    return claim->taken;
}

void claim_release(file_claim *claim)
{
    char lock_path[LOCK_PATH_SIZE];
    if (claim->taken && claim->lock >= 0) {
        name_lock(lock_path, claim->path);
        unlink(lock_path);
        lock_release(claim->lock);
    }
    claim->taken = false;
}

bool claim_remove(file_claim *claim, problem *why)
{
    const bool removed = !claim->taken || file_remove(claim->path, why);
    claim_release(claim);
    return removed;
}

/* It clears away the lock of a process that has died. */
static bool is_claimed(const char *path)
{
    char lock_path[LOCK_PATH_SIZE];
    problem why;
    name_lock(lock_path, path);
    if (!file_exists(lock_path))
        return false;
    const int lock = try_to_take(lock_path, &why);
    if (lock < 0)
        return why.code == PROBLEM_BUSY;
    unlink(lock_path);
    lock_release(lock);
    return false;
}

static int newest_first(const void *first, const void *second)
{
    const unclaimed_file *a = first;
    const unclaimed_file *b = second;
    const int order = compare_numbers(b->changed_at, a->changed_at);
    return order != 0 ? order : strcmp(b->name, a->name);
}

bool unclaimed_list(unclaimed_files *list, const char *folder, bool (*is_wanted)(const char *name),
                    int32_t most, problem *why)
{
    *list = (unclaimed_files){0};
    /* Not scandir(): the first frame waits for this, and needs one name of perhaps thousands. */
    DIR *opened = opendir(folder);
    if (!opened) {
        problem_from_errno(why, folder);
        return why->code == PROBLEM_MISSING;
    }
    for (const struct dirent *entry; list->count < most && (entry = readdir(opened));) {
        char path[PATH_SIZE];
        if (entry->d_name[0] == '.' || (is_wanted && !is_wanted(entry->d_name)) ||
            !file_join(path, folder, entry->d_name, why) || !file_is_regular(path) ||
            is_claimed(path))
            continue;
        unclaimed_file *files = array_grow(list->files, list->count, sizeof *files);
        if (!files) {
            closedir(opened);
            free(list->files);
            *list = (unclaimed_files){0};
            return PROBLEM_MEMORY(why);
        }
        list->files = files;
        snprintf(files[list->count].name, sizeof files->name, "%s", entry->d_name);
        files[list->count++].changed_at = file_changed_at(path);
    }
    closedir(opened);
    if (list->count > 1)
        qsort(list->files, (size_t)list->count, sizeof *list->files, newest_first);
    return true;
}
