"""What the host sees of a bank, and the steps of disconnecting it."""

import json
from dataclasses import dataclass

from upcard.engine import Refusal
from upcard.engine.settings import BankLink
from upcard.features.banks import bank_connection, restore_hold, settle_command, transfer_states
from upcard.runtime.bank_messages import BankAccount
from upcard.runtime.batch import Loaded
from upcard.runtime.system_actions import in_community
from upcard.store import communities, joining, people, transfers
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
    """One player's chips from a backup."""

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
    return [
        ConnectedBank(
            community=id,
            name=communities.community(transaction, id).title or id,
            link=link,
            unconfirmed=len(transfers.unsettled(transaction, id, state="unknown")),
            held=sum(abs(each.amount) for each in transfers.held(transaction, id)),
        )
        for id, link in transfers.banks(transaction).items()
    ]


def report(place: str, loaded: Loaded, search: str = "") -> BankReport:
    """Returns what the Bank page shows. `search` is part of a name, to find among the held."""
    transaction, community = loaded.transaction, loaded.real_community(place)
    row = loaded.communities.get(community)
    unsure = []
    for each in transfers.unsettled(transaction, community, state="unknown", limit=MOST_LISTED):
        account = loaded.players.get(each.account)
        described = settle_command.describe(each, (account and account.name) or say("someone"))
        unsure.append(Unsure(each.id, described, settle_command.choices(each)))
    waiting = transfers.unsettled(transaction, community, state="waiting")
    held = restore_hold.by_player(loaded, transfers.held(transaction, community))
    names = {id: name.shown for id, name in loaded.names(community, held).items()}
    wanted = name_key(search)
    found = [
        Held(id, names.get(id), chips)
        for id, chips in held.most_common()
        if wanted in name_key(names.get(id, ""))
    ]
    return BankReport(
        community=community,
        link=BankLink.among(json.loads(row.settings)) if row else None,
        places={each.id: each.title for each in joining.places_of(transaction, community)},
        in_wallets=sum(transfers.holders(transaction, community).values()),
        leaving=sum(max(-each.amount, 0) for each in waiting),
        unsure=unsure,
        held=found[:MOST_LISTED],
        held_players=len(held),
        held_chips=held.total(),
    )


def account_called(link: BankLink, name: str, loaded: Loaded) -> BankAccount | None:
    """With no name, that of someone who has played lately."""
    if (scope := in_community(loaded, link.place)) is None:
        return None
    transaction, community = loaded.transaction, scope.community_id
    found = (
        people.called(transaction, community, name)
        if name
        else transfers.lately(transaction, community)
    )
    accounts = map(scope.named_at_bank, filter(None, map(scope.bank_account, found)))
    return next((account for account in accounts if account and account.name), None)


def pay_everyone_back(community: str, loaded: Loaded) -> BankLink | None:
    link = report(community, loaded).link
    if link and (scope := in_community(loaded, community)):
        bank_connection.require_no_play(loaded.transaction, community)
        if transfers.held(loaded.transaction, community, limit=1):
            raise Refusal("bank.refused.held")
        transfers.hasten_payouts(loaded.transaction, community, loaded.now)
        for player in transfers.holders(loaded.transaction, community):
            transfer_states.pay_back(scope, player)
    return link


def disconnect(community: str, loaded: Loaded) -> int:
    """Returns the chips that have not gone back to the bank, and stay as chips."""
    for transfer in transfers.unsettled(loaded.transaction, community, state="waiting"):
        transfer_states.drop(transfer.id, loaded)
    left = sum(transfers.holders(loaded.written(), community).values())
    loaded.run_sql(
        lambda transaction: bank_connection.disconnect(transaction, loaded.now, community)
    )
    return left
