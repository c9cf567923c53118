import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.support.program import upcard
from upcard.errors import UserError
from upcard.features.registry import whole_schema
from upcard.store.upgrade import REVISIONS, open_database


def test_the_migrations_build_the_schema_that_the_code_uses(empty_database_url):
    with closing(open_database(empty_database_url)) as database, database.reading() as transaction:
        migrated = MigrationContext.configure(transaction.connection)
        assert compare_metadata(migrated, whole_schema()) == []
        assert transaction.value(text("SELECT version_num FROM alembic_version")) == REVISIONS[-1]


def test_a_database_from_a_newer_release_is_refused(empty_database_url):
    with closing(open_database(empty_database_url)) as database:
        with database.writing() as transaction:
            transaction.run(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(UserError, match="newer release"):
            open_database(empty_database_url)
        with database.reading() as transaction:
            assert transaction.value(text("SELECT version_num FROM alembic_version")) == "9999"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "CREATE TABLE alembic_version(version_num); INSERT INTO alembic_version VALUES ('9')",
            "newer",
        ),
        ("CREATE TABLE user(id, name, wins)", "another program's"),
    ],
)
def test_a_refused_file_is_not_changed_by_a_byte(tmp_path, script, cause):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(UserError, match=cause):
        open_database(f"sqlite:///{file}")
    assert file.read_bytes() == before


def test_the_file_is_for_its_owner_alone(tmp_path):
    open_database(f"sqlite:///{tmp_path / 'new.db'}").close()
    assert (tmp_path / "new.db").stat().st_mode & 0o077 == 0


def test_processes_that_start_together_migrate_once(empty_database_url):
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: upcard("play", "--db", empty_database_url), range(3)))
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 3
    with closing(open_database(empty_database_url)) as database, database.reading() as transaction:
        assert transaction.value(text("SELECT count(*) FROM alembic_version")) == 1


def test_a_sqlite_without_returning_is_refused_at_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UserError, match=r"SQLite 3\.34\.1, and upcard needs 3\.35"):
        open_database(f"sqlite:///{tmp_path / 'new.db'}")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "emptied"), (b"nonsense" * 999, "not a data")]
)
def test_a_ruined_file_is_not_replaced_and_gets_advice(tmp_path, content, cause):
    file = tmp_path / "upcard.db"
    open_database(f"sqlite:///{file}").close()
    file.write_bytes(content)
    with pytest.raises(UserError, match=f"{cause}.*latest backup"):
        open_database(f"sqlite:///{file}")
    assert file.read_bytes() == content
    file.unlink()
    open_database(f"sqlite:///{file}").close()


def test_both_ends_of_a_postgresql_connection_notice_a_host_that_vanishes(postgres_server):
    with (
        closing(open_database(postgres_server.new_database())) as database,
        database.reading() as t,
    ):
        ours = t.connection.connection.driver_connection.info.get_parameters()
        theirs = [
            t.value(text(f"SHOW {name}")) for name in ("tcp_user_timeout", "tcp_keepalives_idle")
        ]
    assert [ours["tcp_user_timeout"], ours["keepalives_idle"]] == theirs == ["25000", "10"]
