"""Copies the whole database into an empty one of either kind, for `upcard migrate`."""

from collections.abc import Callable
from contextlib import closing

from sqlalchemy import Table, func, insert, inspect, select, table

from upcard.errors import Unavailable, UserError
from upcard.features.import_export.places import missing_file
from upcard.features.registry import whole_schema
from upcard.store.database import Database, Transaction
from upcard.store.schema import channels, ledger
from upcard.store.upgrade import open_database

ROWS_A_STATEMENT = 5000


def migrate(
    source_url: str, target_url: str, progress: Callable[[float], None] = lambda _: None
) -> tuple[str, int]:
    """Returns the target's name, with no password, and the number of rows copied."""
    if file := missing_file(source_url):
        raise UserError(f"Nothing to copy: there is no database at {file} yet.")
    try:
        with closing(open_database(source_url)) as source:
            # Before opening it properly, which would upgrade or add to what is there.
            with closing(Database(target_url)) as target, target.reading() as transaction:
                _check_empty(target, transaction)
            with (
                closing(open_database(target_url)) as target,
                source.reading() as reading,
                target.writing() as writing,
            ):
                _check_empty(target, writing)
                before = _activity(reading)
                rows = _copy(reading, writing, progress)
                with source.reading() as later:
                    if _activity(later) != before:
                        raise UserError(
                            "Nothing was copied, as people played meanwhile and that would be "
                            "lost. Stop upcard, then run this again."
                        )
    except Unavailable as error:
        raise UserError(f"Nothing was copied. {error}") from None
    return target.name, rows


def _check_empty(target: Database, transaction: Transaction) -> None:
    for name in inspect(transaction.connection).get_table_names():
        ours = name in whole_schema().tables
        if name != "alembic_version" and (
            not ours or transaction.row(select(1).select_from(table(name)).limit(1))
        ):
            raise UserError(
                f"{target.name} is not empty (it has the table {name}), so it was left untouched. "
                "Name a new file, or create a new database."
            )


def _activity(transaction: Transaction) -> tuple[object, ...]:
    """Changes with every action at a table and every change of chips."""
    events, entries = channels.c.last_event, ledger.c.id
    return transaction.value(select(func.sum(events))), transaction.value(select(func.max(entries)))


def _copy(reading: Transaction, writing: Transaction, progress: Callable[[float], None]) -> int:
    tables, copied = whole_schema().sorted_tables, 0
    total = sum(reading.value(select(func.count()).select_from(each)) for each in tables)
    for each in tables:
        query = select(each).execution_options(yield_per=ROWS_A_STATEMENT)
        for rows in reading.connection.execute(query).mappings().partitions():
            writing.connection.execute(insert(each), [dict(row) for row in rows])
            copied += len(rows)
            progress(copied / total)
        if not writing.is_sqlite:
            _continue_numbering(writing, each)
    return copied


def _continue_numbering(transaction: Transaction, copied: Table) -> None:
    """Sets PostgreSQL's counters past the highest ids. SQLite goes on from them by itself."""
    if (serial := copied.autoincrement_column) is not None:
        counter = func.pg_get_serial_sequence(copied.name, serial.name)
        transaction.run(select(func.setval(counter, func.coalesce(func.max(serial), 0) + 1, False)))
