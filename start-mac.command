#!/bin/sh
# Double-click this file. It sets up what is missing and starts upcard.
run="$(dirname "$0")/scripts/run"
if [ -f "$run" ]; then
    echo "upcard runs while this window is open. Close it to stop."
    # Ctrl+C is for upcard: wait until it has stopped.
    trap : INT
    sh "$run" serve --browser "$@" && exit
    printf '\nupcard has stopped, for the reason above.\n'
else
    echo "This file needs the rest of the program folder. Put it back there, and start it again."
fi
# Terminal can be set to close a window whose program has ended.
echo "Press Return to close this window."
read -r _
exit 1
