"""Stores what a game decided."""

import json
import logging
from collections.abc import Iterable

from upcard.amounts import MAX_CHIPS
from upcard.game import Event, Game, Posting, Record, Step, Table
from upcard.phrases import Who, dump_phrases, load_phrases, say
from upcard.runtime.exchange import Announcement
from upcard.runtime.lookup import slot_key
from upcard.runtime.visit import Visit
from upcard.store import history, log, notes, points, tables, wallets
from upcard.store.schema import stamp
from upcard.store.tables import TableRow

logger = logging.getLogger(__name__)


def record_step(visit: Visit, game: Game | None, step: Step) -> None:
    """`game` is None for the house's own commands, which have no tables and no rounds."""
    if visit.actor:
        for phrase in (*(e.phrase for e in step.events), *(r.phrase for r in step.replies)):
            phrase.values.setdefault("user", Who(visit.actor))

    # Wallets in id order, so that two transactions never wait for each other. The sort is
    # stable: a stake is still taken before its payout.
    for posting in sorted(step.postings, key=lambda posting: posting.player):
        if _post(visit, posting) != posting.amount:
            step.announce("capped", user=Who(posting.player), max=MAX_CHIPS)
    for note in step.notes:
        notes.put(visit.transaction, visit.community, note)

    shown = step.table if step.table and not step.unseen and _is_seen(step.table) else None
    if game:
        if step.record:
            _keep_round(visit, game, step.record)
        for table in step.other_tables:
            visit.show(_save(visit, game, table, ()), table)
            if _is_seen(table):
                _log(visit, table, [])
        if step.table:
            row = _save(visit, game, step.table, step.events)
            if shown:
                visit.show(row, shown)
    if step.events or shown:
        _log(visit, shown, step.events)
    visit.replies += step.replies


def _is_seen(table: Table) -> bool:
    return table.audience() != "nobody"


def salvage(visit: Visit, row: TableRow) -> None:
    """Closes a table whose snapshot cannot be read, and returns its stakes."""
    logger.error("Table %s in %s cannot be read: it is closed and refunded.", row.id, row.channel)
    tables.discard(visit.transaction, row.id)
    if not row.closed:
        refunds = [Posting(who, chips, "refund") for who, chips in json.loads(row.stakes).items()]
        record_step(visit, None, Step(postings=refunds, events=[Event(say("tableDamaged"))]))


def _post(visit: Visit, posting: Posting) -> int:
    player, amount, reason = posting
    visit.open_wallet(player)
    moved = wallets.post(visit.transaction, visit.community, player, amount, reason, visit.now)
    if player in visit.known_balances:
        visit.known_balances[player] += moved
    return moved


def _keep_round(visit: Visit, game: Game, record: Record) -> None:
    transaction = visit.transaction
    history.add(transaction, visit.community, game.name, record, visit.now)
    for result in sorted(record.results, key=lambda result: result.player or ""):
        if result.player and result.win_points is not None:
            won = (result.player, result.win_points, result.net_halves)
            points.COMMUNITY.add(transaction, visit.community, *won)
            points.GLOBAL.add(transaction, visit.platform.name, *won)


def _save(visit: Visit, game: Game, table: Table, events: Iterable[Event]) -> TableRow:
    before, sat = visit.loaded.get(table.id, (None, frozenset()))
    slot = table.slot()
    deadline = None if table.closed else table.deadline()
    said = [event.phrase for event in events if not event.aside]
    row = TableRow(
        id=table.id,
        channel=visit.channel.id,
        game=game.name,
        slot=slot_key(visit, game, slot) if slot and not table.closed else None,
        shared=slot == "shared",
        closed=table.closed,
        format=max(game.readers),
        snapshot=table.model_dump_json(),
        stakes=json.dumps(table.stakes()),
        said=dump_phrases(said) if said or not before else before.said,
        deadline=stamp(deadline) if deadline else None,
        updated_at=stamp(visit.now),
        message=before.message if before else None,
    )
    if before:
        tables.change(visit.transaction, before, row)
    else:
        tables.add(visit.transaction, row)
    sitting = frozenset(table.seated())
    tables.reseat(visit.transaction, row, sat - sitting, sitting - sat)
    visit.loaded[table.id] = (row, sitting)
    return row


def _log(visit: Visit, table: Table | None, events: list[Event]) -> None:
    visit.channel.last_event += 1
    sequence = visit.channel.last_event
    table_id, step = (table.id, table.step) if table else (None, 0)
    handling = [(event.topic, event.outdates, event.prompts, event.aside) for event in events]
    entry = log.Entry(
        channel=visit.channel.id,
        sequence=sequence,
        table_id=table_id,
        step=step,
        phrases=dump_phrases([event.phrase for event in events]),
        handling=json.dumps(handling),
        at=stamp(visit.now),
    )
    log.append(visit.transaction, entry)
    visit.announcements += [Announcement(event, sequence, table_id, step) for event in events]


def announcements_in(entry: log.Entry) -> Iterable[Announcement]:
    """What `_log` stored."""
    for phrase, handling in zip(
        load_phrases(entry.phrases), json.loads(entry.handling), strict=True
    ):
        topic, outdates, prompts, aside = handling
        event = Event(phrase, topic, tuple(outdates), prompts, aside)
        yield Announcement(event, entry.sequence, entry.table_id, entry.step)
