"""Lists a finished round's cards and moves, for a player's history."""

from collections.abc import Iterator

from upcard.engine import PastRound
from upcard.engine.screen import Column, Row, Rows, tone_of
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.history import read_record
from upcard.games.blackjack.rules.record import RoundRecord
from upcard.games.blackjack.rules.seats import Decision
from upcard.games.blackjack.view.hand_phrases import chips_words, hand_words
from upcard.text.phrases import Number, Value, Who, listing, say


def details(past: PastRound, place: int) -> list[Rows]:
    """Returns rows for every seat of a table; of a crowd, only for the player at this place."""
    record, results = read_record(past.data), past.results
    if isinstance(record, CrowdRecord):
        record, results = record.own_round(place), [results[place]]
    players = [Who(result.player) for result in results]
    hands = [row for seat, who in enumerate(players) for row in _hands(record, seat, who)]
    hands.append(Row([say("details.dealer"), hand_words(record.dealer), ""]))
    moves = [
        Row([players[made.seat], hand_words(made.cards), _move(made)]) for made in record.decisions
    ]
    no_moves = say("details.noMoves")
    return [
        Rows(_columns("player", "cards", "result"), hands, say("details.cards")),
        Rows(_columns("player", "cards", "move"), moves, say("details.moves"), no_moves),
    ]


def _move(made: Decision) -> Value:
    return say(f"details.how.{made.how}", move=say(f"button.{made.move}"))


def _columns(*names: str) -> list[Column]:
    return [Column(say(f"details.{name}")) for name in names]


def _hands(record: RoundRecord, number: int, who: Who) -> Iterator[Row]:
    seat = record.seats[number]
    called_off = any(made.seat == number and made.how == "calledOff" for made in record.decisions)
    for hand in seat.hands:
        outcome = "calledOff" if called_off and hand.outcome == "push" else hand.outcome
        yield _row(who, hand_words(hand.cards), say(f"outcome.{outcome}"), hand.stake, hand.chips)
    if seat.insurance:
        won = seat.chips - sum(hand.chips for hand in seat.hands)
        result = say("outcome.win" if won > 0 else "outcome.lose")
        yield _row(who, say("details.insurance"), result, seat.insurance, won)


def _row(who: Who, held: Value, outcome: Value, stake: int, won: int) -> Row:
    change = chips_words(Number(won, signed=True)) if won else ""
    note = say("details.stake", amount=stake) if stake else ""
    return Row([who, held, listing([outcome, change], " ")], tone=tone_of(won), note=note)
