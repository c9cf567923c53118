"""Answers `howtoplay` with each mode's rules, and pictures of claims and near misses."""

from collections.abc import Iterator
from typing import NamedTuple

from upcard.engine import Context, Reply, Step
from upcard.engine.screen import Block, Drawing, Page, Screen, Text, TileRow
from upcard.games.setgame.card_phrases import fault_in, tile
from upcard.games.setgame.cards import FACES, Card, Face
from upcard.games.setgame.modes import fifth_card, mode_named
from upcard.games.setgame.scene import CardScene, ExampleScene
from upcard.games.setgame.screen import mode_tabs, picture_of
from upcard.text.phrases import Phrase, lines, say

OFFICIAL_RULES = (
    "https://www.setgame.com/sites/default/files/instructions/SET%20INSTRUCTIONS%20-%20ENGLISH.pdf"
)


class Example(NamedTuple):
    caption: str  # the word `set.lesson.<caption>`; "miss" adds the reason
    cards: tuple[Card, ...]


def _example(caption: str, cards: str) -> Example:
    faces = (card.split() for card in cards.split(","))
    return Example(caption, tuple(FACES.index(Face(int(n), *rest)) for n, *rest in faces))


_ONE = _example("one", "1 red solid oval, 2 red solid oval, 3 red solid oval")
_TWO = _example("two", "2 red solid squiggle, 2 green solid diamond, 2 purple solid oval")
_FOUR = _example("four", "1 purple striped oval, 2 green solid diamond, 3 red open squiggle")
_COLOR_MISS = _example("miss", "1 red solid diamond, 2 red solid diamond, 3 green solid diamond")
_SHADE_MISS = _example("miss", "1 green open oval, 2 purple striped squiggle, 3 red open diamond")
_PAIRS = "1 red solid oval, 2 red solid oval, 3 green solid oval"
_MIXED_PAIRS = (
    "1 red open diamond, 3 purple open diamond, 2 green solid oval, 2 green striped squiggle"
)

LESSONS = {
    "normal": (_ONE, _TWO, _FOUR, _COLOR_MISS, _SHADE_MISS),
    "junior": (
        _ONE,
        _TWO,
        _example("three", "1 green solid oval, 2 purple solid diamond, 3 red solid squiggle"),
        _COLOR_MISS,
    ),
    "chain": (
        _ONE._replace(caption="first"),
        _example("link", "3 red solid oval, 3 green striped oval, 3 purple open oval"),
        _example("again", "3 purple open oval, 2 purple open squiggle, 1 purple open diamond"),
        _SHADE_MISS,
    ),
    "ultra": (
        _example("ultra", f"{_PAIRS}, 3 purple solid oval"),
        _example("ultra", _MIXED_PAIRS),
        _example("miss", f"{_PAIRS}, 3 purple open diamond"),
    ),
}
LESSONS["sprint"] = LESSONS["normal"]


def _caption(example: Example) -> Phrase:
    reason = fault_in(example.cards) if example.caption == "miss" else ""
    return say(f"set.lesson.{example.caption}", reason=reason)


def _scene(example: Example) -> ExampleScene:
    fifth = CardScene.of(fifth_card(example.cards)) if example.caption == "ultra" else None
    return ExampleScene(cards=tuple(map(CardScene.of, example.cards)), fifth=fifth)


def _rows(mode: str) -> Iterator[tuple[Phrase, tuple[CardScene, ...]]]:
    """Returns the lesson's rows for chat and the terminal, where a fifth card has its own row."""
    for example in LESSONS[mode]:
        scene = _scene(example)
        yield _caption(example), scene.cards
        if scene.fifth:
            yield say("set.lesson.fifth"), (scene.fifth,)


def how_to_play(_: Context, args: str) -> Step:
    mode = mode_named(args).name
    rules = lines([say("set.rules"), say("set.rules.marks")])
    phrase = say("howtoplay", rules=rules, mode=say(f"set.rules.{mode}"), link=OFFICIAL_RULES)
    blocks: list[Block] = [
        Text(say("set.heading", mode=say(f"set.mode.{mode}")), "title"),
        Text(phrase),
    ]
    tiles = []
    for caption, cards in _rows(mode):
        blocks += [Text(caption), picture_of(cards, max(len(cards), 3))]
        tiles.append(TileRow(list(map(tile, cards)), caption))
    return Step(replies=[Reply(phrase, Screen(blocks, tiles=lambda: tiles, page=_page(mode)))])


def _page(mode: str) -> Page:
    examples = (
        Drawing("set", _scene(each), _caption(each), "bad" if each.caption == "miss" else "good")
        for each in LESSONS[mode]
    )
    return Page(
        say("set.page.lessons"),
        [
            mode_tabs(mode, "howtoplay"),
            Text(lines([say("set.rules"), say(f"set.rules.{mode}")])),
            Text(say("set.rules.marks"), "small"),
            *examples,
            Text(say("set.page.controls")),
            Text(say("set.page.credit", link=OFFICIAL_RULES), "small"),
        ],
    )
