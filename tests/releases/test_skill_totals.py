"""Skill totals that began under the first release are worked out again from their rounds."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.releases.test_releases import copy_to_postgresql, load
from upcard.store.schema import notes, rounds

EVA = "player = 'local:eva' AND board = 'blackjack.skill'"
# As the second release left totals to which the first had added.
BEGUN_EARLY = f"UPDATE notes SET data = json_set(data, '$.itemised_rounds', 0) WHERE {EVA};"


@pytest.fixture
def upgrade(chat, empty_database_url, tmp_path):
    def upgraded(release, edit=""):
        file = tmp_path / "release.db"
        url = load(Path(__file__).parent / f"{release}.sql", file)
        with closing(sqlite3.connect(file)) as saved:
            saved.executescript(edit)
        if empty_database_url.startswith("postgresql"):
            copy_to_postgresql(url, url := empty_database_url)
        return chat(url=url)

    return upgraded


def totals_of(room, player):
    own = select(notes.c.data).where(notes.c.board == "blackjack.skill", notes.c.player == player)
    stored = room.read(lambda transaction: transaction.value(own))
    return stored and json.loads(stored)


def test_the_first_releases_round_is_counted_once_and_in_chips(upgrade):
    room = upgrade("0001")
    assert "1 round, in shells" in room.say("eva", "!skill all").text
    totals = totals_of(room, "local:eva")
    assert (totals["rounds"], totals["decisions"], totals["in_chips"]["result"]) == (1, 1, -10)
    assert totals["luck"] == pytest.approx(-0.6681857116772258)
    assert totals["habits"] == pytest.approx({"hard 8 stand hit 9": 0.33053722578521505})


def test_whole_totals_are_left_as_they_are(upgrade):
    room = upgrade("0002", "UPDATE rounds SET awaits_study = NULL")
    waiting = select(rounds.c.id).where(rounds.c.awaits_study.is_not(None))
    assert not room.read(lambda transaction: transaction.rows(waiting))
    totals = totals_of(room, "local:eva")
    assert (totals["best_run"], "itemised_rounds" in totals) == (2, False)


@pytest.mark.parametrize("edit", [BEGUN_EARLY, f"UPDATE notes SET data = '[' WHERE {EVA}"])
def test_the_true_run_of_best_moves_comes_from_the_rounds(upgrade, edit):
    room = upgrade("0002", edit)
    assert room.say("eva", "!skill all").text.startswith("eva, you made 2 decisions")
    totals = totals_of(room, "local:eva")
    assert (totals["rounds"], totals["best_run"]) == (1, 2)


def test_a_player_of_the_same_round_who_is_elsewhere_now_is_not_counted_twice(upgrade):
    elsewhere = f"""
        INSERT INTO notes SELECT 'discord:away', 'discord:1', board, score, data FROM notes
            WHERE {EVA};
        INSERT INTO results SELECT round_id, 1, 'discord:1', game, 'discord:away', score,
            win_points, net_halves, NULL FROM results WHERE player = 'local:eva'
            AND game = 'blackjack';
    """
    assert totals_of(upgrade("0002", elsewhere + BEGUN_EARLY), "discord:away") is None
