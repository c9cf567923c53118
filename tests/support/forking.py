"""Starts processes as copies of one that has imported upcard, which saves a second each."""

import multiprocessing
import os
import subprocess
import sys
from multiprocessing import forkserver
from multiprocessing.connection import Connection

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["tests.support.preloaded"])


class ForkedUpcard:
    """A real process with the program's own `main`, handled as a `subprocess.Popen` is."""

    def __init__(self, args, env, stdin, stdout, stderr):
        streams = [Connection(os.dup(each.fileno())) for each in (stdin, stdout, stderr)]
        self._process = PROCESSES.Process(target=_run, args=(args, env, streams))
        self._process.start()
        for stream in streams:
            stream.close()
        self.args, self.pid = args, self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()


def _run(args, env, streams):
    from upcard.cli import main

    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
        stream.close()
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", 1)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["upcard", *args]
    # Its workers come from the same fork server, though only the tests' own process started that.
    multiprocessing.get_context = lambda _: PROCESSES
    forkserver._forkserver.ensure_running = lambda: None
    main()
