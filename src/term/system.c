#include "term/system.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h> /* getentropy() on macOS */
#include <time.h>
#include <unistd.h>

nanos system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (nanos)now.tv_sec * SECOND + now.tv_nsec;
}

uint64_t system_entropy(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        return (uint64_t)system_now(); /* a sandbox may forbid the call */
    return bits;
}

void system_use_utf8(void)
{
    /* macOS has only the second. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

/* The name of the user's locale for characters, by the rule of POSIX. */
static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0])
            return name;
    }
    return "C";
}

/* As in "de_DE.UTF-8", "sr_RS.utf8@latin", or macOS's plain "UTF-8". */
static bool names_utf8(const char *name)
{
    const char *dot = strchr(name, '.');
    const char *charset = dot ? dot + 1 : name;
    return strncasecmp(charset, "UTF-8", strlen("UTF-8")) == 0 ||
           strncasecmp(charset, "UTF8", strlen("UTF8")) == 0;
}

void system_use_terminal_charset(void)
{
    if (!setlocale(LC_CTYPE, "") && names_utf8(locale_name()))
        system_use_utf8();
}
