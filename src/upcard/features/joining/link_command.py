"""`link`: makes several accounts one player."""

from dataclasses import dataclass

from msgspec.structs import replace

from upcard.engine import Refusal, Reply, Step
from upcard.engine.platforms import platform_of
from upcard.engine.screen import Button
from upcard.features.joining import codes, sql, wallet_moves
from upcard.features.joining.sql import Code
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import joining
from upcard.store.database import Transaction
from upcard.text.phrases import Phrase, Value, say

KIND = "link"


def link(scope: Scope, args: str) -> Step:
    if scope.platform.opened_by_players:
        raise Refusal("cantLink", problem=say("problem.ownRoom"))
    quiet = is_quiet(scope)
    word, _ = codes.read(scope, KIND, args)
    if word in ("confirm", "review", "cancel"):
        code = sql.code_awaiting(scope.batch.flush(), KIND, scope.account, scope.now)
        if code is None:
            return Step() if quiet else refuse("problem.nothingToLink")
        if word == "review":
            return Step(replies=[_asking(scope, code, scope.account)])
        return _confirm(scope, code) if word == "confirm" else codes.cancel(code)
    if not word:
        return Step() if quiet else codes.give(scope, KIND)
    try:
        found = codes.find(scope, KIND, word)
    except Refusal:
        if quiet:
            return Step()
        raise
    if isinstance(found, Step):
        return replace(found, replies=[]) if quiet else found
    code = codes.used_by(scope, found)
    _check(scope, code)
    step = FeatureStep(writes=[*sql.saving(code)])
    step.replies.append(_asking(scope, code, scope.account))
    step.tell_elsewhere(code.channel, _asking(scope, code, code.account).phrase)
    return step


def is_quiet(scope: Scope) -> bool:
    """Tells whether to answer only what is surely ours, as other Twitch bots use these words."""
    return scope.platform.queues_replies and not scope.is_joined()


def refuse(problem: str) -> Step:
    raise Refusal("cantLink", problem=say(problem))


def _players(scope: Scope, code: Code) -> tuple[str, str]:
    return scope.batch.player_of(code.account), scope.batch.player_of(code.other_account or "")


def _check(scope: Scope, code: Code) -> None:
    first, second = _players(scope, code)
    if first == second:
        refuse("problem.alreadyLinked")
    if scope.is_playing(first) or scope.is_playing(second):
        refuse("problem.linkSeated")


def named(scope: Scope, account: str) -> Value:
    """Names an account by its own name and platform, which a nickname cannot fake."""
    row = scope.batch.players.get(account)
    name: Value = (row and row.name) or say("someone")
    return say("link.account", name=name, platform=platform_of(account).mark)


def _asking(scope: Scope, code: Code, told: str) -> Reply:
    """Tells one side whom they would join, and what happens to their chips."""
    transaction, (first, second) = scope.batch.flush(), _players(scope, code)
    firsts = {member.community: member for member in joining.everywhere(transaction, first)}
    wallets = joining.everywhere(transaction, second)
    back = sum(wallet_moves.second_start(scope, firsts.get(m.community), m).chips for m in wallets)
    other = code.other_account or ""
    phrase = say(
        "linkAsk",
        user=named(scope, told),
        other=named(scope, other if told == code.account else code.account),
        first=named(scope, code.account),
        second=named(scope, other),
        moved=sum((member.chips or 0) + (member.aside or 0) for member in wallets) - back,
        back=back,
    )
    confirm = Button(say("button.link"), KIND, "confirm", "danger")
    return codes.with_buttons(phrase, confirm, Button(say("button.notMe"), KIND, "cancel"))


def _confirm(scope: Scope, code: Code) -> Step:
    mine = scope.account == code.account
    other = (code.other_account or "") if mine else code.account
    first, second = _players(scope, code)
    if code.confirmed_by == other:
        lock_their_communities(scope, first, second)
    _check(scope, code)
    if code.confirmed_by != other:
        confirmed = code._replace(confirmed_by=scope.account)
        step = FeatureStep(writes=[*sql.saving(confirmed)])
        step.replies.append(
            Reply(say("linkWaiting", other=named(scope, other), elsewhere=1), personal=True)
        )
        return step

    def linked(told: str, to: str) -> Phrase:
        return say("linked", user=named(scope, told), other=named(scope, to))

    step = FeatureStep(
        writes=[sql.dropping(code), _Link(second, first)],
        replies=[Reply(linked(scope.account, other))],
    )
    there = (code.other_channel or "") if mine else code.channel
    if there != scope.channel_id:
        step.tell_elsewhere(there, linked(other, scope.account))
    return step


@dataclass
class _Link(BulkWrite):
    """Makes one player part of another, in every community."""

    source: str
    target: str

    def write(self, scope: Scope, transaction: Transaction) -> None:
        for member in joining.everywhere(transaction, self.source):
            in_use = member.replace(account=member.account or self.source)
            wallet_moves.merge(scope, in_use, (self.target, member.community))
        sql.link(transaction, self.source, self.target)
        wallet_moves.restart_timers(scope, joining.everywhere(transaction, self.target))


def lock_their_communities(scope: Scope, *players: str) -> None:
    transaction = scope.batch.flush()
    theirs = (member for player in players for member in joining.everywhere(transaction, player))
    scope.batch.lock({member.community for member in theirs})
