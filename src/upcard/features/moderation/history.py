"""Answers `history` with a player's changes of chips, or their rounds."""

import re
from collections.abc import Sequence

from upcard.engine import File, Refusal, Step
from upcard.engine.screen import (
    Button,
    Buttons,
    Chart,
    Column,
    Page,
    Part,
    Row,
    Rows,
    Series,
    Tab,
    Tabs,
    Text,
    tone_of,
)
from upcard.features.moderation import ledger_sql, past_rounds, rounds_sql
from upcard.features.moderation.ledger_sql import Change
from upcard.runtime import arguments, private_replies
from upcard.runtime.scope import Scope
from upcard.store import audit
from upcard.store.schema import moment, stamp
from upcard.text.phrases import Number, Phrase, Value, Who, duration, lines, listing, say

IN_A_MESSAGE, IN_A_QUEUED_MESSAGE, ON_A_PAGE, IN_A_CHART = 10, 5, 30, 200

# Against the arguments with a space before them.
_ASKED = re.compile(
    r"(?i)(.*?)(?: (?:round|rodada) #?(\d{1,18})|( rounds| rodadas)?(?: before (\d{1,18}))?)"
)


def history(scope: Scope, args: str) -> Step:
    """Answers `history [NAME] round N` and `history [NAME] [rounds] [before ID]`."""
    asked = _ASKED.fullmatch(f" {args}".rstrip())
    assert asked
    name, round_id, rounds, before = asked.groups()
    player = _player_called(scope, name.strip()) if name else scope.actor
    if player != scope.actor and not scope.moderator:
        raise Refusal("notAllowed")
    if detour := private_replies.by_a_button(scope, "history", args):
        return detour
    if round_id:
        return _round(scope, player, int(round_id), anyones=scope.moderator and not name)
    return (_rounds if rounds else _changes)(scope, player, int(before) if before else None)


def _player_called(scope: Scope, name: str) -> str:
    """Finds a player by name, or by the id in a moderator's button, as a name may be shared."""
    by_id = scope.moderator and ":" in name and scope.member(name)
    return name if by_id else arguments.member_called(scope, name)


def _changes(scope: Scope, player: str, before: int | None) -> Step:
    found = ledger_sql.latest(scope.batch.flush(), scope.community_id, player, IN_A_CHART, before)
    changes, rows, said = found[:ON_A_PAGE], [], []
    for change in changes:
        when, why = ago(scope, change.at), reason_of(change, player)
        amount = Number(change.amount, signed=True)
        said.append(say("history.row", when=when, why=why, amount=amount, balance=change.balance))
        opens = _opening(scope, player, why, change.round) if change.round else None
        rows.append(Row([why, amount, change.balance], note=when, opens=opens))
    columns = [Column(say("history.why"))]
    columns += [Column(say(f"history.{name}"), "number") for name in ("change", "balance")]
    parts: list[Part] = [*_chart(found), Rows(columns, rows, empty=say("history.nothing"))]
    older = changes[-1].id if len(found) > ON_A_PAGE else None
    return _answer(scope, player, "", said, parts, older)


def _chart(changes: Sequence[Change]) -> list[Chart]:
    balances = balances_over(changes)
    line = Series(say("history.balance"), balances)
    chart = Chart(say("history.chart"), say("history.changes"), list(range(len(balances))), [line])
    return [chart] if len(changes) > 1 else []


def balances_over(changes: Sequence[Change]) -> list[int]:
    """Returns the balance before the oldest of these changes, and after each."""
    start = [change.balance - change.amount for change in changes[-1:]]
    return [*start, *(change.balance for change in reversed(changes))]


def _rounds(scope: Scope, player: str, before: int | None) -> Step:
    where = (scope.batch.flush(), scope.community_id, player, scope.services.games)
    found, rows, said = rounds_sql.latest(*where, ON_A_PAGE + 1, before), [], []
    for each in found[:ON_A_PAGE]:
        title, result = past_rounds.title_of(each.game, each.round), past_rounds.result_of(each)
        when, opens = ago(scope, each.ended_at), _opening(scope, player, title, each.round)
        said.append(say("history.roundRow", round=title, result=result, when=when))
        rows.append(Row([title, result], tone=tone_of(each.net_halves), note=when, opens=opens))
    columns = [Column(say("history.round")), Column(say("history.result"), "number")]
    older = found[-2].round if len(found) > ON_A_PAGE else None
    table = Rows(columns, rows, empty=say("history.nothing"))
    return _answer(scope, player, "rounds", said, [table], older)


