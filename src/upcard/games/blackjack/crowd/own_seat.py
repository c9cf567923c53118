"""Tells one player their own part in the crowd, which the table's screen does not hold."""

from typing import Literal

from upcard.engine import Context, Refusal, Result, Step
from upcard.engine.model import Model
from upcard.engine.screen import Drawing, Page, Screen
from upcard.games.blackjack.crowd import entries, tournament_results
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.crowd.replies import private
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.history import read_record
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Outcome
from upcard.games.blackjack.rules.record import HandRecord
from upcard.games.blackjack.view.hand_phrases import hand_words, outcome_words, winnings_words
from upcard.text.phrases import Number, Phrase, listing, say


class OwnSeat(Model):
    kind: Literal["crowdSeat"] = "crowdSeat"
    seated: bool = False
    bet: int = 0  # twice what they sat down with, once they have doubled
    stake: int = 0  # of their score, in a tournament
    asked: bool = False
    answer: Move | None = None
    place: int | None = None  # in a tournament
    score: int = 0
    outcome: Outcome | None = None  # of the finished hand that is on show
    chips_won: int = 0
    cards: tuple[Card, ...] = ()  # of that hand; the table shows those of whoever drew the most
    total: int = 0


def report(context: Context, _: str) -> Step:
    """Replies with the actor's hand and place, for a button and for the room's page."""
    table = context.lookup.table(context.click.table) if context.click else None
    if not isinstance(table, CrowdTable):
        raise Refusal("stale")
    seat, said = OwnSeat(), []
    if finished := _finished_hand(table, context):
        hand, result = finished
        seat.outcome, seat.chips_won = hand.outcome, hand.chips
        seat.cards, seat.total = tuple(hand.cards), cards.total(hand.cards).points
        won = winnings_words(hand.stake, hand.chips, result.win_points or 0)
        outcome = listing([outcome_words(hand.outcome), won])
        said.append(say("crowd.own.result", hand=hand_words(hand.cards), outcome=outcome))
    if entry := entries.own(table, context):
        seat.seated = True
        times = 2 if "double" in entry.choices.moves else 1
        seat.bet, seat.stake = entry.bet * times, entry.stake * times if table.tournament else 0
        seat.place, seat.score = entry.progress.place, entry.progress.score
        if (round := table.in_play) and not entry.waits:
            seat.asked = round.is_asked(entry.choices)
            seat.answer = None if seat.asked else round.last_answer(entry.choices)
        if table.tournament and table.tournament.played:
            said.append(_place_words(seat, table.players))
        if table.tournament:
            said.append(say("crowd.stake.own", stake=seat.stake))
    elif finish := _finish(table, context):
        seat.place, seat.score = finish.place, finish.score
        said.append(_place_words(seat, finish.entrants))
    reply = private("crowdOwn", facts=listing(said or [say("crowd.own.nothing")], " "))
    reply.screen = Screen.of_page(reply.phrase, Page("", [Drawing("blackjack", seat)]))
    return Step(replies=[reply])


def _finished_hand(table: CrowdTable, context: Context) -> tuple[HandRecord, Result] | None:
    past = context.lookup.last_round() if table.round and table.results else None
    record = read_record(past.data) if past else None
    if not (past and table.round and isinstance(record, CrowdRecord)):
        return None
    if record.hand != table.round.finished():
        return None
    place = past.position
    return record.own_round(place).seats[0].hands[0], past.results[place]


def _finish(table: CrowdTable, context: Context) -> tournament_results.Finish | None:
    """Returns where the actor came in this tournament, once it is over."""
    if not (table.tournament and table.tournament.awards):
        return None
    career = context.lookup.game_data(
        tournament_results.BOARD, context.actor, tournament_results.Career
    )
    return career.latest if career and career.latest and career.latest.table == table.id else None


def _place_words(seat: OwnSeat, entrants: int) -> Phrase:
    key = "crowd.own.place" if seat.place else "crowd.own.unplaced"
    score = Number(seat.score, signed=True)
    return say(key, place=seat.place or "", count=entrants, score=score)
