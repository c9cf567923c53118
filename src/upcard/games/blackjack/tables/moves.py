"""Handles a player's moves, and makes one for them when their time runs out."""

from datetime import timedelta

from upcard.engine import Context, Refusal, Step
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.round import Round, cost
from upcard.games.blackjack.tables.dealer import Dealer
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.games.blackjack.tables.table_finder import seat_in_play
from upcard.text.answers import read_answer

_NOTICED_WITHIN = timedelta(seconds=10)  # of a deal, that its message is not getting out


def make(move: Move, context: Context, args: str) -> Step:
    table, round, seat = seat_in_play(context)
    if move == "insure" and args and read_answer(args) is False:
        move = "decline"
    if objection := round.objection(seat, move):
        raise Refusal(objection)
    balance = check_extra_stake(context, move, cost(seat, move), args)
    table.unshown_since = None if context.click else table.unshown_since
    dealer = Dealer(table, context)
    dealer.play(
        round, seat, move, "hinted" if table.turns[seat.player].hinted else "chosen", balance
    )
    return dealer.step


def check_extra_stake(context: Context, move: Move, extra: int, args: str) -> int:
    """Refuses a move that the actor cannot pay for, or gave another price. Returns their means."""
    balance = context.lookup.balance(context.actor)
    if extra > balance:
        raise Refusal("notEnough", balance=balance, amount=extra, advice="")
    if extra and args and (reader := context.settings.amounts(context.emotes)).is_mentioned(args):
        typed = reader.read(args) or reader.read(args.partition(" ")[2])  # `double for 50`
        # A share can be of the wallet, or of the bet, half of which is insurance's price.
        prices = (typed.of(balance), typed.of(2 * extra) * (move == "insure")) if typed else ()
        if extra not in prices:
            raise Refusal("fixedStake", command=move, amount=extra)
    return context.lookup.most_to_stake(context.actor)


def time_out(table: BlackjackTable, round: Round, context: Context) -> Step:
    dealer = Dealer(table, context)
    if _never_seen(table, context):
        # Without the wait, a player who can make our messages fail would get free hands.
        dealer.step.unreached = dealer.call_off(round, round.seats)
        return dealer.step
    move: Move = "decline" if round.phase == "insurance" else "stand"
    clocks = ((seat, table.turns[seat.player].clock) for seat in round.deciding())
    over = [(seat, clock) for seat, clock in clocks if clock and clock.ends <= context.now]
    unshown = (clock.outlet for _, clock in over if clock.outlet and clock.awaits_step is not None)
    cut_off = {*context.cut_off, *unshown}
    for seat, clock in over:
        if clock.outlet not in cut_off:
            dealer.play(round, seat, move, "timeout", context.lookup.most_to_stake(seat.player))
    if cut_off and table.in_play:
        there = {sitter.player for sitter in table.sitters if sitter.outlet in cut_off}
        dealer.call_off(round, [seat for seat in round.seats if seat.player in there])
    return dealer.step


def _never_seen(table: BlackjackTable, context: Context) -> bool:
    """Tells whether nobody can have seen the hand, in its message, an overlay or a hint."""
    if table.unshown_since is None or any(turn.hinted for turn in table.turns.values()):
        return False
    return context.watched_at is None or context.watched_at < table.unshown_since


def call_off(table: BlackjackTable, context: Context) -> Step:
    dealer = Dealer(table, context)
    if round := table.in_play:
        dealer.call_off(round, round.seats)
    if not table.closed:
        dealer.close()
    return dealer.step


def hold_clocks(table: BlackjackTable, unshown_step: int, context: Context) -> Step:
    if table.kind == "hosted" and not table.in_play:
        return Step()
    alone = table.kind == "private" or len(context.outlets) == 1
    clocks = (clock for clock in table.clocks() if alone or clock.outlet == context.outlet)
    held = [clock.hold(unshown_step, context.now) for clock in clocks]
    unseen = alone and table.in_play and unshown_step <= table.dealt_at
    if any(held) and unseen and not table.unshown_since:
        table.unshown_since = context.now - _NOTICED_WITHIN
    return Step(table, unseen=True) if any(held) else Step()


def start_clocks(table: BlackjackTable, shown_step: int, context: Context) -> Step:
    first_sight = bool(table.unshown_since) and shown_step >= table.dealt_at
    if first_sight:
        table.unshown_since = None
    clocks = (clock for clock in table.clocks() if clock.outlet in (None, context.outlet))
    started = [clock.shown(shown_step, context.now) for clock in clocks]
    if any(started):
        return Step.on(table)
    return Step(table, unseen=True) if first_sight else Step()
