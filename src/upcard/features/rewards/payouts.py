"""Pays chips for the day's puzzle, and for sets in a contested game."""

from collections.abc import Mapping
from datetime import date

from upcard.engine import LedgerEntry, Step
from upcard.engine.local_time import zone_of
from upcard.features.rewards.daily import balance_after
from upcard.features.rewards.limits import BOARD, Day, limits_of, limits_row
from upcard.features.rewards.settings import settings_of
from upcard.runtime.scope import Scope
from upcard.text.phrases import Number, Value, Who, say
from upcard.text.short_lists import first_few

SETS_A_DAY = 30
MOST_NAMED = 5


def _can_be_paid(scope: Scope, player: str) -> bool:
    member = scope.member(player)
    return bool(
        scope.settings.community.chips and member and not (member.bot or member.blocked_until)
    )


def pay_puzzle(scope: Scope, step: Step, day: date) -> None:
    amount, player = settings_of(scope).puzzle_chips, scope.actor
    limits = limits_of(scope, player)
    if amount and _can_be_paid(scope, player) and (limits.puzzle is None or limits.puzzle < day):
        limits.puzzle = day
        step.game_data.append(limits_row(player, limits))
        step.ledger.append(LedgerEntry(player, amount, "puzzle"))
        step.announce("puzzlePaid", amount=amount, balance=balance_after(scope, player, amount))


def pay_sets(scope: Scope, step: Step, sets: Mapping[str, int]) -> None:
    chosen, community = settings_of(scope), scope.community_id
    if not chosen.set_chips:
        return
    scope.batch.members.fetch((player, community) for player in sets)
    scope.batch.game_data.fetch((player, community, BOARD) for player in sets)
    paid: list[Value] = []
    for player in sorted(sets, key=sets.__getitem__, reverse=True):
        limits = limits_of(scope, player)
        if limits.sets_day is None or limits.sets_day.end(zone_of(scope.settings)) <= scope.now:
            limits.sets_day, limits.sets = Day.at(scope.now, zone_of(scope.settings)), 0
        count = min(sets[player], SETS_A_DAY - limits.sets)
        if count > 0 and _can_be_paid(scope, player):
            limits.sets += count
            amount = count * chosen.set_chips
            step.game_data.append(limits_row(player, limits))
            step.ledger.append(LedgerEntry(player, amount, "set"))
            key = "paid.last" if limits.sets == SETS_A_DAY else "paid.row"
            paid.append(say(key, user=Who(player), amount=Number(amount, signed=True)))
    if paid:
        step.announce("setsPaid", paid=first_few(paid, MOST_NAMED))
