"""Builds replies to one player of a crowd, so that thousands of them cannot flood a chat."""

from collections.abc import Iterator
from contextlib import contextmanager

from upcard.engine import Refusal, Reply
from upcard.text.phrases import Phrase, Value, say

_BRIEFS = {
    "usage": "badBet",
    "badBet": "badBet",
    "badStake": "badStake",
    "stakeTooLate": "late",
    "notEnough": "notEnough",
    "cooldown": "cooldown",
    "already": "elsewhere",
    "seated": "elsewhere",
    "crowdFull": "full",
    "crowdBusy": "late",
    "entryClosed": "late",
    "noHand": "noHand",
    "crowdNotIn": "notIn",
    "crowdIsTournament": "enter",
    "crowdNoHints": "noHints",
    "notHost": "deal",
    "cantSplit": "split",
}


def private(key: str, /, **values: Value) -> Reply:
    return Reply(Phrase(key, values), personal=True, private_only=True)


@contextmanager
def gathered(otherwise: str | None = None) -> Iterator[None]:
    """Gives refusals a cause in a few words, so that a busy chat can put them all in one line."""
    try:
        yield
    except Refusal as refusal:
        if cause := _BRIEFS.get(refusal.phrase.key, otherwise):
            refusal.brief = say(f"crowd.brief.{cause}")
        raise
