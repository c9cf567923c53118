"""Deals crowd hands for a stream's break, during which every bet joins the crowd."""

from upcard.engine import Context, Step, Table
from upcard.engine.game import BreakPlay
from upcard.games.blackjack.crowd import lobby
from upcard.games.blackjack.crowd.dealer import CrowdDealer
from upcard.games.blackjack.crowd.replies import private
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables import bets
from upcard.text.phrases import Phrase, say


def _start(context: Context) -> Step | None:
    table = context.lookup.open_table("shared")
    if table is None:
        dealer = CrowdDealer(lobby.empty_table(context), context)
        dealer.table.in_break = dealer.table.repeats = True
        return lobby.invite_bets(dealer)
    if not isinstance(table, CrowdTable) or table.tournament:
        return None
    table.in_break = table.repeats = True
    return Step.on(table)


def _stop(context: Context) -> Step:
    table = lobby.open_crowd(context)
    if not (table and table.in_break):
        return Step()
    dealer = CrowdDealer(table, context)
    dealer.stop_repeating()
    return dealer.step


def _is_for_break(table: Table) -> bool:
    return isinstance(table, CrowdTable) and table.in_break


def _is_stopping(table: Table) -> bool:
    return isinstance(table, CrowdTable) and table.in_break and not table.repeats


def _invitation(context: Context) -> Phrase:
    if not context.settings.community.chips:
        return say("crowd.break.points")
    return say("crowd.break.bet", bet=context.settings.of(BlackjackSettings).min_bet)


BREAK_PLAY = BreakPlay(_start, _stop, _is_for_break, _is_stopping, _invitation)


def bet(table: CrowdTable, context: Context, args: str) -> Step:
    """Handles `blackjack BET` during a break."""
    if not args and context.settings.community.chips and context.platform.answers_clicks_privately:
        return bets.offer_stakes(context)
    return lobby.join(table, context, args)


def join(context: Context, args: str) -> Step:
    """Handles `join`, which bets the smallest bet unless it names another.

    Other bots use the word, so outside a break nothing is bet, and nothing is said in public.
    """
    table, settings = lobby.open_crowd(context), context.settings.of(BlackjackSettings)
    if not (table and table.runs_break):
        return Step(replies=[private("crowdNoBreak")])
    named = context.settings.amounts(context.emotes).read(args)
    return lobby.join(table, context, args if named else str(settings.min_bet))
