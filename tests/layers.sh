#!/bin/sh
# Holds the rules of docs/architecture.md: which folder may include which, and which may use
# curses, libao, a clock, files or the standard streams.
set -eu
cd "$SOURCES/src"
status=0

# complain RULE: prints the lines on standard input, and fails the test if there are any.
complain() {
    if grep .; then
        echo "^ $1"
        return 1
    fi
}

# uses PATTERN FOLDER: the lines of code there that match, as FILE:LINE:TEXT.
uses() {
    grep -rnE --include='*.[ch]' "$1" "$2" | sed 's|^\./||' | grep -vE '^[^:]*:[0-9]*: *(/\*|\* )'
}

# allow FOLDER PATTERN: every #include there matches the pattern.
allow() {
    uses '^# *include' "$1" | grep -vE "include ($2)" | complain "$1 may not include this" || status=1
}

# confine PATTERN WHERE: only files whose path begins with WHERE use the pattern.
confine() {
    uses "$1" . | grep -vE "^($2)" | complain "this belongs in $2 alone" || status=1
}

# calls NAMES: a pattern for a call of any of these functions, and not of a member with that name.
calls() {
    printf '(^|[^[:alnum:]_.>*])(%s)\\(' "$1"
}

iso='<(assert|inttypes|limits|stdarg|stdbool|stddef|stdint|stdio|stdlib|string)\.h>'
iso_with_locales="$iso|<(ctype|errno|time|wchar|wctype)\\.h>|<strings\\.h>"
library='"core/snakecore\.h"'

allow core "$iso"'|"(\.\./((game|map|replay|text|pilot)/)?)?[a-z_]+\.h"'
# The computer shares the rules of the game, but must not foresee where food will fall.
uses 'game->generator' core/pilot | complain "the pilot may not look at this" || status=1
allow base "<|$library"'|"base/'
allow store "<|$library"'|"(base|store)/|"levels\.inc"'
allow bot '<|"(base|bot)/'
allow link '<|"(base|link)/'
allow session "<|$library"'|"(base|bot|link|store|session)/'
allow room "<|$library"'|"(base|link|store|session|room)/'
allow ui "$iso_with_locales|<poll\.h>|$library"'|"(base|bot|link|store|session|room|ui)/'
allow sound '<|"(base|sound)/'
allow term "<|$library"'|"(base|link|ui|sound|term)/'
allow cli "<|$library"'|"(base|bot|link|store|session|room|ui|cli)/'

confine 'include "room/' 'room/|ui/(room|menu)/|cli/|main\.c'
confine '<(n?curses|term)\.h>' 'term/'
confine '<ao/' 'sound/device\.c'
confine "$(calls 'clock_now|clock_gettime|clock|time|usleep|nanosleep')" \
    'base/(clock\.h|process\.c)|bot/|term/|sound/|cli/|room/(lobby/who|server/server_process|via/ssh)\.c'
confine "$(calls 'printf|puts|fputs|fprintf|putchar|exit|abort')" 'cli/|main\.c'
confine "$(calls 'fopen|freopen|tmpfile|open|opendir|l?stat|access|mkdir|remove|rename|unlink')" \
    'base/process\.c|store/|room/|cli/'
confine "$(calls '(file_(read|list_read|create|replace|store|append|remove|exists|is|check|changed)|xdg_make)[a-z_]*')" \
    'store/|session/|room/|cli/'
confine "$(calls getenv)" 'base/process\.c|store/|room/|term/|sound/|cli/'
confine "$(calls 'setenv|unsetenv|putenv')" 'term/description\.c'
confine '^([^/"]*[ (])?(float|double)[ )]' 'term/|sound/|cli/'
exit "$status"
