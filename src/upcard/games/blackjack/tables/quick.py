"""Handles `blackjack BET`, which deals a private hand, or opens or joins a table of one round."""

from upcard.engine import Context, Refusal, Reply, Step
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables import auto_start, table_finder
from upcard.games.blackjack.tables.bets import (
    accept_bet,
    offer_stakes,
    play_words,
    stake_words,
    take_bet,
)
from upcard.games.blackjack.tables.dealer import Dealer
from upcard.games.blackjack.tables.table import BlackjackTable, SeatedPlayer
from upcard.text.phrases import say

TOGETHER_SEATS = 6


def bet(context: Context, args: str, *, together: bool = False) -> Step:
    """Places a bet. `together` opens a shared table even where hands are private."""
    settings = context.settings.of(BlackjackSettings)
    seats = TOGETHER_SEATS if together and settings.max_players == 1 else settings.max_players
    clicked = _check_click(context)
    table_finder.refuse_second_seat(context)
    if not args and context.settings.community.chips and context.platform.answers_clicks_privately:
        return offer_stakes(context)
    if clicked and clicked.kind == "quick":
        return join(clicked, context, args)
    if seats > 1 and (shared := table_finder.shared_table(context)):
        return join(shared, context, args)

    stake = accept_bet(context, args)
    private = seats == 1
    table = BlackjackTable(
        id=context.chance.table_id(),
        kind="private" if private else "quick",
        seat_count=seats,
        join_bet=stake,
        payout=settings.blackjack_payout,
    )
    if private and clicked:
        # `Play again` carries on in the same message.
        table.id, table.step = clicked.id, clicked.step
    commitment = commitments.current(context, context.actor if private else commitments.SHARED)
    dealer = _sit(table, context, stake, args, commitment)
    if private:
        dealer.deal(commitment)
        return dealer.step

    table.lobby_clock = dealer.start_clock(settings.join_window_sec)
    dealer.step.announce(
        "start",
        stake=stake_words(stake),
        bet=stake,
        play=play_words(context),
        seconds=settings.join_window_sec,
    )
    dealer.narrator.prompt()
    commitments.open_table(dealer.step, context, table, commitment)
    return dealer.step


def join(table: BlackjackTable, context: Context, args: str) -> Step:
    if table.kind == "hosted":
        raise Refusal("tableExists")
    if table.round:
        raise Refusal("tableBusy")
    stake = accept_bet(context, args)
    commitment = commitments.current(context, commitments.SHARED)
    dealer = _sit(table, context, stake, args, commitment)
    taken = len(table.sitters)
    dealer.narrator.joined(
        "joined", stake=stake_words(stake), bet=stake, seat=taken, seats=table.seat_count
    )
    if taken == table.seat_count:
        dealer.deal(commitment)
    return dealer.step


def end_joining(table: BlackjackTable, context: Context) -> Step:
    dealer = Dealer(table, context)
    if table.sitters:
        dealer.deal(commitments.current(context, commitments.SHARED))
    else:
        dealer.close("tableEmpty")
    return dealer.step


def _check_click(context: Context) -> BlackjackTable | None:
    """Returns the clicked table, unless it is someone else's hand or a finished shared round."""
    table = table_finder.clicked_table(context)
    if table is None or context.click is None:
        return None
    if table.kind != "private":
        if table.closed and table.round and context.click.step >= table.step:
            return None
        stale = table.closed
    elif table.sitter(context.actor) is None:
        return None
    else:
        stale = not table.closed or context.click.step < table.step
    if stale:
        raise Refusal("stale")
    return table


def _sit(
    table: BlackjackTable,
    context: Context,
    stake: int,
    args: str,
    commitment: commitments.Commitment,
) -> Dealer:
    dealer = Dealer(table, context)
    step, actor = dealer.step, context.actor
    table.sitters.append(
        SeatedPlayer(
            player=actor,
            outlet=context.outlet,
            bet=stake,
            input=commitments.counted_input(context, commitment),
        )
    )
    take_bet(step, context, stake)
    if args and not (stake or context.click):
        step.replies.append(Reply(say("noBetting"), personal=True))
    if table.kind == "quick":
        auto_start.follow_play(step, context)
    return dealer
