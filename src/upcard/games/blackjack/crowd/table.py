"""Defines a crowd table's snapshot. It holds counts, so it does not grow with the crowd."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Literal

from upcard.engine import Table
from upcard.engine.model import Frozen, Model
from upcard.engine.table import Slot
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.crowd.round import CrowdRound
from upcard.games.blackjack.rules.options import Move, Outcome, Payout

MOST_PLAYERS = 10_000
LEAST_STAKE, USUAL_STAKE, MOST_STAKE = 50, 100, 500  # of an entrant's score, on one hand

Ending = Literal["stand", "hit", "double", "surrender", "dealt", "calledOff"]


class Group(Frozen):
    """Sums up the players whose hands ended in the same way."""

    ending: Ending  # "hit" ended on 21 or a bust; "dealt" had no decision to make
    cards: int  # how many they held
    total: int
    outcome: Outcome
    players: int
    chips: int  # won by them all; in a tournament, score


class Winner(Frozen):
    player: str
    chips: int


class Results(Frozen):
    groups: tuple[Group, ...]
    winners: tuple[Winner, ...]
    coach: tuple[Move, ...]  # its move at each step, as far as the cards went


class Leader(Frozen):
    player: str
    place: int
    score: int
    climbed: int  # places since the hand before


class Named(Frozen):
    """Names the first few of several players who share an honour, and counts them all."""

    players: tuple[str, ...] = ()
    count: int = 0


class Awards(Frozen):
    champions: Named
    prize: int  # for each
    sharpest: Named
    given_away: float  # by the sharpest, in stakes


class Tournament(Model):
    hands: int
    prize: int
    played: int = 0
    replays: int = 0  # hands in a row that were called off
    leaders: tuple[Leader, ...] = ()
    awards: Awards | None = None


class OutletTurn(Model):
    """Tracks the current decision in one of the chats or pages that show the table."""

    clock: TurnClock
    sent: bool  # its cards have gone out there
    silent: int  # players there who have yet to answer
    hit: int = 0


class CrowdTable(Table, kw_only=True):
    kind: Literal["crowd"] = "crowd"
    opener: str  # "" if nobody did
    capacity: int = MOST_PLAYERS
    players: int = 0
    arrivals: int = 0  # numbers the players in the order in which they came
    staked: int = 0
    example_bet: int = 0  # 0 where nothing is bet
    suggested_bets: tuple[int, ...] = ()
    payout: Payout = "3to2"
    repeats: bool = False
    in_break: bool = False  # while it repeats, it takes every bet and outlasts empty windows
    resting: bool = False  # a break's window was empty, so no clock runs until the next bet
    waiting: int = 0  # players whose bets are for the next hand
    tournament: Tournament | None = None
    round: CrowdRound | None = None  # the latest, which stays on show when it is over
    results: Results | None = None  # of that round
    clock: TurnClock  # to the next deal
    asked_at: int = 0  # the table's step when the latest invitation or cards were put up
    turns: dict[str, OutletTurn] = {}  # by outlet
    cut_off: list[list[str]] = []  # at each ended step, the outlets that could not answer
    next_hash: str | None = None
    played_in: list[str] = []  # where its players joined; kept until the next round's first joins

    @property
    def in_play(self) -> CrowdRound | None:
        return self.round if self.round and not self.round.over else None

    @property
    def can_join(self) -> bool:
        started = self.tournament and (self.tournament.played or self.tournament.replays)
        return not (self.closed or self.in_play or started)

    @property
    def runs_break(self) -> bool:
        return self.in_break and self.repeats

    def clocks(self) -> list[TurnClock]:
        """Returns the clocks in force. The table moves on when the last of them ends."""
        if self.resting:
            return []
        waiting = [turn.clock for turn in self.turns.values() if turn.silent]
        return waiting if self.in_play else [self.clock]

    def slot(self) -> Slot:
        return "shared"

    def deadline(self) -> datetime | None:
        return max((clock.ends for clock in self.clocks()), default=None)

    def resume(self, now: datetime) -> None:
        for clock in self.clocks():
            clock.restart(now)

    def awaits_shown(self) -> bool:
        return bool(self.in_play) and not all(turn.sent for turn in self.turns.values())

    def waits_for(self) -> Iterable[str]:
        return [each.outlet for each in self.clocks() if each.outlet and each.is_running]

    def is_played_in(self, outlet: str, plays_there: Callable[[str], bool]) -> bool:
        turn = self.turns.get(outlet) if self.in_play else None
        return outlet in self.played_in or bool(turn and turn.silent)

    def people(self) -> Iterable[str]:
        named = [winner.player for winner in self.results.winners] if self.results else []
        named += [self.opener] if self.opener else []
        if tournament := self.tournament:
            named += [leader.player for leader in tournament.leaders]
            if awards := tournament.awards:
                named += [*awards.champions.players, *awards.sharpest.players]
        return dict.fromkeys(named)
