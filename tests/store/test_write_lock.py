"""No two connections write or checkpoint at once, which is what SQLite's WAL-reset bug needs."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, func, select

from tests.support.databases import prepared
from tests.support.program import upcard
from upcard.errors import Unavailable
from upcard.store import meta, schema
from upcard.store.database import Database
from upcard.store.upgrade import open_database


@pytest.fixture
def url(tmp_path):
    return prepared(f"sqlite:///{tmp_path / 'live.db'}")


@pytest.fixture
def bot(url):
    with closing(open_database(url)) as database:
        yield database


def write(database, name):
    with database.writing() as transaction:
        meta.put(transaction, name, "yes")


@pytest.mark.parametrize("name", ["live.db", "link.db"])
def test_nobody_writes_until_a_commit_and_its_checkpoint_have_ended(bot, tmp_path, name):
    (tmp_path / "link.db").symlink_to(bot.file)
    seen = []

    # The connection goes back to its pool once COMMIT has returned.
    @event.listens_for(bot.write_engine, "checkin")
    def write_beside_it(*_):
        with closing(sqlite3.connect(bot.file, timeout=0)) as raw:
            raw.execute("BEGIN IMMEDIATE")  # SQLite's own lock is free by now
        try:
            write(other, "other")
        except Unavailable as error:
            seen.append(str(error))

    with closing(Database(f"sqlite:///{tmp_path / name}", lock_wait=0.01)) as other:
        write(bot, "bot")
        assert len(seen) == 1 and seen[0].endswith("database is locked")
        write(other, "other")


def test_another_process_writes_nothing_while_the_lock_is_held(bot, url):
    play = ("play", "--db", url)
    with bot.write_lock():
        assert "database is locked" in upcard(*play, input="ana: !chips\n").stderr
    assert upcard(*play, input="ana: !chips\n").returncode == 0


def test_a_write_cannot_slip_past_the_lock_in_a_read(bot):
    with pytest.raises(Unavailable, match="readonly"), bot.reading() as transaction:
        meta.put(transaction, "slipped", "yes")


def test_closing_beside_a_running_bot_makes_no_checkpoint(bot, url):
    with closing(open_database(url)) as other:
        write(other, "other")
    with closing(sqlite3.connect(f"file:{bot.file}?immutable=1", uri=True)) as file_alone:
        assert file_alone.execute("SELECT count(*) FROM facts").fetchone() == (0,)
    with bot.reading() as transaction:
        assert transaction.value(select(func.count()).select_from(schema.facts)) == 1
