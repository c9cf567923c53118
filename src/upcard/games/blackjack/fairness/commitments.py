"""Chooses each round's secret seed ahead, so that its hash can be had before anyone bets.

People see the hash only when they ask with `verify`. A room's page is sent it with each table, and
keeps it to check the receipt.
"""

from msgspec.structs import replace

from upcard.engine import Context, GameData, Step
from upcard.engine.model import Model
from upcard.engine.platforms import LOCAL, ROOM
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.rules.shoe import seed_hash
from upcard.games.blackjack.tables.table import BlackjackTable

AnyTable = BlackjackTable | CrowdTable

SHARED = ""  # the owner of the pledge for a channel's shared tables


class Commitment(Model):
    seed: str
    shown: bool = False  # in a reply to `verify`
    sent_to_pages: bool = False


def _board(context: Context) -> str:
    return f"blackjack.seed/{context.channel}"


def owner_of(table: AnyTable) -> str:
    return table.sitters[0].player if table.kind == "private" else SHARED


def current(context: Context, owner: str) -> Commitment:
    """Returns the seed of the owner's next round. A new one is stored only once it is shown."""
    stored = context.lookup.game_data(_board(context), owner, Commitment)
    return stored or Commitment(seed=context.chance.seed())


def counted_input(context: Context, commitment: Commitment) -> str | None:
    """Returns the actor's input if the hash was shown first. Otherwise the seed could suit it."""
    had_hash = commitment.shown or (commitment.sent_to_pages and context.from_page)
    return context.input if had_hash else None


def count_move(context: Context, table: BlackjackTable) -> None:
    """Takes a move at a hosted table as the player's input for the next deal, if they have none."""
    sitter = table.sitter(context.actor)
    if sitter and not sitter.input:
        sitter.input = counted_input(context, current(context, SHARED))


def _has_pages(context: Context, table: AnyTable) -> bool:
    """Tells whether this table can be played in a browser."""
    places = [context.platform] if table.kind == "private" else context.outlets.values()
    return any(platform in (LOCAL, ROOM) for platform in places)


def show(step: Step, context: Context, owner: str, commitment: Commitment) -> str:
    if not commitment.shown:
        step.game_data.append(GameData(_board(context), owner, replace(commitment, shown=True)))
    return seed_hash(commitment.seed)


def renew(step: Step, context: Context, table: AnyTable) -> None:
    """Replaces the seed that a round has used. Pages get the new hash with that round's result."""
    commitment = Commitment(seed=context.chance.seed(), sent_to_pages=_has_pages(context, table))
    step.game_data.append(GameData(_board(context), owner_of(table), commitment))
    table.next_hash = seed_hash(commitment.seed) if commitment.sent_to_pages else None


def open_table(step: Step, context: Context, table: AnyTable, commitment: Commitment) -> None:
    """Gives pages the hash of a new shared table's first round."""
    if _has_pages(context, table):
        table.next_hash = seed_hash(commitment.seed)
        sent = replace(commitment, sent_to_pages=True)
        step.game_data.append(GameData(_board(context), SHARED, sent))
