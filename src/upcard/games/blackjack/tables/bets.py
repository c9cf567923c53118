"""Reads a bet, and checks it against the limits and the balance."""

import re
from datetime import datetime, timedelta

from upcard.engine import Context, GameData, LedgerEntry, Refusal, Step
from upcard.engine.model import Model
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.view.hand_phrases import chips_words
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Value, duration, say
from upcard.text.typed_amounts import AmountReader
from upcard.text.voice import languages

_LAST_BET = "blackjack.lastBet"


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


def _read_bet(context: Context, text: str, command: str) -> int:
    settings = context.settings.of(BlackjackSettings)
    balance = context.lookup.balance(context.actor)
    most = settings.max_bet or MAX_CHIPS
    typed = context.settings.amounts(context.emotes).read(text)
    worth = context.lookup.worth(context.actor) if typed and typed.share else balance
    if typed is None or (bet := typed.of(worth)) < 0:
        raise Refusal("usage", min=settings.min_bet, command=command)
    if typed.share is not None:
        bet = min(bet, most)
    if not settings.min_bet <= bet <= most:
        key = "limits.range" if settings.max_bet or bet > most else "limits.minimum"
        limits = say(key, min=settings.min_bet, max=most)
        raise Refusal("badBet", limits=limits, advice="", min=settings.min_bet, max=most)
    if bet > balance:
        raise Refusal("notEnough", balance=balance, amount=bet, advice="")
    return bet
