"""The strategy chart: its cells, its answers in chat, and its picture."""

import asyncio
import io
import json
import threading
from collections import defaultdict
from itertools import product

import pytest
from PIL import Image
from typer.testing import CliRunner

from upcard.cli import app
from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.practice import strategy
from upcard.games.blackjack.practice.typed_cells import read_cell
from upcard.games.blackjack.rules.options import Rules

RANKS = dict(zip(range(1, 11), "A23456789T", strict=True))


def chart_from_every_deal(rules):
    """Adds up `move_values` over every ordered deal of an up card and two cards."""
    sums = defaultdict(lambda: defaultdict(float))
    for up, first, second in product(RANKS, repeat=3):
        shoe, ways = {card: rules.decks * (16 if card == 10 else 4) for card in RANKS}, 1
        for card in (up, first, second):
            ways, shoe[card] = ways * shoe[card], shoe[card] - 1
        moves = ["hit", "stand"] + ["double"] * rules.allow_double
        moves += ["surrender"] * rules.allow_surrender
        moves += ["split"] * (first == second and rules.max_hands > 1)
        if first == second:
            row = "pairs", RANKS[first]
        else:
            row = (
                ("soft", first + second + 10) if 1 in (first, second) else ("hard", first + second)
            )
        if row != ("soft", 21):
            for move, value in move_values(rules, [first, second], up, moves).items():
                sums[(*row, RANKS[up])][move] += ways * value
                sums[(*row, RANKS[up])]["ways"] += ways / len(moves)
    return {
        " ".join(map(str, cell)): {m: v / totals["ways"] for m, v in totals.items() if m != "ways"}
        for cell, totals in sums.items()
    }


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(decks=1, dealer_hits_soft_17=True, max_hands=2),
        Rules(decks=2, allow_surrender=False, double_after_split=False, max_hands=2),
        Rules(decks=8, allow_double=False, max_hands=1),
    ],
)
def test_the_chart_is_what_move_values_gives_cell_by_cell(rules):
    expected, computed = chart_from_every_deal(rules), strategy.compute(rules)
    assert computed.values.keys() == expected.keys()
    for cell, values in expected.items():
        assert computed.values[cell] == pytest.approx(values, abs=1e-6), cell
        assert next(iter(computed.values[cell])) == max(values, key=values.get), cell


def test_the_command_line_prints_it():
    chart = json.loads(CliRunner().invoke(app, ["odds", "--chart", "--json"]).stdout)
    assert list(chart["hard"]) == list(map(str, range(5, 20)))
    assert list(chart["soft"]) == list(map(str, range(13, 21)))
    assert list(chart["pairs"]) == list(chart["hard"]["16"]) == list("23456789TA")
    found = chart["hard"]["16"]["T"], chart["soft"]["18"]["6"], chart["pairs"]["8"]["A"]
    assert found == ("surrender", "double", "split")
    assert "13–14: stand 2–6, hit 7–A" in CliRunner().invoke(app, ["odds", "--chart"]).stdout
    both = CliRunner().invoke(app, ["odds", "--chart", "--hand", "T 6"])
    assert "leave out --hand" in str(both.exception)


@pytest.mark.parametrize(
    ("cell", "ways"),
    [
        ("hard 16 T", "16 10|16 vs K|hard 16 against a 10|10 6 q|T6 T|16v10|16 contra um rei"),
        ("hard 11 A", "11 a|11 11|11 against an ace|5+6 1"),
        ("soft 18 6", "soft 18 6|A7 6|a,7 6|7 ace 6|18 macio 6|A 7 against a 6"),
        ("pairs 8 A", "8 8 A|88 a|8s vs ace|pair of 8s a|pair 8 A|par de 8 ás"),
        ("pairs A 5", "aa 5|aces 5|a a 5"),
        ("pairs T 6", "20 6|KQ 6|10 10 6|tens 6"),
        (None, "16|21 6|4 6|soft 12 4|16 12|A K 5|hard soft 16 6|banana|999999 2|!|pair 16 2"),
    ],
)
def test_a_hand_is_read_as_people_type_it(cell, ways):
    for typed in ways.split("|"):
        assert ((read := read_cell(typed)) and read.key) == cell, typed


def test_one_cell_follows_the_rules_and_is_answered_in_a_stream(chat):
    stream = chat(community="twitch:1")
    assert stream.say("ana", "!chart 16 10").text == (
        "ana, with 16 against a 10, surrender:"
        " 16 loses so often against a 10 that it pays to save half."
    )
    assert "!chart 16 10" in stream.say("ana", "!chart").texts["chart"]
    assert stream.say("ana", "!chart 30 2").keys == ["chartUsage"]
    stream.configure(allowSurrender="off")
    assert ", hit: " in stream.say("ana", "!chart 16 10").text
    stream.configure(hints="off")
    assert stream.say("ana", "!chart 16 10").keys == ["hintsOff"]


@pytest.mark.parametrize("line", ["!chart", "!chart 16 10"])
def test_it_counts_as_a_hint_during_a_hand(chat, line):
    table = chat("TS TD 6C 8H")
    table.say("ana", "!blackjack 100")
    assert table.say("ana", line).keys == ["chart"]
    table.say("ana", "!stand")
    assert "stand (after a hint)" in table.say("ana", "!review").text


def test_a_crowd_gets_no_chart_during_its_hand(chat):
    table = chat("TS TD 6C 8H")
    table.say("ana", "!crowd 100")
    table.wait(20)
    assert table.say("ana", "!chart 16 10").keys == ["crowdNoHints"]


def test_it_is_computed_once_while_others_play_and_then_kept(chat, database_url, monkeypatch):
    calls, may_finish, real = [], threading.Event(), strategy.compute

    def slow(rules):
        calls.append(rules)
        assert may_finish.wait(30)
        return real(rules)

    monkeypatch.setattr(strategy, "compute", slow)
    table = chat("TS 9D TH 8C", url=database_url)

    async def play_meanwhile():
        submit, waiting = table.runtime.submit, asyncio.Queue()
        asking = [
            asyncio.create_task(
                submit(table.request(name, "!chart 12 2"), lambda: waiting.put_nowait(True))
            )
            for name in ("ana", "bo", "cy")
        ]
        for _ in asking:
            await waiting.get()
        for line in ("!blackjack 100", "!stand"):
            await submit(table.request("di", line))
        may_finish.set()
        return [update.replies[0].phrase.key for update in await asyncio.gather(*asking)]

    assert table.run(play_meanwhile()) == ["chart"] * 3
    assert table.chips("di") == 1100
    assert chat(url=database_url).say("ana", "!chart").keys == ["chart"]
    assert len(calls) == 1


def test_the_picture_marks_a_players_own_slip_even_in_grey(chat):
    table = chat("TS 6D 6C")
    table.say("ana", "!drill")
    table.say("ana", "!hit")
    pictures = [table.say(name, "!chart").reply.screen.blocks[0] for name in ("ana", "bo")]
    hard = pictures[0].subject.sections[0].rows
    slips = [(row.label, n) for row in hard for n, c in enumerate(row.cells) if c.mark == "slip"]
    assert slips == [("16", 4)]
    own, other = (Image.open(io.BytesIO(each.png())).convert("L") for each in pictures)
    assert own.tobytes() != other.tobytes()
