"""Applies the steps of `payouts` at once, for callers that do not return them yet."""

from collections.abc import Collection
from datetime import datetime

from upcard.features.banks import payouts
from upcard.features.banks.payouts import wallets_of as wallets_of
from upcard.runtime.apply_step import apply_step
from upcard.runtime.credit import Obstacle as Obstacle
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope


def pay_back_first(scope: Scope, players: Collection[str], since: datetime) -> Obstacle | None:
    obstacle, step = payouts.pay_back_first(scope, players, since)
    apply_step(scope, (None, step))
    return obstacle


def pay_back_everywhere(scope: Scope, player: str) -> None:
    apply_step(scope, (None, FeatureStep(elsewhere=payouts.pay_back_everywhere(scope, player))))
