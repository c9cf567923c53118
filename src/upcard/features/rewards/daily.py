"""Answers `daily`: pays the day's chips and a streak's bonus, or rescues a broke player."""

import json
from datetime import datetime, timedelta

from upcard.engine import GameData, LedgerEntry, Refusal, Reply, Step
from upcard.engine.badges import announce_badges, earned_badges
from upcard.engine.local_time import time_until, zone_of
from upcard.engine.progress import Badge
from upcard.features.economy.commands import require_chips
from upcard.features.rewards import streaks
from upcard.features.rewards.limits import Day, Limits, limits_of, limits_row
from upcard.features.rewards.settings import settings_of
from upcard.features.rewards.streaks import RUN
from upcard.runtime.scope import Scope
from upcard.store import tables
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Value, say

BADGES = (Badge("regular", "7d", RUN, 7), Badge("devoted", "H", RUN, 30))
RESCUE_EVERY = timedelta(hours=1)
RESCUE_AFTER_GIFT = timedelta(hours=24)


def daily(scope: Scope, _: str) -> Step:
    require_chips(scope)
    if not scope.settings.community.daily_chips or scope.member(scope.actor) is None:
        raise Refusal("dailyOff")
    limits = limits_of(scope, scope.actor)
    if (due := daily_due(scope, limits)) <= scope.now:
        return _pay(scope, limits)
    if rescue_due(scope, limits) != scope.now or not is_broke(scope) or has_stake(scope):
        raise Refusal("dailyWait", wait=time_until(scope.now, due), advice="")
    amount, limits.rescued_at = settings_of(scope).rescue_chips, scope.now
    step = Step(game_data=[limits_row(scope.actor, limits)])
    step.ledger.append(LedgerEntry(scope.actor, amount, "rescue"))
    _tell(scope, step, "rescued", amount=amount, balance=balance_after(scope, scope.actor, amount))
    return step


def _pay(scope: Scope, limits: Limits) -> Step:
    chosen, actor = settings_of(scope), scope.actor
    had = earned_badges(BADGES, streaks.stored(scope, actor))
    limits.daily = Day.at(scope.now, zone_of(scope.settings))
    streak, earns_bonus = streaks.lengthened(scope, actor, limits.daily)

    step = Step(game_data=[limits_row(actor, limits), GameData(streaks.BOARD, actor, streak)])
    amount = scope.settings.community.daily_chips
    step.ledger.append(LedgerEntry(actor, amount, "daily"))
    bonus, week = chosen.streak_chips, streaks.BONUS_EVERY
    so_far = say("daily.streak", day=streak.days % week, days=week, amount=bonus)
    balance = balance_after(scope, actor, amount)
    _tell(
        scope,
        step,
        "daily",
        amount=amount,
        balance=balance,
        streak=so_far if bonus and not earns_bonus else "",
    )
    if bonus and earns_bonus:
        step.ledger.append(LedgerEntry(actor, bonus, "streak"))
        balance = balance_after(scope, actor, amount + bonus)
        _tell(scope, step, "streakBonus", days=streak.days, amount=bonus, balance=balance)
    announce_badges(
        step, {name: [actor] for name in earned_badges(BADGES, streak) if name not in had}
    )
    return step


def _tell(scope: Scope, step: Step, key: str, /, **values: Value) -> None:
    """Announces a payment, unless the asker can be answered in private."""
    if scope.platform.answers_clicks_privately and scope.request and scope.request.command:
        step.replies.append(Reply(say(key, **values), personal=True))
    else:
        step.announce(key, **values)


def daily_due(scope: Scope, limits: Limits) -> datetime:
    return limits.daily.end(zone_of(scope.settings)) if limits.daily else scope.now


def rescue_due(scope: Scope, limits: Limits) -> datetime | None:
    """Returns when a broke actor can next be rescued (now at the earliest), or None if never."""
    if not settings_of(scope).rescue_chips:
        return None
    waits = ((limits.rescued_at, RESCUE_EVERY), (limits.gave_at, RESCUE_AFTER_GIFT))
    return max([scope.now, *(since + wait for since, wait in waits if since)])


def is_broke(scope: Scope) -> bool:
    """Tells whether the actor cannot make the smallest bet."""
    return bool(scope.balance(scope.actor) < scope.settings.values.get("minBet", 1))


def has_stake(scope: Scope) -> bool:
    """Tells whether the actor has chips on any table of the community."""
    transaction, community = scope.batch.flush(), scope.community_id
    seated = tables.seated_at(transaction, community, scope.actor)
    # A crowd's stakes are too many to list, and everyone who sits there has one.
    if any(row.round_key and not json.loads(row.stakes) for row in seated):
        return True
    # A hand that was left at a shared table is still played out.
    shared = tables.open_shared(transaction, [community], scope.services.games)
    return any(json.loads(row.stakes).get(scope.actor) for row in seated + shared)


def balance_after(scope: Scope, player: str, amount: int) -> int:
    return min(scope.balance(player) + amount, MAX_CHIPS)
