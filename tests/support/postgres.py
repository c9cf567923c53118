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
from upcard.features.registry import whole_schema
from upcard.store.upgrade import REVISIONS, open_database

# It changes when a table is made, altered or dropped.
_DEFINITIONS = "SELECT sum(xmin::text::bigint) FROM pg_class"
_CAN_BE_REUSED = f"""
    SELECT ({_DEFINITIONS}) = %s
    AND (SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()) = 1
    AND (SELECT version_num FROM alembic_version) = '{REVISIONS[-1]}'
"""
_EMPTYING = "".join(f"DELETE FROM {name};" for name in whole_schema().tables) + (
    "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'"
)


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
        self._lent, self._emptied = [], []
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
        name = f"test{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def migrated_database(self):
        url = self._emptied.pop() if self._emptied else self.new_database(self._migrated)
        self._lent.append(url)
        return url

    def take_back(self):
        """Empties the migrated databases of earlier tests, which is quicker than making more."""
        while self._lent:
            with psycopg.connect(url := self._lent.pop(), autocommit=True) as connection:
                if connection.execute(_CAN_BE_REUSED, [self._definitions]).fetchone()[0]:
                    connection.execute(_EMPTYING)
                    self._emptied.append(url)

    @cached_property
    def _migrated(self):
        open_database(url := self.new_database()).close()
        with psycopg.connect(url) as connection:
            self._definitions = connection.execute(f"SELECT ({_DEFINITIONS})").fetchone()[0]
        return url.rpartition("/")[2]

    def _url(self, name):
        return f"postgresql://upcard@127.0.0.1:{self.port}/{name}"
