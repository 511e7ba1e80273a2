#include "term/system.h"

#include "base/clock.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h> /* getentropy() on macOS */
#include <unistd.h>

uint64_t system_entropy(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        return (uint64_t)clock_now(); /* a sandbox may forbid the call */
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

/* As "de_DE.ISO-8859-1" does. "de_DE", "sr_RS.utf8@latin" and macOS's "UTF-8" do not. */
static bool names_other_charset(const char *name)
{
    const char *dot = strchr(name, '.');
    return dot && strncasecmp(dot + 1, "UTF", strlen("UTF")) != 0;
}

void system_use_terminal_charset(void)
{
    if (!setlocale(LC_CTYPE, "") && !names_other_charset(locale_name()))
        system_use_utf8();
}
