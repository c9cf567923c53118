"""Describes what anyone can see of a crowd table. Pictures and pages are drawn from this alone."""

from typing import Literal

from msgspec.structs import replace

from upcard.engine.model import Frozen
from upcard.games.blackjack.crowd.table import CrowdTable, Group, Results, Tournament
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Payout


class CardsScene(Frozen):
    """Describes the cards alone, so that an answer needs no new picture."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    soft: bool = False
    dealer: tuple[Card | None, ...] = ()  # None is the face-down hole card
    dealer_total: int = 0
    groups: tuple[Group, ...] = ()
    podium: tuple[tuple[int, int], ...] = ()  # a finished tournament's first places and scores
    payout: Payout = "3to2"


class Counts(Frozen):
    players: int
    staked: int
    asked: int = 0
    answers: tuple[tuple[Move, int], ...] = ()  # of each move that is on offer


class CrowdScene(Frozen, kw_only=True):
    kind: Literal["crowd"] = "crowd"
    table: CardsScene
    live: Counts  # the web surface sends a change under this name less often
    question: int  # differs from one step to the next
    can_join: bool
    deciding: bool
    repeats: bool
    example_bet: int
    results: Results | None
    tournament: Tournament | None
    next_hash: str | None  # for a page to remember; never drawn


def scene_of(table: CrowdTable) -> CrowdScene:
    counts = Counts(players=table.players, staked=table.staked)
    if round := table.in_play:
        tally = round.steps[-1]
        answers = tuple((move, tally.answers.get(move, 0)) for move in round.options())
        counts = replace(counts, asked=tally.asked, answers=answers)
    return CrowdScene(
        table=_cards_of(table),
        live=counts,
        question=table.asked_at,
        can_join=table.can_join,
        deciding=bool(table.in_play),
        repeats=table.repeats,
        example_bet=table.example_bet,
        results=table.results,
        tournament=table.tournament,
        next_hash=None if table.in_play else table.next_hash,
    )


def _cards_of(table: CrowdTable) -> CardsScene:
    round, tournament = table.round, table.tournament
    if round is None:
        return CardsScene(payout=table.payout)
    face_up = round.round.dealer if round.over else round.round.dealer[:1]
    points, soft = cards.total(round.cards)
    won = tournament and tournament.awards and tournament.awards.champions.count
    first = tournament.leaders[:3] if tournament and won else ()
    return CardsScene(
        cards=tuple(round.cards),
        total=points,
        soft=soft and points < 21,
        dealer=tuple(face_up) if round.over else (*face_up, None),
        dealer_total=cards.total(face_up).points,
        groups=table.results.groups if table.results else (),
        podium=tuple((leader.place, leader.score) for leader in first),
        payout=table.payout,
    )
