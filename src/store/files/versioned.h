/* The text files that the game writes for itself. Each begins with a line that names its format
 * and version, such as "snake-menu = 1". One of a newer version is never changed. */
#ifndef STORE_VERSIONED_H
#define STORE_VERSIONED_H

#include "store/files/file.h"

enum { VERSIONED_MAX_BYTES = 256 << 20 };

typedef struct {
    const char *name;
    int32_t version; /* the one that is written, and the newest that is read */
} file_format;

/* The version that a line states for the format, or 0 if it is some other line. */
uint64_t versioned_stated(const file_format *format, snake_text line);
/* Reads all of a file, its first line included. A missing one is empty, and so is `file` after a
 * failure, such as PROBLEM_NEWER. */
bool versioned_read(const char *path, const file_format *format, file_text *file, problem *why);
/* Saves the version's line and then these, whatever the file had. */
bool versioned_store(const char *path, const file_format *format, snake_text lines, problem *why);
/* Adds a few whole lines. Processes that do so at the same time lose nothing. */
bool versioned_append(const char *path, const file_format *format, const char *lines, problem *why);

#endif
