"""Takes the random word that the room's page sends for a player who sat down before the hash."""

import re

from upcard.engine import Context, Step
from upcard.games.blackjack.crowd import entries
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.tables.table import BlackjackTable

_HASH_AND_WORD = re.compile(r"([0-9a-f]{64}) ([0-9a-f]{32})")


def take(context: Context, args: str) -> Step:
    """Puts the word into the next shuffle at the actor's shared table.

    The page names the hash that it saw, so a word that comes after that deal counts for no other.
    Nobody pressed anything, so nothing is answered.
    """
    table, sent = context.lookup.own_table(), _HASH_AND_WORD.fullmatch(args)
    if not (sent and isinstance(table, BlackjackTable | CrowdTable) and sent[1] == table.next_hash):
        return Step()
    step = Step()
    if isinstance(table, CrowdTable):
        if not table.in_play and (entry := entries.own(table, context)):
            entry.input = sent[2]
            entries.keep(step, context, context.actor, entry)
    elif table.slot() and (sitter := table.sitter(context.actor)):
        sitter.input = sent[2]
        step.table, step.unseen = table, True
    return step
