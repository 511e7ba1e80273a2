#!/bin/sh
# Holds the rules of docs/architecture.md. Its table of layers says which folder may use which, and
# is held against both the includes and the calls, which nm finds in the objects. No two files may
# call each other. The rest says who may use curses, libao, a clock, files or the standard streams.
set -eu
export LC_ALL=C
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

# A line "CALLER CALLED" for each pair of files of which the first uses a name from the second.
list_calls() {
    find . -name '*.c' | while read -r source; do
        folder=${SNAKE%/*}/src/${source%/*} name=${source##*/}
        for object in "$folder"/*-"${name%.c}.o" "$folder"/.libs/*-"${name%.c}.o"; do
            [ ! -f "$object" ] || nm -P -g "$object" | sed "s|^|${source#./} |"
        done
    done | awk '$3 == "U" { used[$1 " " $2] } $3 ~ /[TDRBS]/ { home[$2] = $1 }
        END { for (use in used) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }' |
        sort -u
}

# The same for the includes that name a folder.
list_includes() {
    uses '^# *include "[a-z]+/' . | sed 's|:.*include "| |; s|".*||'
}

# Prints the pairs that the table does not allow.
forbidden_pairs() {
    awk 'NR == FNR { if (split($0, column, "|") == 5 && match(column[2], /`src\/[a-z]+`/))
                         may_use[substr(column[2], RSTART + 5, RLENGTH - 6)] = column[4]
                     next }
         { split($1, from, "/"); split($2, to, "/") }
         $1 != "main.c" && from[1] != to[1] && !index(may_use[from[1]], "`" to[1] "`")' \
        "$SOURCES/docs/architecture.md" -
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

pairs=$(list_calls)
echo "$pairs" | grep -qx 'term/loop.c ui/app.c' || { echo "nm has found no calls"; exit 1; }
{ echo "$pairs"; list_includes; } | forbidden_pairs | complain "the table forbids this" || status=1
echo "$pairs" | tsort 2>&1 >/dev/null | complain "these files call each other" || status=1
echo "$pairs" | grep '^ui/.* room/' | grep -vE '^ui/(room|menu)/' |
    complain "only ui/room and ui/menu may call a room" || status=1
echo "$pairs" | grep '^ui/.* bot/' | grep -v '^ui/app\.c ' |
    complain "only the app may call a bot" || status=1
list_includes | grep ' core/' | grep -v ' core/snakecore\.h$' |
    complain "the library has one public header" || status=1

allow core "$iso"'|"(\.\./((game|map|replay|text|pilot)/)?)?[a-z_]+\.h"'
# The computer shares the rules of the game, but must not foresee where food will fall.
uses 'game->generator' core/pilot | complain "the pilot may not look at this" || status=1
allow ui "$iso_with_locales"'|<poll\.h>|"'

confine 'include "room/' 'room/|ui/(room|menu)/|cli/|main\.c'
confine '<(n?curses|term)\.h>' 'term/'
confine '<ao/' 'sound/device\.c'
confine "$(calls 'clock_now|clock_gettime|clock|time|usleep|nanosleep')" \
    'base/(clock\.h|process\.c)|bot/|term/|sound/|cli/|room/(lobby/who|lobby/server_process|via/login)\.c'
confine "$(calls 'printf|puts|fputs|fprintf|putchar|exit|abort')" 'cli/|main\.c|room/via/jump\.c'
confine "$(calls 'fopen|freopen|tmpfile|open|opendir|l?stat|access|mkdir|remove|rename|unlink')" \
    'base/process\.c|store/|room/|cli/'
confine "$(calls '(file_(read|list_read|create|replace|store|append|remove|exists|is|check|changed)|xdg_make)[a-z_]*')" \
    'store/|session/|room/|cli/'
confine "$(calls getenv)" 'base/process\.c|store/|room/|term/|sound/|cli/'
confine "$(calls 'setenv|unsetenv|putenv')" 'term/description\.c|room/via/jump\.c'
confine '^([^/"]*[ (])?(float|double)[ )]' 'term/|sound/|cli/'
exit "$status"
