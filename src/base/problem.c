#include "base/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_set_as(problem *why, problem_code code, const char *path, const char *format, ...)
{
    why->code = code;
    why->cause =
        path ? (size_t)snprintf(why->text, sizeof why->text, "%.*s: ", PATH_SIZE, path) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text + why->cause, sizeof why->text - why->cause, format, arguments);
    va_end(arguments);
}

void problem_locate(problem *why, const char *path, const snake_error *error)
{
    char place[PATH_SIZE];
    if (error->line && error->column)
        snprintf(place, sizeof place, "%s:%d:%d", path, (int)error->line, (int)error->column);
    else if (error->line)
        snprintf(place, sizeof place, "%s:%d", path, (int)error->line);
    problem_set(why, error->line ? place : path, "%s", error->message);
}

static problem_code code_for(int error_number)
{
    switch (error_number) {
    case ENOENT:
    case ENOTDIR:
        return PROBLEM_MISSING;
    case EEXIST:
        return PROBLEM_EXISTS;
    case EACCES:
    case EPERM:
    case EROFS:
        return PROBLEM_DENIED;
    case ENOMEM:
        return PROBLEM_NO_MEMORY;
    default:
        return PROBLEM_SYSTEM;
    }
}

void problem_from_errno(problem *why, const char *path)
{
    const int cause = errno;
    problem_set_as(why, code_for(cause), path, "%s",
                   cause == EISDIR ? "this is a folder, not a file" : strerror(cause));
    errno = cause;
}
