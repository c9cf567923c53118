"""Lists the lines that a language can translate, each with its English and its placeholders."""

from collections import defaultdict
from functools import cache
from string import Template
from typing import NamedTuple

from upcard.text.conventions import DEFAULT_LANGUAGE, babel_locale
from upcard.text.locale_lines import LABEL, shipped
from upcard.text.plurals import FORMS, RULES, plural_forms
from upcard.text.voice import EVERYWHERE, VARIANT, locale

_OPTIONAL = {"user", *EVERYWHERE}  # a line still tells all without these


class Original(NamedTuple):
    english: str
    allowed: frozenset[str]  # placeholders
    needed: frozenset[str]
    is_reply: bool = False
    counts: tuple[int, ...] | None = None  # some numbers that take this plural form
    otherwise: str = ""  # the key of this plural form's `other`


@cache
def originals(language: str) -> dict[str, Original]:
    english, found = locale(DEFAULT_LANGUAGE), dict[str, Original]()
    for key, text in shipped(DEFAULT_LANGUAGE).texts.items():
        stem, _, form = key.rpartition(".")
        if key == "currency" or (form == "other" and f"{stem}.one" in english.texts):
            found |= _plural_lines(stem or key, key, language)
        elif form == "one" and (stem == "currency" or f"{stem}.other" in english.texts):
            continue
        elif text and key != RULES:
            message = english.messages.get(key.partition(VARIANT)[0].removeprefix("room."))
            named = _placeholders(text)
            allowed = named.union(EVERYWHERE, message.placeholders if message else ())
            found[key] = Original(text, allowed, named - _OPTIONAL, key in english.messages)
    for key, message in english.messages.items():
        found[LABEL + key] = Original(message.label, frozenset(), frozenset())
    return found


def is_plural_form(key: str, language: str) -> bool:
    """Tells whether the key names a form of a counted line, though perhaps not of this language."""
    stem, _, form = key.rpartition(".")
    other = originals(language).get(stem if stem == "currency" else f"{stem}.other")
    return form in FORMS and other is not None and other.counts is not None


def _plural_lines(stem: str, other: str, language: str) -> dict[str, Original]:
    texts, found = locale(DEFAULT_LANGUAGE).texts, dict[str, Original]()
    allowed = _placeholders(texts[other] + " " + texts[f"{stem}.one"]).union(EVERYWHERE)
    for form in plural_forms(language):
        counts = _counts(language).get(form, ())
        needed = _placeholders(texts[other]) - _OPTIONAL
        if form != "other" and (len(counts) == 1 or counts == (0, 1)):
            needed -= {"count"}  # the number can be spelled out
        # English "1 player" would mislead where the form is also that of 21.
        english = texts[f"{stem}.one" if form == "one" and "count" not in needed else other]
        key = other if form == "other" else f"{stem}.{form}"
        found[key] = Original(english, allowed, needed, counts=counts, otherwise=other)
    return found


@cache
def _counts(language: str) -> dict[str, tuple[int, ...]]:
    found = defaultdict[str, list[int]](list)
    for count in (*range(200), 1_000_000, 2_000_000):
        found[babel_locale(language).plural_form(count)].append(count)
    return {form: tuple(counts[:5]) for form, counts in found.items()}


def _placeholders(text: str) -> frozenset[str]:
    return frozenset(Template(text).get_identifiers())
