"""Deals a run of cards for the room's Hi-Lo drill. The page shows them at the chosen speed."""

from upcard.engine import Context, Reply, Step
from upcard.engine.screen import Drawing, Page, Part, Screen, Text
from upcard.games.blackjack.practice.scenes import CountScene
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.text.phrases import say

RUN_LENGTH = 20


def hi_lo(card: Card) -> int:
    points = cards.value(card)
    return 1 if 2 <= points <= 6 else 0 if 7 <= points <= 9 else -1


def deal_run(context: Context, _: str) -> Step:
    run = context.chance.rng.sample(cards.DECK, RUN_LENGTH)
    phrase = say("countDrill", length=RUN_LENGTH)
    parts: list[Part] = [
        Text(phrase),
        Drawing("blackjack", CountScene(tuple((card, hi_lo(card)) for card in run))),
        Text(say("hiLo.reshuffled"), "small"),
    ]
    screen = Screen.of_page(phrase, Page(say("hiLo.title"), parts))
    return Step(replies=[Reply(phrase, screen, personal=True)])
