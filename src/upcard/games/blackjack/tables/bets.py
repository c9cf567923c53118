"""Reads a bet, and checks it against the limits and the balance."""

import re
from datetime import datetime, timedelta

from upcard.engine import Context, GameData, LedgerEntry, Refusal, Reply, Step
from upcard.engine.model import Model
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.view.hand_phrases import chips_words
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Phrase, Value, Who, duration, say
from upcard.text.typed_amounts import AmountReader
from upcard.text.voice import languages

_LAST_BET = "blackjack.lastBet"
_USUAL_BET = 100
_STAKE_STEPS = (1, 5, 10, 50)  # times the smallest bet


class LastBet(Model):
    at: datetime


def looks_like_bet(text: str) -> bool:
    """Tells whether a bare `bj` is followed by an amount and nothing else."""
    return any(AmountReader(language).read(text, alone=True) for language in languages()) or bool(
        re.fullmatch(r"[-+]?\d[\d.,]* ?[kmb%]?", text.lower())
    )


def accept_bet(context: Context, text: str, command: str = "blackjack") -> int:
    """Reads and checks a bet. Returns the stake, which is 0 where chips are off."""
    cooldown = context.settings.of(BlackjackSettings).cooldown_sec
    if cooldown and (last := context.lookup.game_data(_LAST_BET, context.actor, LastBet)):
        left = last.at + timedelta(seconds=cooldown) - context.now
        if timedelta(0) < left <= timedelta(seconds=cooldown):  # longer: the clock was set back
            raise Refusal("cooldown", wait=duration(left.total_seconds()))
    return _read_bet(context, text, command) if context.settings.community.chips else 0


def take_bet(step: Step, context: Context, stake: int) -> None:
    if stake:
        step.ledger.append(LedgerEntry(context.actor, -stake, "bet"))
    if context.settings.of(BlackjackSettings).cooldown_sec:
        step.game_data.append(GameData(_LAST_BET, context.actor, LastBet(at=context.now)))


def stake_words(stake: int) -> Value:
    return chips_words(stake) if stake else say("amount.forPoints")


def example_bet(context: Context, means: int = MAX_CHIPS) -> int:
    """Returns a bet that the limits allow: one within `means`, if there is any."""
    settings = context.settings.of(BlackjackSettings)
    return max(min(_USUAL_BET, settings.max_bet or MAX_CHIPS, means), settings.min_bet)


def play_words(context: Context, means: int = MAX_CHIPS) -> Phrase:
    """Returns a whole command that starts a hand here, such as `!blackjack 100`."""
    bet = example_bet(context, means) if context.settings.community.chips else ""
    return say("advice.blackjack", bet=str(bet))


def offer_stakes(context: Context) -> Step:
    """Replies with a button for each of a few bets that the actor can afford."""
    settings = context.settings.of(BlackjackSettings)
    means = context.lookup.most_to_stake(context.actor)
    if means < settings.min_bet:
        raise Refusal("notEnough", balance=means, amount=settings.min_bet, advice="")
    most = settings.max_bet or MAX_CHIPS
    stakes = sorted({min(settings.min_bet * times, most) for times in _STAKE_STEPS})
    buttons = tuple(
        Button(say("crowd.button.bet", bet=stake), "blackjack", str(stake), "primary")
        for stake in stakes
        if stake <= means
    )
    phrase = _usage(context, "blackjack")
    phrase.values["user"] = Who(context.actor)
    screen = Screen([Text(phrase), Buttons(buttons)])
    return Step(replies=[Reply(phrase, screen, personal=True)])


def _usage(context: Context, command: str) -> Phrase:
    example = example_bet(context, context.lookup.most_to_stake(context.actor))
    least = context.settings.of(BlackjackSettings).min_bet
    return say("usage", command=command, example=str(example), min=least)


def _read_bet(context: Context, text: str, command: str) -> int:
    settings = context.settings.of(BlackjackSettings)
    balance = context.lookup.balance(context.actor)
    most = settings.max_bet or MAX_CHIPS
    typed = context.settings.amounts(context.emotes).read(text)
    worth = context.lookup.worth(context.actor) if typed and typed.share else balance
    if typed is None or (bet := typed.of(worth)) < 0:
        raise Refusal("usage", **_usage(context, command).values)
    if typed.share is not None:
        bet = min(bet, most)
    if not settings.min_bet <= bet <= most:
        key = "limits.range" if settings.max_bet or bet > most else "limits.minimum"
        limits = say(key, min=settings.min_bet, max=most)
        raise Refusal("badBet", limits=limits, advice="", min=settings.min_bet, max=most)
    if bet > balance:
        raise Refusal("notEnough", balance=balance, amount=bet, advice="")
    return bet
