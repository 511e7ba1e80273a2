#!/bin/sh
# Holds the option table (by way of --help), the manual pages and the completions together.
set -eu
status=0

# same WHAT EXPECTED FOUND, for lists with an item a line.
same() {
    expected=$(echo "$2" | sort -u)
    found=$(echo "$3" | sort -u)
    if [ -z "$expected" ] || [ "$expected" != "$found" ]; then
        printf '%s differ. Expected:\n%s\nFound:\n%s\n' "$1" "$expected" "$found" >&2
        status=1
    fi
}

help=$("$SNAKE" --help)
page=$SOURCES/man/snake.6
options=$(echo "$help" | sed -n 's/^ .\{5\}--\([a-z-]*\).*/\1/p')

same "The options in snake.6" "$options" "$(sed -n 's/^\.It .*Fl -\([a-z-]*\).*/\1/p' "$page")"
same "The options for bash" "$options" \
    "$(grep -oE -e '--[a-z-]+' "$SOURCES/build-aux/completion.bash" | cut -c3-)"
same "The options for zsh" "$options" \
    "$(grep -oE -e '--[a-z-]+' "$SOURCES/build-aux/completion.zsh" | cut -c3-)"
same "The options for fish" "$options" \
    "$(sed -n 's/^complete.* -l \([a-z-]*\).*/\1/p' "$SOURCES/build-aux/completion.fish")"

for option in mode rival twist theme colour sound; do
    values=$(echo "$help" | sed -n "s/.*--$option NAME *\(.*: \)\{0,1\}//p")
    for shell in bash zsh fish; do
        same "The values of --$option for $shell" "$values" \
            "$(grep -o "$values" "$SOURCES/build-aux/completion.$shell")"
    done
    for value in $values; do
        same "The mentions of --$option $value in snake.6" "Cm $value" "$(grep -ow "Cm $value" "$page")"
    done
done

names() {
    grep -oE 'snake_[a-z_]+'
}
functions=$(grep -oE 'snake_[a-z_]+\(.' "$SOURCES/src/core/snakecore.h" | grep -v ')$' | names)
same "The functions in libsnakecore.3" "$functions" \
    "$(grep '^\.Fn ' "$SOURCES/man/libsnakecore.3" | cut -d'"' -f1 | names)"
exit "$status"
