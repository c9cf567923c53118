"""Turns cards, faults and leaderboards into phrases, and reads labels as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from upcard.engine.screen import Tile
from upcard.engine.standings import places
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import FACES, Card, Face
from upcard.games.setgame.modes import fifth_card
from upcard.games.setgame.scene import CardScene
from upcard.games.setgame.table import SetTable
from upcard.text.phrases import Number, Phrase, Value, Who, counted, lines, listing, say

MOST_SCORES = 25  # on a leaderboard, so that it fits any chat's message
MOST_RATINGS = 10
RIVAL_ROW = ""  # stands in for a player's id where scores are shown, and is never stored

_GLYPHS = {"oval": "●◍○", "squiggle": "▰▨▱", "diamond": "◆◈◇"}
_SHADES = {"solid": 0, "striped": 1, "open": 2}


def read_labels(text: str) -> list[int] | None:
    """Reads `3 14 27`, `3,14,27` or `#3 #14 #27`. Returns None if any word is not a number."""
    words = re.findall(r"[^\s,;#+&]+", re.sub(r"(?<=\d)[-/.]", " ", text))
    if all(re.fullmatch(r"\d{1,9}", word) for word in words):
        return [int(word) for word in words]
    return None


def _attribute(name: str, value: object, count: int) -> Phrase:
    key = f"set.{name}.{value}"
    return say(key) if name == "number" else counted(key, count)


def _attribute_alone(name: str, value: object, count: int) -> Phrase:
    """Some languages have another word for a number that no noun follows."""
    return say(f"set.numberAlone.{value}") if name == "number" else _attribute(name, value, count)


def card_words(card: CardScene) -> Value:
    parts = {name: _attribute(name, getattr(card, name), card.number) for name in Face._fields}
    words = Phrase("set.card", dict(parts))
    return words if card.label is None else say("set.labelled", label=card.label, card=words)


def cards_words(cards: Iterable[CardScene]) -> Value:
    return listing(map(card_words, cards), "; ")


def found_words(board: Board, cards: Sequence[Card]) -> Value:
    """Returns a claim's labels, and for an ultra the card that completes both its pairs."""
    labels = listing(sorted(map(board.label, cards)), " ")
    if len(cards) == 3:
        return labels
    return say("set.withFifth", labels=labels, card=card_words(CardScene.of(fifth_card(cards))))


def fault_in(cards: Sequence[Card]) -> Phrase:
    """Explains why these cards cannot be claimed."""
    if len(cards) == 3:
        for name in Face._fields:
            counts = Counter(getattr(FACES[card], name) for card in cards).most_common()
            if len(counts) == 2:
                two, one = (_attribute_alone(name, value, count) for value, count in counts)
                return say(f"set.fault.{name}", two=two, one=one)
    return say("set.fault.ultra")


def ranked(scores: Iterable[tuple[str | None, int]]) -> list[tuple[int, str | None, int]]:
    """Returns each player's place, id and score, best first."""
    ordered = sorted(scores, key=lambda entry: -entry[1])
    return [
        (place, *entry) for place, entry in zip(places(s for _, s in ordered), ordered, strict=True)
    ]


def rival_name(level: str) -> Phrase:
    return say("set.rival", level=say(f"set.rival.{level}"))


def name_of(player: str | None, rival: str | None) -> Value:
    """Names whoever has a row of the scores, given the level of the game's rival."""
    return rival_name(rival) if rival and player == RIVAL_ROW else Who(player)


def scores_at(table: SetTable) -> list[tuple[str | None, int]]:
    """Returns the scores to show, the rival's among them."""
    return [*table.scores.items(), *([(RIVAL_ROW, table.rival_sets())] if table.rival else [])]


def leaderboard(scores: Iterable[tuple[str | None, int]], rival: str | None = None) -> Value:
    rows = ranked(scores)
    shared = Counter(place for place, _, _ in rows)
    said = [
        say(
            "set.rowTied" if shared[place] > 1 else "set.row",
            place=place,
            user=name_of(who, rival),
            score=n,
        )
        for place, who, n in rows[:MOST_SCORES]
    ]
    if len(rows) > MOST_SCORES:
        said.append(say("set.more", count=len(rows) - MOST_SCORES))
    return lines(said) if said else say("set.noScores")


def rating_changes_words(table: SetTable) -> Value:
    changes = sorted(table.rating_changes.items(), key=lambda item: -table.scores[item[0]])
    said = [
        say(
            "set.ratingChange",
            user=Who(player),
            rating=str(round(moved.rating)),
            change=Number(moved.change, signed=True),
        )
        for player, moved in changes[:MOST_RATINGS]
    ]
    return say("set.newRatings", players=listing(said)) if said else ""


def new_bests_words(table: SetTable) -> Value:
    named = listing(map(Who, table.new_bests[:MOST_RATINGS]))
    return say("set.newBest", players=named) if table.new_bests else ""


def tile(card: CardScene) -> Tile:
    # The letter tells the colours apart where the terminal, or the reader, cannot.
    face = _GLYPHS[card.shape][_SHADES[card.shading]] * card.number
    caption = "" if card.label is None else f"{'*' * card.hinted}{card.label}"
    return Tile(f"{card.color[0]} {' '.join(face):^5}", card.color, caption)
