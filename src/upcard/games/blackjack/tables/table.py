"""Defines a blackjack table's snapshot: who sits there, the round, and the clocks."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Literal

from upcard.engine import Table
from upcard.engine.model import Model
from upcard.engine.table import Slot
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.rules.options import Payout
from upcard.games.blackjack.rules.round import Round

HOSTED_SEATS = 7
HOSTED_IDLE_SECONDS = 300
HOST_SECONDS = 60  # to deal, while others wait
MISSED_ROUNDS = 2  # in a row, after which a player loses their seat


class SeatedPlayer(Model):
    player: str
    bet: int = 0
    input: str | None = None
    outlet: str | None = None  # where they last acted
    kicked: bool = False  # goes when the round ends
    missed: int = 0  # rounds in a row in which they only ran out of time


class Turn(Model):
    """Holds one player's pending or latest decision in this round."""

    clock: TurnClock | None = None
    moved_at: int = 0  # a button drawn before this step is stale
    hinted: bool = False


class BlackjackTable(Table, kw_only=True):
    kind: Literal["private", "quick", "hosted"]
    seat_count: int
    sitters: list[SeatedPlayer] = []  # the first is the host
    round: Round | None = None  # the latest, which stays on show when it is over
    turns: dict[str, Turn] = {}
    turn_seconds: int = 0
    dealt_at: int = 0
    lobby_clock: TurnClock | None = None  # the time to join, or a hosted table's idle time
    host_clock: TurnClock | None = None  # when it ends, the host counts as away
    host_away: bool = False  # whoever deals next takes the table over
    unshown_since: datetime | None = None  # the round was dealt then, and nobody has seen it
    join_bet: int = 0  # what the Join button stakes
    payout: Payout = "3to2"
    self_opened: bool = False
    next_hash: str | None = None  # of the next round's seed, where pages are sent it
    hints: bool = True

    @property
    def in_play(self) -> Round | None:
        return self.round if self.round and self.round.phase != "over" else None

    def sitter(self, player: str) -> SeatedPlayer | None:
        return next((sitter for sitter in self.sitters if sitter.player == player), None)

    def may_host(self) -> tuple[str, ...]:
        players = tuple(sitter.player for sitter in self.sitters)
        return players if self.host_away else players[:1]

    def clocks(self) -> list[TurnClock]:
        if self.in_play:
            return [turn.clock for turn in self.turns.values() if turn.clock]
        return [clock for clock in (self.lobby_clock, self.host_clock) if clock]

    def slot(self) -> Slot | None:
        return None if self.kind == "private" else "shared"

    def deadline(self) -> datetime | None:
        return min((clock.ends for clock in self.clocks()), default=None)

    def waits_for(self) -> Iterable[str]:
        ends = self.deadline()
        running = (clock for clock in self.clocks() if clock.is_running)
        return {clock.outlet for clock in running if clock.outlet and clock.ends == ends}

    def resume(self, now: datetime) -> None:
        for clock in self.clocks():
            clock.restart(now)

    def seated(self) -> Iterable[str]:
        return () if self.closed else [sitter.player for sitter in self.sitters]

    def awaiting_results(self) -> Iterable[str]:
        return [seat.player for seat in self.in_play.seats] if self.in_play else ()

    def people(self) -> Iterable[str]:
        dealt_in = [seat.player for seat in self.round.seats] if self.round else []
        return dict.fromkeys([*dealt_in, *(sitter.player for sitter in self.sitters)])

    def stakes(self) -> Mapping[str, int]:
        if self.closed:
            return {}
        if self.in_play:
            return {seat.player: seat.staked for seat in self.in_play.seats if seat.staked}
        return {sitter.player: sitter.bet for sitter in self.sitters if sitter.bet}
