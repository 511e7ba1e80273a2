/* The small text files that the game writes for itself. Each begins with a line that names its
 * format and version, such as "snake-menu = 1". One of a newer version is never changed. */
#ifndef STORE_VERSIONED_H
#define STORE_VERSIONED_H

#include "store/files/file.h"

typedef struct {
    const char *name;
    int32_t version; /* the one that is written, and the newest that is read */
} file_format;

/* The version that a line states for the format, or 0 if it is some other line. */
uint64_t versioned_stated(const file_format *format, snake_text line);
/* Sets PROBLEM_NEWER. */
void versioned_refuse(problem *why, const char *path);

typedef void line_handler(snake_text line, void *context);

/* Calls `take`, unless that is NULL, for each line but the version's. A missing file has none. */
bool versioned_read(const char *path, const file_format *format, line_handler *take, void *context,
                    problem *why);
/* Saves whole lines in place of those that the file has. */
bool versioned_replace(const char *path, const file_format *format, const char *lines,
                       problem *why);
/* Adds whole lines. Processes that do so at the same time lose nothing, and none is kept waiting.
 */
bool versioned_append(const char *path, const file_format *format, const char *lines, problem *why);

#endif
