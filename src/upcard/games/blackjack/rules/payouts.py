"""Works out what a hand wins: chips, Win Points and net."""

from typing import NamedTuple

from upcard.games.blackjack.rules.cards import is_natural, total
from upcard.games.blackjack.rules.options import NATURAL_PAYS, Outcome
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Hand, Seat


class Payoff(NamedTuple):
    outcome: Outcome
    chips: int  # won, or negative if lost
    win_points: int
    net_halves: int
    bets: float  # the result in initial bets, before rounding


def outcome_of(round: Round, seat: Seat, hand: Hand) -> Outcome | None:
    """Returns how the hand ended, or None while that depends on cards that are not yet public."""
    if hand.surrendered:
        return "surrender"
    if hand.points > 21:
        return "bust"
    if round.phase != "over":
        return None
    if hand.called_off:
        return "push"
    if is_natural(round.dealer):
        return "push" if seat.natural else "dealerBlackjack"
    if seat.natural:
        return "blackjack"
    dealer = total(round.dealer).points
    if dealer > 21 or hand.points > dealer:
        return "win"
    return "push" if hand.points == dealer else "lose"


def payoff(round: Round, seat: Seat, hand: Hand) -> Payoff | None:
    outcome = outcome_of(round, seat, hand)
    stake, weight = hand.stake, 2 if hand.doubled else 1
    match outcome:
        case None:
            return None
        case "blackjack":
            pays = NATURAL_PAYS[round.rules.blackjack_payout]
            return Payoff(outcome, int(stake * pays), 1, 2, float(pays))
        case "win":
            return Payoff(outcome, stake, weight, 2 * weight, weight)
        case "push":
            return Payoff(outcome, 0, 0, 0, 0)
        case "surrender":
            return Payoff(outcome, stake // 2 - stake, 0, -1, -0.5)
        case _:
            return Payoff(outcome, -stake, 0, -2 * weight, -weight)


def payoffs(round: Round, seat: Seat) -> list[Payoff]:
    """Returns the payoffs of the hands whose outcome is known: all, once the round is over."""
    return [paid for hand in seat.hands if (paid := payoff(round, seat, hand))]


def insurance_won(round: Round, seat: Seat) -> int:
    insurance = seat.insurance or 0
    return 2 * insurance if is_natural(round.dealer) else -insurance


def chips_won(round: Round, seat: Seat) -> int:
    return sum(paid.chips for paid in payoffs(round, seat)) + insurance_won(round, seat)
