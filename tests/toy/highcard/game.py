"""High card: everyone pays the stake and gets one card, and the highest takes the pot.

The tests drop this folder into `upcard/games/` and change nothing else.
"""

from datetime import datetime, timedelta
from typing import ClassVar

from pydantic import Field

from upcard.engine import (
    CalledOff,
    Expired,
    Game,
    LedgerEntry,
    NotMine,
    Record,
    Refusal,
    Result,
    Said,
    Step,
    Table,
)
from upcard.engine.commands import DEAL, Command
from upcard.engine.model import Model
from upcard.engine.screen import Button, Buttons, Countdown, Latest, Screen, Text
from upcard.engine.settings import GameSettings
from upcard.text.phrases import Who, listing, say


class HighCardSettings(GameSettings):
    group: ClassVar[str] = "highcard"

    enabled: bool = Field(True, alias="highcard")
    high_card_stake: int = Field(5, ge=1, le=1000)
    high_card_sec: int = Field(60, ge=1, le=600)


class HighCardTable(Table, kw_only=True):
    stake: int
    seconds: int
    ends: datetime
    players: list[str] = []

    def slot(self):
        return "shared"

    def deadline(self):
        return self.ends

    def resume(self, now):
        self.ends = now + timedelta(seconds=self.seconds)

    def people(self):
        return self.players

    def seated(self):
        return [] if self.closed else self.players

    def stakes(self):
        return dict.fromkeys(self.seated(), self.stake)


class Draw(Model):
    cards: list[int]


def decide(action, context):
    match action:
        case Said("highcard"):
            return join(context)
        case Said("deal"):
            table = context.lookup.open_table("shared")
            if table is None or (context.click and context.click.table != table.id):
                raise NotMine("highCardNone")
            return deal(table, context)
        case Expired(table):
            return deal(table, context)
        case CalledOff(table):
            step = Step.on(table)
            step.ledger = [LedgerEntry(player, table.stake, "refund") for player in table.players]
            table.closed = True
            return step
    return Step()


def join(context):
    settings = context.settings.of(HighCardSettings)
    table = context.lookup.open_table("shared") or HighCardTable(
        id=context.chance.table_id(),
        stake=settings.high_card_stake,
        seconds=settings.high_card_sec,
        ends=context.now + timedelta(seconds=settings.high_card_sec),
    )
    if context.actor in table.players:
        raise Refusal("highCardSeated")
    if (balance := context.lookup.balance(context.actor)) < table.stake:
        raise Refusal("notEnough", balance=balance, amount=table.stake, advice="")
    table.players.append(context.actor)
    step = Step.on(table)
    step.ledger.append(LedgerEntry(context.actor, -table.stake, "bet"))
    step.announce("highCardJoined", stake=table.stake)
    return step


def deal(table, context):
    cards = context.chance.rng.sample(range(1, 100), len(table.players))
    winner, pot = table.players[cards.index(max(cards))], table.stake * len(cards)
    table.closed = True
    step = Step.on(table)
    step.ledger.append(LedgerEntry(winner, pot, "payout"))
    results = [Result(player, pot * (player == winner) - table.stake) for player in table.players]
    step.record = Record(Draw(cards=cards), results)
    step.announce("highCardWon", user=Who(winner), card=max(cards), pot=pot)
    return step


def screen(table):
    blocks = [
        Text(say("highcard.title"), "title"),
        Text(listing(map(Who, table.players))),
        Latest(),
    ]
    if not table.closed:
        ante = Button(say("highcard.ante"), "highcard", not_for=tuple(table.players))
        blocks.append(Countdown(say("highcard.countdown"), table.ends, table.seconds))
        blocks.append(Buttons((ante, Button(say("highcard.draw"), "deal", style="primary"))))
    return Screen(blocks)


HIGH_CARD = Game(
    name="highcard",
    settings=HighCardSettings,
    commands=(Command("highcard", "highcard", starts_play=True), DEAL),
    decide=decide,
    readers={1: HighCardTable.from_json},
    screen=screen,
    summarise=lambda past: say("highcard.summary", card=max(Draw.from_json(past.data).cards)),
)
