"""Copies SQLite's log into the database file beside play, so that no commit stalls to do it."""

from upcard.store.database import Database

AFTER_ROWS = 2000  # so a quiet database is left to SQLite's own rare checkpoints
# Under load a commit crosses about one short pass in three. If all were crossed, the slow sync of
# the file would fall to the last one, while writes wait.
PASSES = 5


def copy_log(database: Database) -> None:
    """SQLite syncs the file and starts the log afresh only after a pass that no commit crossed."""
    for _ in range(PASSES):
        # Before SQLite 3.51.3, a checkpoint can corrupt the file if a commit starts the log afresh
        # under it (the WAL-reset bug). An open read keeps one or the other from happening.
        with database.reading() as reader:
            reader.connection.exec_driver_sql("PRAGMA schema_version").all()
            _checkpoint(database)
    with database.writes_paused():
        _checkpoint(database)
        database.rows_in_log = 0


def _checkpoint(database: Database) -> None:
    with database.translating_errors(), database.engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
