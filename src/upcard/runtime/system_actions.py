"""Carries out the actions that no player takes: deadlines, timers and news from the surfaces."""

from collections.abc import Callable, Collection

from upcard.engine import (
    Action,
    CalledOff,
    Expired,
    Game,
    Refusal,
    Step,
    Table,
)
from upcard.engine.table import SLOW_OUTLET_WAIT
from upcard.runtime import membership
from upcard.runtime.actions import apply, decide
from upcard.runtime.apply_step import apply_step, set_aside, update_of
from upcard.runtime.batch import Batch
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Person, Place, Request, Update
from upcard.runtime.scope import Scope
from upcard.store import communities, meta, people
from upcard.store.changes import Changes
from upcard.store.schema import moment, stamp


class StuckTable(Exception):
    """A deadline has passed, and nothing that we can do moves it."""


def expire(
    channel: str, table_id: str, batch: Batch, *, reachable: Collection[str]
) -> Update | None:
    """Tells the game that a table's deadline has passed.

    `reachable` is the outlets whose players could move. With none, the table is called off.
    """
    if batch.tables_of(channel) != channel:
        for row in filter(None, map(batch.channels.get, reachable)):
            batch.stage(Changes(channels={(row.id,): row.replace(reachable_at=stamp(batch.now))}))

    def act(scope: Scope, game: Game, table: Table) -> Step:
        row, deadline = scope.table_row(table_id), table.deadline()
        # Looking again under the lock is what makes a deadline fire once.
        if row is None or row.deadline is None or row.deadline > stamp(scope.now):
            return Step()
        if deadline and deadline > scope.now:
            return Step.on(table)
        context = scope.context(game)
        if reachable and row.shared and scope.channel.shares:
            # Another process may serve the other outlets, and say so in a moment.
            waited_for = filter(None, map(batch.channels.get, table.waits_for()))
            context.cut_off = {c.id for c in waited_for if (c.reachable_at or 0) < row.deadline}
            if context.cut_off and scope.now < moment(row.deadline) + SLOW_OUTLET_WAIT:
                return Step()
        step = Step() if reachable else game.decide(CalledOff(table), context)
        if step.table is None:
            step = game.decide(Expired(table), context)
        saved = (each for each in (step.table, *step.other_tables) if each and each.id == table_id)
        if not any(each.closed or each.deadline() != deadline for each in saved):
            raise StuckTable(f"{game.name} left the deadline of table {table_id} as it was")
        return step

    update = at_table(batch, channel, table_id, act)
    if update and update.refused:
        raise StuckTable(f"table {table_id} cannot be played by this release")
    return update


def resume(channel: str, table_id: str, batch: Batch) -> Update | None:
    def act(scope: Scope, game: Game, table: Table) -> Step:
        table.resume(scope.now)
        return Step.on(table)

    return at_table(batch, channel, table_id, act)


def tell_game(
    channel: str, table_id: str, news: Callable[[Table], Action], batch: Batch
) -> Update | None:
    def act(scope: Scope, game: Game, table: Table) -> Step:
        return game.decide(news(table), scope.context(game))

    return at_table(batch, channel, table_id, act)


def at_table(
    batch: Batch, channel: str, table_id: str, act: Callable[[Scope, Game, Table], Step]
) -> Update | None:
    """Applies the step that `act` returns, unless the table has closed or gone."""
    if batch.channels.get(channel) is None:
        return None
    scope = Scope(batch, channel, on_damage=set_aside)

    def choose() -> tuple[Game | None, Step]:
        row = scope.table_row(table_id)
        table = scope.read(row) if row and not row.closed else None
        if row is None or table is None:
            return None, Step()
        game = scope.services.games[row.game]
        return game, act(scope, game, table)

    return decide(scope, choose)


def act(place: Place, by: Person, choose: Callable[[Scope], Step], batch: Batch) -> Update:
    """Applies a step that someone asked for from outside the chat."""
    scope = membership.enter(batch, place, Request("", place, by))
    return decide(scope, lambda: (None, choose(scope)))


def introduce(place: Place, live: bool | None, batch: Batch) -> Update:
    scope = membership.enter(batch, place)
    if scope.platform.has_streams:
        meta.put(batch.transaction, f"live.{place.channel}", "on" if live else "")
    if live is not None:
        # Joined places are live while any one of their streams is.
        live = live or any(meta.get(batch.transaction, f"live.{each}") for each in scope.outlets)
        if live != scope.community.live:
            apply(scope, (None, FeatureStep(community={"live": live})))
    return update_of(scope)


def admit(place: Place, person: Person, unique_name: bool, batch: Batch) -> Update:
    scope = membership.enter(batch, place, Request("", place, person))

    named = people.called(batch.flush(), scope.community_id, person.name) if unique_name else ()
    taken = any(id != scope.actor and not people.is_waiting(id) for id in named)
    if not taken:
        membership.admit(scope, [person], lines=0, chatted=False, only_talking=False)

    def choose() -> tuple[None, Step]:
        if taken:
            raise Refusal("nameTaken", name=person.name)
        return None, Step()

    return decide(scope, choose)


def drop_channel(place: Place, batch: Batch) -> Update | None:
    """Lets each feature forget a channel that has been deleted."""
    if (scope := in_community(batch, place.community)) is None:
        return None
    for forget in filter(None, (each.channel_deleted for each in batch.services.features)):
        with batch.transaction.read_only():
            step = forget(scope, place)
        if step:
            apply(scope, (None, step))
    return update_of(scope)


def mark_reached(community: str, players: Collection[str], batch: Batch) -> None:
    if scope := in_community(batch, community):
        step = FeatureStep(members={id: {"unreached": None} for id in players if scope.member(id)})
        apply_step(scope, (None, step))


def fire_payday(community: str, batch: Batch) -> None:
    scope, reward = in_community(batch, community), batch.services.talk_reward
    if scope is None or (scope.community.payday or 2**63) > stamp(scope.now):
        return
    with batch.transaction.read_only():
        step = reward.pay(scope) if reward else FeatureStep(community={"payday": None})
    apply_step(scope, (None, step))


def fire_timer(community: str, name: str, batch: Batch) -> Update | None:
    timer = batch.timers.get(community, name)
    if timer is None or timer.due_at > stamp(batch.now):
        return None
    scope = Scope(batch, timer.channel, on_damage=set_aside)
    with batch.transaction.read_only():
        decided = batch.services.timers[name.partition("/")[0]](scope, timer)
    apply(scope, (None, FeatureStep(timers={name: None})), *decided)
    return update_of(scope)


def in_community(batch: Batch, community: str) -> Scope | None:
    """Returns the scope of its latest active channel, for an action that belongs to none."""
    known = communities.channels_of(batch.flush(), batch.real_community(community))
    return Scope(batch, known[0].id, on_damage=set_aside) if known else None
