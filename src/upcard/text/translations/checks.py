"""Tells what is wrong with a translated line, so that it is left out and not half understood."""

import re
from collections.abc import Iterator, Mapping
from string import Template
from unicodedata import category

from upcard.text.cleaning import excerpt
from upcard.text.command_forms import COMMAND_WORD
from upcard.text.locale_lines import shipped, shipped_languages
from upcard.text.phrases import Phrase, listing, say
from upcard.text.translations.originals import Original
from upcard.text.typed_words import fold
from upcard.text.voice import DEFAULT_LANGUAGE, MAX_MESSAGE

WORD_LISTS = ("typed.", COMMAND_WORD)
MAX_WORD = 32  # which leaves room in Discord's suggestions
MAX_WORD_LIST = 2000  # a language may have far more numbers and verb forms than English
# Within each of these groups, a word that stood in two lines would have two meanings.
_RIVALS = re.compile(
    r"(commandWord)\..*|typed\.(?:(unit)\..*|(when)\.\d|(clock)\.[ap]m|(yes|no)|(on|off)"
    r"|(hundred|thousand|million|billion|percent|all|half))"
)


def fault_in(key: str, text: str, original: Original, taken: Mapping[str, str]) -> Phrase | None:
    """Returns why the line cannot be used, if so. `taken` has the language's lines so far."""
    if any(category(each) == "Cc" for each in text.replace("\n", "")):
        return say("translation.control")
    if "\n" in text and "\n" not in original.english and not original.is_reply:
        return say("translation.oneLine")
    usual = MAX_WORD_LIST if key.startswith((*WORD_LISTS, "you.")) else MAX_MESSAGE
    if len(text) > (most := max(usual, 3 * len(original.english))):
        return say("translation.tooLong", max=most)
    if key.startswith(WORD_LISTS):
        return next(_word_faults(key, text, original.english, taken), None)
    return _placeholder_fault(Template(text), original)


def _placeholder_fault(template: Template, original: Original) -> Phrase | None:
    if not template.is_valid():
        return say("translation.dollar")
    named = set(template.get_identifiers())
    if unknown := sorted(named - original.allowed):
        return say("translation.unknownPlaceholder", name=f"${excerpt(unknown[0])}")
    if missing := sorted(original.needed - named):
        return say("translation.missingPlaceholder", names=listing(f"${n}" for n in missing))
    return None


def _word_faults(key: str, text: str, english: str, taken: Mapping[str, str]) -> Iterator[Phrase]:
    meanings = _meanings(key, taken)
    for written in text.split():
        word, _, value = fold(written).partition("=")
        quoted = excerpt(written)
        if "=" in english and not _is_value(key, value):
            yield say("translation.notPair", word=quoted, example=english.split()[0])
        elif ("=" in written and "=" not in english) or not (
            word in english.split() or _is_word(key, word)
        ):
            yield say("translation.notWord", word=quoted, max=MAX_WORD)
        elif (meant := meanings.get(word)) and (key, value) not in meant:
            yield say("translation.taken", word=quoted, name=min(meant)[0])


def _is_value(key: str, value: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,3}" if key == "typed.numbers" else r"[a-z0-9_/+-]+", value))


def _is_word(key: str, word: str) -> bool:
    marks = "_-" if key.startswith(COMMAND_WORD) else "_-.'’"
    has_only_letters = all(category(each)[0] in "LMN" or each in marks for each in word)
    is_whole = all(word.split("_")) and word[0].isalnum() and any(map(str.isalpha, word))
    return has_only_letters and is_whole and len(word) <= MAX_WORD


def _meanings(key: str, taken: Mapping[str, str]) -> dict[str, set[tuple[str, str]]]:
    """Returns the line and value that each word has already, among this line and its rivals."""
    # Typed words are understood in every language at once, but a command only beside English.
    others = shipped_languages() if key.startswith("typed.") else (DEFAULT_LANGUAGE,)
    group, found = _group(key), dict[str, set[tuple[str, str]]]()
    for lines in (*(shipped(language).texts for language in others), taken):
        for name in (name for name in lines if name.startswith(WORD_LISTS)):
            if _group(name) == group:
                for word, _, value in (each.partition("=") for each in fold(lines[name]).split()):
                    found.setdefault(word, set()).add((name, value))
    return found


def _group(key: str) -> int | str:
    found = _RIVALS.fullmatch(key)
    return (found and found.lastindex) or key
