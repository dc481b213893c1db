#!/bin/sh
# Double-click this on Linux, or right-click it and choose "Run as a Program".
launcher="$(cd "$(dirname "$0")" && pwd)/Peacetable.command"
export PEACETABLE_LAUNCHER=./Peacetable.sh

# A file manager gives it no window, and the teacher must see what it says.
if [ ! -t 1 ] && [ $# = 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$launcher"
    done
fi
exec /bin/sh "$launcher" "$@"
