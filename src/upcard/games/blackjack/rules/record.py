"""Defines the lasting record of a finished round. Only the results beside it name players."""

from typing import Literal

from upcard.engine import PastRound, Record, Result
from upcard.engine.model import Model
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Outcome, Rules
from upcard.games.blackjack.rules.payouts import insurance_won, payoffs
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Decision, Seat
from upcard.games.blackjack.view.hand_phrases import hand_words, winnings_words
from upcard.text.phrases import Phrase, Who, listing, say


class HandRecord(Model):
    cards: list[Card]
    stake: int
    outcome: Outcome
    chips: int


class SeatRecord(Model):
    stake: int
    insurance: int
    hands: list[HandRecord]
    chips: int  # won in all, insurance included
    bets: float  # the same in initial bets, so that it counts where no chips are bet


class RoundRecord(Model, kw_only=True):
    format: Literal[1, 3]  # that of its receipts
    rules: Rules
    seed: str | None  # None where cards were stacked
    dealer: list[Card]
    seats: list[SeatRecord]
    decisions: list[Decision]
    input_hashes: list[str] | None = None  # each seat's, in format 3


def round_record(round: Round) -> RoundRecord:
    return RoundRecord(
        format=1 if round.input_hashes is None else 3,
        rules=round.rules,
        seed=None if round.shoe.stacked else round.seed,
        dealer=round.dealer,
        seats=[_seat_record(round, seat) for seat in round.seats],
        decisions=round.decisions,
        input_hashes=round.input_hashes,
    )


def _seat_record(round: Round, seat: Seat) -> SeatRecord:
    paid, insured = payoffs(round, seat), insurance_won(round, seat)
    hands = [
        HandRecord(cards=hand.cards, stake=hand.stake, outcome=each.outcome, chips=each.chips)
        for hand, each in zip(seat.hands, paid, strict=True)
    ]
    chips = sum([each.chips for each in paid]) + insured
    bets = sum([each.bets for each in paid]) + insured / (seat.bet or 1)
    return SeatRecord(
        stake=seat.bet, insurance=seat.insurance or 0, hands=hands, chips=chips, bets=bets
    )


def record_of(round: Round) -> Record:
    data, results = round_record(round), []
    for seat, kept in zip(round.seats, data.seats, strict=True):
        paid = payoffs(round, seat)
        points, net = sum(each.win_points for each in paid), sum(each.net_halves for each in paid)
        results.append(Result(seat.player, kept.chips, points, net, seat.input))
    return Record(data, results, needs_analysis=True)


def summarise(past: PastRound) -> Phrase:
    record = RoundRecord.from_json(past.data)
    rows = []
    for seat, result in zip(record.seats, past.results, strict=True):
        hands = [say(f"outcome.{hand.outcome}") for hand in seat.hands]
        if seat.insurance and not seat.chips and seat.hands[0].outcome == "dealerBlackjack":
            hands = [say("outcome.even")]
        change = winnings_words(seat.stake, seat.chips, result.win_points or 0)
        rows.append(say("result.row", user=Who(result.player), result=listing([*hands, change])))
    return say("blackjack.summary", dealer=hand_words(record.dealer), results=listing(rows, " · "))
