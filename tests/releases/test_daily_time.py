"""The time of the last daily chips, which earlier releases kept with the member, is converted."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from tests.releases.test_releases import copy_to_postgresql, load
from upcard.features.rewards import limits, streaks
from upcard.store import game_data, meta

PAID = datetime(2026, 3, 14, 12, tzinfo=UTC)
MIDNIGHT = datetime(2026, 3, 15, tzinfo=UTC)
AS_THE_FIRST_RELEASE_LEFT_IT = "DELETE FROM notes WHERE board IN ('kept.limits', 'progress/daily');"


@pytest.fixture
def upgrade(chat, empty_database_url, tmp_path):
    def upgraded(edit=""):
        file = tmp_path / "release.db"
        url = load(Path(__file__).parent / "0002.sql", file)
        with closing(sqlite3.connect(file)) as saved:
            saved.executescript(edit)
        if empty_database_url.startswith("postgresql"):
            copy_to_postgresql(url, url := empty_database_url)
        return chat(url=url, at=PAID)

    return upgraded


def idas(room, board):
    return room.read(lambda transaction: game_data.get(transaction, "local", board, "local:ida"))


@pytest.mark.parametrize("edit", ["", AS_THE_FIRST_RELEASE_LEFT_IT], ids=["both", "member only"])
def test_the_days_chips_are_not_paid_again_until_midnight(upgrade, edit):
    room = upgrade(edit)
    stored = limits.Limits.from_json(idas(room, limits.BOARD))
    assert stored.daily == limits.Day(date=date(2026, 3, 14), midnight=MIDNIGHT)
    assert stored.gave_at == (None if edit else PAID)
    assert "dailyWait" in room.say("ida", "!daily").keys
    room.wait((MIDNIGHT - PAID).total_seconds())
    assert "daily" in room.say("ida", "!daily").keys


def test_a_streak_learns_its_last_day_and_the_declined_offer_is_forgotten(upgrade):
    room = upgrade("INSERT INTO facts VALUES ('payoutsDeclined/local', 'yes');")
    streak = streaks.Streak.from_json(idas(room, streaks.BOARD))
    lapses_at = datetime(2026, 3, 16, tzinfo=UTC)
    assert streak.days == 1
    assert streak.last == streaks.LastDay(date=PAID.date(), paid_at=PAID, lapses_at=lapses_at)
    assert room.read(lambda transaction: meta.get(transaction, "payoutsDeclined/local")) is None
