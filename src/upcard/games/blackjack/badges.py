"""Defines blackjack's badges, and counts the tallies that earn them."""

from collections import Counter
from functools import lru_cache

from upcard.engine import Result
from upcard.engine.progress import WEEKS_WON, Badge, Tallies
from upcard.games.blackjack.coach.totals import Skill
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.crowd.round import Choices, FinishedHand
from upcard.games.blackjack.crowd.tournament_results import Career
from upcard.games.blackjack.rules.cards import total, value
from upcard.games.blackjack.rules.record import RoundRecord, round_record

BADGES = (
    Badge("fiveCards", "21", "fiveCards"),
    Badge("longHand", "6+", "longHand"),
    Badge("sevens", "777", "sevens"),
    Badge("twinAces", "AA", "twinAces"),
    Badge("fourHands", "4x", "fourHands"),
    Badge("hotStreak", "✸", "winRun", 7),
    Badge("naturals", "S", "naturals", 25),
    Badge("doubles", "2x", "doubles", 25),
    Badge("veteran", "1K", "rounds", 1000),
    Badge("byTheBook", "✓", "bestMoves", 50),
    Badge("tournament", "🏆", "tournaments"),
    Badge("blackjackWeek", "♛", WEEKS_WON),
)


def count(record: RoundRecord | CrowdRecord, place: int, result: Result, tallies: Tallies) -> None:
    tallies.add("rounds")
    if net := result.net_halves:  # a push neither lengthens a run nor ends it
        tallies.add("won" if net > 0 else "lost")
        tallies.run("winRun", goes_on=net > 0)
    if isinstance(record, CrowdRecord):
        feats = _crowd_feats(record.hand.to_json(), record.choices[record.seats[place].choices])
    else:
        feats = _feats(record, place)
    for feat in feats:
        tallies.add(feat)


@lru_cache(maxsize=64)  # thousands of players share a few ways of playing the hand
def _crowd_feats(hand: str, choices: Choices) -> list[str]:
    return _feats(round_record(FinishedHand.from_json(hand).as_private(choices, 0)), 0)


def _feats(record: RoundRecord, place: int) -> list[str]:
    hands, feats = record.seats[place].hands, []
    wins = sum(hand.outcome == "win" for hand in hands)
    for hand in hands:
        if hand.outcome == "blackjack":
            feats.append("naturals")
        if len(hand.cards) >= 5 and total(hand.cards).points == 21:
            feats.append("fiveCards")
        if len(hand.cards) >= 6 and hand.outcome == "win":
            feats.append("longHand")
        if len(hand.cards) == 3 and all(value(card) == 7 for card in hand.cards):
            feats.append("sevens")
    if wins == 4:
        feats.append("fourHands")
    if len(hands) == 2 and all(h.cards[0][0] == "A" and total(h.cards).points == 21 for h in hands):
        feats.append("twinAces")
    if wins:
        doubled = [
            made.cards for made in record.decisions if (made.seat, made.move) == (place, "double")
        ]
        won = Counter(tuple(hand.cards[:-1]) for hand in hands if hand.outcome == "win")
        feats += ["doubles"] * (won & Counter(doubled)).total()
    return feats


def note_skill(skill: Skill, tallies: Tallies) -> None:
    tallies.reach("bestMoves", skill.best_run)


def note_career(career: Career, tallies: Tallies) -> None:
    tallies.reach("tournaments", len(career.titles))
