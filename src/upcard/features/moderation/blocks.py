"""Handles `block` and `unblock`, and decides what a blocked player can still do."""

import re
from collections.abc import Sequence
from datetime import timedelta

from upcard.engine import AuditEntry, Refusal, Removed, Reply, Step
from upcard.engine.commands import Call
from upcard.features.moderation import block_length, sql
from upcard.runtime import arguments
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import tables
from upcard.store.changes import Member, Timer
from upcard.store.people import FOR_GOOD
from upcard.store.schema import stamp
from upcard.text.answers import read_answer
from upcard.text.durations import mentions_time, split_duration
from upcard.text.phrases import Value, Who, duration, say
from upcard.text.typed_words import fold, join_phrases, words_for

TIMER = "unblock"
LONGEST = timedelta(days=366)


def block(scope: Scope, args: str) -> Step:
    target, rest = _one_player(scope, "block", args)
    if target == scope.actor:
        raise Refusal("badTarget", problem=say("problem.blockSelf"))
    length = _length_in(rest)
    arguments.welcome(scope, target)
    until = stamp(scope.now + length) if length else FOR_GOOD
    step = FeatureStep(members={target: {"blocked_until": until, "block_told": None}})
    step.timers[f"{TIMER}/{target}"] = (scope.now + length, "") if length else None
    step.game_data.append(block_length.record_for(scope, target, length))
    seconds = str(round(length.total_seconds())) if length else None
    step.audit.append(AuditEntry("block", target, new_value=seconds))
    step.announce("blocked", target=Who(target), time=length_words(seconds))
    give_up_seats(scope, target, step)
    return step


def length_words(seconds: str | None) -> Value:
    return say("block.for", time=duration(int(seconds))) if seconds else say("block.untilLifted")


def _length_in(words: str) -> timedelta | None:
    """Returns None for a block without end. Other words are the reason, unless they tell a time."""
    length, _ = split_duration(words)
    if length is not None and timedelta(seconds=1) <= length <= LONGEST:
        return length
    forever = words_for("duration.forever")
    first = re.split(r"\W", join_phrases(fold(words), forever))[0]
    if mentions_time(words) and first not in forever:
        raise Refusal("badTarget", problem=say("problem.blockTime"))
    return None


def _one_player(scope: Scope, command: str, args: str) -> tuple[str, str]:
    """Returns the player and the words after their name, which must not start with another."""
    target, rest = arguments.member_and_rest(scope, command, args)
    second = next((word for word in rest.split() if fold(word) not in words_for("and")), "")
    named = second and split_duration(rest)[0] is None and arguments.members_called(scope, second)
    if named and named != [target]:
        raise Refusal("badTarget", problem=say("problem.onePlayer"))
    return target, rest


def give_up_seats(scope: Scope, player: str, step: FeatureStep) -> None:
    for row in tables.seated_at(scope.batch.flush(), scope.community_id, player):
        here = scope.table_row(row.id) is not None
        there = scope if here else scope.other(row.channel)
        if table := there.read(there.table_row(row.id)):
            game = scope.services.games[row.game]
            leaving = game.decide(Removed(table, player), there.context(game))
            if here:
                step.game_steps.append((game, leaving))
            else:
                step.elsewhere.append((row.channel, game, leaving))


def unblock(scope: Scope, args: str) -> Step:
    target, rest = _one_player(scope, "unblock", args)
    if mentions_time(rest):
        raise Refusal("badTarget", problem=say("problem.unblockTime"))
    if not _member(scope, target).blocked_until:
        raise Refusal("badTarget", problem=say("problem.notBlocked", target=Who(target)))
    step = _lifted(scope, target)
    step.timers[f"{TIMER}/{target}"] = None
    step.audit.append(AuditEntry("unblock", target))
    step.announce("unblocked", target=Who(target))
    return step


def end(scope: Scope, timer: Timer) -> Sequence[Decided]:
    player = timer.name.partition("/")[2]
    # A link may have brought a longer block since.
    over = (_member(scope, player).blocked_until or 0) <= timer.due_at
    return [(None, _lifted(scope, player))] if over else []


def timer_of(member: Member) -> dict[str, int]:
    """Returns when the member's block is due to end, under its timer's kind, if it has an end."""
    until = member.blocked_until
    return {TIMER: until} if until and until < FOR_GOOD else {}


def _member(scope: Scope, player: str) -> Member:
    return scope.member(player) or Member(player, scope.community_id)


def _lifted(scope: Scope, player: str) -> FeatureStep:
    lifted = {"blocked_until": None, "block_told": None}
    step = FeatureStep(members={player: lifted} if scope.member(player) else {})
    step.game_data.append(block_length.record_for(scope, player, timedelta(0)))
    step.writes.append(sql.lift_room_bans(scope.community_id, player))
    return step


def answer_blocked(scope: Scope, call: Call) -> Step | None:
    """Returns what a blocked player gets instead of their command, or None if it goes ahead."""
    command, member = call.command, _member(scope, scope.actor)
    if not member.blocked_until:
        return None
    games = scope.services.games_with.get(command.name, ())
    finishing = not (command.starts_play or command.joins_crowd) and any(map(scope.seat, games))
    player = scope.batch.players.get(scope.account)
    erasing = command.name == "forgetme" and read_answer(call.args)
    if finishing or (erasing and player and player.name and not scope.is_playing(scope.actor)):
        return None
    if command.moderators_only and scope.moderator:
        return None
    step = FeatureStep(members={scope.actor: {"block_told": True}})
    # The answer to a click or a slash command is private, so it cannot flood anything.
    if not member.block_told or (scope.request and scope.request.command):
        step.replies.append(Reply(say("youAreBlocked"), personal=True))
    return step
