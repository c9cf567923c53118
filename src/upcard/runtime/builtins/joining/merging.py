"""Adds one wallet and record to another, and leaves an empty wallet behind when they part."""

from collections.abc import Iterable

from upcard.runtime.builtins.moderation import blocks
from upcard.runtime.builtins.returning import limits
from upcard.runtime.scope import Scope
from upcard.store import bulk, changes, communities, joining, schema
from upcard.store.changes import Changes, GameDataRow, LedgerRow, Member, Timer
from upcard.store.database import Transaction
from upcard.store.schema import stamp
from upcard.text.amounts import MAX_CHIPS


def starting_chips_back(transaction: Transaction, first: Member | None, second: Member) -> int:
    """What the second wallet gives up, so that a person keeps one lot of starting chips."""
    if first is None or first.chips is None or first.emptied or not second.start_chips:
        return 0
    imported = joining.was_imported(transaction, second)
    return 0 if imported else min(second.start_chips, second.chips or 0)


def merge(scope: Scope, second: Member, into: tuple[str, str]) -> None:
    """Moves a member to that player and community, adding them to whoever is there."""
    transaction, at = scope.loaded.transaction, stamp(scope.now)
    player, community = into
    theirs = (schema.members.c.player == player, schema.members.c.community == community)
    first = next(iter(joining.memberships(transaction, *theirs)), None)
    back = starting_chips_back(transaction, first, second)
    moving = (second.chips or 0) - back
    kept = _added(first, second, moving) if first else second.replace(player=player)
    made = Changes(members={into: kept.replace(community=community)})

    held = first.chips or 0 if first else 0
    lost = held + moving - (kept.chips or 0)  # above the most that a wallet can hold
    for owner, amount, reason, balance in (
        (second, -back, "startBack", moving),
        (second, -moving, "merged", 0),
        (made.members[into], moving - lost, "merged", kept.chips or 0),
    ):
        if amount:
            row = LedgerRow(owner.community, owner.player, amount, reason, at, balance, scope.actor)
            made.ledger.append(row)
    merge_game_data(scope, made, second.key, into)
    bulk.delete(transaction, schema.members, [second.key])
    changes.write(transaction, made)


def _added(first: Member, second: Member, chips: int) -> Member:
    def later(name: str) -> int | None:
        return max(getattr(first, name) or 0, getattr(second, name) or 0) or None

    has_wallet = first.chips is not None or second.chips is not None
    scored = first.win_points is not None or second.win_points is not None
    starts_as = second if first.chips is None or first.emptied else first
    homes = {first.home or first.community, second.home or second.community}
    return first.replace(
        chips=min((first.chips or 0) + chips, MAX_CHIPS) if has_wallet else None,
        opening_chips=starts_as.opening_chips,
        start_chips=starts_as.start_chips,
        emptied=first.emptied and second.emptied,
        win_points=(first.win_points or 0) + (second.win_points or 0) if scored else None,
        aside=(first.aside or 0) + (second.aside or 0) or None,
        net_halves=first.net_halves + second.net_halves,
        daily_at=later("daily_at"),
        blocked_until=later("blocked_until"),
        talker=first.talker and second.talker,
        home=first.home if len(homes) == 1 else joining.SEVERAL,
    )


def merge_game_data(
    scope: Scope, made: Changes, source: tuple[str, str], target: tuple[str, str]
) -> None:
    """Each is a player and a community. Of data that cannot be added, the target's stays."""
    transaction = scope.loaded.transaction
    there = {row.board: row for row in joining.game_data_of(transaction, *target[::-1])}
    for row in joining.game_data_of(transaction, *source[::-1]):
        made.game_data[*source, row.board] = None
        key, twin = (*target, row.board), there.get(row.board)
        models = scope.services.mergeable.items()
        model = next((each for prefix, each in models if row.board.startswith(prefix)), None)
        if twin is None:
            made.game_data[key] = GameDataRow(*key, row.score, row.data)
        elif model:
            both = model.from_json(twin.data).merged(model.from_json(row.data))
            score = getattr(both, "score", twin.score)
            made.game_data[key] = GameDataRow(*key, score, both.to_json())


def leave_emptied(scope: Scope, made: Changes, member: Member, key: tuple[str, str]) -> None:
    """Never given starting chips again, and neither a payout's timer nor a block starts afresh."""
    made.game_data[*key, limits.BOARD] = limits.left_behind(scope, member, *key)
    made.members[key] = Member(
        *key,
        chips=None if member.chips is None else 0,
        daily_at=member.daily_at,
        blocked_until=member.blocked_until,
        talker=True,
        emptied=True,
    )


def keep_blocks_ending(scope: Scope, members: Iterable[Member]) -> None:
    """A block that has passed to another wallet needs a timer there."""
    transaction, made = scope.loaded.transaction, Changes()
    for member in members:
        if member.blocked_until and member.blocked_until < blocks.FOR_GOOD:
            key = (member.community, f"{blocks.TIMER}/{member.player}")
            channel = communities.channels_of(transaction, member.community)[0].id
            made.timers[key] = Timer(*key, channel, member.blocked_until, "")
    changes.write(transaction, made)
