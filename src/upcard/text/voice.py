"""Puts phrases into words, from the locale files and a community's rewritten messages.

Every `locales/<language>.toml` in the package adds to that language. Under `[messages]` a line is
`key = [label, text]`, or with a third item that lists further placeholders; communities can rewrite
these. Under `[words]` are the fragments that fill placeholders, labels and help.

The words `KEY.variant.1`, `KEY.variant.2` and so on are other ways to say KEY. A phrase's values
choose among them, so it reads the same wherever and whenever it is said. A rewritten message has
no variants.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct

from upcard.text.command_forms import FOR_ELSEWHERE, CommandForm, Typed, write_command
from upcard.text.phrases import Listing, Mention, Number, Phrase, Value, Who

DEFAULT_LANGUAGE = "en"
DEFAULT_CURRENCY = "chips"
MAX_MESSAGE = 400
EVERYWHERE = ("currency", "prefix")
VARIANT = ".variant."


class Message(NamedTuple):
    key: str
    label: str
    text: str
    placeholders: tuple[str, ...]


class Name(NamedTuple):
    account: str
    shown: str
    account_id: str = ""  # where it is not the player's own id


@dataclass(frozen=True)
class Locale:
    messages: dict[str, Message]
    texts: dict[str, str]  # of the messages and the words
    variants: dict[str, tuple[str, ...]]  # every wording of the lines that have several

    def find_message(self, key: str) -> Message | None:
        return next((m for m in self.messages.values() if m.key.lower() == key.lower()), None)

    @property
    def decimal_comma(self) -> bool:
        return self.texts["number.decimal"] == ","


@cache
def locale_files() -> tuple[Path, ...]:
    return tuple(sorted(Path(__file__).parents[1].glob("**/locales/*.toml")))


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({path.stem for path in locale_files()}))


@cache
def locale(language: str) -> Locale:
    """Returns a language's lines, with English wherever one is missing."""
    english = Locale({}, {}, {}) if language == DEFAULT_LANGUAGE else locale(DEFAULT_LANGUAGE)
    messages, texts = dict(english.messages), dict(english.texts)
    own: dict[str, str] = {}
    for path in locale_files():
        if path.stem != language:
            continue
        content = tomllib.loads(path.read_text("utf-8"))
        own |= content.get("words", {})
        for key, (label, text, *further) in content.get("messages", {}).items():
            named = [*Template(text).get_identifiers(), *" ".join(further).split(), *EVERYWHERE]
            known = english.messages.get(key)
            placeholders = known.placeholders if known else tuple(dict.fromkeys(named))
            messages[key] = Message(key, label, text, placeholders)
            own[key] = text
    texts |= own
    variants: dict[str, tuple[str, ...]] = {}
    for key, text in own.items():
        varied, is_variant, _ = key.partition(VARIANT)
        if is_variant:
            variants[varied] = (*variants.get(varied, (texts[varied],)), text)
    return Locale(messages, texts, variants)


def _facts(value: Value) -> Iterator[str]:
    """Yields what picks a phrase's variant. Players are left out, as their ids can change."""
    if isinstance(value, Phrase):
        for name in sorted(value.values):
            yield from _facts(value.values[name])
    elif isinstance(value, Listing):
        for item in value.items:
            yield from _facts(item)
    elif isinstance(value, Number):
        yield str(float(value.value))
    elif isinstance(value, str | int):
        yield str(value)


def unknown_placeholders(message: Message, text: str) -> list[str]:
    return [name for name in Template(text).get_identifiers() if name not in message.placeholders]


@lru_cache(maxsize=4096)
def _template(text: str) -> tuple[tuple[str, str, str], ...]:
    """Splits a message into runs of text, each with the next placeholder's name and spelling."""
    parts, start = [], 0
    for match in Template.pattern.finditer(text):
        written = "$" if match["escaped"] else match[0]
        parts.append((text[start : match.start()], match["named"] or match["braced"], written))
        start = match.end()
    return (*parts, (text[start:], "", ""))


class TableColors(NamedTuple):
    """A community's own colours in pictures, as CSS hex strings. None is the usual one."""

    felt: str | None = None
    back: str | None = None


class Voice(Struct, frozen=True):
    """Speaks as one community does. What it returns is plain text, for a surface to escape."""

    language: str = DEFAULT_LANGUAGE
    currency: str = DEFAULT_CURRENCY
    prefix: str = "!"
    rewritten: Mapping[str, str] = {}
    names: Mapping[str, Name] = {}
    with_markup: bool = False  # says a `Mention` as Discord writes it
    commands: CommandForm = Typed()  # how it writes the commands that it advises
    colors: TableColors = TableColors()  # of the pictures that go with its words

    def say(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self._phrase(value)
        if isinstance(value, Who):
            name = self.names.get(value.player or "")
            if name is None:
                return self._word("someone")
            return name.account if value.account else name.shown
        if isinstance(value, Listing):
            return value.separator.join(filter(None, map(self.say, value.items)))
        if isinstance(value, Number):
            return self._number(value)
        if isinstance(value, Mention):
            return value.markup if self.with_markup else value.plain
        return (
            str(value) if type(value) is int and 0 <= value < 1000 else self._number(Number(value))
        )

    def _word(self, key: str) -> str:
        # An event stored by an earlier release may name a line that has since gone.
        return locale(self.language).texts.get(key, key)

    def _wording(self, phrase: Phrase) -> str:
        if choices := locale(self.language).variants.get(phrase.key):
            return choices[crc32(" ".join(_facts(phrase)).encode(errors="replace")) % len(choices)]
        return self._word(phrase.key)

    def _phrase(self, phrase: Phrase) -> str:
        text = self.rewritten.get(phrase.key) or self._wording(phrase)
        if "$" not in text:
            return text
        said, last, commands = "", "", list[tuple[int, int]]()
        parts = _template(text)
        for place, (plain, name, written) in enumerate(parts):
            if name == "currency":
                last = self._currency(one=plain == " " and last.lstrip("+−") == "1")
            elif name == "prefix":
                last = ""
                commands.append((len(said) + len(plain), place))
            elif name in phrase.values:
                last = self.say(phrase.values[name])
            else:
                last = self._missing(phrase, name, written)
            said += plain + last
        for start, place in reversed(commands):
            words, quoted = locale(self.language).texts, not parts[place + 1][0]
            form = Typed() if FOR_ELSEWHERE in phrase.values else self.commands
            command = write_command(form, self.prefix, said[start:], words, quoted=quoted)
            said = said[:start] + command
        return said.replace(" \n", "\n").strip()  # an empty value leaves no stray space

    def _missing(self, phrase: Phrase, name: str, written: str) -> str:
        """Fills a placeholder that is newer than a stored event, from `older.<key>.<name>`."""
        key = f"older.{phrase.key}.{name}"
        known = key in locale(self.language).texts
        return self._phrase(Phrase(key, phrase.values)) if known else written

    def _currency(self, *, one: bool) -> str:
        if self.currency != DEFAULT_CURRENCY:
            return self.currency
        return self._word("currency.one" if one else "currency")

    def _number(self, number: Number) -> str:
        size = round(abs(number.value), number.places)
        digits = f"{size:,.{number.places}f}"
        if locale(self.language).decimal_comma:
            digits = digits.translate({ord(","): ".", ord("."): ","})
        if size and number.value < 0:
            return "−" + digits
        return "+" + digits if size and number.signed else digits
