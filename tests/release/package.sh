#!/bin/sh
# What a packager does, from the tarball and from a clone; then what a user does with the result.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

# use PREFIX NAME: plays, lists and reads the manual of an installed game.
use() {
    "$1/bin/$2" --list-maps | grep -q '^labyrinth ' || fail "$2 lists no levels"
    "$1/bin/$2" --check-map "$1/share/snake/examples/labyrinth.txt" | grep -q ': ok' ||
        fail "the example maps are not installed"
    for source in "$top"/man/*; do
        page=$(basename "${source%.?}")
        [ "$page" != snake ] || page=$2
        MANPATH=$1/share/man man "$page" | grep -q DESCRIPTION || fail "no manual page for $page"
    done
    terminal new-session -d -x 80 -y 24 "$1/bin/$2 -m thimble --speed 30"
    await 'Score 0'
    terminal send-keys Up
    await 'Game over'
    terminal kill-server
}

# completes PREFIX NAME SHELL...: the shell completes an option, a value and levels' names.
completes() {
    prefix=$1 name=$2
    shift 2
    for trial in '--autop:--autopilot' '--mode blo:--mode blockade' '-m laby:-m labyrinth' \
        '--map=my-ca:--map=my-cave'; do
        terminal new-session -d -x 80 -y 24 env PATH="$prefix/bin:$PATH" \
            XDG_DATA_DIRS="$prefix/share" ZDOTDIR="$work" "$@"
        await ready
        terminal send-keys -l -- "$name ${trial%:*}"
        terminal send-keys Tab
        await "$name ${trial#*:}"
        terminal kill-server
        rm -f "$work/tmux"
    done
}

check_completions() {
    mkdir -p "$HOME/.local/share/snake/maps" "$HOME/.local/share/fish/generated_completions"
    echo '....' >"$HOME/.local/share/snake/maps/my-cave.txt"
    echo "PS1='ready '; . '$1/share/bash-completion/completions/$2'" >bashrc
    echo "PS1='ready '; fpath+=('$1/share/zsh/site-functions'); autoload compinit; compinit -u" >.zshrc
    completes "$1" "$2" bash --rcfile "$work/bashrc"
    completes "$1" "$2" zsh
    completes "$1" "$2" fish -C 'set fish_autosuggestion_enabled 0; function fish_prompt; echo "ready "; end'
}

check_library() {
    nm -D --defined-only "$1/lib/libsnakecore.so" | awk '{ print $3 }' | sort >exported
    grep -v '^static' "$1/include/snakecore.h" | grep -oE '^[a-z].*[ *]snake_[a-z_]+\(' |
        grep -oE 'snake_[a-z_]+\($' | tr -d '(' | sort >declared
    diff declared exported || fail "the library exports other names than its header declares"
    if nm -g --defined-only "$1/lib/libsnakecore.a" | grep ' [A-Z] ' | grep -v ' snake_'; then
        fail "the static library has names without the prefix"
    fi

    sed -n '/^#include <snakecore.h>/,/^\.Ed/p' "$1/share/man/man3/libsnakecore.3" |
        sed '$d; s/\\e/\\/g' >bot.c
    flags=$(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs snakecore)
    for compiler in 'cc -std=c11' 'cc -std=c11 -static' 'c++ -x c++ -std=c++11'; do
        # shellcheck disable=SC2086 # lists of words
        quietly $compiler -pedantic -Wall -Wextra -Werror bot.c $flags -o bot
        LD_LIBRARY_PATH=$1/lib ./bot | grep -qE '^ate [1-9][0-9]+ pieces$' || fail "the example starves"
    done

    # shellcheck disable=SC2046,SC2086 # lists of words
    quietly cc -Wall -Wextra -Werror -o tiny "$1/share/doc/snake/examples/tiny.c" $flags \
        $(pkg-config --cflags --libs ncurses)
    terminal new-session -d -x 80 -y 24 env LD_LIBRARY_PATH="$1/lib" "$work/tiny"
    await 'Score 0'
    terminal send-keys Up
    await 'Game over'
    terminal kill-server
}

echo "From a clone, in the tree, with a packager's flags, a program prefix and DESTDIR"
clone sources
(
    cd sources
    quietly ./configure --prefix="$work/prefixed" --program-prefix=my- \
        CFLAGS='-O1 -fstack-protector-strong' CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS=-Wl,-z,now
    quietly make -j2 V=1
    grep -q -e -fstack-protector-strong "$work/log" || fail "CFLAGS are ignored"
    if grep -q -e -Werror "$work/log"; then fail "-Werror is for CI alone"; fi
    quietly make install DESTDIR="$work/staged"
    [ ! -e "$work/prefixed" ] || fail "DESTDIR is ignored"
    cp -R "$work/staged$work/prefixed" "$work/prefixed"
    quietly make uninstall DESTDIR="$work/staged"
    [ -z "$(find "$work/staged" ! -type d)" ] || fail "uninstalling leaves files"
    # The suites have run twice already, so here it is enough that the tarball has their files.
    quietly make -j2 distcheck VERBOSE=1 DISTCHECK_CONFIGURE_FLAGS='CFLAGS=-O0 --disable-static' \
        check_PROGRAMS= check_LIBRARIES= TESTS=tests/manual.sh
    mv snake-*.tar.gz "$work/snake.tar.gz"
    tar -tzf "$work/snake.tar.gz" | cut -d/ -f2- >"$work/shipped"
    if git ls-files | grep -v '^\.' | grep -vxFf "$work/shipped"; then
        fail "the tarball lacks these"
    fi
    [ -z "$(git status --porcelain)" ] || fail "building leaves files that git does not ignore"
)
rm -rf sources
use "$work/prefixed" my-snake
check_completions "$work/prefixed" my-snake

echo "From the tarball, without autotools, on narrow ncurses and without libao or Check"
tar -xzf snake.tar.gz
mkdir tools packages
for tool in autoconf autoheader automake aclocal automake-1.16 aclocal-1.16 libtoolize; do
    ln -s /bin/false "tools/$tool"
done
for package in ncurses tinfo; do
    cp "$(pkg-config --variable=pcfiledir "$package")/$package.pc" packages
done
(
    cd snake-*/
    export PATH="$work/tools:$PATH" PKG_CONFIG_LIBDIR="$work/packages"
    quietly ./configure --prefix="$work/plain" CFLAGS=-O0
    quietly make -j2 install
)
rm -rf snake-*/
if ldd plain/bin/snake | grep -E 'ncursesw|libao'; then fail "this build was to do without"; fi
use "$work/plain" snake
check_library "$work/plain"
