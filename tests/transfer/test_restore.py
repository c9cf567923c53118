"""`upcard restore`: what it checks, keeps and says."""

import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import date

import pytest

from tests.releases.test_releases import DUMPS, load
from tests.support.program import Served, upcard
from tests.transfer.samples import Host
from tests.transfer.test_backup import break_an_index, edit_a_balance, mark_in
from upcard.config import load_config
from upcard.engine.settings import BANK, BankLink
from upcard.features.backups.backup import back_up, back_up_for_the_day
from upcard.features.backups.restore import restore, swap
from upcard.features.backups.restore.problem import RestoreProblem
from upcard.features.banks.calls.tokens import save_token
from upcard.store import web_secrets
from upcard.store.upgrade import open_database

MONDAY, TODAY = {("", "ana"): 5}, {("", "ana"): 5, ("", "bo"): 7}


@pytest.fixture
def home():
    return load_config().folder()


@pytest.fixture
def live(save):
    host = Host(load_config().database(), save)
    host.imports("name,points\nana,5\n")
    return host


@pytest.fixture
def monday(live, tmp_path):
    """A backup, after which bo has joined."""
    back_up(live.url, tmp_path / "monday.db")
    live.imports("name,points\nbo,7\n")
    return tmp_path / "monday.db"


def run_sql(file, sql, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def test_a_restore_keeps_what_it_replaces_and_can_be_undone(live, monday, home):
    before = monday.read_bytes()
    first = restore(live.url, monday)
    assert (live.balances(), monday.read_bytes()) == (MONDAY, before)
    assert first.contents.made == mark_in(monday) == mark_in(home / "upcard.db")
    assert mark_in(first.replaced)
    for file in (first.replaced, home / "upcard.db"):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600

    for _ in range(6):  # trying one backup after another loses nothing
        restore(live.url, monday)
    back_up_for_the_day(live.url, home / "upcard.db", date(2030, 1, 1))
    restore(live.url, first.replaced)
    assert live.balances() == TODAY
    assert not list(home.glob(".upcard-restore-*"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_an_earlier_releases_backup_is_marked_and_keeps_its_format(live, home, tmp_path, dump):
    load(dump, old := tmp_path / "old.db")
    assert restore(live.url, old).contents.players > 0
    assert mark_in(old) is None and mark_in(home / "upcard.db")
    version = "SELECT * FROM alembic_version"
    assert run_sql(home / "upcard.db", version) == run_sql(old, version)
    assert live.mismatches() == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "cannot be read"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_text("name,points\nana,5\n"), "not an upcard backup"),
        (lambda file: run_sql(file, "DROP TABLE ledger"), "not an upcard backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged or cut short"),
        (lambda file: run_sql(file, "ALTER TABLE members RENAME chips TO x"), "damaged"),
        (break_an_index, "damaged"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
def test_a_bad_file_changes_nothing(live, monday, home, spoil, cause):
    spoil(monday)
    with pytest.raises(RestoreProblem, match=f"Nothing was restored.*{cause}"):
        restore(live.url, monday)
    assert live.balances() == TODAY
    assert not [*home.glob(".upcard-restore-*"), *home.glob("backups/*")]


def test_the_live_file_and_postgresql_are_refused(live, monday, home):
    with pytest.raises(RestoreProblem, match="the database in use"):
        restore(live.url, home / "upcard.db")
    with pytest.raises(RestoreProblem, match="pg_restore"):
        restore("postgresql://upcard@localhost/upcard", monday)


def test_a_database_that_is_open_is_never_replaced(live, monday, monkeypatch):
    monkeypatch.setattr(swap, "WAIT_SECONDS", 0)
    for expected in (TODAY, MONDAY):  # the second time, it is opened straight after a restore
        with closing(open_database(live.url)), pytest.raises(RestoreProblem, match="has the data"):
            restore(live.url, monday)
        assert live.balances() == expected
        restore(live.url, monday)


async def test_beside_a_running_upcard_it_points_to_the_dashboard(live, monday):
    async with Served():
        refused = upcard("restore", monday)
    assert (refused.returncode, "Use Restore on the dashboard" in refused.stderr) == (1, True)
    assert live.balances() == TODAY


def test_a_log_left_by_a_crash_goes_with_its_own_database(live, home, tmp_path):
    back_up(live.url, tmp_path / "monday.db")
    with closing(open_database(live.url)):
        live.imports("name,points\nbo,7\n")
        copied, crashed = (shutil.copytree(home, tmp_path / name) for name in ("copied", "crashed"))
    assert (crashed / "upcard.db-wal").stat().st_size
    there = Host(f"sqlite:///{crashed}/upcard.db", None)

    kept = restore(there.url, tmp_path / "monday.db").replaced
    assert there.balances() == MONDAY
    for file in (kept, copied / "upcard.db"):
        restore(there.url, file)
        assert there.balances() == TODAY


def test_a_damaged_database_is_kept_as_it_was(live, monday, home):
    (home / "upcard.db").write_bytes(damaged := b"rubbish" * 999)
    assert restore(live.url, monday).replaced.read_bytes() == damaged
    assert live.balances() == MONDAY


def test_a_database_that_has_gone_is_not_quietly_started_afresh(live, home):
    back_up_for_the_day(live.url, home / "upcard.db", date(2030, 1, 1))
    (home / "upcard.db").unlink()
    daily = home / "backups" / "daily-2030-01-01.db"
    for command in ("serve", "--port", 0), ("doctor",), ("backup", home / "x.db"):
        ran = upcard(*command)
        assert ran.returncode == 1 and f'upcard restore "{daily}"' in ran.stdout + ran.stderr
    open_database(f"sqlite:///{home}/another.db").close()

    assert upcard("restore", daily).returncode == 0
    assert live.balances() == MONDAY
    (home / "upcard.db").unlink()
    (home / "backups").rename(home / "old backups")
    assert live.balances() == {}


def test_todays_links_stay_but_a_new_computer_takes_the_backups_invitation(live, tmp_path):
    def secrets(url, renew=False):
        with closing(open_database(url)) as database, database.writing() as transaction:
            if renew:
                web_secrets.renew_links(transaction)
            return web_secrets.load(transaction)

    _, *players_secrets = secrets(live.url)
    back_up(live.url, tmp_path / "monday.db")
    new_computer = f"sqlite:///{tmp_path}/new.db"
    renewed, (its_admin, *_) = secrets(live.url, renew=True), secrets(new_computer)
    for url in (live.url, new_computer):
        restore(url, tmp_path / "monday.db")
    assert secrets(live.url) == renewed
    assert secrets(new_computer) == [its_admin, *players_secrets]


def test_it_says_what_must_be_signed_in_again(live, monday):
    link = BankLink(
        service="streamelements",
        title="StreamElements",
        place="twitch:500",
        address="http://127.0.0.1:1",
        currency="points",
    )
    settings = f'{{"{BANK}": {link.model_dump_json()}}}'
    run_sql(monday, "UPDATE communities SET settings = ? WHERE id = ?", settings, link.place)
    edit_a_balance(monday)

    said = upcard("restore", monday).stdout
    assert "with 1 player." in said and "differ from their ledger" in said
    assert "Sign in to Twitch again" in said and "Discord" not in said
    assert "Give StreamElements its token again" in said and "wait for you" in said

    config = load_config()
    save_token(config, link.place, link.address, "token")
    fields = ("client_id", "user_id", "login", "access_token", "refresh_token")
    config.save_credentials("twitch", dict.fromkeys(fields, "x"))
    assert "Nothing needs to be signed in again" in upcard("restore", monday).stdout
