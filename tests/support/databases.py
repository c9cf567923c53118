"""New databases as copies of one that was migrated once: far quicker than migrating each."""

import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sqlalchemy import Engine, event

from upcard.store.database import sqlite_file
from upcard.store.upgrade import open_database


class _CompiledSql(dict):
    """SQLAlchemy's keys start with the engine's own dialect; here one kind's engines share."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def compile_sql_once():
    """Or each of thousands of databases would compile the same statements again."""
    shared = _CompiledSql()
    event.listen(Engine, "engine_connect", lambda new: new.execution_options(compiled_cache=shared))


@contextmanager
def statements_sent(database):
    """The SQL that its writers send meanwhile, with "COMMIT" for each commit."""
    sent = []
    listeners = {
        "before_cursor_execute": lambda _, __, sql, *___: sent.append(sql),
        "commit": lambda _: sent.append("COMMIT"),
    }
    for name, listener in listeners.items():
        event.listen(database.write_engine, name, listener)
    yield sent
    for name, listener in listeners.items():
        event.remove(database.write_engine, name, listener)


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "new.db"
        open_database(f"sqlite:///{file}").close()
        return file.read_bytes()


def prepared(url):
    """The same URL, with its SQLite file made if it is missing."""
    if (file := sqlite_file(url)) and not file.exists():
        file.touch(mode=0o600)
        file.write_bytes(_migrated())
    return url