def _answer(
    scope: Scope, player: str, tab: str, said: list[Phrase], parts: list[Part], older: int | None
) -> Step:
    rows = _some_of(scope, said) if said else say("history.nothing")
    if tab:
        phrase = say("historyRounds", user=Who(player), rows=rows)
    else:
        phrase = say("history", user=Who(player), balance=scope.balance(player), rows=rows)
    if older:
        args = _args(scope, player, tab, f"before {older}")
        parts.append(Buttons((Button(say("history.older"), "history", args),)))
    title = say("history.title", user=Who(player))
    return private_replies.answer(phrase, Page(title, [_tabs(scope, player, tab), *parts]))


def _round(scope: Scope, player: str, round_id: int, *, anyones: bool) -> Step:
    where = (scope.batch, scope.community_id, round_id)
    opened = past_rounds.open_round(*where, player)
    if opened is None and anyones:
        opened = past_rounds.open_round(*where, None)
    if opened is None:
        problem = say("problem.noRound", target=Who(player), round=str(round_id))
        raise Refusal("badTarget", problem=problem)
    moves = [listing(row.cells, " · ") for table in opened.details[-1:] for row in table.rows]
    rows = lines([_some_of(scope, moves), "…" * (len(moves) > _most_lines(scope))])
    phrase = say("historyRound", round=opened.title, summary=opened.summary, rows=rows)
    parts: list[Part] = [
        _tabs(scope, player, None),
        Text(lines([opened.summary, ago(scope, stamp(opened.past.ended_at))])),
        *opened.details,
        Text(opened.receipt_note, "small"),
    ]
    step = private_replies.answer(phrase, Page(opened.title, parts))
    if opened.receipt:
        step.replies[0].file = File("receipt.json", opened.receipt.json)
    return step


def _most_lines(scope: Scope) -> int:
    return IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else IN_A_MESSAGE


def _some_of(scope: Scope, rows: Sequence[Value]) -> Value:
    return lines(rows[: _most_lines(scope)])


def _args(scope: Scope, player: str, *words: str) -> str:
    return " ".join(filter(None, ("" if player == scope.actor else player, *words)))


def _opening(scope: Scope, player: str, label: Value, round_id: int) -> Button:
    return Button(label, "history", _args(scope, player, f"round {round_id}"))


def _tabs(scope: Scope, player: str, chosen: str | None) -> Tabs:
    labels = {"": "history.changes", "rounds": "history.rounds"}
    return Tabs(
        [
            Tab(say(label), "history", _args(scope, player, tab), tab == chosen)
            for tab, label in labels.items()
        ]
    )


def ago(scope: Scope, at: int) -> Phrase:
    return say("history.ago", time=duration(max((scope.now - moment(at)).total_seconds(), 0)))


def who(actor: str | None) -> Value:
    """Turns an actor's id, as the ledger and the audit store it, into a name for a reply."""
    if actor and actor.startswith(audit.PROGRAM):
        kind, _, name = actor.removeprefix(audit.PROGRAM).partition("/")
        return say(f"program.{kind}", name=name)
    return say("history.host") if actor == audit.HOST else Who(actor or None)


def reason_of(change: Change, player: str) -> Value:
    if change.reason == "gift":
        return say(
            "reason.received" if change.amount > 0 else "reason.given", other=who(change.other)
        )
    if change.reason == "moderator":
        actor = say("reason.aModerator") if change.actor is None else who(change.actor)
        return say("reason.moderator", actor=actor)
    words = say(f"reason.{change.reason}")
    if change.reason == "refund" and change.actor not in (None, player):
        words = say("reason.refundBy", actor=who(change.actor))
    return say("reason.inRound", reason=words, round=str(change.round)) if change.round else words
