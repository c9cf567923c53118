"""Runs a round at a table: deals, keeps the clocks, takes the stakes and pays."""

from collections.abc import Collection

from upcard.engine import Context, LedgerEntry, Step
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.fairness.commitments import Commitment
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.record import record_of
from upcard.games.blackjack.rules.round import Round, cost
from upcard.games.blackjack.rules.seats import How, Seat
from upcard.games.blackjack.rules.shoe import input_hash
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables.narration import Narrator
from upcard.games.blackjack.tables.table import (
    HOST_SECONDS,
    HOSTED_IDLE_SECONDS,
    MISSED_ROUNDS,
    BlackjackTable,
    Turn,
)
from upcard.text.phrases import Who, listing


class Dealer:
    """Builds the step of one action that changes a table."""

    def __init__(self, table: BlackjackTable, context: Context) -> None:
        self.table = table
        self.context = context
        self.step = Step.on(table)
        self.narrator = Narrator(self.step, table, context)
        self._script = context.chance.script
        self.in_several_places = table.kind != "private" and len(context.outlets) > 1
        if sitter := table.sitter(context.actor):
            sitter.outlet = context.outlet

    def start_clock(self, seconds: int, player: str | None = None) -> TurnClock:
        """Returns a new clock, which waits for its reply where the player's replies queue."""
        context, outlet, platform = self.context, None, self.context.platform
        if self.in_several_places:
            sitter = self.table.sitter(player) if player else None
            if sitter is None:
                return TurnClock.start(context.now, seconds)
            outlet = sitter.outlet or context.outlet
            platform = context.outlets.get(outlet, platform)
        return TurnClock.start_when_shown(context.now, seconds, self.table.step, platform, outlet)

    def wind_idle_clock(self) -> None:
        self.table.lobby_clock = TurnClock.start(self.context.now, HOSTED_IDLE_SECONDS)
        table = self.table
        table.host_away = bool(table.sitters and table.sitters[0].missed)
        waiting = len(table.sitters) > 1 and not table.host_away
        table.host_clock = TurnClock.start(self.context.now, HOST_SECONDS) if waiting else None

    def deal(self, commitment: Commitment) -> None:
        table, settings = self.table, self.context.settings.of(BlackjackSettings)
        seats = [Seat(player=s.player, bet=s.bet, input=s.input) for s in table.sitters]
        for sitter in table.sitters:
            sitter.input = None
        hashes = [input_hash(seat.input) for seat in seats]
        table.round = Round.deal(settings.rules, commitment.seed, seats, self._script, hashes)
        table.turns = {seat.player: Turn() for seat in seats}
        table.turn_seconds, table.dealt_at = settings.turn_timeout_sec, table.step
        table.payout, table.hints = settings.blackjack_payout, self.context.settings.community.hints
        queued = self.context.platform.queues_replies and not self.in_several_places
        table.unshown_since = self.context.now if queued else None
        commitments.renew(self.step, self.context, table)

        self.narrator.dealt()
        one_by_one = table.kind != "private" and settings.turn_order == "seats"
        self._carry_on(table.round, told=() if one_by_one else table.turns)

    def play(self, round: Round, seat: Seat, move: Move, how: How, balance: int | None) -> None:
        hand, was_insurance = seat.hand or seat.hands[0], round.phase == "insurance"
        if stake := cost(seat, move):
            self.step.ledger.append(LedgerEntry(seat.player, -stake, move))
        if how != "timeout" and self.table.kind == "hosted":
            commitments.count_move(self.context, self.table)
        round.play(seat, move, how, self._script, balance)
        self.table.turns[seat.player] = Turn(moved_at=self.table.step)

        if how == "timeout" and not was_insurance:
            self.narrator.timed_out(seat, hand)
        else:
            self.narrator.moved(seat, hand, move)
        self._pay_if_over(round)
        self.narrator.lost_early(seat, hand)
        same_hand = seat.hand is hand and not was_insurance
        self._after_move(round, was_insurance, told=[seat.player] if same_hand else [])

    def abandon(self, round: Round, seats: list[Seat]) -> None:
        was_insurance = round.phase == "insurance"
        for seat in seats:
            round.abandon(seat, self._script)
            self.table.turns[seat.player] = Turn(moved_at=self.table.step)
        self._after_move(round, was_insurance, told=[])

    def call_off(self, round: Round, seats: list[Seat]) -> list[str]:
        """Refunds these seats' unfinished hands, and returns the players who had one."""
        was_insurance = round.phase == "insurance"
        unfinished = [seat for seat in seats if seat.hand or seat.insurance is None]
        for seat in unfinished:
            round.call_off(seat, self._script)
            self.table.turns[seat.player] = Turn(moved_at=self.table.step)
        self.narrator.called_off(unfinished)
        self._after_move(round, was_insurance and round.phase != "over", told=[])
        return [seat.player for seat in unfinished]

    def close(self, key: str = "tableClosed") -> None:
        """Closes the table, and refunds the stakes if it was never dealt."""
        refunds = self.table.stakes() if self.table.round is None else {}
        self.step.ledger += [LedgerEntry(who, chips, "refund") for who, chips in refunds.items()]
        self.table.closed = True
        self.step.announce(key)

    def _after_move(self, round: Round, was_insurance: bool, told: Collection[str]) -> None:
        if was_insurance and round.phase != "insurance":
            self.narrator.peeked()
            told = self.table.turns if round.rules.turn_order == "together" else ()
        self._carry_on(round, told)

    def _carry_on(self, round: Round, told: Collection[str]) -> None:
        """Starts a clock for each new decision. Those `told` have just been shown their hand."""
        if round.phase == "over":
            self._settle(round)
            return
        fresh = [seat for seat in round.deciding() if not self.table.turns[seat.player].clock]
        for seat in fresh:
            self.table.turns[seat.player].clock = self.start_clock(
                self.table.turn_seconds, seat.player
            )
            if round.phase == "play" and seat.player not in told:
                self.narrator.turn(seat)
        if fresh:
            self.narrator.prompt()

    def _pay_if_over(self, round: Round) -> None:
        if round.phase != "over" or self.step.record:
            return
        self.step.record = record_of(round)
        for seat, result in zip(round.seats, self.step.record.results, strict=True):
            seat.input = None  # from now on it is only in the result, where it can be erased
            if payout := seat.staked + result.score:
                self.step.ledger.append(LedgerEntry(seat.player, payout, "payout"))

    def _settle(self, round: Round) -> None:
        table = self.table
        self._pay_if_over(round)
        self.narrator.settled()
        if kicked := [sitter for sitter in table.sitters if sitter.kicked]:
            table.sitters = [sitter for sitter in table.sitters if not sitter.kicked]
            self.step.announce("kicked", target=listing(Who(sitter.player) for sitter in kicked))
        if table.kind == "hosted":
            self._unseat_absent(round)
        if table.kind != "hosted":
            table.closed = True
        elif table.sitters:
            self.wind_idle_clock()
        else:
            self.close()

    def _unseat_absent(self, round: Round) -> None:
        table, absent = self.table, []
        for place, seat in enumerate(round.seats):
            hows = {made.how for made in round.decisions if made.seat == place}
            if hows and (sitter := table.sitter(seat.player)):
                sitter.missed = sitter.missed + 1 if hows <= {"timeout", "calledOff"} else 0
                absent += [sitter] if sitter.missed >= MISSED_ROUNDS else []
        if absent:
            host = table.sitters[0]
            table.sitters = [sitter for sitter in table.sitters if sitter not in absent]
            self.step.announce("absent", target=listing(Who(sitter.player) for sitter in absent))
            if table.sitters and host in absent:
                self.step.announce("newHost", user=Who(table.sitters[0].player))
