"""Reads what the host sees of a bank, and takes the steps of disconnecting it."""

import json
from dataclasses import dataclass
from functools import partial

from upcard.engine import Refusal
from upcard.engine.settings import BankLink
from upcard.features.banks import (
    accounts,
    bank_connection,
    payouts,
    restore_hold,
    settle_command,
    sql,
    transfer_states,
)
from upcard.features.banks.messages import BankAccount
from upcard.runtime.apply_step import apply_step
from upcard.runtime.batch import Batch
from upcard.runtime.system_actions import in_community
from upcard.store import communities, joining, people
from upcard.store.database import Transaction
from upcard.text.cleaning import name_key
from upcard.text.phrases import Phrase, say

MOST_LISTED = 50


@dataclass(frozen=True)
class Unsure:
    id: int
    description: Phrase
    choices: list[tuple[int, Phrase]]


@dataclass(frozen=True)
class Held:
    """Holds one player's chips from a backup."""

    player: str
    name: str | None
    chips: int


@dataclass(frozen=True)
class ConnectedBank:
    community: str
    name: str  # the community's
    link: BankLink
    unconfirmed: int  # transfers
    held: int  # chips


@dataclass(frozen=True)
class BankReport:
    community: str
    link: BankLink | None
    places: dict[str, str | None]  # their titles
    in_wallets: int
    leaving: int
    unsure: list[Unsure]
    held: list[Held]  # the largest, or those that were searched for
    held_players: int
    held_chips: int


def connected(transaction: Transaction) -> list[ConnectedBank]:
    """Returns every bank, with what waits for somebody there."""
    found = []
    for id, link in communities.banks(transaction).items():
        name, totals = (
            communities.community(transaction, id).title,
            sql.totals(transaction, id),
        )
        found.append(ConnectedBank(id, name or id, link, totals.unconfirmed, totals.held))
    return found


def report(place: str, batch: Batch, search: str = "", *, connecting: bool = True) -> BankReport:
    """Returns what the Bank page shows. `search` is part of a name, to find among the held.

    Without a bank every member has chips, so they are added up only for a host who is `connecting`.
    """
    transaction, community = batch.transaction, batch.real_community(place)
    row = batch.communities.get(community)
    link, unsure = BankLink.among(json.loads(row.settings)) if row else None, []
    for each in sql.unsettled(transaction, community, state="unknown", limit=MOST_LISTED):
        account = batch.players.get(each.account)
        described = settle_command.describe(each, (account and account.name) or say("someone"))
        unsure.append(Unsure(each.id, described, settle_command.choices(each)))
    held = restore_hold.by_player(batch, sql.held(transaction, community))
    names = {id: name.shown for id, name in batch.names(community, held).items()}
    wanted = name_key(search)
    found = [
        Held(id, names.get(id), chips)
        for id, chips in held.most_common()
        if wanted in name_key(names.get(id, ""))
    ]
    return BankReport(
        community=community,
        link=link,
        places={each.id: each.title for each in joining.places_of(transaction, community)},
        in_wallets=sql.chips_in_wallets(transaction, community) if link or connecting else 0,
        leaving=sql.totals(transaction, community).leaving,
        unsure=unsure,
        held=found[:MOST_LISTED],
        held_players=len(held),
        held_chips=held.total(),
    )


def account_called(link: BankLink, name: str, batch: Batch) -> BankAccount | None:
    """Finds the bank account of the member of that name, or with none of a recent player."""
    if (scope := in_community(batch, link.place)) is None:
        return None
    transaction, community = batch.transaction, scope.community_id
    found = (
        people.called(transaction, community, name)
        if name
        else sql.recently_active(transaction, community)
    )
    named = map(
        partial(accounts.named_at_bank, scope),
        filter(None, map(partial(accounts.bank_account, scope), found)),
    )
    return next((account for account in named if account and account.name), None)


def pay_everyone_back(community: str, batch: Batch) -> BankLink | None:
    """Queues the payout of every wallet, and returns the bank, if the community has one."""
    link = communities.bank_of(batch.flush(), batch.real_community(community))
    if link and (scope := in_community(batch, community)):
        bank_connection.require_no_play(batch.transaction, community)
        if sql.held(batch.transaction, community, limit=1):
            raise Refusal("bank.refused.held")
        step = payouts.pay_back_each(scope, sql.holders(batch.transaction, community))
        step.writes.insert(0, sql.hastening_payouts(community, batch.now))
        apply_step(scope, (None, step))
    return link


def disconnect(community: str, batch: Batch) -> int:
    """Takes the bank away, and returns the chips that it has not taken back."""
    for transfer in sql.unsettled(batch.transaction, community, state="waiting"):
        transfer_states.drop(transfer.id, batch)
    left = sql.chips_in_wallets(batch.flush(), community)
    batch.run_sql(lambda transaction: bank_connection.disconnect(transaction, batch.now, community))
    return left
