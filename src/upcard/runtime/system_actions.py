"""Actions that no player takes: deadlines, paydays, grades, and news from the surfaces."""

from collections.abc import Callable, Collection, Mapping

from upcard.engine import (
    Action,
    CalledOff,
    Expired,
    Game,
    Refusal,
    Step,
    Table,
)
from upcard.engine.platforms import bare_id
from upcard.engine.table import SLOW_OUTLET_WAIT
from upcard.features.basics.configuring import change_settings
from upcard.features.joining import connecting
from upcard.features.moderation.audit import describe
from upcard.features.rewards import schedule
from upcard.runtime import builtins, membership
from upcard.runtime.actions import decide, keep
from upcard.runtime.apply_step import apply_step, set_aside, update_of
from upcard.runtime.batch import Loaded
from upcard.runtime.messages import HOST, Person, Place, Request, Update
from upcard.runtime.scope import Scope
from upcard.runtime.step_rows import BuiltinStep
from upcard.store import audit, communities, people, wallets
from upcard.store.changes import Changes
from upcard.store.schema import moment, stamp

AUDIT_LINES_AT_ONCE = 40


class StuckTable(Exception):
    """A deadline has passed, and nothing that we can do moves it."""


def expire(
    channel: str, table_id: str, loaded: Loaded, *, reachable: Collection[str]
) -> Update | None:
    """`reachable` is the outlets whose players could move. With none, the table is called off."""
    if loaded.tables_of(channel) != channel:
        for row in filter(None, map(loaded.channels.get, reachable)):
            loaded.keep(Changes(channels={(row.id,): row.replace(reachable_at=stamp(loaded.now))}))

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
            waited_for = filter(None, map(loaded.channels.get, table.waits_for()))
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

    update = at_table(loaded, channel, table_id, act)
    if update and update.refused:
        raise StuckTable(f"table {table_id} cannot be played by this release")
    return update


def resume(channel: str, table_id: str, loaded: Loaded) -> Update | None:
    def act(scope: Scope, game: Game, table: Table) -> Step:
        table.resume(scope.now)
        return Step.on(table)

    return at_table(loaded, channel, table_id, act)


def tell_game(
    channel: str, table_id: str, news: Callable[[Table], Action], loaded: Loaded
) -> Update | None:
    def act(scope: Scope, game: Game, table: Table) -> Step:
        return game.decide(news(table), scope.context(game))

    return at_table(loaded, channel, table_id, act)


def at_table(
    loaded: Loaded, channel: str, table_id: str, act: Callable[[Scope, Game, Table], Step]
) -> Update | None:
    """Keeps the step that `act` returns, unless the table has closed or gone."""
    if loaded.channels.get(channel) is None:
        return None
    scope = Scope(loaded, channel, on_damage=set_aside)

    def choose() -> tuple[Game | None, Step]:
        row = scope.table_row(table_id)
        table = scope.read(row) if row and not row.closed else None
        if row is None or table is None:
            return None, Step()
        game = scope.services.games[row.game]
        return game, act(scope, game, table)

    return decide(scope, choose)


def configure(place: Place, changes: Mapping[str, str], by: Person, loaded: Loaded) -> Update:
    scope = membership.enter(loaded, place, Request("", place, by))
    return decide(scope, lambda: (None, change_settings(scope, changes)))


def introduce(place: Place, live: bool | None, loaded: Loaded) -> Update:
    scope = membership.enter(loaded, place)
    if live is not None and live != scope.community.live:
        apply_step(scope, (None, BuiltinStep(community={"live": live})))
    return update_of(scope)


def admit(place: Place, person: Person, unique_name: bool, loaded: Loaded) -> Update:
    scope = membership.enter(loaded, place, Request("", place, person))

    def choose() -> tuple[None, Step]:
        named = people.called(loaded.written(), scope.community_id, person.name)
        if unique_name and any(id != scope.actor and not people.is_waiting(id) for id in named):
            raise Refusal("nameTaken", name=person.name)
        membership.admit(scope, [person], lines=0, chatted=False, only_talking=False)
        return None, Step()

    return decide(scope, choose)


def drop_channel(place: Place, loaded: Loaded) -> Update | None:
    """Takes a deleted channel off the schedule and the lists in the settings."""
    scope = in_community(loaded, place.community)
    if scope is None:
        return None
    apply_step(scope, (None, schedule.dropped(scope, place.channel)))
    names = {bare_id(place.channel), *place.aliases}
    changes = {
        name: ",".join(each for each in listed if each not in names) or "reset"
        for name, listed in scope.settings.channel_lists.items()
        if not names.isdisjoint(listed)
    }
    if scope.settings.values["logChannel"] in names:
        changes["logChannel"] = "reset"
    return decide(scope, lambda: (None, change_settings(scope, changes))) if changes else None


def join(first: str, second: str, keep: int | None, loaded: Loaded) -> Update:
    """As the host, who needs no code."""
    scope = Scope(loaded, first)
    scope.request = Request("", loaded.place_of(scope.channel), HOST)
    return decide(scope, lambda: (None, connecting.join(scope, first, second, keep)))


def mark_reached(community: str, players: Collection[str], loaded: Loaded) -> None:
    if scope := in_community(loaded, community):
        step = BuiltinStep(members={id: {"unreached": None} for id in players if scope.member(id)})
        apply_step(scope, (None, step))


def pay_chatters(community: str, loaded: Loaded) -> None:
    scope = in_community(loaded, community)
    if scope is None or (scope.community.payday or 2**63) > stamp(scope.now):
        return
    chosen, step = scope.settings.community, BuiltinStep(community={"payday": None})
    amount = chosen.chat_chips if chosen.chips else 0
    step.sql = lambda transaction: wallets.pay_chatters(transaction, community, amount, loaded.now)
    apply_step(scope, (None, step))


def fire_timer(community: str, name: str, loaded: Loaded) -> Update | None:
    timer = loaded.timers.get(community, name)
    if timer is None or timer.due_at > stamp(loaded.now):
        return None
    scope = Scope(loaded, timer.channel, on_damage=set_aside)
    decided = builtins.TIMERS[name.partition("/")[0]](scope, timer)
    keep(scope, (None, BuiltinStep(timers={name: None})), *decided)
    return update_of(scope)


def post_audit(community: str, loaded: Loaded) -> Update | None:
    rows = audit.take_unposted(loaded.written(), community, AUDIT_LINES_AT_ONCE)
    scope = in_community(loaded, community)
    target = scope and loaded.channels.get(f"discord:{scope.settings.values['logChannel']}")
    if not (rows and target and target.community == community):
        return None
    step, scope = Step(), Scope(loaded, target.id)
    for row in rows:
        step.announce("auditLine", what=describe(row, 150))
    apply_step(scope, (None, step))
    return update_of(scope)


def in_community(loaded: Loaded, community: str) -> Scope | None:
    """The scope of its most recently active channel, for an action that belongs to none."""
    known = communities.channels_of(loaded.written(), loaded.real_community(community))
    return Scope(loaded, known[0].id, on_damage=set_aside) if known else None
