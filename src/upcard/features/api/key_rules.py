"""Holds a key to what a moderator who is no player can do, once, and puts that in the audit."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import asdict
from sqlalchemy import select

from upcard.engine import AuditEntry, Refusal, Step
from upcard.engine.commands import Call
from upcard.features.api import sql
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import audit, bulk
from upcard.store.database import Transaction

ACTOR = f"{audit.PROGRAM}key/"
REPEATED = "apiRepeated"

_NEVER = {"link", "unlink", "connect", "disconnect", "forgetme"}
# Besides the moderators' own commands. Any other is for players, as a new one is by default.
_WITHOUT_A_SEAT = {
    *("crowd", "tournament", "deal", "start_table", "delete_table", "kick", "cancel", "newgame"),
    *("board", "help", "rules", "howtoplay", "settle"),
}
_ABOUT_A_NAMED_PLAYER = {"profile", "history"}


def _may_run(call: Call) -> bool:
    command = call.command
    if command.name in _ABOUT_A_NAMED_PLAYER:
        return bool(call.args)
    for_moderators = command.moderators_only or command.group == "moderators"
    return command.name in _WITHOUT_A_SEAT or (for_moderators and command.name not in _NEVER)


def wrap(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Runs a key's command under these rules, and anyone else's as it is."""
    request = scope.request
    if not (request and request.program and request.program.startswith(ACTOR)):
        return run()
    earlier = select(sql.commands.c.at).where(sql.commands.c.id == request.id)
    if not request.answer and scope.batch.flush().row(earlier):
        return None, Step.answer(REPEATED)
    refusal = Refusal("apiNoPlayer", command=call.command.name)
    if not _may_run(call):
        raise refusal
    game, step = run()
    if _makes_a_player_of_nobody(step):
        raise refusal
    if step == type(step)(replies=step.replies, slow_reply=step.slow_reply):
        return game, step
    if not step.audit:  # without the arguments, which may name someone who is later forgotten
        step.audit.append(AuditEntry("apiCommand", subject=call.command.name))
    writes = [_Remember(request.id)]
    if isinstance(step, FeatureStep):
        step.writes += writes
        return game, step
    return game, FeatureStep(**asdict(step), writes=[*writes])


def _makes_a_player_of_nobody(step: Step) -> bool:
    """Tells whether the step gives a seat or chips to the asker, whose id is empty."""
    seated = step.table.seated() if step.table else ()
    opens_wallet = isinstance(step, FeatureStep) and "" in step.wallets
    return opens_wallet or "" in (*seated, *step.seats, *(entry.player for entry in step.ledger))


@dataclass
class _Remember(BulkWrite):
    """Notes a request for longer than the runtime does, and for every channel."""

    id: str

    def write(self, scope: Scope, transaction: Transaction) -> None:
        row = (self.id, scope.batch.at)
        bulk.insert(transaction, sql.commands, ("id", "at"), [row], keeping=True)
