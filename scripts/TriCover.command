#!/bin/sh
# Double-click to start TriCover on macOS. The first time, Terminal shows it setting itself up.
exec /bin/sh "$(dirname "$0")/TriCover.sh" "$@"
