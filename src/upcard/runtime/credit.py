"""What a feature offers when the chips in wallets belong to another bot, and must go back there."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from upcard.engine import Game, Step
from upcard.runtime.feature_step import FeatureStep
from upcard.store.database import Transaction
from upcard.text.phrases import Phrase

if TYPE_CHECKING:
    from upcard.runtime.scope import Scope


class Obstacle(NamedTuple):
    """Says why a place cannot be disconnected yet."""

    why: Phrase
    passing: bool  # it may clear by itself, so it is worth asking again in a few seconds


class Wallets(NamedTuple):
    """Lists, by player, the chips of those who are about to lose the bank."""

    paid_back: dict[str, int]
    staying_chips: dict[str, int]  # their owners have no account at the bank


class Credit(NamedTuple):
    """Lets a player bet chips that are not in their wallet yet, and pays wallets back."""

    has_credit: Callable[["Scope", str], bool]
    worth: Callable[["Scope", str], int]  # of the wallet and the credit together
    # Tells what `pay_back_first` would do with these players' wallets.
    wallets_of: Callable[["Scope", Collection[str]], Wallets]
    # Returns what keeps these players from leaving, and the step that pays them back. The time is
    # when their leaving was confirmed.
    pay_back_first: Callable[
        ["Scope", Collection[str], datetime], tuple[Obstacle | None, FeatureStep]
    ]
    # Returns, for `FeatureStep.elsewhere`, the steps that pay all of a player's wallets back.
    pay_back_everywhere: Callable[["Scope", str], list[tuple[str, Game | None, Step]]]
    # Tells whether one of these accounts has a payment in that community that has not ended.
    is_unsettled: Callable[[Transaction, str, Collection[str]], bool]
    # The timer that pays an idle wallet back: its name before "/player", and how long it runs.
    idle_timer: tuple[str, timedelta]
