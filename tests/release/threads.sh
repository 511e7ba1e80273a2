#!/bin/sh
# The real program saves all that it can save, on its second thread, under ThreadSanitizer.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

# Not the project's build: this one needs no configure script.
"$top/build-aux/embed-levels" "$top/maps" >levels.inc
cat >Makefile <<'EOF'
CC = clang
CFLAGS = -std=c11 -gline-tables-only -pthread -fsanitize=thread -D_GNU_SOURCE -DHAVE_WIDE_CURSES \
    -DPACKAGE='"snake"' -DPACKAGE_VERSION='""' -DINSTALLED_NAME=PACKAGE -I. -Isrc $(shell pkg-config --cflags ncursesw)
snake: $(patsubst %.c,%.o,$(shell find src -name '*.c'))
	$(CC) $(CFLAGS) $^ $$(pkg-config --libs ncursesw) -o $@
EOF
cp -R "$top/src" .
quietly make -s -j"$(getconf _NPROCESSORS_ONLN)"
export TSAN_OPTIONS="log_path=$work/race"

begin() {
    terminal new-session -d -x 80 -y 24 "./snake --theme mono --sound off $*; echo Status \$?; cat"
}

# after TEXT KEY...: presses the keys once the text is shown.
after() {
    await "$1"
    shift
    for key in "$@"; do
        sleep 0.4 # the game moves meanwhile, and ignores keys that are mashed
        terminal send-keys "$key"
    done
}

finish() {
    await Status
    ! cat race.* 2>/dev/null || { terminal kill-server; fail "there is a race"; }
    await 'Status 0'
    terminal kill-server
    rm -f "$work/tmux"
}

mkdir pack
for name in one two; do
    printf 'goal = 30\nfood = 40\n#..>................................#\n' >"pack/$name.txt"
done

echo "Copies of a game, a restart, and a game left for later"
begin -m pack
after Goal Right p p p r
after 'Goal 0/30' Right q
finish

echo "A continued game: score, par, progress and ghost; a new name; the next level"
begin
after Continue Enter
after Paused p
after 'star' n
after Name C-u Z Enter
after 'Saved as Z' Enter
after 'Level 2' q
finish

echo "The daily game"
begin --mode daily
after Score Up Left p q
finish

echo "The editor's drafts"
begin --edit drawn.txt
after drawn Space Right Space
until ls "$HOME"/.local/state/snake/recovered/*.txt >/dev/null 2>&1; do
    [ "$((tries = ${tries-0} + 1))" -lt 400 ] || fail "no draft is kept"
    sleep 0.05
done
after drawn Right Space C-s
after Saved q
finish
