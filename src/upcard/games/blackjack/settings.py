"""Defines what a community can change about blackjack."""

from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from upcard.engine.settings import BASIC, Chips, GameSettings, Settings, needs
from upcard.games.blackjack.rules.options import Payout, Rules, TurnOrder
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Phrase, counted, listing, say


class BlackjackSettings(GameSettings):
    group: ClassVar[str] = "blackjack"

    enabled: bool = Field(True, alias="blackjack")
    blackjack_payout: Payout = "3to2"
    dealer_hits_soft_17: bool = False
    decks: int = Field(6, ge=1, le=8)
    allow_double: bool = True
    double_after_split: bool = True
    max_hands: int = Field(4, ge=1, le=4)
    allow_surrender: bool = True
    allow_insurance: Annotated[bool, needs("chips")] = False
    turn_order: TurnOrder = "seats"
    turn_timeout_sec: int = Field(30, ge=5, le=600)
    max_players: int = Field(1, ge=1, le=6)
    join_window_sec: int = Field(20, ge=5, le=600)
    auto_start_min: int = Field(0, ge=0, le=1440)
    min_bet: Annotated[int, BASIC, needs("chips")] = Field(10, ge=1, le=MAX_CHIPS)
    max_bet: Chips = 0
    cooldown_sec: int = Field(0, ge=0, le=86_400)
    crowd_turn_sec: int = Field(20, ge=5, le=600)
    tournament_prize: Chips = 1000

    def conflict(self) -> Phrase | None:
        if 0 < self.max_bet < self.min_bet:
            return say("problem.betLimits", min=self.min_bet, max=self.max_bet)
        return None

    @cached_property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules.__struct_fields__})


def rules_in_words(settings: Settings) -> Phrase:
    chosen = settings.of(BlackjackSettings)
    offered = {
        "double": chosen.allow_double,
        "split": chosen.max_hands > 1,
        "surrender": chosen.allow_surrender,
        "insurance": chosen.allow_insurance and settings.community.chips,
    }
    return say(
        "blackjack.rules",
        moves=listing((say(f"rules.{move}") for move, on in offered.items() if on), " "),
        dealer=say("rules.hitsSoft17" if chosen.dealer_hits_soft_17 else "rules.standsSoft17"),
        pays=chosen.blackjack_payout.replace("to", ":"),
        decks=counted("rules.decks", chosen.decks),
    )
