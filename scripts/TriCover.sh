#!/bin/sh
# Double-click to start TriCover on Linux. The first time, a terminal shows it setting itself up.
scripts=$(cd "$(dirname "$0")" && pwd)

find_python() {
    for name in python3.13 python3.12 python3.11 python3 python; do
        "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo "$name" && return
    done
}

# Runs the arguments in a new terminal. Returns only if the system has none.
move_to_terminal() {
    export TRICOVER_IN_TERMINAL=1
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal "$@"
    done
}

tell() {
    echo "$1" >&2
    if [ ! -t 0 ]; then
        { notify-send TriCover "$1" || zenity --info --text "$1" || xmessage -center "$1"; } >/dev/null 2>&1 &
    fi
}

fail() {
    tell "$1"
    [ -t 0 ] && printf 'Press Enter to close. ' && read -r _
    exit 1
}

python=$(find_python)
if [ -z "$python" ] || ! "$python" "$scripts/launch.py" --is-ready; then
    [ -t 0 ] || [ -n "$TRICOVER_IN_TERMINAL" ] || move_to_terminal /bin/sh "$scripts/TriCover.sh" "$@"
    [ -n "$python" ] || fail "TriCover needs Python 3.11 or newer. Install it from https://www.python.org/downloads/ and try again."
    [ -t 0 ] || tell "TriCover is setting itself up. This happens once and takes a few minutes."
fi
"$python" "$scripts/launch.py" "$@" || fail "TriCover could not start. To see why, run $scripts/run in a terminal."
