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

/* The kind of problem, for a caller that acts on it. */
typedef enum {
    PROBLEM_INVALID,   /* a text, name or value breaks the rules for it */
    PROBLEM_MISSING,   /* there is no such file, level or game */
    PROBLEM_EXISTS,    /* the name is taken */
    PROBLEM_BUSY,      /* another process holds it */
    PROBLEM_DENIED,    /* no permission, or a read-only file system */
    PROBLEM_NEWER,     /* a later version of the game wrote it */
    PROBLEM_TOO_LARGE, /* past a stated limit */
    PROBLEM_NO_MEMORY,
    PROBLEM_SYSTEM /* any other failure of a system call */
} problem_code;

typedef struct {
    problem_code code;
    char text[PATH_SIZE + 256];
    size_t cause; /* where the cause begins in `text`, after any path and position */
} problem;

/* "PATH: cause", or the cause alone if `path` is NULL. */
PRINTF_LIKE(4)
void problem_set_as(problem *why, problem_code code, const char *path, const char *format, ...);
/* The same with the code PROBLEM_INVALID. */
#define problem_set(why, ...) problem_set_as(why, PROBLEM_INVALID, __VA_ARGS__)
#define problem_set_no_memory(why) problem_set_as(why, PROBLEM_NO_MEMORY, NULL, "out of memory")
/* "PATH:LINE:COLUMN: cause", with as much of the position as is known. */
void problem_locate(problem *why, const char *path, const snake_error *error);
/* "PATH: " and what errno says, with the code that goes with it. */
void problem_from_errno(problem *why, const char *path);

/* The same as expressions that are false, to be returned. */
#define PROBLEM(...) (problem_set(__VA_ARGS__), false)
#define PROBLEM_AS(...) (problem_set_as(__VA_ARGS__), false)
#define PROBLEM_ERRNO(why, path) (problem_from_errno(why, path), false)
#define PROBLEM_MEMORY(why) (problem_set_no_memory(why), false)

#endif
