/* Locks between processes, which end when their holder does. A lock is an empty file of its own and
 * never the file that it guards, since on SMB nobody else could read that. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include "base/problem.h"

/* Creates the lock's file and folders if need be. Returns a descriptor for lock_release(); or -1,
 * with PROBLEM_BUSY if someone else has held it for all of `patience_ms`. Any other code means that
 * there can be no lock, as on a file system without them. */
int lock_take(const char *path, int32_t patience_ms, problem *why);
/* The holder may remove the lock's file first. Does nothing with -1. */
void lock_release(int lock);

/* A file that one process has to itself. Zeroed, it claims nothing. It may be moved to another
 * thread, but has one owner. */
typedef struct {
    bool taken;
    int lock; /* a descriptor, or -1 on a file system without locks */
    char path[PATH_SIZE], lock_path[PATH_SIZE];
} file_claim;

#endif
