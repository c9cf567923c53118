"""Makes text fit for a chat: one line, short enough, and never a command."""

import hashlib
import re
from collections.abc import Container
from itertools import count

from upcard.engine.commands import WORD_PREFIX
from upcard.text.cleaning import clean

SEPARATOR = " | "

_BREAKS = (" · ", "; ", ". ", ", ", " ")  # the best first
_WORD_PREFIX = re.compile(rf"{WORD_PREFIX}\b", re.IGNORECASE)


def room_in(length: int) -> int:
    """Returns how much text fits a message this long, leaving space to disarm it and vary it."""
    return length - len("» ") - len(" ↻100")


def flatten(text: str) -> str:
    """Joins a text's lines into one."""
    flat = ""
    for line in filter(None, map(clean, text.splitlines())):
        flat += line if not flat else f" {line}" if flat[-1] in ".:!?" else f" · {line}"
    return flat


def split(text: str, room: int) -> list[str]:
    """Cuts a text at its natural breaks into parts of at most `room` characters."""
    parts = []
    while len(text) > room:
        places = (text.rfind(mark, room // 2, room) + len(mark) for mark in _BREAKS)
        cut = next((place for place in places if place > room // 2), room)
        parts.append(text[:cut].rstrip(" ·"))
        text = text[cut:].lstrip()
    return [*parts, text]


def disarm(text: str, prefix: str) -> str:
    """Marks a message that starts like a command, which this bot or another would obey."""
    if text.lower().startswith(("/", ".", "!", prefix.lower())) or _WORD_PREFIX.match(text):
        return f"{'›' if prefix.startswith('»') else '»'} {text}"
    return text


def fingerprint(text: str) -> str:
    """Returns a short digest by which a message is known when it comes back."""
    return hashlib.blake2s(clean(text).encode(), digest_size=6).hexdigest()


def vary(text: str, recent: Container[str]) -> str:
    """Marks a repeat. A chat may strip an invisible mark, and "(2)" would read as a total."""
    if fingerprint(text) not in recent:
        return text
    return next(v for n in count(2) if fingerprint(v := f"{text} ↻{n}") not in recent)
