#!/bin/sh
# Double-click this to install gbts-print, the first time, and to open its studio.

stay_open() {
    printf 'Press Return to close this window.'
    read -r _
    exit 1
}

for name in python3 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and asking it brings up an offer to install developer tools.
    [ "$python" = /usr/bin/python3 ] && [ -d /System/Library ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" "$(dirname "$0")/generator/run.py" double-clicked || stay_open
        exit 0
    fi
done
echo 'gbts-print needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and double-click this file again.'
stay_open
