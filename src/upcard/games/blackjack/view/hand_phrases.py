"""Turns hands and amounts into phrases, for events and screens alike."""

from collections.abc import Sequence

from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.round import Round
from upcard.text.phrases import Number, Phrase, Value, counted, say


def total_words(held: Sequence[Card]) -> Value:
    points, soft = cards.total(held)
    return say("hand.soft", total=points) if soft and points < 21 else points


def hand_words(held: Sequence[Card]) -> Phrase:
    return say("hand", cards=cards.show(held), total=total_words(held))


def dealer_words(round: Round) -> Value:
    """Returns the dealer's hand as a phrase, without the hole card until the round is over."""
    return hand_words(round.dealer) if round.phase == "over" else cards.show(round.dealer[:1])


def outcome_words(outcome: str) -> Phrase:
    """Returns an outcome for the middle of a sentence, where `Blackjack!` would not fit."""
    return say("result.blackjack" if outcome == "blackjack" else f"outcome.{outcome}")


def chips_words(amount: int | Number) -> Phrase:
    return say("amount.chips", amount=amount)


def winnings_words(bet: int, chips: int, win_points: int) -> Value:
    """Returns the winnings with their sign: in chips where any were bet, or else in Win Points."""
    if bet:
        return chips_words(Number(chips, signed=True))
    return say("amount.gain", amount=counted("amount.points", win_points)) if win_points else ""
