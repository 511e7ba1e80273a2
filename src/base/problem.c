/* This asks for POSIX's strerror_r(), where the GNU library would give another of that name. */
#undef _GNU_SOURCE
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

#include "base/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_set_as(problem *why, problem_code code, const char *path, const char *format, ...)
{
    why->code = code;
    why->cause = 0;
    if (path)
        why->cause = (size_t)snprintf(why->text, sizeof why->text, "%.*s: ", PATH_SIZE, path);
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
    const int error_number = errno;
    char cause[128] = "this is a folder, not a file";
    if (error_number != EISDIR && strerror_r(error_number, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "error %d", error_number);
    problem_set_as(why, code_for(error_number), path, "%s", cause);
}
