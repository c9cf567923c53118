"""Grades a crowd's hand. Each way of playing it is graded once, however many took it."""

from msgspec.structs import replace

from upcard.engine import PastRound
from upcard.games.blackjack.coach import skill
from upcard.games.blackjack.coach.move_grades import grade, ranked_values
from upcard.games.blackjack.coach.totals import Grade
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.crowd.round import Choices, FinishedHand
from upcard.games.blackjack.history import read_record
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.record import round_record
from upcard.games.blackjack.rules.round import Round


def coach_moves(hand: FinishedHand) -> tuple[Move, ...]:
    """Returns the coach's moves, until it would stop or would draw a card that nobody took."""
    kept_hitting = Choices(moves=tuple("hit" for _ in hand.steps[1:]))
    moves: list[Move] = []
    for faced in hand.as_private(kept_hitting, 0).decisions:
        values = ranked_values(hand.rules, faced.cards, hand.dealer[0], faced.options, 1)
        moves += list(values)[:1]
        if not values or moves[-1] != "hit":
            break
    return tuple(moves)


def given_away(private: Round) -> float:
    """Returns what a player's slips cost, in initial bets. Silence costs what standing costs."""
    return sum(each.cost for each in grade(round_record(private), 0))


def analyse(past: PastRound) -> list[Grade]:
    record = read_record(past.data)
    if not isinstance(record, CrowdRecord):
        return skill.analyse(past)
    by_choices: dict[int, Grade] = {}
    grades = []
    for place, (seat, result) in enumerate(zip(record.seats, past.results, strict=True)):
        if seat.choices not in by_choices:
            alone = replace(past, data=record.own_round(place).to_json(), results=[result])
            by_choices[seat.choices] = skill.analyse(alone)[0]
        grades.append(by_choices[seat.choices]._replace(stake=seat.stake, chips=result.score))
    return grades
