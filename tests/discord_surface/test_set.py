"""SET, played from what the message shows: the alt text of its pictures, and its buttons."""

import asyncio
import random
import re
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest

from tests.support import sets
from tests.support.program import until
from upcard.games.setgame.cards import DECK, FACES

KEYCAPS = ["1️⃣", "2️⃣", "3️⃣"]
# Twenty cards that hold no set, as digits of number, color, shading and shape.
CAP = """0000 0001 0010 0011 0100 0101 0110 0111 1000 1001
1012 1022 1102 1202 2012 2102 2110 2111 2122 2212"""


class Card(NamedTuple):
    label: int
    number: str
    color: str
    shading: str
    shape: str
    button: str


def cards_on(message):
    described = re.findall(r"(\d+): (\w+) (\w+) (\w+) (oval|squiggle|diamond)", str(message.alts))
    return [
        Card(int(label), *face, button)
        for (label, *face), (_, button) in zip(described, message.buttons, strict=False)
    ]


def claims_on(message, mode="normal", legal=True):
    cards = cards_on(message)
    linked = 3 if "Last set" in message.text else 0
    found = sets.candidates(mode, cards[linked:], cards[:linked])
    return [claim for claim, right in found if right == legal]


async def pick(person, message, cards):
    for card in cards:
        click = person.press(message, card.button)
        await click.shown()
    return click


def scores_in(message):
    return {name: int(score) for name, score in re.findall(r"\d\. (\w+): (-?\d+)", message.text)}


def stack(bot, cards):
    rest = [card for card in DECK if card not in cards]
    bot.chance.rng.sample = lambda *_: cards + rest


