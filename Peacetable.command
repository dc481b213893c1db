#!/bin/sh
# Double-click this on a Mac. It takes the arguments of the peacetable command.
here=$(cd "$(dirname "$0")" && pwd)

fail() {
    [ ! -t 0 ] || { printf 'Press Return to close. '; read -r _; }
    exit 1
}

if [ "$(uname)" = Darwin ]; then
    PATH=$PATH:/usr/local/bin:/opt/homebrew/bin
    # Apple's is too old, and asks to install a compiler when it is run.
    apples=/usr/bin/python3
    advice="Download Python 3.15 for macOS from https://www.python.org/downloads/macos/ and install it."
else
    apples=
    advice="Install it with your package manager. On Debian or Ubuntu: sudo apt install python3 python3-venv"
fi

fits='import sys; sys.path.insert(0, sys.argv[1]); import bootstrap; sys.exit(bootstrap.misfit(sys.version_info[:2]))'
for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    python=$(command -v "$name") && [ "$python" != "$apples" ] || continue
    "$python" -c "$fits" "$here/scripts" >/dev/null 2>&1 || continue
    [ -n "$PEACETABLE_DATA_DIR" ] || [ ! -d "$here/data" ] || export PEACETABLE_DATA_DIR="$here/data"
    PEACETABLE_LAUNCHER=${PEACETABLE_LAUNCHER:-./Peacetable.command} "$python" "$here/scripts/start.py" "$@" || fail
    exit
done

echo "Peacetable needs Python 3.11 to 3.15, which is free, and found none on this computer."
echo "$advice"
echo "Then double-click Peacetable again."
fail
