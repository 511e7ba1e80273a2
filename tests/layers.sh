#!/bin/sh
# Holds the rule of which folder may include which, and what may use curses, libao or a clock.
set -eu
cd "$SOURCES/src"
status=0

# allow FOLDER PATTERN: every #include there matches the pattern.
allow() {
    if grep -rnE --include='*.[ch]' '^# *include' "$1" | grep -vE "include ($2)"; then
        echo "^ $1 may not include this" >&2
        status=1
    fi
}

# confine PATTERN WHERE: only files whose path matches WHERE use the pattern.
confine() {
    if grep -rnE --include='*.[ch]' "$1" . | grep -vE "^\./($2)"; then
        echo "^ this belongs in $2 alone" >&2
        status=1
    fi
}

iso='<(inttypes|limits|stdarg|stdbool|stddef|stdint|stdio|stdlib|string)\.h>'
allow core "$iso"'|"(\.\./)?[a-z_]+\.h"'
allow core/pilot "$iso"'|"[a-z_]+\.h"|"\.\./(snakecore|grid|rng)\.h"'
allow store '<|"core/snakecore\.h"|"store/|"levels\.inc"'
allow sound '<|"sound/'
allow ui '<|"core/snakecore\.h"|"(store|ui)/'
allow term '<|"core/snakecore\.h"|"(store|ui|sound|term)/'
allow cli '<|"core/snakecore\.h"|"(store|ui|cli)/'
confine '<(curses|term)\.h>' 'term/'
confine '<ao/' 'sound/device\.c'
confine '\b(clock_gettime|usleep|time)\(' 'term/|sound/|cli/simulate\.c'
confine '\b(printf|puts|fputs|fprintf|putchar|exit|abort)\(' 'cli/|main\.c'
confine '\b(float|double|getenv|fopen)\b' 'store/|term/|sound/|cli/'
exit "$status"
