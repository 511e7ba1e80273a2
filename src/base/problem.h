/* What went wrong, as one line for the user. It may quote a path, so it is shown only through
 * the functions that take control characters out. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "core/snakecore.h"

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
/* The arguments for "%.*s". */
#define SPREAD(text) (int)(text).size, (text).at

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE + 256];
    size_t cause; /* where the cause begins, after any path and position */
} problem;

/* "PATH: cause", or the cause alone if `path` is NULL. */
PRINTF_LIKE(3) void problem_set(problem *why, const char *path, const char *format, ...);
/* "PATH:LINE:COLUMN: cause", with as much of the position as is known. */
void problem_locate(problem *why, const char *path, const snake_error *error);
/* "PATH: " and what errno says. Leaves errno as it is. */
void problem_from_errno(problem *why, const char *path);

/* The same as expressions that are false, to be returned. */
#define PROBLEM(...) (problem_set(__VA_ARGS__), false)
#define PROBLEM_ERRNO(why, path) (problem_from_errno(why, path), false)
#define PROBLEM_MEMORY(why) PROBLEM(why, NULL, "out of memory")

#endif
