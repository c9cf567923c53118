"""Reads a finished round, whether it was played at an ordinary table or by a crowd."""

from collections.abc import Callable
from functools import lru_cache

from upcard.engine import PastRound
from upcard.engine.model import reader_by
from upcard.games.blackjack.crowd.record import CrowdRecord
from upcard.games.blackjack.rules import record
from upcard.games.blackjack.rules.record import RoundRecord
from upcard.text.phrases import Phrase

_read_record: Callable[[str], RoundRecord | CrowdRecord] = reader_by(
    "format", RoundRecord, CrowdRecord
)


@lru_cache(maxsize=4)  # a crowd's players all ask about the same large record
def read_record(data: str) -> RoundRecord | CrowdRecord:
    """Reads a round's record. The result is shared between callers, so it must not be changed."""
    return _read_record(data)


def own_round(data: str, place: int) -> tuple[RoundRecord, int]:
    """Returns the round as the player at this place in its results played it, and their seat."""
    kept = read_record(data)
    return (kept.own_round(place), 0) if isinstance(kept, CrowdRecord) else (kept, place)


def summarise(past: PastRound) -> Phrase:
    kept = read_record(past.data)
    return kept.summary(past) if isinstance(kept, CrowdRecord) else record.summarise(past)
