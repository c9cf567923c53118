"""Takes a community's latest import back, keeping what has been won and lost since."""

import json
from collections.abc import Callable
from contextlib import closing
from math import ceil
from typing import NamedTuple

from upcard.engine.platforms import platform_of
from upcard.features.import_export import balances, places, runs, sql
from upcard.features.import_export.balances import IMPORTED_POINTS
from upcard.features.import_export.history import GAMES_A_ROW, take_back_games
from upcard.features.import_export.roster import Holder
from upcard.features.import_export.runs import Change, Run
from upcard.features.import_export.source import ImportProblem, Points
from upcard.features.import_export.sql import Changes, Removals
from upcard.features.import_export.undo.chips import take_back_chips
from upcard.runtime.services import real_time
from upcard.store import joining, ledger, opening_chips, people
from upcard.store.database import Transaction
from upcard.store.opening_chips import IMPORT
from upcard.store.upgrade import open_database
from upcard.text.phrases import Phrase, Value, counted, listing, say

MOST_NAMED = 5  # players who kept chips, and for each of them where those went


class Shortfall(NamedTuple):
    """Holds the chips that an undo could not take back, as their wallets had lost them."""

    chips: int
    lines: list[Phrase]  # who had them, and where they went


def undo_import(
    url: str,
    community: str,
    number: int,
    *,
    batch_rows: int = runs.BATCH_ROWS,
    progress: Callable[[], None] = lambda: None,
) -> None:
    """Undoes the import. It is safe to repeat, and finishes one that was cut short."""

    def undo_some(transaction: Transaction) -> bool:
        run = runs.latest(transaction, community)
        if run is None or run.number != number:
            raise ImportProblem(say("import.notLatest"))
        places.refuse_if_banked(transaction, community)
        return run.state != "undone" and _undo_some(transaction, run, batch_rows)

    with closing(open_database(url)) as database:
        while runs.write_batch(database, community, undo_some):
            progress()


def _undo_some(transaction: Transaction, run: Run, limit: int) -> bool:
    changes, removals = Changes(), Removals()
    if run.state != "undoing":
        run.state = "undoing"
        run.audit(transaction, "undoImport", real_time())
        if not run.repeated:
            removals.facts.append((run.mark,))
    if not (
        take_back_games(transaction, run, ceil(limit * GAMES_A_ROW), changes, removals)
        or take_back_chips(transaction, run, limit, changes)
    ):
        to = places.destination(transaction, run.community)
        stored = sql.scored(transaction, to.community, run.undo_board, run.number, limit)
        made = {player: Change(*json.loads(data)) for player, data in stored.items()}
        removals.notes += [(player, to.community, run.undo_board) for player in made]
        _take_back_members(transaction, to, made, changes, removals)
        _take_back_imported_points(transaction, to, made, changes)
        if len(made) < limit:
            run.state = "undone"
    sql.write(transaction, changes)
    sql.remove(transaction, removals)
    run.save(transaction)
    return run.state != "undone"


def _take_back_members(
    transaction: Transaction,
    to: places.Destination,
    made: dict[str, Change],
    changes: Changes,
    removals: Removals,
) -> None:
    community = to.community
    members = sql.members_among(transaction, community, made)
    holders = {member.player: Holder.of(member) for member in members}
    unseen = sql.never_seen(transaction, community, members)

    for player, change in made.items():
        holder = holders.get(player) or Holder(player)
        here, everywhere = (Points(-a, -b) for a, b in (change.points, change.global_points))
        balances.add_points(changes, holder, here, everywhere)
        if not change.was_ranked and (holder.win_points, holder.net_halves) == (0, 0):
            holder.win_points = None
        if not change.was_ranked_globally and any(everywhere):
            removals.unranked.append(player)
        if player not in holders:
            continue

        if change.was_member or holder.chips or player not in unseen:
            changes.members.append(holder.row(to))
        else:
            removals.members.append((player, community))
            if people.is_waiting(player):
                removals.players.append((player,))


def _take_back_imported_points(
    transaction: Transaction, to: places.Destination, made: dict[str, Change], changes: Changes
) -> None:
    noted = {player: change for player, change in made.items() if change.noted}
    for scope in {to.community, platform_of(to.place).name}:
        for player, stored in sql.board(transaction, scope, IMPORTED_POINTS, noted).items():
            change = noted[player]
            gain = change.points if scope == to.community else change.global_points
            left = balances.difference(Points(*gain), Points(*json.loads(stored)))
            changes.note(player, scope, IMPORTED_POINTS, json.dumps(left), None)


def shortfall_after(transaction: Transaction, run: Run) -> Shortfall:
    """Returns what undoing this import could not take back, and who has it."""
    if run.state != "undone" or run.after_row is None:
        return Shortfall(0, [])
    short = opening_chips.not_taken_back(transaction, IMPORT + run.community, run.after_row)
    named = [_who_has_it(transaction, *each, run.after_row) for each in short[:MOST_NAMED]]
    if others := short[MOST_NAMED:]:
        rest = sum(chips for _, chips in others)
        named.append(say("undo.others", players=counted("players", len(others)), chips=rest))
    return Shortfall(sum(chips for _, chips in short), named)


def _who_has_it(transaction: Transaction, account: str, chips: int, after_row: int) -> Phrase:
    def name(id: str | None) -> Value:
        found = sql.players_by(transaction, "id", [id] if id else [])
        return (found and found[0].name) or say("someone")

    player = people.players_of(transaction, [account])[account]
    gone = ledger.given_away(transaction, joining.accounts_of(transaction, player), after_row)
    parts = [
        say(f"undo.went.{reason}", chips=amount, to=name(receiver))
        for reason, receiver, amount in gone[:MOST_NAMED]
    ]
    if sum(amount for *_, amount in gone) < chips:
        parts.append(say("undo.went.elsewhere" if parts else "undo.went.allElsewhere"))
    return say("undo.short", name=name(account), chips=chips, where=listing(parts))
