"""Reads tables and the log back, in the form in which an action reports them."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

from upcard.engine import Event, Refusal
from upcard.runtime.apply_step import announce, show, update_of
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Update
from upcard.runtime.scope import Scope
from upcard.store import log, tables
from upcard.store.tables import TableRow
from upcard.text.phrases import load_phrases

TABLES_ON_SHOW = 12
EVENTS_ON_SHOW = 50
EVENTS_SEARCHED = 500  # for another outlet's finished shared tables, among a day's private hands


def undelivered(channel: str, handed: int, through: int, batch: Batch) -> Update | None:
    """Returns that stretch of the log, with the tables that it touched as they are now."""
    scope = Scope(batch, channel)
    after = max(handed, scope.channel.delivered)
    if after >= through:
        return None
    update = _with_tables(scope, _read_log(scope, after, through), overlay=False)
    update.sequence = through
    return update


def channel_view(
    channel: str, after: int | None, players: Sequence[str], batch: Batch
) -> Update | None:
    """Returns a watcher's view: the shared tables, the latest others, and those of `players`."""
    if batch.channels.get(channel) is None:
        return None
    scope, rows = Scope(batch, channel), set()
    if after is not None:
        last = scope.channel.last_event
        rows.update(_read_log(scope, max(after, last - EVENTS_ON_SHOW), last))
    rows.update(tables.latest(batch.transaction, channel, TABLES_ON_SHOW))
    if elsewhere := [each for each in scope.outlets if each != channel]:
        outlets = filter(None, map(batch.channels.get, elsewhere))
        since = {each.id: each.last_event - EVENTS_SEARCHED for each in outlets}
        rows.update(tables.latest_shared_in(batch.transaction, since, TABLES_ON_SHOW))
    rows.update(tables.with_players(batch.transaction, channel, list(players)))
    rows.update(filter(None, (scope.in_slot(g, "shared") for g in scope.services.games.values())))
    # Each outlet counts its own sequence, so only the time orders the tables of several.
    by_change = sorted(rows, key=lambda row: (row.updated_at if elsewhere else 0, row.sequence))
    return _with_tables(scope, by_change, overlay=True)


def for_overlay(channel: str, after: int, through: int, batch: Batch) -> Update:
    """Returns the events in that stretch of the log that features want an overlay to show."""
    scope = Scope(batch, channel)
    keys = {key for feature in batch.services.features for key in feature.on_overlay}
    for entry in log.between(
        batch.flush(), channel, max(after, through - EVENTS_SEARCHED), through
    ):
        if entry.table_id is None:
            phrases = load_phrases(entry.phrases)
            announce(scope, entry, [Event(phrase) for phrase in phrases if phrase.key in keys])
    return update_of(scope)


def table_view(table: str, channel: str | None, batch: Batch) -> Update | None:
    """Returns a table as `channel` shows it, or else as its own channel does."""
    row = batch.tables.get(table)
    if row is None:
        return None
    shares = channel and row.shared and channel in batch.outlets(row.channel)
    scope = Scope(batch, channel if channel and shares else row.channel)
    return _with_tables(scope, [row], overlay=False)


def _read_log(scope: Scope, after: int, through: int) -> list[TableRow]:
    """Adds a stretch of the log to the scope, and returns the tables that it touched."""
    entries = log.between(scope.batch.flush(), scope.channel_id, after, through)
    scope.first_event = after
    for entry in entries:
        handled = zip(load_phrases(entry.phrases), json.loads(entry.handling), strict=True)
        events = (
            Event(phrase, topic, tuple(outdates), prompts, aside)
            for phrase, (topic, outdates, prompts, aside) in handled
        )
        announce(scope, entry, events)
    touched = dict.fromkeys(entry.table_id for entry in entries if entry.table_id)
    scope.batch.tables.fetch((id,) for id in touched)
    return list(filter(None, map(scope.batch.tables.get, touched)))


def _with_tables(scope: Scope, rows: Iterable[TableRow], *, overlay: bool) -> Update:
    for row in rows:
        # One that cannot be read is dealt with by the next action that meets it.
        with suppress(Refusal):
            if table := scope.read(row):
                show(scope, row, table, overlay=overlay)
    return update_of(scope)
