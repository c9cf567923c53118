"""Reads the lines that upcard ships, from every `locales/<language>.toml` in the package."""

import logging
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from upcard.text.conventions import DEFAULT_LANGUAGE

logger = logging.getLogger(__name__)

LABEL = "label."  # starts the key of a message's label


class Shipped(NamedTuple):
    texts: dict[str, str]  # of the messages and the words
    labels: dict[str, str]  # of the messages
    further: dict[str, list[str]]  # each message's placeholders beyond those in its text
    files: dict[str, Path]  # where each line is


@cache
def locale_files() -> tuple[Path, ...]:
    return tuple(sorted(Path(__file__).parents[1].glob("**/locales/*.toml")))


@cache
def shipped_languages() -> tuple[str, ...]:
    return tuple(sorted({path.stem for path in locale_files()}))


def shipped_base(language: str) -> str:
    """Returns the shipped language that fills a language's gaps: `es` for `es-MX`, or English."""
    if language in shipped_languages():
        return language
    family = language.partition("-")[0]
    related = (each for each in shipped_languages() if each.partition("-")[0] == family)
    return next(related, DEFAULT_LANGUAGE)


@cache
def shipped(language: str) -> Shipped:
    """Returns a language's own lines. One in the wrong form is left out."""
    found = Shipped({}, {}, {}, {})
    for path in (path for path in locale_files() if path.stem == language):
        content = tomllib.loads(path.read_text("utf-8"))
        for part in ("words", "messages"):
            for key, line in content.get(part, {}).items():
                found.files[key] = path
                match part, line:
                    case "words", str():
                        found.texts[key] = line
                    case "messages", [str(label), str(text), *further]:
                        found.texts[key], found.labels[key] = text, label
                        found.further[key] = " ".join(further).split()
                    case _:
                        logger.warning("%s in %s has the wrong form, and is not used.", key, path)
    return found
