"""Stages what was decided, and makes the update that tells of it."""

import json
import logging
from collections.abc import Iterable, Sequence
from functools import partial

from sqlalchemy import Executable

from upcard.engine import (
    Event,
    Game,
    LedgerEntry,
    Reconfigured,
    Reply,
    Step,
    Table,
)
from upcard.runtime.batch import voice_of
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.messages import Announcement, TableView, Update
from upcard.runtime.scope import Scope
from upcard.runtime.step_rows import RowMaker
from upcard.store import log, tables, wallets
from upcard.store.changes import Changes
from upcard.store.database import Transaction
from upcard.store.tables import TableRow
from upcard.text.phrases import (
    mentioned,
    mentioned_in_stored,
)
from upcard.text.voice import Name

logger = logging.getLogger(__name__)


def apply_step(scope: Scope, *decided: tuple[Game | None, Step]) -> None:
    """Stages these steps' changes in the batch. A step with no table or round needs no game."""
    rows = RowMaker(scope)
    for game, step in decided:
        rows.add(game, step)
    logged = [(scope.other(entry.channel), entry, events) for entry, events in rows.logged]
    scope.batch.stage(rows.changes)
    for where, entry, events in logged:
        announce(where, entry, events)
    for row, table in rows.shown:
        for outlet in scope.outlets if row.shared else [scope.channel_id]:
            show(scope.other(outlet), row, table)
    for _, step in decided:
        if not isinstance(step, FeatureStep):
            continue
        if step.writes:
            scope.batch.run_sql(partial(_write, scope, step.writes))
        for other in map(scope.other, step.resettled):
            everything = Reconfigured(other.settings.values.keys())
            games = scope.services.games.values()
            apply_step(other, *((g, g.decide(everything, other.context(g))) for g in games))
        for channel, game, there in step.elsewhere:
            scope.batch.lock([Scope(scope.batch, channel).community_id])
            apply_step(scope.other(channel), (game, there))


def _write(
    scope: Scope, writes: Iterable[Executable | BulkWrite], transaction: Transaction
) -> None:
    for each in writes:
        if isinstance(each, BulkWrite):
            each.write(scope, transaction)
        else:
            transaction.run(each)


def set_aside(scope: Scope, row: TableRow) -> None:
    """Takes a table whose snapshot cannot be read out of play, and returns its stakes."""
    logger.error("Table %s in %s cannot be read: it is set aside.", row.id, row.channel)
    step = FeatureStep(writes=[*tables.set_aside_statements(row, scope.now)])
    if not row.closed:
        stakes = json.loads(row.stakes).items()
        if not stakes and row.round_key:  # too many to keep beside the snapshot
            transaction, keys = scope.batch.flush(), (row.round_key, row.round_key + 1)
            # Bets that wait for the next round have the next key.
            stakes = [s for k in keys for s in wallets.staked(transaction, scope.community_id, k)]
        step.ledger = [LedgerEntry(player, chips, "refund") for player, chips in stakes]
        step.announce("tableDamaged")
    added = [each for react in scope.services.reactions if (each := react(scope, None, step))]
    with scope.batch.transaction.writable():  # it is found while an action is being decided
        scope.batch.stage(Changes(tables={(row.id,): None}))
        apply_step(scope, *((None, each) for each in (step, *added)))


def announce(scope: Scope, entry: log.Entry, events: Iterable[Event]) -> None:
    where = (entry.sequence, entry.table_id, entry.step)
    scope.announcements += [Announcement(event, *where) for event in events]
    scope.said.add(entry.phrases)


def show(scope: Scope, row: TableRow, table: Table, *, overlay: bool = False) -> None:
    audience = table.audience()
    if audience == "everyone" or (overlay and audience == "overlay"):
        scope.named.update(table.people())
        scope.said.add(row.said)
        scope.views[row.id] = TableView(
            id=row.id,
            game=row.game,
            step=table.step,
            shared=bool(row.shared),
            closed=bool(row.closed),
            overlay_only=audience == "overlay",
            sequence=row.sequence,
            updated_at=row.updated_at,
            message=tables.message_in(row, scope.channel_id) if row.message else None,
            state=table,
            said=row.said,
            lay_out=scope.services.games[row.game].screen,
            opened_in=row.channel if row.shared and scope.channel.shares else None,
        )


def update_of(scope: Scope, replies: Sequence[Reply] = ()) -> Update:
    """Returns what the action did in this channel. Names are filled in when the batch ends."""
    scope.named.update(*map(mentioned_in_stored, scope.said))
    for reply in replies:
        for value in (reply.phrase, *(reply.screen.values() if reply.screen else ())):
            scope.named.update(mentioned(value))
    names: dict[str, Name] = {}
    if scope.request and scope.actor:
        scope.named.add(scope.actor)
        names[scope.actor] = scope.request.person.cleaned_name()  # even if just forgotten
    channel, settings = scope.channel, scope.settings
    update = Update(
        place=scope.batch.place_of(channel),
        voice=voice_of(settings, scope.community.messages, names),
        after=scope.first_event,
        sequence=channel.last_event,
        announcements=scope.announcements,
        tables=list(scope.views.values()),
        replies=list(replies),
        request=scope.request,
        settings=settings,
        delivered=channel.delivered,
        community=channel.community,
        player=scope.actor,
        elsewhere=[update_of(each) for each in scope.elsewhere],
    )
    scope.batch.name_later(update, scope.named, names)
    return update
