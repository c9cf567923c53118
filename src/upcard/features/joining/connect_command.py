"""`connect`: who may join places, and what they are shown first."""

from upcard.engine import AuditEntry, Refusal, Reply, Step
from upcard.engine.screen import Button
from upcard.features.joining import codes, communities, sql
from upcard.features.joining.communities import Side
from upcard.features.joining.sql import Code
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.text.phrases import Phrase, Who, say

KIND = "connect"
_CHOICES = {"": None, "here": 0, "ours": 0, "there": 1, "theirs": 1}


def require_owner(scope: Scope) -> None:
    """Refuses all but the place's owner: a moderator by `moderatorRole` or badge is not enough."""
    request = scope.request
    assert request
    if scope.platform.opened_by_players or (
        scope.platform.answers_clicks_privately and scope.actor and not request.place.aliases
    ):
        raise Refusal("cantConnect", problem=say("problem.notAPlace"))
    by_badge = scope.platform.queues_replies and scope.account not in ("", request.place.community)
    if not request.person.moderator or by_badge:
        raise Refusal("notOwner")


def connect(scope: Scope, args: str) -> Step:
    require_owner(scope)
    word, rest = codes.read(scope, KIND, args)
    if not word:
        return codes.give(scope, KIND)
    if word in ("confirm", "review", "cancel"):
        code = sql.code_awaiting(scope.batch.flush(), KIND, scope.account, scope.now)
        if code is None:
            raise Refusal("cantConnect", problem=say("problem.nothingToConnect"))
        if word == "cancel":
            return codes.cancel(code)
        if code.account != scope.account:
            raise Refusal("connectWaiting", place=communities.side_of(scope, code.channel).title)
        if word == "review":
            return Step(replies=[_asking(scope, code)])
        if rest not in _CHOICES:
            raise Refusal("cantConnect", problem=say("problem.whoseSettings"))
        return join(scope, code.channel, code.other_channel or "", _CHOICES[rest], code)
    found = codes.find(scope, KIND, word)
    if isinstance(found, Step):
        return found
    code = codes.used_by(scope, found)
    asking = _asking(scope, code)
    step = FeatureStep(writes=[*sql.saving(code)])
    first = communities.side_of(scope, code.channel)
    step.replies.append(Reply(say("connectWaiting", place=first.title)))
    step.tell_elsewhere(code.channel, asking.phrase)
    return step


def preview(first: Side, second: Side) -> Phrase:
    communities.check(first, second)
    return say(
        "connect.preview",
        first=first.title,
        firstPlayers=first.company,
        second=second.title,
        secondPlayers=second.company,
        larger=communities.larger(first, second).title,
    )


def _asking(scope: Scope, code: Code) -> Reply:
    sides = [communities.side_of(scope, each) for each in (code.channel, code.other_channel or "")]
    asker = Who(scope.batch.player_of(code.account))
    phrase = say("connectAsk", user=asker, preview=preview(*sides))
    larger = communities.larger(*sides)
    buttons = (
        Button(
            say("button.connect", place=side.title),
            KIND,
            f"confirm {word}",
            "primary" if side is larger else "plain",
        )
        for side, word in zip(sides, ("here", "there"), strict=True)
    )
    return codes.with_buttons(phrase, *buttons)


def join(
    scope: Scope,
    first_channel: str,
    second_channel: str,
    whose_settings: int | None,
    code: Code | None = None,
) -> Step:
    """Joins two channels' places, with the settings of the first (0), second (1) or larger."""
    ids = (first_channel, second_channel)
    scope.batch.lock({communities.side_of(scope, each).community.id for each in ids})
    first, second = (communities.side_of(scope, each) for each in ids)
    communities.check(first, second)
    larger = communities.larger(first, second)
    chosen = larger if whose_settings is None else (first, second)[whose_settings]

    dropped = [sql.dropping(code)] if code else []
    merger = communities.Merger(first, second, chosen)
    step = FeatureStep(writes=[*dropped, merger], resettled=[first_channel])
    other = second if scope.community_id == first.community.id else first
    step.audit.append(AuditEntry("connect", subject=other.plain_title))
    joined = say("connected", first=first.title, second=second.title, kept=chosen.title)
    step.announce(joined.key, **joined.values)
    for channel in {*ids} - {scope.channel_id}:
        step.tell_elsewhere(channel, joined)
    return step


async def join_as_host(
    runtime: Runtime, first: str, second: str, whose_settings: int | None
) -> Update:
    """Joins two channels' places. The host needs no code."""
    place = await runtime.look(lambda batch: batch.place_of(Scope(batch, first).channel))
    return await runtime.apply(place, lambda scope: join(scope, first, second, whose_settings))
