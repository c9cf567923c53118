"""SQLite's log is copied into the file beside play."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, func, select

from tests.support.databases import prepared
from tests.support.program import until
from upcard.runtime.jobs import run_jobs
from upcard.store import bulk, checkpoints, schema
from upcard.store.upgrade import open_database


@pytest.fixture
def database(tmp_path):
    with closing(open_database(prepared(f"sqlite:///{tmp_path / 'live.db'}"))) as database:
        yield database


def add_rows(database, count):
    with database.writing() as transaction:
        first = transaction.value(select(func.count()).select_from(schema.facts))
        rows = [(f"row{first + n}", "x" * 100) for n in range(count)]
        bulk.insert(transaction, schema.facts, ("name", "value"), rows)


def rows_in_the_file_alone(database):
    with closing(sqlite3.connect(f"file:{database.file}?immutable=1", uri=True)) as alone:
        return alone.execute("SELECT count(*) FROM facts WHERE name LIKE 'row%'").fetchone()[0]


def log_size(database):
    return database.file.with_name(f"{database.file.name}-wal").stat().st_size


def test_the_log_is_copied_whole_and_used_again_though_commits_cross_each_pass(database):
    added = []

    @event.listens_for(database.engine, "before_cursor_execute")
    def commit_meanwhile(_, __, sql, *___):
        if "wal_checkpoint" in sql and not database._sqlite_writer.locked():
            added.append(add_rows(database, 100))

    add_rows(database, 3000)
    assert rows_in_the_file_alone(database) == 0
    checkpoints.copy_log(database)
    assert added and rows_in_the_file_alone(database) == 3000 + 100 * len(added)
    before = log_size(database)
    add_rows(database, 1000)
    assert log_size(database) == before


def test_no_commit_can_start_the_log_afresh_under_a_pass(database):
    """That is what the WAL-reset bug needs."""
    refused = []

    @event.listens_for(database.engine, "before_cursor_execute")
    def try_to(_, __, sql, *___):
        if "wal_checkpoint" in sql and not database._sqlite_writer.locked():
            add_rows(database, 1)
            with closing(sqlite3.connect(database.file, timeout=0)) as other:
                refused.append(other.execute("PRAGMA wal_checkpoint(RESTART)").fetchone()[0])

    add_rows(database, 3000)
    checkpoints.copy_log(database)
    assert refused and all(refused)


def test_a_busy_server_copies_its_log_unasked(chat):
    table = chat()
    database = table.runtime.database
    add_rows(database, checkpoints.AFTER_ROWS)

    async def serve_a_while():
        jobs = asyncio.create_task(run_jobs(table.runtime))
        await until(lambda: database.rows_in_log < checkpoints.AFTER_ROWS)
        jobs.cancel()

    table.run(serve_a_while())
    assert rows_in_the_file_alone(database) == checkpoints.AFTER_ROWS
