"""Says in plain words why a move is the best one. The odds choose the move; this only explains."""

from collections.abc import Sequence

from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.view.hand_phrases import total_words
from upcard.text.phrases import Phrase, say

_WEAK_UPCARDS = range(2, 7)


def reason_for(held: Sequence[Card], upcard: Card, move: Move) -> Phrase:
    """Returns why this move suits the hand, such as `12 is too weak against a queen`."""
    return say(
        f"why.{move}.{_case(held, upcard, move)}",
        total=total_words(held),
        dealer=rank_words(upcard[0]),
        half=cards.value(held[0]),
    )


def rank_words(rank: str) -> Phrase:
    """Returns a rank as it is spoken: `a 6`, `an 8`, `a queen`."""
    return say(f"rank.{rank}")


def _case(held: Sequence[Card], upcard: Card, move: Move) -> str:
    points, soft = cards.total(held)
    dealer = "weakDealer" if cards.value(upcard) in _WEAK_UPCARDS else "strongDealer"
    match move:
        case "hit" | "double" if soft:
            return "soft"
        case "hit":
            return "safe" if points <= 11 else dealer
        case "stand" if points >= 19:
            return "strong"
        case "stand" if soft:
            return "soft"
        case "stand":
            return "high" if points >= 17 else dealer
        case "split" if soft:
            return "aces"
        case "split":
            return "eights" if points == 16 else dealer
    return "any"
