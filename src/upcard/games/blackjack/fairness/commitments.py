"""Chooses each round's secret seed ahead, so that its hash can be shown before anyone bets."""

from upcard.engine import Context, Event, GameData, Step
from upcard.engine.model import Model
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.rules.shoe import seed_hash
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.text.phrases import say

AnyTable = BlackjackTable | CrowdTable

SHARED = ""  # the owner of the pledge for a channel's shared tables


class Commitment(Model):
    seed: str
    shown: bool = False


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
    return context.input if commitment.shown else None


def count_move(context: Context, table: BlackjackTable) -> None:
    """Takes a move at a hosted table as the player's input for the next deal, if they have none."""
    sitter = table.sitter(context.actor)
    if sitter is None or sitter.input:
        return
    if not table.next_hash:
        sitter.input = counted_input(context, current(context, SHARED))
    elif context.click:  # during a round the hash is shown only beside the buttons
        sitter.input = context.input


def _is_on_show(context: Context, table: AnyTable) -> bool:
    """Tells whether some place shows this table's hashes unasked. A stream's chat does not."""
    places = [context.platform] if table.kind == "private" else context.outlets.values()
    return not all(platform.queues_replies for platform in places)


def show(step: Step, context: Context, owner: str, commitment: Commitment) -> str:
    if not commitment.shown:
        step.game_data.append(
            GameData(_board(context), owner, Commitment(seed=commitment.seed, shown=True))
        )
    return seed_hash(commitment.seed)


def renew(step: Step, context: Context, table: AnyTable) -> None:
    """Replaces the seed that a round has used. The new hash appears with that round's result."""
    commitment = Commitment(seed=context.chance.seed(), shown=_is_on_show(context, table))
    step.game_data.append(GameData(_board(context), owner_of(table), commitment))
    table.next_hash = seed_hash(commitment.seed) if commitment.shown else None


def open_table(step: Step, context: Context, table: AnyTable, commitment: Commitment) -> None:
    if _is_on_show(context, table):
        table.next_hash = show(step, context, SHARED, commitment)
        announce(step, table)


def announce(step: Step, table: AnyTable) -> None:
    if table.next_hash:
        step.events.append(Event(say("nextHash", hash=table.next_hash), aside=True))
