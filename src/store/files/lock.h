/* Locks between processes, which end when their process does. A lock is an empty file of its own
 * and never the file that it guards, since on SMB nobody else could read that. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include "base/problem.h"

/* Creates the lock's file and folders if need be. Returns a descriptor for lock_release(); or -1,
 * with PROBLEM_BUSY if someone else has had it for all of `patience_ms`. Any other code means that
 * there can be no lock, as on a file system without them. */
int lock_take(const char *path, int32_t patience_ms, problem *why);
/* The lock's file may be removed first. Does nothing with -1. */
void lock_release(int lock);

/* A claim is the lock ".NAME.lock" beside a file, by which one process has that file to itself: an
 * unfinished game, or a draft. Zeroed, it claims nothing. It may be moved to another thread, but
 * has one owner. */
typedef struct {
    bool taken;
    int lock; /* a descriptor, or -1 on a file system without locks */
    char path[PATH_SIZE];
} file_claim;

/* The file need not exist. False, with PROBLEM_BUSY, only if another process has claimed it. */
bool claim_take(file_claim *claim, const char *path, problem *why);
/* These two do nothing if nothing is claimed. The second removes the file too. */
void claim_release(file_claim *claim);
bool claim_remove(file_claim *claim, problem *why);

typedef struct {
    char name[256];
    int64_t changed_at; /* in Unix time */
} unclaimed_file;

typedef struct {
    unclaimed_file *files; /* for free() */
    int32_t count;
} unclaimed_files;

/* The files of a folder that are wanted and that nobody claims, the newest first. A hidden one is
 * never wanted, and with `is_wanted` NULL all others are. The search ends at `most` of them, which
 * then are any. On failure the list is empty. */
bool unclaimed_list(unclaimed_files *list, const char *folder, bool (*is_wanted)(const char *name),
                    int32_t most, problem *why);

#endif
