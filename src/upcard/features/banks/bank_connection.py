"""Gives a community its bank, or takes it away. No chat command leads here."""

import json
from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

from upcard.engine import Refusal
from upcard.engine.settings import BANK, BankLink
from upcard.features.banks import sql, transfer_states
from upcard.store import aside_chips, audit, changes, communities, joining
from upcard.store.changes import Changes, Timer
from upcard.store.database import Transaction
from upcard.store.schema import stamp

Existing = Literal["keep", "pay"]  # what becomes of the chips from before
OTHER_BOTS_WORDS = ("points", "top")


def connect(
    transaction: Transaction,
    now: datetime,
    link: BankLink,
    existing: Existing | None,
    *,
    leave_words: bool | None,
) -> None:
    """Gives the community its bank. For the same bank again, it changes address and choices."""
    community = communities.real_id(transaction, link.place)
    stored = json.loads(communities.lock_community(transaction, community).settings)
    if old := BankLink.among(stored):
        if (old.service, old.place, old.currency) != (link.service, link.place, link.currency):
            raise Refusal("bank.refused.another")
    else:
        require_no_play(transaction, community)
        _deal_with(transaction, community, existing, now)
    words = [word for word in stored.get("disabledCommands", ()) if word not in OTHER_BOTS_WORDS]
    if leave_words is not None:
        stored["disabledCommands"] = words + list(OTHER_BOTS_WORDS if leave_words else ())
    _store(transaction, community, stored | {"chips": True, BANK: link.model_dump()})
    action = "bankMakesChips" if link.makes_chips else "bank"
    audit.add(
        transaction, audit.AuditRow(community, stamp(now), audit.HOST, action, None, link.title)
    )


def require_no_play(transaction: Transaction, community: str) -> None:
    """Refuses while a game is in play, as its stakes would return as the other kind of chips."""
    if joining.has_game_in_play(transaction, community):
        raise Refusal("bank.refused.inPlay")


def _deal_with(
    transaction: Transaction, community: str, existing: Existing | None, now: datetime
) -> None:
    holders = sql.holders(transaction, community)
    if holders and existing is None:
        raise Refusal("bank.refused.existing", amount=sum(holders.values()))
    if existing == "pay":
        _pay_back_now(transaction, community, holders, now)
    else:
        aside_chips.put_aside(transaction, community, now)


def _pay_back_now(
    transaction: Transaction, community: str, players: Collection[str], now: datetime
) -> None:
    made = Changes()
    for channel in communities.channels_of(transaction, community)[:1]:
        for name in (f"{transfer_states.IDLE_TIMER}/{player}" for player in players):
            made.timers[community, name] = Timer(community, name, channel.id, stamp(now), "")
    changes.write(transaction, made)


def disconnect(transaction: Transaction, now: datetime, community: str) -> None:
    stored = json.loads(communities.lock_community(transaction, community).settings)
    if link := BankLink.among(stored):
        del stored[BANK]
        _store(transaction, community, stored)
        aside_chips.bring_back(transaction, community, now)
        row = audit.AuditRow(community, stamp(now), audit.HOST, "bankOff", None, link.title)
        audit.add(transaction, row)


def _store(transaction: Transaction, community: str, settings: dict[str, Any]) -> None:
    communities.update_community(
        transaction,
        community,
        settings=json.dumps(settings, sort_keys=True),
        settings_version=communities.next_settings_version(transaction),
    )
