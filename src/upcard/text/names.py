"""Finds the player whom a typed name means. Gifts, grants, kicks and look-ups all use this."""

from collections.abc import Mapping

from upcard.text.cleaning import mentioned_id, name_key
from upcard.text.voice import Name

_APOSTROPHES = "'’‘ʼ"
_STRAIGHTEN = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))
_PUNCTUATION = ",.:;!?"


def _spellings(typed: str) -> list[str]:
    """Lists the name as typed, and then without the punctuation that a sentence puts after it."""
    key = name_key(typed).translate(_STRAIGHTEN)
    return list(dict.fromkeys(filter(None, (key, key.rstrip(_PUNCTUATION)))))


def name_keys(typed: str, *, exact: bool = False) -> list[str]:
    """Returns every `name_key` that this could mean. An `exact` name keeps its punctuation."""
    spellings = _spellings(typed)[: 1 if exact else None]
    keys = (spelling.replace("'", mark) for spelling in spellings for mark in _APOSTROPHES)
    return list(dict.fromkeys([name_key(typed), *keys]))


def mention_in(typed: str) -> str | None:
    return mentioned_id(typed.rstrip(_PUNCTUATION))


def players_called(typed: str, names: Mapping[str, Name]) -> list[str]:
    """Returns the players with this name.

    An account's name beats a nickname, which anyone can copy.
    """
    if user_id := mention_in(typed):
        return [player for player in names if player.partition(":")[2] == user_id]
    for spelling in _spellings(typed):
        for kind in ("account", "shown"):
            found = [
                player
                for player, name in names.items()
                if name_key(getattr(name, kind)).translate(_STRAIGHTEN) == spelling
            ]
            if found:
                return found
    return []
