"""Backing up, by hand and each day."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing, suppress
from datetime import UTC, date, datetime

import pytest

from tests.releases.test_releases import DUMPS, load
from tests.support import postgres
from tests.support.program import until, upcard
from tests.transfer.samples import Host
from upcard.errors import UserError
from upcard.features.backups.backup import back_up, back_up_for_the_day, make_daily_backups
from upcard.store.upgrade import open_database


def start_games(chat, url):
    room = chat("TS 9D TH 8C", url=url)
    room.say("ana", "!blackjack 100")
    room.say("bo", "!newgame")
    return room


def check_that_they_go_on(chat, url, board):
    room = chat(url=url)
    assert room.state("set").board == board
    assert room.chips("ana") == 900
    assert "win" in room.say("ana", "!stand").keys
    assert room.chips("ana") == 1100
    assert Host(url, None).mismatches() == []


def test_a_backup_of_a_live_database_restores_its_games_in_play(chat, tmp_path):
    home, backup = tmp_path / "home", tmp_path / "monday.db"
    home.mkdir()
    room = start_games(chat, f"sqlite:///{home}/upcard.db")
    board = room.state("set").board
    assert (home / "upcard.db-wal").stat().st_size  # so a copy of upcard.db alone would not do

    ran = upcard("backup", backup)
    assert ran.returncode == 0 and f"Backed up to {backup}" in ran.stdout
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    room.say("mod", "!addchips ana 5000")

    # The folder as a crash would leave it.
    crashed = shutil.copytree(home, tmp_path / "crashed")
    assert upcard("restore", backup, env={"UPCARD_HOME": crashed}).returncode == 0
    assert "Every wallet equals its ledger" in upcard("doctor", env={"UPCARD_HOME": crashed}).stdout
    check_that_they_go_on(chat, f"sqlite:///{crashed}/upcard.db", board)


def test_a_postgresql_dump_restores_its_games_in_play(chat, postgres_server, tmp_path):
    live, empty, dump = (
        postgres_server.new_database(),
        postgres_server.new_database(),
        "upcard.dump",
    )
    board = start_games(chat, live).state("set").board
    with pytest.raises(UserError, match="pg_dump --format=custom"):
        back_up(live, tmp_path / "backup.db")

    for program, *args in (
        ("pg_dump", "--format=custom", f"--file={dump}", live),
        ("pg_restore", "--no-owner", f"--dbname={empty}", dump),
    ):
        subprocess.run([postgres.programs() / program, *args], cwd=tmp_path, check=True)
    check_that_they_go_on(chat, empty, board)


@pytest.fixture
def live(tmp_path, save):
    host = Host(f"sqlite:///{tmp_path}/live.db", save)
    host.imports("name,points\nana,5\n")
    return host


@pytest.mark.parametrize(
    "name, cause",
    [
        ("live.db", "is the live database"),
        ("live.db-wal", "is the live database"),
        (".", "is a folder"),
        ("nowhere/backup.db", "No such file or directory"),
    ],
)
def test_a_bad_target_is_refused(live, tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        back_up(live.url, tmp_path / name, overwrite=True)
    assert live.balances() == {("", "ana"): 5}


def test_an_older_backup_is_replaced_only_when_asked(live, save):
    older = save("older")
    with pytest.raises(UserError, match="--overwrite"):
        back_up(live.url, older)
    assert older.read_bytes() == b"older"
    back_up(live.url, older, overwrite=True)
    copied = Host(f"sqlite:///{older}", save).everything()
    copied["facts"] = [row for row in copied["facts"] if not row.startswith("('backup'")]
    assert copied == live.everything()


def mark_in(file):
    with closing(sqlite3.connect(file)) as connection:
        row = connection.execute("SELECT value FROM facts WHERE name = 'backup'").fetchone()
    return row and datetime.fromisoformat(row[0])


def test_every_backup_is_marked_inside_and_the_live_database_is_not(tmp_path):
    began, file = datetime.now(UTC).replace(microsecond=0), tmp_path / "upcard.db"
    url = load(DUMPS[0], file)
    open_database(url).close()
    back_up(url, tmp_path / "backups" / "mine.db")
    back_up_for_the_day(url, file, date(2030, 1, 1))

    marks = [mark_in(each) for each in (tmp_path / "backups").glob("*.db")]
    assert len(marks) == 3 and all(began <= mark <= datetime.now(UTC) for mark in marks)
    assert mark_in(file) is None


def test_a_damaged_database_does_not_replace_a_good_backup(live, save, tmp_path):
    older, file = save("older"), tmp_path / "live.db"
    file.write_bytes(file.read_bytes()[:20_000])
    with pytest.raises(UserError, match="No backup was made"):
        back_up(live.url, older, overwrite=True)
    assert older.read_bytes() == b"older"
    assert not list(tmp_path.glob(".upcard-backup-*"))


def test_importing_a_backup_points_to_restoring(live, tmp_path):
    back_up(live.url, tmp_path / "backup.db")
    with pytest.raises(UserError, match="To restore a backup"):
        live.imports((tmp_path / "backup.db").read_bytes())


def test_each_day_has_one_backup_and_the_oldest_go(live, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    for name in ("mine.db", ".upcard-backup-x", *(f"before-000{n}.db" for n in range(2, 7))):
        (folder / name).touch()
    for day in range(1, 8):
        back_up_for_the_day(live.url, tmp_path / "live.db", date(2030, 1, day))
    live.imports("name,points\nana,6\n")
    back_up_for_the_day(live.url, tmp_path / "live.db", date(2030, 1, 7))

    assert {file.name for file in folder.iterdir()} - {".lock"} == {
        "mine.db",
        *(f"before-000{n}.db" for n in (4, 5, 6)),
        *(f"daily-2030-01-0{day}.db" for day in range(3, 8)),
    }
    assert Host(f"sqlite:///{folder}/daily-2030-01-07.db", None).balances() == {("", "ana"): 5}


def empty(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("DELETE FROM ledger; DELETE FROM members")


def edit_a_balance(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE members SET chips = 999")


def break_an_index(file):
    """Each page still reads, so a plain copy of it succeeds."""
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            "CREATE INDEX extra ON members (player); PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE INDEX extra ON members (community)'"
            " WHERE name = 'extra'"
        )


@pytest.mark.parametrize(
    ("spoil", "extra"),
    [(empty, []), (edit_a_balance, ["unsound-2030-01-09.db"]), (break_an_index, [])],
)
def test_an_empty_or_unsound_database_pushes_out_no_good_backup(live, tmp_path, spoil, extra):
    file, good = tmp_path / "live.db", [f"daily-2030-01-0{day}.db" for day in (1, 2)]
    for day in range(1, 10):
        if day == 3:
            spoil(file)
        with suppress(UserError):
            back_up_for_the_day(live.url, file, date(2030, 1, day))
    assert sorted(each.name for each in (tmp_path / "backups").glob("*.db")) == good + extra


async def test_a_daily_backup_that_fails_is_logged_and_stops_nothing(live, tmp_path, caplog):
    (tmp_path / "backups").write_text("a file in the folder's way")
    job = asyncio.create_task(make_daily_backups(live.url))
    await until(lambda: "Today's backup failed" in caplog.text)
    assert job.cancel()
