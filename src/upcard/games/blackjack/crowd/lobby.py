"""Handles opening a crowd table or a tournament, joining, leaving, dealing early and cancelling."""

import re

from upcard.engine import AuditEntry, Context, LedgerEntry, Refusal, Step
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.crowd import entries, narration, stakes
from upcard.games.blackjack.crowd.breaks import waiting_bets
from upcard.games.blackjack.crowd.dealer import CrowdDealer
from upcard.games.blackjack.crowd.entries import Entry
from upcard.games.blackjack.crowd.replies import gathered, private
from upcard.games.blackjack.crowd.round import Choices
from upcard.games.blackjack.crowd.table import USUAL_STAKE, CrowdTable, Tournament
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables import bets, table_finder
from upcard.text.amounts import MAX_CHIPS
from upcard.text.durations import mentions_time
from upcard.text.phrases import Value, say
from upcard.text.times_of_day import split_time_of_day
from upcard.text.typed_words import fold, words_for

USUAL_HANDS, MOST_HANDS = 8, 30
ENTRY_SECONDS = 60
_REPEAT, _STOP = "repeat", "stop"


def open_crowd(context: Context) -> CrowdTable | None:
    table = context.lookup.open_table("shared")
    return table if isinstance(table, CrowdTable) else None


def pointer(context: Context) -> Value:
    """Returns the advice to play in the crowd, unless another table has its place."""
    table, chosen = context.lookup.open_table("shared"), context.settings.community
    taken = table and (not isinstance(table, CrowdTable) or table.tournament)
    if taken or "crowd" in chosen.disabled_commands:
        return ""
    return say("crowd.instead", bet=f" {bets.example_bet(context)}" if chosen.chips else "")


def crowd(context: Context, args: str) -> Step:
    """Handles `crowd BET`, `crowd repeat [BET]` and `crowd stop`."""
    words, table = args.split(), open_crowd(context)
    plain = [fold(word).rstrip(".,!") for word in words]
    # After a bet other words are talk, but for a last `repeat`.
    orders = {*plain[:2]} & {_REPEAT, _STOP} | {*plain[-1:]} & {_REPEAT}
    if orders and {*plain[:2]} & (words_for("off") | words_for("no")):
        orders.add(_STOP)  # `crowd repeat off`
    if orders and not context.moderator:
        raise Refusal("notAllowed")
    bet = " ".join(word for word in words if word.lower().rstrip(".,!") not in orders)
    if table is None:
        if _STOP in orders:
            raise Refusal("crowdNone")
        return _open(context, bet, repeats=bool(orders))
    if not orders or table.tournament:
        return join(table, context, bet)
    dealer = CrowdDealer(table, context)
    if _STOP not in orders and bet and table.can_join and not entries.own(table, context):
        _sit(dealer, bet)
    _set_repeating(dealer, repeats=_STOP not in orders)
    return dealer.step


def _set_repeating(dealer: CrowdDealer, *, repeats: bool) -> None:
    if repeats:
        dealer.table.repeats = True
    else:
        dealer.stop_repeating()
    if dealer.table.closed:
        return
    dealer.step.announce("crowdRepeats" if repeats else "crowdStops")


def _new_table(context: Context) -> CrowdTable:
    if (table := open_crowd(context)) and table.runs_break:
        raise Refusal("breakHasTable")
    if context.lookup.open_table("shared"):
        raise Refusal("sharedTableOpen")
    # A crowd is the way to play in a chat that is too busy for private hands.
    if (held := context.hold_reason) and not (
        held.key == "busy" and context.platform.queues_replies
    ):
        raise Refusal(held.key, **held.values)
    return empty_table(context)


def empty_table(context: Context) -> CrowdTable:
    return CrowdTable(
        id=context.chance.table_id(),
        opener=context.actor,
        clock=TurnClock.start(context.now, 0),
        payout=context.settings.of(BlackjackSettings).blackjack_payout,
    )


def _open(context: Context, args: str, *, repeats: bool) -> Step:
    dealer = CrowdDealer(_new_table(context), context)
    if args or (context.actor and not repeats):  # a moderator can start it for others
        _sit(dealer, args)
    dealer.table.repeats = repeats
    return invite_bets(dealer)


def invite_bets(dealer: CrowdDealer) -> Step:
    """Opens a new table's first window."""
    table, context, settings = dealer.table, dealer.context, dealer.settings
    if context.settings.community.chips:
        steps = {table.staked, *(settings.min_bet * times for times in (1, 10, 50))} - {0}
        most = settings.max_bet or MAX_CHIPS
        table.example_bet = bets.example_bet(context)
        table.suggested_bets = tuple(sorted({min(bet, most) for bet in steps}))
    dealer.open_window()
    return dealer.step


@gathered()
def join(table: CrowdTable, context: Context, args: str) -> Step:
    entry = entries.own(table, context)
    if table.tournament and entry:
        return stakes.choose(table, entry, context, args)
    if table.tournament:
        raise Refusal("crowdIsTournament")
    if entry:
        return Step(replies=[private("crowdAlreadyIn", stake=bets.stake_words(entry.bet))])
    if not (table.can_join or (table.in_play and table.runs_break)):
        raise Refusal("crowdBusy")
    return _sit(CrowdDealer(table, context), args)


