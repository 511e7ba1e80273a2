# shellcheck shell=sh
# Shared by the checks in this folder, which need more tools and time than `make check` may.
# Each runs in a folder of its own outside the checkout, on the files that git tracks.
set -eu
top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME="$work/home" LANG=C.UTF-8
unset XDG_DATA_HOME XDG_STATE_HOME XDG_CONFIG_HOME MAKEFLAGS TMUX STY
mkdir "$HOME"

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

quietly() {
    "$@" >"$work/log" 2>&1 && return
    tail -n 120 "$work/log" >&2
    fail "this failed: $*"
}

# clone FOLDER: a fresh clone, with its configure script made.
clone() {
    quietly git clone "file://$top" "$1"
    quietly autoreconf -i "$1"
}

# A terminal, for the checks that need one.
terminal() {
    tmux -u -f /dev/null -S "$work/tmux" "$@"
}

# await TEXT: waits up to 20 seconds for the terminal to show it.
await() {
    give_up=$(($(date +%s) + 20))
    until terminal capture-pane -p | grep -qF -e "$1"; do
        if [ "$(date +%s)" -gt "$give_up" ]; then
            terminal capture-pane -p >&2
            terminal kill-server
            fail "the terminal never showed: $1"
        fi
        sleep 0.05
    done
}
