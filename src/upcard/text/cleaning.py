"""Tidies what people type."""

import re
import unicodedata

MAX_NAME = 40

# Blank, though Unicode does not class them as format characters.
_FILLERS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
# These shape emoji and some scripts, so they stay after a character that can need them.
_JOINERS = frozenset("\u200c\u200d" + "".join(map(chr, range(0xFE00, 0xFE10))))
_KEYCAP = re.compile("\ufe0f(?=\u20e3)")


def _is_invisible(character: str) -> bool:
    return (
        character in _FILLERS
        or "\U000e0000" <= character <= "\U000e0fff"
        or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    )


def clean(text: str) -> str:
    """Returns the text as one line, with single spaces and no invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept: list[str] = []
    for place, character in enumerate(text):
        if character.isspace():
            kept.append(" ")
        elif character in _JOINERS:
            if (kept and not kept[-1].isascii()) or _KEYCAP.match(text, place):
                kept.append(character)
        elif not _is_invisible(character):
            kept.append(character)
    return " ".join("".join(kept).split())


def clean_name(name: str) -> str:
    return clean(name)[:MAX_NAME].strip()


def name_key(name: str) -> str:
    """Returns the form in which names are compared, so that `@Ana` and `ana` are one player."""
    return unicodedata.normalize("NFKC", clean(name)).removeprefix("@").casefold()


def mentioned_id(text: str) -> str | None:
    """Returns the platform's user id in a mention such as `<@123>`, or None."""
    match = re.fullmatch(r"<@!?([^<>]+)>", text)
    return match[1] if match else None


def excerpt(text: str, length: int = 30) -> str:
    """Shortens the text enough to quote it back in a reply."""
    return text if len(text) <= length else text[: length - 1] + "…"
