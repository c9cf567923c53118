"""Saved credentials, and paths as Windows writes them."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from upcard.config import DamagedCredentials, load_config
from upcard.errors import UserError
from upcard.features.import_export.sqlite_uri import read_only_uri


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_save_keeps_the_old_token_and_leaves_no_draft(monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    config = load_config()
    path = config.save_credentials("discord", {"token": "old"})
    monkeypatch.setattr(step, fail)
    with pytest.raises(UserError, match="No space left"):
        config.save_credentials("discord", {"token": "new"})
    assert list(config.home.iterdir()) == [path]
    assert config.saved_credentials("discord") == {"token": "old"}


def test_a_save_outlasts_another_program_reading_the_file(monkeypatch):
    replace = Path.replace

    def refuse_once(*_):
        monkeypatch.setattr(Path, "replace", replace)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse_once)
    load_config().save_credentials("twitch", {"token": "new"})
    assert load_config().saved_credentials("twitch") == {"token": "new"}


def test_forgetting_takes_old_drafts_too_and_nothing_else():
    config = load_config()
    config.save_credentials("twitch", {"token": "secret"})
    (config.home / ".twitch-a1b2c3d4").write_text("secret")
    channels = config.save_credentials("twitch-channels", {"channels": ["ana"]})
    config.forget_credentials("twitch")
    config.forget_credentials("twitch")
    assert list(config.home.iterdir()) == [channels]


def test_a_damaged_file_is_named():
    path = load_config().folder() / "discord.json"
    path.write_text("{")
    with pytest.raises(DamagedCredentials, match="upcard login discord") as raised:
        load_config().saved_credentials("discord")
    assert raised.value.path == path


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (r"\\nas\bots\old bot.db", "file:////nas/bots/old%20bot.db?mode=ro"),
        (r"C:\Users\José\#1.db", "file:///C:/Users/Jos%C3%A9/%231.db?mode=ro"),
    ],
)
def test_a_windows_path_names_no_host(path, expected):
    assert read_only_uri(PureWindowsPath(path)) == expected


def test_sqlite_opens_an_odd_name_and_cannot_write_to_it(tmp_path):
    path = tmp_path / "100% José?#.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE scores (wins)")
    with (
        closing(sqlite3.connect(read_only_uri(path), uri=True)) as database,
        pytest.raises(sqlite3.OperationalError, match="readonly"),
    ):
        database.execute("INSERT INTO scores VALUES (1)")
