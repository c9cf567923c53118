"""Runs a program for as long as this one's standard input stays open.

upcard holds the other end, which the system closes however upcard ends, even by a crash. This file
is run as a script, and imports nothing of upcard's so that it stays small.
"""

import os
import subprocess
import sys
import threading


def run(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(error, file=sys.stderr)
        return 1

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
