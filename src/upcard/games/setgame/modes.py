"""Defines the ways to play: each is a deck, a board size and a rule for what may be claimed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import combinations

from upcard.engine import Refusal
from upcard.games.setgame.cards import DECK, FACES, Card, third
from upcard.text.cleaning import excerpt
from upcard.text.phrases import listing

Claim = tuple[Card, ...]


def sets_in(cards: Sequence[Card], _: Sequence[Card] = ()) -> Iterator[Claim]:
    present = set(cards)
    for first, second in combinations(cards, 2):
        last = third(first, second)
        if last in present and last > max(first, second):
            yield first, second, last


def _chained(cards: Sequence[Card], last_set: Sequence[Card]) -> Iterator[Claim]:
    if not last_set:
        yield from sets_in(cards)
    for first, second in combinations(cards, 2):
        if third(first, second) in last_set:
            yield first, second, third(first, second)


def _ultras(cards: Sequence[Card], _: Sequence[Card]) -> Iterator[Claim]:
    # Two different pairs with the same third can share no card.
    pairs: dict[Card, Claim] = {}
    for pair in combinations(cards, 2):
        if (other := pairs.setdefault(third(*pair), pair)) is not pair:
            yield other + pair


def fifth_card(ultra: Sequence[Card]) -> Card:
    """Returns the card that completes both pairs."""
    first, second, *_ = next(_ultras(ultra, ()))
    return third(first, second)


@dataclass(frozen=True)
class Mode:
    name: str
    # Legal claims among these cards, given the last set. It yields one if there is any.
    claims: Callable[[Sequence[Card], Sequence[Card]], Iterator[Claim]] = sets_in
    deck: tuple[Card, ...] = DECK
    board_size: int = 12
    claim_size: int = 3
    keeps_last_set: bool = False
    goal: int = 0  # the sets that win at once; with 0, the deck is played out
    time_limit: timedelta | None = None

    @property
    def most_sets(self) -> int:
        """Returns how many claims would use up the whole deck."""
        return len(self.deck) // (self.claim_size - self.keeps_last_set)


_SOLID = tuple(card for card in DECK if FACES[card].shading == "solid")

NORMAL = Mode("normal")
SPRINT = Mode("sprint", goal=5, time_limit=timedelta(minutes=3))
MODES = {
    mode.name: mode
    for mode in (
        NORMAL,
        Mode("junior", deck=_SOLID, board_size=9),
        Mode("chain", _chained, keeps_last_set=True),
        Mode("ultra", _ultras, claim_size=4),
        SPRINT,
    )
}


def mode_named(args: str) -> Mode:
    """Reads a mode from `junior` or `junior please`, but not with a number or a second mode."""
    name, *rest = re.findall(r"[^\s,.!]+", args.lower()) or [NORMAL.name]
    if name not in MODES or any(word in MODES or word.isdigit() for word in rest):
        raise Refusal("unknownMode", mode=excerpt(args), modes=listing(MODES))
    return MODES[name]
