"""A game that would silently take over another's command or setting stops the start."""

from dataclasses import replace

import pytest

from tests.toy.highcard.game import HIGH_CARD, HighCardSettings
from upcard.engine.commands import DEAL, Command
from upcard.games.registry import GAMES


class SharingMinBet(HighCardSettings):
    min_bet: int = 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"commands": (replace(DEAL, starts_play=False),)}, "different commands are called deal"),
        ({"commands": (Command("draw", "quick", ("h",)),)}, "different commands are called h"),
        ({"commands": (Command("daily", "quick"),)}, "daily is a feature's command"),
        ({"commands": (Command("draw", "quick", ("give",)),)}, "commands are called give"),
        ({"settings": SharingMinBet}, "two settings are called minBet"),
        ({"name": "blackjack"}, "two games are called blackjack"),
    ],
)
def test_a_clash_is_refused_at_start(chat, change, cause):
    with pytest.raises(ValueError, match=cause):
        chat(games=[*GAMES, replace(HIGH_CARD, **change)])


@pytest.mark.parametrize("games", [[*GAMES, HIGH_CARD], [HIGH_CARD, *GAMES]], ids=["last", "first"])
def test_deal_goes_to_the_clicked_table_then_the_seat_then_the_open_table(chat, games):
    table = chat("TS 9D KH 8C " * 2, games=games)
    table.say("bo", "!highcard")
    assert table.say("mod", "!deal").keys == ["highCardWon"]
    table.say("ana", "!create_table")
    assert "deal" in table.say("mod", "!deal").keys
    lobby = table.say("ana", "!stand")

    pot = table.say("bo", "!highcard")
    assert table.click("ana", pot, "highcard.draw").keys == ["highCardWon"]
    table.say("mod", "!highcard")
    assert table.say("mod", "!deal").keys == ["highCardWon"]
    table.say("mod", "!highcard")
    assert "deal" in table.click("mod", lobby, "Deal").keys
    assert table.say("ana", "!deal").keys == ["roundRunning"]
