"""Keeps what was decided, and makes the update that tells of it."""

import json
import logging
from collections.abc import Iterable, Sequence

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
from upcard.runtime.messages import Announcement, TableView, Update
from upcard.runtime.scope import Scope
from upcard.runtime.step_rows import BuiltinStep, RowMaker
from upcard.store import log, tables, wallets
from upcard.store.changes import Changes
from upcard.store.tables import TableRow
from upcard.text.phrases import (
    Phrase,
    mentioned,
    mentioned_in_stored,
)
from upcard.text.voice import Name

logger = logging.getLogger(__name__)


def apply_step(scope: Scope, *decided: tuple[Game | None, Step]) -> None:
    """All of them, or if this raises, none. A step with no table or round needs no game."""
    rows = RowMaker(scope)
    for game, step in decided:
        rows.add(game, step)
    logged = [(scope.other(entry.channel), entry, events) for entry, events in rows.logged]
    scope.loaded.keep(rows.changes)
    for where, entry, events in logged:
        announce(where, entry, events)
    for row, table in rows.shown:
        for outlet in scope.outlets if row.shared else [scope.channel_id]:
            show(scope.other(outlet), row, table)
    for _, step in decided:
        if not isinstance(step, BuiltinStep):
            continue
        if step.sql:
            scope.loaded.run_sql(step.sql)
        for there in map(scope.other, step.resettled):
            everything = Reconfigured(there.settings.values.keys())
            games = scope.services.games.values()
            apply_step(there, *((g, g.decide(everything, there.context(g))) for g in games))
        for channel, phrase in step.news:
            scope.loaded.lock([Scope(scope.loaded, channel).community_id])
            apply_step(scope.other(channel), (None, Step(events=[Event(phrase)])))


def tell_elsewhere(step: BuiltinStep, channel: str, phrase: Phrase) -> None:
    """Announces it in a channel of any community, once the rest of the step is done."""
    step.news.append((channel, phrase))


def set_aside(scope: Scope, row: TableRow) -> None:
    """Takes a table whose snapshot cannot be read out of play, and returns its stakes."""
    logger.error("Table %s in %s cannot be read: it is set aside.", row.id, row.channel)
    scope.loaded.keep(Changes(tables={(row.id,): None}))
    step = BuiltinStep(sql=lambda transaction: tables.keep_aside(transaction, row, scope.now))
    if not row.closed:
        stakes = json.loads(row.stakes).items()
        if not stakes and row.round_key:  # too many to keep beside the snapshot
            stakes = wallets.staked(scope.loaded.written(), scope.community_id, row.round_key)
        step.ledger = [LedgerEntry(player, chips, "refund") for player, chips in stakes]
        step.announce("tableDamaged")
    apply_step(scope, (None, step))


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
    """Its voice has every name once the batch is finished."""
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
        place=scope.loaded.place_of(channel),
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
    scope.loaded.name_later(update, scope.named, names)
    return update