async def test_a_player_sees_their_picks_and_only_changed_rows_are_uploaded(discord, start):
    bot = await start()
    ana, bob = discord.person("ana"), discord.person("bob")
    board = await ana.slash("newgame").shown()
    assert board.labels == [*KEYCAPS * 4, "Hint", "🛑"]
    assert board.uploads == 4
    before, (first, second, third) = board.files, claims_on(board)[0]
    other = next(card for card in cards_on(board) if card not in (first, second, third))

    await pick(ana, board, [first, other, other, second])
    await pick(bob, board, [other, first])
    assert f"ana picked {first.label}, {second.label}" in board.text
    assert f"bob picked {other.label}, {first.label}" in board.text
    assert (board.uploads, board.files) == (4, before)

    await pick(ana, board, [third])
    assert "ana finds a set" in board.text
    assert re.findall(r"\w+ picked .*", board.text) == [f"bob picked {other.label}"]
    rows = {(card.label - 1) // 3 for card in (first, second, third)}
    assert {row for row in range(4) if board.files[row] != before[row]} == rows
    assert board.uploads == 4 + len(rows) < 8
    await bot.delivered()
    assert discord.channel.posts == [board]


async def test_a_wrong_claim_and_a_card_just_gone_are_told_in_private(discord, start):
    await start()
    ana, bob = discord.person("ana"), discord.person("bob")
    board = await ana.slash("newgame").shown()
    right, wrong = claims_on(board)[0], claims_on(board, legal=False)[0]
    assert "not a set" in await (await pick(bob, board, wrong)).told()
    await pick(ana, board, right)
    assert "too late" in await ana.press(board, right[0].button).told()
    assert "only whoever started" in await bob.click(board, "🛑").told()
    await ana.click(board, "🛑").shown()
    assert "Game #1 is cancelled" in board.text
    assert (board.labels, board.files, discord.channel.posts) == ([], [], [board])


async def test_five_players_race_through_a_whole_game(discord, start):
    bot = await start(setPenalty="on", seed=3)
    players = [discord.person(f"player{n}") for n in range(5)]
    board = await players[0].slash("newgame").shown()
    discord.latency, chance = 0.01, random.Random(1)
    clicks, boards = [], [{card.label for card in cards_on(board)}]

    while board.labels:
        # All see the same board, and click on while it changes under them.
        wanted = [list(chance.choice(claims_on(board))) for _ in players]
        turns = [n for n in range(5) for _ in range(3)]
        chance.shuffle(turns)
        burst = [players[n].press(board, wanted[n].pop().button) for n in turns]
        clicks += await asyncio.gather(*burst)
        await bot.delivered()
        for name, labels in re.findall(r"(\w+) picked ([\d, ]*\d)", board.text):
            left = [card for card in cards_on(board) if str(card.label) in labels.split(", ")]
            await pick(players[int(name[-1])], board, left)
        boards.append({card.label for card in cards_on(board)})

    said = [each.event.phrase for each in bot.announced]
    found = [phrase.values["labels"].items for phrase in said if phrase.key == "setFound"]
    assert max(Counter(label for labels in found for label in labels).values()) == 1
    assert sum(scores_in(board).values()) == len(found) >= 23
    assert scores_in(board) == Counter(
        discord.users[phrase.values["user"].player.removeprefix("discord:")].name
        for phrase in said
        if phrase.key == "setFound"
    )
    for earlier, later, last in combinations(boards, 3):
        assert not (earlier - later) & last
    assert [phrase.key for phrase in said].count("gameOver") == 1
    assert "Game #1 is over" in board.text

    told = [message.text for click in clicks for message in click.private]
    assert len(told) > 50
    assert all("too late" in text or "no game of SET is running" in text for text in told)
    assert discord.channel.posts == [board]


@pytest.mark.parametrize("mode", ["junior", "chain", "ultra"])
async def test_a_whole_game_of_each_other_mode(discord, start, mode):
    await start()
    ana = discord.person("ana")
    board, taken = await ana.slash("newgame", mode=mode).shown(), 0
    assert f"SET · {mode}" in board.text
    while board.labels:
        before = board.alts
        for card in claims_on(board, mode)[0]:
            ana.press(board, card.button)
        await until(lambda before=before: board.alts != before)
        taken += 1
    await until(lambda: not discord.unanswered)
    assert "Game #1 is over" in board.text
    assert scores_in(board) == {"ana": taken}
    assert taken >= {"junior": 7, "chain": 30, "ultra": 17}[mode]
    assert discord.channel.posts == [board]


async def test_a_board_of_21_fits_one_message(discord, start):
    bot = await start()
    values = [list(dict.fromkeys(face[n] for face in FACES)) for n in range(4)]
    faces = [[values[n][int(digit)] for n, digit in enumerate(card)] for card in CAP.split()]
    stack(bot, [FACES.index(tuple(face)) for face in faces])
    ana = discord.person("ana")
    board = await ana.slash("newgame").shown()
    assert (len(cards_on(board)), len(board.files), len(board.parts)) == (21, 7, 40)

    claim = claims_on(board)[0]
    await pick(ana, board, claim[:2])
    assert "ana picked" in board.text
    assert len(board.parts) == 40
    await pick(ana, board, claim[2:])
    assert "ana finds a set" in board.text


async def test_the_hint_button_marks_a_card_after_half_a_minute(discord, start):
    bot = await start()
    ana = discord.person("ana")
    board = await ana.slash("newgame").shown()
    assert "hints open in" in await ana.click(board, "Hint").told()
    bot.skip(30)
    await ana.click(board, "Hint").shown()
    marked = int(re.search(r"Look at (\d+)", board.text)[1])
    assert any(card.label == marked for claim in claims_on(board) for card in claim)
    assert board.uploads == 5


async def test_claims_can_be_typed_and_slashed_beside_a_blackjack_hand(discord, start):
    await start("TS 9D TH 8C")
    ana, bob = discord.person("ana"), discord.person("bob")
    board = await ana.slash("newgame").shown()
    hand = await ana.slash("blackjack").shown()
    bob.type("!set " + sets.typed(card.label for card in claims_on(board)[0]))
    await until(lambda: "bob finds a set" in board.text)
    labels = sets.typed(card.label for card in claims_on(board)[0])
    assert "ana finds a set" in await ana.slash("set", cards=labels).told()
    await until(lambda: "ana finds a set" in board.text)
    await ana.click(hand, "Stand").shown()
    assert "ana wins" in hand.text
    assert discord.channel.posts == [board, hand]


async def test_the_daily_puzzle_is_private_until_it_is_solved(discord, start):
    await start()
    ana = discord.person("ana")
    puzzle = await ana.slash("puzzle").shown()
    assert puzzle.viewer is ana.user
    claims = claims_on(puzzle)
    await pick(ana, puzzle, claims[0][:1])
    lit = [part["custom_id"] for part in puzzle.parts if part.get("style") == 1]
    assert lit == [claims[0][0].button]

    await pick(ana, puzzle, [*claims[0][1:], *(card for claim in claims[1:-1] for card in claim)])
    assert "5 of 6" in puzzle.text
    assert (puzzle.uploads, discord.channel.posts) == (4, [])
    await pick(ana, puzzle, claims[-1])
    assert "ana solved this puzzle" in puzzle.text
    (news,) = await until(lambda: discord.channel.posts)
    assert "ana solves the puzzle" in news.text
    assert "Your sets" not in news.text


@pytest.mark.parametrize("mode", ["normal", "junior", "chain", "ultra"])
async def test_howtoplay_has_pictures(discord, start, mode):
    await start()
    lesson = await discord.person("ana").slash("howtoplay", mode=mode).shown()
    assert len(lesson.files) >= 3
    assert "/SET%20INSTRUCTIONS%20-%20ENGLISH.pdf" in lesson.markdown


async def test_showstats_turns_its_pages_in_place(discord, start):
    bot = await start()
    ana = discord.person("ana")
    for _ in range(11):
        await ana.click(await ana.slash("newgame").shown(), "🛑").shown()
    await bot.delivered()
    stats = await ana.slash("showstats").shown()
    assert "#11 " in stats.text
    assert await ana.click(stats, "Older").shown() is stats
    assert ("#1 " in stats.text, "#11 " in stats.text) == (True, False)
    assert "Game #3" in (await ana.slash("showstats", id="#3").shown()).text


async def test_a_sprint_shows_its_rival_its_end_and_then_its_times(discord, start):
    await start()
    ana = discord.person("ana")
    board = await ana.slash("newgame", mode="sprint").shown()
    await ana.slash("bj", command="rival easy")
    await until(lambda: "Computer" in board.text)
    assert re.search(r"The sprint ends <t:\d+:R>", board.text)
    for _ in range(5):
        assert "🤖 Computer (easy) 0" in board.text
        await pick(ana, board, claims_on(board)[0])
    assert "is over" in board.text
    assert board.text.count("Seconds for each set") == 1
