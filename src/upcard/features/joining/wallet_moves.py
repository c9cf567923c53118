"""Moves one wallet into another, and leaves an empty wallet behind when they part."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from upcard.features.joining import sql
from upcard.runtime import member_merge
from upcard.runtime.scope import Scope
from upcard.store import bulk, changes, communities, joining, schema
from upcard.store.changes import Changes, Member, Timer
from upcard.store.ledger_rows import LedgerRow
from upcard.store.opening_chips import Openings
from upcard.store.row_rules import Wallet
from upcard.store.schema import stamp


class SecondStart(NamedTuple):
    """The starting chips that a wallet gives back, so that a person keeps one lot of them."""

    chips: int = 0
    source: str | None = None
    account: str | None = None
    from_aside: bool = False


def second_start(scope: Scope, first: Member | None, second: Member) -> SecondStart:
    """Returns what the second wallet gives back on joining the first.

    With a bank they come out of the chips kept aside, as those in the wallet are its points.
    """
    if first is None or first.chips is None or first.emptied or second.emptied:
        return SecondStart()
    transaction = scope.batch.transaction
    accounts = joining.accounts_of(transaction, second.player)
    openings = Openings(transaction, accounts)
    lots = [
        (chips, source, account)
        for account in accounts
        for source, chips in openings.starting_chips(account, second.community).items()
    ]
    if not lots:
        return SecondStart()
    chips, source, account = max(lots)
    banked = any(communities.bank_of(transaction, each.community) for each in (first, second))
    held = second.aside if banked else second.chips
    return SecondStart(min(chips, held or 0), source, account, banked)


def merge(scope: Scope, second: Member, into: tuple[str, str]) -> None:
    """Moves a member to that player and community, adding them to whoever is there."""
    transaction, at = scope.batch.transaction, stamp(scope.now)
    player, community = into
    theirs = (schema.members.c.player == player, schema.members.c.community == community)
    first = next(iter(joining.memberships(transaction, *theirs)), None)
    back, made = second_start(scope, first, second), Changes()

    def row(owner: tuple[str, str], amount: int, reason: str, balance: int) -> LedgerRow:
        return LedgerRow(owner[1], owner[0], amount, reason, at, balance, scope.actor or None)

    unfrozen = back.chips if back.from_aside else 0
    held = (second.chips or 0) + unfrozen
    moved = held - back.chips
    second = second.replace(
        chips=None if second.chips is None else moved, aside=(second.aside or 0) - unfrozen or None
    )
    kept = member_merge.added(first, second) if first else second.replace(player=player)
    together = moved + (first.chips or 0 if first else 0)
    rows = (
        row(second.key, unfrozen, "asideBack", held),
        row(second.key, -back.chips, "startBack", moved)._replace(
            source=back.source, account=back.account
        ),
        row(second.key, -moved, "merged", 0)._replace(other=player),
        row(into, moved, "merged", together)._replace(other=second.player),
        row(into, (kept.chips or 0) - together, "capped", kept.chips or 0),
    )
    made.ledger += [each for each in rows if each.amount]
    made.members[into] = kept.replace(community=community)
    member_merge.merge_game_data(scope, made, second.key, into)
    sql.move_wallet_rows(transaction, Wallet(*second.key), Wallet(*into))
    bulk.delete(transaction, schema.members, [second.key])
    changes.write(transaction, made)


def leave_emptied(scope: Scope, made: Changes, member: Member, key: tuple[str, str]) -> None:
    """Leaves an empty wallet, which gets no starting chips and keeps any block or daily wait."""
    for feature in scope.services.features:
        if feature.left_behind:
            row = feature.left_behind(scope, member, *key)
            made.game_data[*key, row.board] = row
    made.members[key] = Member(
        *key,
        chips=None if member.chips is None else 0,
        blocked_until=member.blocked_until,
        talker=True,
        emptied=True,
    )


def restart_timers(scope: Scope, members: Iterable[Member]) -> None:
    """Gives wallets that have moved the timers that end a block and pay a bank back."""
    transaction, made = scope.batch.transaction, Changes()
    has_bank = cache(lambda community: communities.bank_of(transaction, community) is not None)
    channel_of = cache(lambda community: communities.channels_of(transaction, community)[0].id)
    credit = scope.services.credit
    hooks = [each.member_timers for each in scope.services.features if each.member_timers]
    for member in members:
        due = {kind: at for timers_of in hooks for kind, at in timers_of(member).items()}
        if credit and member.chips and has_bank(member.community):
            kind, idle = credit.idle_timer
            due[kind] = stamp(scope.now + idle)
        for kind, at in due.items():
            key = (member.community, f"{kind}/{member.player}")
            made.timers[key] = Timer(*key, channel_of(member.community), at, "")
    changes.write(transaction, made)
