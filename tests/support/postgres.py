"""A throwaway PostgreSQL server on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg

from tests.support.program import free_port
from upcard.store.upgrade import open_database


def programs():
    """The folder with initdb and pg_ctl; Debian keeps it off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[-1:], shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Server:
    def __init__(self, parent=None, *, synced=True):
        """Unless `synced`, what it has stored outlives its own crash but not the machine's."""
        self._options = "" if synced else "-c fsync=off -c autovacuum=off"
        self._parent = parent
        self._names = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="upcard-postgres-", dir=self._parent))
        if self._user:
            shutil.chown(self.folder, self._user)
        self.port = free_port()
        self._run("initdb", "--auth=trust", "--username=upcard", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(check=False)
        shutil.rmtree(self.folder)

    def _run(self, program, *args, check=True):
        command = [programs() / program, "-D", self.folder / "data", *args]
        subprocess.run(command, user=self._user, cwd=self.folder, check=check, capture_output=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} {self._options}"
        self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)

    def stop(self, check=True):
        """As a crash would: no checkpoint, and no goodbye to its clients."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate", check=check)

    def new_database(self, template="template1"):
        name, address = f"test{next(self._names)}", f"postgresql://upcard@127.0.0.1:{self.port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{address}/{name}"

    def migrated_database(self):
        return self.new_database(self._migrated)

    @cached_property
    def _migrated(self):
        open_database(url := self.new_database()).close()
        return url.rpartition("/")[2]
