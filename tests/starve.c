/* Linked into a copy of the game in place of the allocator's functions. The allocation that
 * STARVE_AT counts to fails, and leaves the file "starved" to say that it came to that. */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_refused(void)
{
    static _Atomic long count; /* the thread that saves allocates too */
    const char *at = getenv("STARVE_AT");
    if (!at || ++count != strtol(at, NULL, 10))
        return false;
    close(creat("starved", 0600));
    errno = ENOMEM;
    return true;
}

/* The linker's --wrap chooses these names. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
#define WRAP(type, name, parameters, arguments)                                                    \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return is_refused() ? NULL : __real_##name arguments;                                      \
    }

WRAP(void *, malloc, (size_t size), (size))
WRAP(void *, calloc, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, (void *old, size_t size), (old, size))
WRAP(char *, strdup, (const char *string), (string))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
