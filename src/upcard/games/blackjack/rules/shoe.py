"""Shuffles as a fixed function of a key, so that anyone can deal a round again.

docs/fair-deals.md states it in full. Receipts rest on it, so it can never change.
"""

import hashlib
import itertools
import json
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from upcard.engine.model import Model
from upcard.games.blackjack.rules.cards import DECK, Card

_WORDS = 2**64
_INPUT_HASH_LENGTH = 32
_DECK = list(DECK)
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def digest_of(content: Any) -> str:
    """Returns the SHA-256 of the content as JSON, with sorted keys, no spaces and only ASCII."""
    return hashlib.sha256(_CANONICAL.encode(content).encode()).hexdigest()


def seed_hash(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def input_hash(input: str | None) -> str:
    """Returns what is kept in place of an input, so that erasing one spoils no other's receipt."""
    return digest_of(input)[:_INPUT_HASH_LENGTH] if input else ""


def shuffled(key: str, decks: int) -> Iterator[Card]:
    """Yields cards without end: if splits empty the shoe, a fresh one follows."""
    prefix = bytes.fromhex(key)
    cards: list[Card] = []
    for counter in itertools.count():
        cards = cards or _DECK * decks
        word = int.from_bytes(hashlib.sha256(prefix + counter.to_bytes(8)).digest()[:8])
        # Words in the last, incomplete run of len(cards) would favour the first cards.
        if word < _WORDS - _WORDS % len(cards):
            yield cards.pop(word % len(cards))


def _without(cards: Iterable[Card], taken: Iterable[Card]) -> Iterator[Card]:
    gone = list(taken)
    for card in cards:
        if card in gone:
            gone.remove(card)
        else:
            yield card


class Shoe(Model):
    key: str
    decks: int
    drawn: int = 0
    stacked: list[Card] = []  # dealt from a script instead of the shuffle

    def dealing(self, script: deque[Card]) -> Iterator[Card]:
        """Yields the next cards. One counts as drawn only when it is taken."""
        while script:
            self.stacked.append(script.popleft())
            yield self.stacked[-1]
        cards = shuffled(self.key, self.decks)
        if self.stacked:
            cards = _without(cards, self.stacked)
        for card in itertools.islice(cards, self.drawn, None):
            self.drawn += 1
            yield card
