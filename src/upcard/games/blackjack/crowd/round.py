"""Applies the rules to one hand that a whole crowd holds.

It counts answers, and knows no player.
"""

from collections import deque
from copy import deepcopy
from typing import Self

from msgspec.structs import replace

from upcard.engine.model import Frozen, Model
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.round import Round, Script
from upcard.games.blackjack.rules.seats import Seat

ANSWERS: tuple[Move, ...] = ("hit", "stand", "double", "surrender")


def crowd_rules(rules: Rules) -> Rules:
    changes = {"max_hands": 1, "allow_insurance": False, "turn_order": "together"}
    return replace(rules, **changes)


class Tally(Model):
    """Counts how many were asked at one step of the hand, and what they answered."""

    asked: int
    answers: dict[Move, int] = {}
    called_off: int = 0  # of the silent: they could not answer, so they get their stakes back

    @property
    def silent(self) -> int:
        return self.asked - sum(self.answers.values())

    def played(self, move: Move) -> int:
        """Counts those who made this move once the step has ended. Whoever was silent has stood."""
        by_silence = self.silent - self.called_off if move == "stand" else 0
        return self.answers.get(move, 0) + by_silence


class Choices(Frozen):
    """Holds all that sets one player's hand apart from another's, besides the stake."""

    moves: tuple[Move, ...] = ()  # their answers, step by step
    could_double: bool = True  # they had the chips for it
    called_off: bool = False  # at the step after their last answer


class FinishedHand(Model):
    rules: Rules
    cards: list[Card]  # of whoever drew the most
    dealer: list[Card]
    steps: list[Tally]

    def as_private(self, choices: Choices, stake: int, player: str = "") -> Round:
        """Plays one player's part again as a private hand, so that it pays as one."""
        draws = sum(move in ("hit", "double") for move in choices.moves)
        first = (self.cards[0], self.dealer[0], self.cards[1], self.dealer[1])
        script = deque([*first, *self.cards[2 : 2 + draws], *self.dealer[2:]])
        seat, balance = Seat(player=player, bet=stake), None if choices.could_double else 0
        round = Round.deal(self.rules, "", [seat], script)
        for move in choices.moves:
            round.play(seat, move, "chosen", script, balance)
        if seat.hand and choices.called_off:
            round.call_off(seat, script)
        elif seat.hand:
            round.play(seat, "stand", "timeout", script, balance)
        round.dealer = self.dealer  # who may have drawn on for others
        return round


class CrowdRound(Model):
    round: Round  # with a seat for each way that the hand has been played; the first is still in
    steps: list[Tally] = []

    @classmethod
    def deal(cls, rules: Rules, seed: str, players: int, inputs: str, script: Script) -> Self:
        """Deals the crowd's hand. `inputs` stands for every player's share in the shuffle."""
        seat = Seat(player="crowd", bet=0, input=inputs)
        dealt = cls(round=Round.deal(rules, seed, [seat], script))
        if not dealt.over:
            dealt.steps.append(Tally(asked=players))
        return dealt

    @property
    def over(self) -> bool:
        return self.round.phase == "over"

    @property
    def cards(self) -> list[Card]:
        return max((seat.hands[0].cards for seat in self.round.seats), key=len)

    def objection(self, move: Move) -> str | None:
        return self.round.objection(self.round.seats[0], move)

    def options(self) -> tuple[Move, ...]:
        return tuple(move for move in ANSWERS if not self.objection(move))

    def is_asked(self, choices: Choices) -> bool:
        """Tells whether a player with these choices is still in the hand, and has yet to answer."""
        return not self.over and choices.moves == ("hit",) * (len(self.steps) - 1)

    def last_answer(self, choices: Choices) -> Move:
        """Returns the latest move of a player who is not being asked.

        Silence counts as standing.
        """
        moves = choices.moves
        return "stand" if set(moves) <= {"hit"} and len(moves) < len(self.steps) else moves[-1]

    def count(self, move: Move) -> None:
        answers = self.steps[-1].answers
        answers[move] = answers.get(move, 0) + 1

    def end_step(self, script: Script) -> None:
        """Plays every answer, with one card for all who drew. Whoever did not answer stands."""
        round, tally = self.round, self.steps[-1]
        still_in, *stopped = round.seats
        moves = [move for move in ANSWERS if tally.played(move)]
        plays = [(deepcopy(still_in), move) for move in moves]
        round.seats = [*(seat for seat, _ in plays), *stopped]
        if tally.called_off:
            round.seats.append(still_in)
            round.call_off(still_in, script)
        if plays:
            round.play_together(plays, script)
        if not self.over:
            self.steps.append(Tally(asked=tally.answers["hit"]))

    def finished(self) -> FinishedHand:
        round = self.round
        return FinishedHand(
            rules=round.rules, cards=self.cards, dealer=round.dealer, steps=self.steps
        )
