"""Balances that wait under a name in the room, and the host's handing one to a visitor.

A visitor can type any name, so none of them gets such a balance by doing so.
"""

from dataclasses import dataclass
from functools import partial

from upcard.engine import AuditEntry, Refusal, Step
from upcard.engine.platforms import LOCAL, platform_of
from upcard.features.import_export.sql import WaitingName, waiting_names
from upcard.features.rooms import sql
from upcard.features.rooms.rooms import FIRST
from upcard.runtime import waiting_balances
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import communities, people
from upcard.store.database import Transaction
from upcard.text.cleaning import name_key

MOST_VISITORS = 500
_VISITOR = f"{LOCAL.name}:{people.BROWSER}"  # how a browser's account starts


@dataclass(frozen=True)
class Waiting:
    names: list[WaitingName]
    visitors: list[sql.MemberRow]

    def namesake(self, waiting: WaitingName) -> str | None:
        """Returns the account of the visitor who has taken this name."""
        alike = (each for each in self.visitors if name_key(each.name) == waiting.name_key)
        return next((each.account for each in alike), None)


async def in_the_room(runtime: Runtime, search: str, limit: int) -> Waiting:
    def read(transaction: Transaction) -> Waiting:
        community = communities.real_id(transaction, FIRST.community)
        names = waiting_names(transaction, community, LOCAL.name, name_key(search), limit)
        most = MOST_VISITORS if names else 0
        return Waiting(names, sql.find_members(transaction, community, _VISITOR, "", most))

    return await runtime.read(read)


async def hand_over(runtime: Runtime, waiting: str, account: str) -> Update:
    """Gives the balance to that visitor. It is refused, and changes nothing, the second time."""
    return await runtime.apply(FIRST, partial(_hand_over, waiting, account))


@dataclass
class _HandOver(BulkWrite):
    """Moves a waiting balance, with its history, to an account."""

    waiting: str
    account: str

    def write(self, scope: Scope, transaction: Transaction) -> None:
        waiting_balances.hand_over(scope, self.waiting, self.account)


def _hand_over(waiting: str, account: str, scope: Scope) -> Step:
    balance = scope.member(waiting) if people.is_waiting(waiting) else None
    if balance is None or platform_of(waiting) is not LOCAL:
        raise Refusal("handOver.gone")
    # The starting chips that it replaces would come out of points that are the bank's.
    if bank := scope.settings.bank:
        raise Refusal("handOver.bank", bank=bank.title)
    here = sql.welcome(scope.batch.flush(), scope.community_id, [account])
    if account not in here or not account.startswith(_VISITOR):
        raise Refusal("handOver.nobody")
    # Without the name that it waited under, which `forgetme` could not take out of the audit.
    entry = AuditEntry("handOver", here[account].player, new_value=str(balance.chips or 0))
    return FeatureStep(audit=[entry], writes=[_HandOver(waiting, account)])
