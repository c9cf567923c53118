"""The watch for other processes' commits."""

import threading
from contextlib import closing

from sqlalchemy import text

from upcard.store.commit_watch import CommitWatch
from upcard.store.database import Database

END_IT = """SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
WHERE datname = current_database() AND query LIKE 'SELECT txid_current_snapshot%'"""


def test_a_lost_connection_is_made_again_without_a_traceback(postgres_server, caplog):
    calls = threading.Semaphore(0)
    with (
        closing(Database(postgres_server.new_database())) as database,
        closing(CommitWatch(database, calls.release)),
        database.engine.connect() as other,
    ):
        assert calls.acquire(timeout=20)
        assert other.scalar(text(END_IT)) == 1
        assert calls.acquire(timeout=20) and calls.acquire(timeout=20)
    assert caplog.records == []
