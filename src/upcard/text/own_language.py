"""Finds which of upcard's languages suits a Discord client, a browser or the host's computer."""

import locale
import os
import re
import sys
from collections.abc import Iterable

from upcard.text.voice import languages

_ACCEPTED = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?")
_LONGEST_HEADER = 500
_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def language_for(tag: str | None) -> str | None:
    """Returns the nearest language to a tag: `es` for `es-419`, and `pt-BR` for `pt_PT`."""
    wanted = (tag or "").lower().replace("_", "-")
    base = wanted.partition("-")[0]
    related = [each for each in languages() if each.lower().partition("-")[0] == base]
    return max(related, key=lambda each: len(each) * _covers(each, wanted), default=None)


def _covers(language: str, tag: str) -> bool:
    return f"{tag}-".startswith(f"{language.lower()}-")


def _first_known(tags: Iterable[str]) -> str | None:
    return next(filter(None, map(language_for, tags)), None)


def accepted_language(header: str) -> str | None:
    """Reads a browser's Accept-Language header."""
    found = [(tag, float(q or 1)) for tag, q in _ACCEPTED.findall(header[:_LONGEST_HEADER])]
    return _first_known(tag for tag, weight in sorted(found, key=lambda each: -each[1]) if weight)


def host_language() -> str | None:
    """Returns the language that this computer is set to, if upcard has it."""
    tags = [os.environ[name].partition(".")[0] for name in _VARIABLES if os.environ.get(name)]
    if sys.platform == "win32":
        import ctypes

        tags.append(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    return _first_known(tags[:1])
