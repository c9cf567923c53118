"""Stores each crowd player's stake and answers, in a row of their own beside the table."""

from msgspec import field

from upcard.engine import Context, GameData, Step
from upcard.engine.model import Model
from upcard.games.blackjack.crowd.round import Choices
from upcard.games.blackjack.crowd.table import USUAL_STAKE, CrowdTable


class Progress(Model):
    """Holds an entrant's standing in the tournament so far."""

    score: int = 0
    given_away: float = 0  # by the coach, in stakes
    asked: int = 0  # hands that asked for an answer
    answered: int = 0
    place: int | None = None  # None until they are placed


class Entry(Model):
    table: str
    arrival: int
    outlet: str  # where they last acted
    bet: int = 0
    stake: int = USUAL_STAKE  # of their score, in a tournament
    next_stake: int | None = None  # chosen while a hand was in play
    input: str | None = None  # their share in the shuffle
    choices: Choices = Choices()
    progress: Progress = field(default_factory=Progress)
    removed: bool = False  # by a moderator: they go when this hand is over
    waits: bool = False  # they bet during a hand, and play the next


Entries = dict[str, Entry]  # by player, in the order in which they came


def _board(context: Context) -> str:
    return f"blackjack.crowd/{context.channel}"


def own(table: CrowdTable, context: Context) -> Entry | None:
    return of(context.actor, table, context)


def of(player: str, table: CrowdTable, context: Context) -> Entry | None:
    entry = context.lookup.game_data(_board(context), player, Entry)
    return entry if entry and entry.table == table.id else None


def everyone(table: CrowdTable, context: Context) -> Entries:
    """Returns the entries of the hand that is open or in play, by player."""
    return {player: each for player, each in _at(table, context).items() if not each.waits}


def waiting(table: CrowdTable, context: Context) -> Entries:
    """Returns the entries for the next hand, by player."""
    entries = _at(table, context) if table.waiting else {}
    return {player: each for player, each in entries.items() if each.waits}


def _at(table: CrowdTable, context: Context) -> Entries:
    """Returns this table's entries, without any that a damaged table left behind."""
    rows = context.lookup.whole_board(_board(context), Entry)
    return {row.player: row.data for row in rows if row.data.table == table.id}


def keep(step: Step, context: Context, player: str, entry: Entry) -> None:
    step.game_data.append(GameData(_board(context), player, entry, -entry.arrival))


def remove(step: Step, context: Context, player: str) -> None:
    step.game_data.append(GameData(_board(context), player, None))
    step.seats[player] = False
