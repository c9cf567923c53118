"""Defines the lasting record of a crowd's hand. Only the results beside it name players."""

from typing import Literal, NamedTuple

from upcard.engine import PastRound
from upcard.engine.model import Model
from upcard.games.blackjack.crowd.round import Choices, FinishedHand
from upcard.games.blackjack.rules.record import RoundRecord, round_record
from upcard.games.blackjack.view.hand_phrases import hand_words
from upcard.text.phrases import Phrase, counted, say


class CrowdSeat(NamedTuple):
    choices: int  # its place in the record's `choices`
    stake: int
    input_hash: str


class CrowdRecord(Model, kw_only=True):
    format: Literal[2] = 2
    seed: str | None  # None where cards were stacked
    hand: FinishedHand
    in_tournament: bool
    choices: list[Choices]  # each way that it was played, once
    seats: list[CrowdSeat]

    def own_round(self, place: int) -> RoundRecord:
        """Returns one player's part, as the record of a private hand."""
        seat = self.seats[place]
        record = round_record(self.hand.as_private(self.choices[seat.choices], seat.stake))
        record.seed = self.seed
        return record

    def summary(self, past: PastRound) -> Phrase:
        return say(
            "crowd.summary.tournament" if self.in_tournament else "crowd.summary",
            players=counted("crowd.players", len(self.seats)),
            hand=hand_words(self.hand.cards[:2]),
            dealer=hand_words(self.hand.dealer),
            won=sum(result.net_halves > 0 for result in past.results),
            lost=sum(result.net_halves < 0 for result in past.results),
        )
