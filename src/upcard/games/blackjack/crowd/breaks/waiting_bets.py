"""Holds the bets that are made during a break's hand. Each is a seat and a stake at once."""

from upcard.engine import Context, LedgerEntry, Step
from upcard.games.blackjack.crowd import entries
from upcard.games.blackjack.crowd.entries import Entries
from upcard.games.blackjack.crowd.replies import private
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.tables import bets


def take(step: Step, table: CrowdTable, context: Context, stake: int) -> None:
    """Takes the actor's stake for the next hand."""
    table.waiting += 1
    bets.take_bet(step, context, stake)
    step.next_round.append(context.actor)
    step.replies.append(private("crowdJoinedNext", stake=bets.stake_words(stake)))


def seat(step: Step, table: CrowdTable, context: Context) -> None:
    """Makes those who waited the first players of the next hand."""
    crowd = entries.waiting(table, context)
    for player, entry in crowd.items():
        entry.waits = False
        entries.keep(step, context, player, entry)
    step.next_round += [player for player, entry in crowd.items() if entry.bet]
    table.played_in = sorted({*table.played_in, *(entry.outlet for entry in crowd.values())})
    table.players, table.waiting = len(crowd), 0
    table.staked = sum(entry.bet for entry in crowd.values())


def give_back(step: Step, table: CrowdTable, context: Context, only: Entries | None = None) -> None:
    """Returns these waiting bets, or else all of them, and frees their seats."""
    for player, entry in (only or entries.waiting(table, context)).items():
        entries.remove(step, context, player)
        table.waiting -= 1
        if entry.bet:
            step.ledger.append(LedgerEntry(player, entry.bet, "refund"))
            step.next_round.append(player)
