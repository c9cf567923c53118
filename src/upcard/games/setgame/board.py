"""Holds one game's deck and board, and refills the board. It knows no players and no clock."""

from collections.abc import Sequence
from random import Random
from typing import Self

from upcard.engine.model import Model
from upcard.games.setgame.cards import Card
from upcard.games.setgame.modes import MODES, Claim, Mode

ROW = 3
MOST_CARDS = 21


class Board(Model):
    mode: str
    deck: list[Card]  # dealt from the front
    cards: list[Card] = []  # in reading order
    dealt: list[Card] = []  # a card's label is its place here, from 1
    last_set: list[Card] = []

    @classmethod
    def deal(cls, mode: Mode, rng: Random) -> Self:
        board = cls(mode=mode.name, deck=rng.sample(mode.deck, len(mode.deck)))
        board.refill(rng)
        return board

    @property
    def rules(self) -> Mode:
        return MODES[self.mode]

    def label(self, card: Card) -> int:
        return self.dealt.index(card) + 1

    def card(self, label: int) -> Card | None:
        return self.dealt[label - 1] if 0 < label <= len(self.dealt) else None

    def shows(self, card: Card) -> bool:
        return card in self.cards or card in self.last_set

    def find_claim(self) -> Claim | None:
        """Returns cards that can be claimed, or None when the game is over."""
        return next(self.rules.claims(self.cards, self.last_set), None)

    def accepts(self, claim: Sequence[Card]) -> bool:
        on_board = [card for card in claim if card in self.cards]
        linked = [card for card in claim if card in self.last_set]
        if len(linked) != bool(self.last_set) or len(claim) != self.rules.claim_size:
            return False
        return next(self.rules.claims(on_board, linked), None) is not None

    def take(self, claim: Sequence[Card], rng: Random) -> None:
        """Removes claimed cards.

        New ones take their places, or else the last cards fill the gaps.
        """
        gaps = [place for place, card in enumerate(self.cards) if card in claim]
        while gaps and self.deck and len(self.cards) - len(gaps) < self.rules.board_size:
            self.cards[gaps.pop(0)] = self._draw()
        size = len(self.cards) - len(gaps)
        tail = [self.cards[place] for place in range(size, len(self.cards)) if place not in gaps]
        for place, card in zip(gaps, tail, strict=False):
            self.cards[place] = card
        del self.cards[size:]

        if self.rules.keeps_last_set:
            self.last_set = sorted(claim, key=self.label)
        self.refill(rng)

    def refill(self, rng: Random) -> None:
        self._deal_up_to(self.rules.board_size)
        while self.deck and self.find_claim() is None:
            if len(self.cards) < MOST_CARDS:
                self._deal_up_to((len(self.cards) // ROW + 1) * ROW)
                continue
            remaining = self.cards + self.deck
            if next(self.rules.claims(remaining, self.last_set), None) is None:
                return
            self.cards, self.deck = [], rng.sample(remaining, len(remaining))
            self._deal_up_to(self.rules.board_size)

    def _deal_up_to(self, size: int) -> None:
        while self.deck and len(self.cards) < size:
            self.cards.append(self._draw())

    def _draw(self) -> Card:
        card = self.deck.pop(0)
        if card not in self.dealt:
            self.dealt.append(card)
        return card
