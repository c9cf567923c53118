"""Gathers what the dashboard shows a moderator: a player's history, a round, the audit, gifts."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from upcard.engine.screen import Page, Screen, Tone, tone_of
from upcard.features.moderation import audit as audit_words
from upcard.features.moderation import audit_sql, history, ledger_sql, past_rounds, rounds_sql
from upcard.features.moderation.audit_sql import Filter as AuditFilter
from upcard.features.moderation.gift_limits import was_new
from upcard.features.moderation.past_rounds import OpenedRound
from upcard.pages.reports import CommunityReport, MemberReport, member_in, naming
from upcard.runtime.batch import Batch
from upcard.runtime.runtime import Runtime
from upcard.store import joining, people
from upcard.store.audit import AuditRow
from upcard.store.schema import moment
from upcard.text.phrases import Number, Phrase, Value, Who
from upcard.text.voice import Voice

__all__ = ["AuditFilter"]


class ChangeLine(NamedTuple):
    id: int
    at: datetime
    why: Value
    amount: Number
    balance: int
    round: int | None


class RoundLine(NamedTuple):
    id: int
    at: datetime
    title: Phrase
    result: Value
    tone: Tone


@dataclass(frozen=True)
class PlayerHistory:
    """Holds a player's page. Each list has the newest first, and runs past a page if it can."""

    voice: Voice
    member: MemberReport
    accounts: list[str]
    changes: list[ChangeLine]
    balances: list[int]  # before the oldest of the changes, and after each
    rounds: list[RoundLine]


class AuditLine(NamedTuple):
    id: int
    at: datetime
    row: AuditRow
    actor: Value
    target: Value
    what: Phrase


class Receiver(NamedTuple):
    who: Who
    chips: int
    gifts: int
    givers: list[Who]  # who gave most comes first
    new_givers: int
    chips_from_new: int


async def player_history(
    runtime: Runtime,
    of: CommunityReport,
    account: str,
    rows: int,
    before_change: int | None = None,
    before_round: int | None = None,
) -> PlayerHistory | None:
    def read(batch: Batch) -> PlayerHistory | None:
        transaction, member = batch.transaction, member_in(batch, of.id, account)
        if member is None:
            return None
        player, games = member.player, runtime.services.games
        found = ledger_sql.latest(transaction, of.id, player, history.IN_A_CHART, before_change)
        changes = [
            ChangeLine(
                each.id,
                moment(each.at),
                history.reason_of(each, player),
                Number(each.amount, signed=True),
                each.balance,
                each.round,
            )
            for each in found
        ]
        rounds = [
            RoundLine(
                each.round,
                moment(each.ended_at),
                past_rounds.title_of(each.game, each.round),
                past_rounds.result_of(each),
                tone_of(each.net_halves),
            )
            for each in rounds_sql.latest(transaction, of.id, player, games, rows + 1, before_round)
        ]
        voice = naming(batch, of, (change.why for change in changes[:rows]))
        accounts = joining.accounts_of(transaction, player)
        return PlayerHistory(voice, member, accounts, changes, history.balances_over(found), rounds)

    return await runtime.look(read)


async def past_round(
    runtime: Runtime, of: CommunityReport, account: str, round_id: int
) -> tuple[Voice, OpenedRound] | None:
    def read(batch: Batch) -> tuple[Voice, OpenedRound] | None:
        opened = past_rounds.open_round(batch, of.id, round_id, batch.player_of(account))
        if opened is None:
            return None
        shown = Screen.of_page(opened.summary, Page(Who(account), opened.details))
        return naming(batch, of, shown.values()), opened

    return await runtime.look(read)


async def audit_lines(
    runtime: Runtime, of: CommunityReport, wanted: AuditFilter, before: int | None, limit: int
) -> tuple[Voice, list[AuditLine]]:
    def read(batch: Batch) -> tuple[Voice, list[AuditLine]]:
        found = [
            AuditLine(
                id,
                moment(row.at),
                row,
                history.who(row.actor),
                "" if row.target is None else history.who(row.target),
                audit_words.describe(row),
            )
            for id, row in audit_sql.matching(batch.transaction, of.id, wanted, before, limit)
        ]
        return naming(batch, of, (line.what for line in found)), found

    return await runtime.look(read)


async def receivers(
    runtime: Runtime, of: CommunityReport, period: timedelta, limit: int, givers_named: int
) -> tuple[Voice, list[Receiver]]:
    """Returns the players who received most in gifts."""

    def read(batch: Batch) -> tuple[Voice, list[Receiver]]:
        transaction = batch.transaction
        gifts = ledger_sql.gifts_since(transaction, of.id, batch.now - period)
        player_of = people.players_of(transaction, {each.receiver for each in gifts})
        received, totals = defaultdict[str, list[ledger_sql.Gifts]](list), Counter[str]()
        for each in sorted(gifts, key=lambda each: -each.chips):
            received[player_of[each.receiver]].append(each)
            totals[player_of[each.receiver]] += each.chips
        top = {player: received[player] for player, _ in totals.most_common(limit)}
        givers = {each.giver for theirs in top.values() for each in theirs}
        opened = ledger_sql.opened_at(transaction, of.id, givers)
        found = [_receiver(player, theirs, opened) for player, theirs in top.items()]
        named = (who for each in found for who in (each.who, *each.givers[:givers_named]))
        return naming(batch, of, named), found

    return await runtime.look(read)


def _receiver(player: str, gifts: list[ledger_sql.Gifts], opened: dict[str, int]) -> Receiver:
    from_new = [each for each in gifts if was_new(opened.get(each.giver), each.first_at)]
    return Receiver(
        Who(player),
        chips=sum(each.chips for each in gifts),
        gifts=sum(each.gifts for each in gifts),
        givers=[Who(giver or None) for giver in dict.fromkeys(each.giver for each in gifts)],
        new_givers=len({each.giver for each in from_new}),
        chips_from_new=sum(each.chips for each in from_new),
    )
