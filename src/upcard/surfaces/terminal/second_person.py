"""Speaks to the terminal's own player as "you": "You win", where others read "Ana wins".

The grammar is in the locales' `you.*` words.
"""

import re

from msgspec.structs import astuple, replace

from upcard.runtime.messages import Update
from upcard.text.phrases import Phrase, Value, Who
from upcard.text.voice import Name, Voice, locale

YOU = "you"
_MARK = "\ufdd0"  # stands for the player until the sentence is whole; Unicode keeps it unassigned
_CLAUSE = re.compile(rf"((?:^|[\n.!?:;·,(])[^\w{_MARK}]*{_MARK} )(\w+)((?:[^\n.!?]|[.!?](?=\w))*)")
_SENTENCE_START = re.compile(rf"((?:^|\n|[.!?] )[^\w{_MARK}]*){_MARK}")


def to_you(update: Update) -> Update:
    return replace(update, voice=SecondPerson(*astuple(update.voice)))


class SecondPerson(Voice, frozen=True):
    def say(self, value: Value) -> str:
        names = {id: Name(_MARK, _MARK) for id, name in self.names.items() if name.account == YOU}
        text = replace(Voice(*astuple(self)), names={**self.names, **names}).say(value)
        if _MARK not in text:
            return text
        if text.startswith(f"{_MARK}, ") and self._addresses_them(value):
            text = text.removeprefix(f"{_MARK}, ")
            text = text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text
        text = _CLAUSE.sub(self._conjugate, text)
        you, possessive = self._word("you"), self._pairs("you.possessive")
        for ending, word in possessive.items():
            text = text.replace(_MARK + ending, word)
        return _SENTENCE_START.sub(lambda at: at[1] + you.capitalize(), text).replace(_MARK, you)

    def _addresses_them(self, value: Value) -> bool:
        """Tells `you, try again` from a list of players that starts with them."""
        if not isinstance(value, Phrase) or not isinstance(value.values.get("user"), Who):
            return False
        return (self.rewritten.get(value.key) or self._word(value.key)).startswith("$user, ")

    def _conjugate(self, clause: re.Match[str]) -> str:
        """Changes the verb after the subject, and those joined to it by `and`."""
        subject, verb, rest = clause.groups()
        verbs = self._pairs("you.verbs")
        verb, rest = _with_phrases_changed(verb + rest, verbs)
        endings = (pair for pair in self._pairs("you.endings").items() if verb.endswith(pair[0]))
        old, new = next(endings, ("", ""))
        verb = verbs.get(verb, verb.removesuffix(old) + new)
        joiners = "|".join(map(re.escape, self._word("you.joiners").split("|")))
        joined = rf"(?<= )({joiners}) (\w+)"
        return subject + verb + re.sub(joined, lambda m: f"{m[1]} {verbs.get(m[2], m[2])}", rest)

    def _pairs(self, key: str) -> dict[str, str]:
        pairs = (each.partition("=") for each in locale(self.language).texts[key].split())
        return {old: new for old, is_pair, new in pairs if is_pair}


def _with_phrases_changed(clause: str, verbs: dict[str, str]) -> tuple[str, str]:
    """Changes verbs of several words, like `se_planta`. Returns the first word and the rest."""
    for old, new in verbs.items():
        if "_" in old:
            phrase = re.escape(old.replace("_", " "))
            clause = re.sub(rf"\b{phrase}\b", new.replace("_", " "), clause)
    first = re.split(r"\W", clause, maxsplit=1)[0]
    return first, clause[len(first) :]
