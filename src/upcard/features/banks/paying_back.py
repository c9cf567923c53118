"""Pays wallets back before their owners lose the bank, by `disconnect` or by `forgetme`."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from upcard.features.banks import transfer_states
from upcard.runtime.scope import Scope
from upcard.store import communities, joining, transfers
from upcard.text.phrases import Phrase, Value, Who, say


class Obstacle(NamedTuple):
    """Why places cannot part yet."""

    why: Phrase
    passing: bool  # it may clear by itself, so it is worth asking again in a few seconds


class Wallets(NamedTuple):
    """The chips of those who are about to lose the bank, by player."""

    paid_back: dict[str, int]
    staying_chips: dict[str, int]  # their owners have no account at the bank


def wallets_of(scope: Scope, players: Collection[str]) -> Wallets:
    """Tells what `pay_back_first` would do with these players' wallets, and changes nothing."""
    found, wanted = Wallets({}, {}), set(players)
    held = transfers.holders(scope.batch.flush(), scope.community_id)
    for player in sorted(wanted & held.keys()) if scope.settings.bank else ():
        part = found.paid_back if transfer_states.payee(scope, player) else found.staying_chips
        part[player] = held[player]
    return found


def pay_back_first(scope: Scope, players: Collection[str], since: datetime) -> Obstacle | None:
    """Queues these players' payouts, and returns None once nothing stands in the way of parting.

    It is safe to call again and again. `since` is when the parting was confirmed: a payout that the
    bank has refused since then is not tried again.
    """
    if (link := scope.settings.bank) is None:
        return None
    transaction, community = scope.batch.flush(), scope.community_id
    if transfers.held(transaction, community, limit=1):
        return Obstacle(say("bank.parting.held"), False)
    if unknown := transfers.unsettled(transaction, community, state="unknown", limit=1):
        return Obstacle(say("bank.parting.unknown", bank=link.title, id=str(unknown[0].id)), False)
    owed = wallets_of(scope, players).paid_back
    for refused in transfers.refused_since(transaction, community, since):
        if (player := scope.batch.player_of(refused.account)) not in owed:
            continue
        chips = owed.pop(player)
        # The bank has never known them, so their chips stay chips like those of any other visitor.
        if refused.problem != "noAccount" or transfers.has_bought_in(
            transaction, community, refused.account
        ):
            values: dict[str, Value] = {"bank": link.title, "target": Who(player), "amount": chips}
            cause = say(f"bank.parting.because.{refused.problem}", bank=link.title)
            return Obstacle(say("bank.parting.refused", cause=cause, **values), False)
    for player in owed:
        transfer_states.pay_back(scope, player)
    if owed or transfers.unsettled(transaction, community, limit=1):
        return Obstacle(say("bank.parting.underWay", bank=link.title), True)
    return None


def pay_back_everywhere(scope: Scope, player: str) -> None:
    """Queues the payout of the player's wallet in each community that has a bank."""
    batch = scope.batch
    for member in joining.everywhere(batch.flush(), player):
        channels = communities.channels_of(batch.transaction, member.community)
        if member.chips and channels and Scope(batch, channels[0].id).settings.bank:
            batch.lock([member.community])
            transfer_states.pay_back(Scope(batch, channels[0].id), player)
