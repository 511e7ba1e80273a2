#!/bin/sh
# The core needs nothing but ISO C11, and gives the stored replays' results however it is built.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

build() {
    quietly "$@" -std=c11 -pedantic-errors -Wall -Wextra -Werror -I"$top/src" \
        "$top"/src/core/*/*.c "$top/tests/release/verify.c" -o verify
}

for compiler in 'gcc -O0' 'gcc -O2' 'clang -O0' 'clang -O2' 'gcc -O2 -m32' 'gcc -O2 -funsigned-char' \
    'musl-gcc -O2'; do
    echo "Replays with $compiler"
    # shellcheck disable=SC2086 # a list of words
    build $compiler
    (cd "$top/tests/replays" && LC_ALL=C "$work/verify" ./*.replay | sed 's|^\./||' | diff expected -)
done

echo "The core for Windows"
build x86_64-w64-mingw32-gcc -O2

echo "The header alone, as C and as C++"
quietly gcc -x c -std=c11 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only "$top/src/core/snakecore.h"
quietly g++ -x c++ -std=c++11 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only "$top/src/core/snakecore.h"
