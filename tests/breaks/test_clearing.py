"""What is on the overlay, and how a moderator's `cancel` clears it."""

from functools import partial

from upcard.features.breaks.overlay_clearing import read_overlay


def on_overlay(table):
    update, running = table.run(table.runtime.look(partial(read_overlay, table.place.channel)))
    return [view.game for view in update.tables] + ["break"] * bool(running)


def test_cancel_clears_everything_and_is_harmless_twice(chat):
    table = chat("TS 9D 2C 8H 3D")
    table.say("ana", "!blackjack 100")
    for line in ("!puzzle", "!newgame", "!break"):
        table.say("mod", line)
    table.say("bo", "!bet 50")
    assert on_overlay(table) == ["blackjack", "set", "set", "blackjack", "break"]
    assert table.say("bo", "!cancel").update.refused
    assert {*table.say("mod", "!cancel").keys} == {"gameCancelled", "crowdClosed", "breakOff"}
    assert on_overlay(table) == []
    assert table.chips("bo") == 1000
    assert table.say("mod", "!cancel").keys == ["noGame"]
    table.say("ana", "!hit")
    assert on_overlay(table) == ["blackjack"]
    assert table.say("mod", "!cancel").keys == ["overlayCleared"]
    assert on_overlay(table) == []


def test_set_points_at_the_screen_only_while_an_overlay_is_open(chat):
    table = chat(community="twitch:1")
    with table.runtime.services.overlay_open(table.place.channel):
        assert table.say("ana", "!newgame").keys == ["gameStarted", "cardsOnScreen"]
        assert "12: " in table.say("ana", "!board").text
        table.say("ana", "!cancel")
    assert table.say("ana", "!newgame").keys == ["gameStarted", "newCards"]