def _sit(dealer: CrowdDealer, bet: str = "") -> Step:
    table, context, step = dealer.table, dealer.context, dealer.step
    table_finder.refuse_second_seat(context)
    if (table.waiting if table.in_play else table.players) >= table.capacity:
        raise Refusal("crowdFull", max=table.capacity)
    stake = 0 if table.tournament else bets.accept_bet(context, bet, "crowd")
    commitment = commitments.current(context, commitments.SHARED)
    entry = Entry(
        table=table.id,
        arrival=table.arrivals,
        outlet=context.outlet,
        bet=stake,
        input=commitments.counted_input(context, commitment),
        choices=Choices(could_double=context.lookup.most_to_stake(context.actor) >= 2 * stake),
        waits=bool(table.in_play),
    )
    if table.tournament:
        entry.stake = stakes.read(context, bet) or USUAL_STAKE
    dealer.keep(entry)
    step.seats[context.actor] = True
    table.arrivals += 1
    if entry.waits:
        waiting_bets.take(step, table, context, stake)
        return step
    if table.resting:
        dealer.open_window()
    table.played_in = sorted({context.outlet, *(table.played_in if table.players else ())})
    table.players, table.staked = table.players + 1, table.staked + stake
    if table.tournament:
        step.replies.append(private("entered", stake=entry.stake))
    else:
        bets.take_bet(step, context, stake)
        step.replies.append(private("crowdJoined", stake=bets.stake_words(stake)))
    return step


def tournament(context: Context, args: str) -> Step:
    first, *rest = [word for word in args.split() if word not in context.emotes] or [""]
    first, after = first.rstrip(".,!"), " ".join(rest)
    is_count = re.fullmatch("[0-9]{1,2}", first) and 1 <= int(first) <= MOST_HANDS
    # `tournament 8 pm` and `tournament 5 minutes` ask for no number of hands.
    clock = split_time_of_day(f"{first} {after}")
    timed = mentions_time(after) or (clock and clock[2].strip() != fold(after))
    if first and (timed or not is_count):
        raise Refusal("tournamentUsage", usual=USUAL_HANDS, max=MOST_HANDS)
    return open_tournament(context, int(first or USUAL_HANDS))


def open_tournament(context: Context, hands: int = USUAL_HANDS) -> Step:
    """Opens a tournament, even with no actor.

    Raises `Refusal` if the channel has a shared table.
    """
    dealer = CrowdDealer(_new_table(context), context)
    prize = dealer.settings.tournament_prize if context.settings.community.chips else 0
    opened = dealer.table.tournament = Tournament(hands=hands, prize=prize)
    dealer.open_entry(narration.entry_opened(opened, ENTRY_SECONDS), ENTRY_SECONDS)
    return dealer.step


@gathered()
def enter(context: Context, args: str) -> Step:
    """Enters the actor. With a stake, as on a button, it also chooses or changes that.

    Other bots use the word, so with no tournament nothing is said in public.
    """
    table = open_crowd(context)
    if table is None or table.tournament is None:
        return Step(replies=[private("tournamentNone")])
    if entry := entries.own(table, context):
        if context.settings.amounts(context.emotes).read(args):
            return stakes.choose(table, entry, context, args)
        return Step(replies=[private("entered", stake=entry.stake)])
    if not table.can_join:
        raise Refusal("entryClosed")
    return _sit(CrowdDealer(table, context), args)


def take_seat(table: CrowdTable, context: Context, args: str) -> Step:
    return enter(context, args) if table.tournament else join(table, context, args)


def leave(table: CrowdTable, context: Context, _: str) -> Step:
    entry = entries.own(table, context)
    if entry is None:
        raise Refusal("notSeated")
    if table.in_play and not entry.waits:
        raise Refusal("crowdCantLeave")
    step = remove(table, context.actor, context)
    step.replies.append(private("left"))
    return step


def remove(table: CrowdTable, player: str, context: Context) -> Step:
    """Takes a player out and refunds them. A hand that is in play is finished first."""
    if (entry := entries.of(player, table, context)) is None:
        return Step()
    if entry.waits:
        waiting_bets.give_back(step := Step.on(table), table, context, {player: entry})
        return step
    if table.in_play:
        step, entry.removed = Step(), True
        entries.keep(step, context, player, entry)
        return step
    step = Step.on(table)
    entries.remove(step, context, player)
    table.players, table.staked = table.players - 1, table.staked - entry.bet
    if entry.bet:
        step.ledger.append(LedgerEntry(player, entry.bet, "refund"))
    if contest := table.tournament:
        contest.leaders = tuple(each for each in contest.leaders if each.player != player)
    return step


@gathered()
def deal_now(table: CrowdTable, context: Context, _: str) -> Step:
    if not context.moderator and context.actor != table.opener:
        raise Refusal("notHost")
    if table.closed or (context.click and context.click.step < table.asked_at):
        raise Refusal("stale")
    if table.in_play:
        raise Refusal("roundRunning")
    if not table.players:
        raise Refusal("nobodySeated")
    dealer = CrowdDealer(table, context)
    dealer.deal()
    return dealer.step


def cancel(table: CrowdTable, context: Context, _: str) -> Step:
    """Cancels the table. A hand with chips on it is played out, so that none can be taken back."""
    if not context.moderator:
        raise Refusal("notAllowed")
    if table.closed:
        raise Refusal("stale")
    dealer = CrowdDealer(table, context)
    subject = "crowd.tournament" if table.tournament else "crowd"
    dealer.step.audit.append(AuditEntry("cancel", subject=subject))
    if table.tournament:
        dealer.close("tournamentCancelled")
    elif table.in_play:
        _set_repeating(dealer, repeats=False)
    else:
        dealer.close("crowdClosed")
    return dealer.step
