"""Puts phrases into words, from the locale files and a community's rewritten messages.

Every `locales/<language>.toml` in the package adds to that language. Under `[messages]` a line is
`key = [label, text]`, or with a third item that lists further placeholders; communities can rewrite
these. Under `[words]` are the fragments that fill placeholders, labels and help.

The words `KEY.variant.1`, `KEY.variant.2` and so on are other ways to say KEY. A phrase's values
choose among them, so it reads the same wherever and whenever it is said. A rewritten message has
no variants.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from string import Template
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from upcard.text import conventions
from upcard.text.command_forms import COMMAND_WORD, FOR_ELSEWHERE, CommandForm, Typed, write_command
from upcard.text.conventions import DEFAULT_LANGUAGE as DEFAULT_LANGUAGE
from upcard.text.locale_lines import LABEL, shipped, shipped_base, shipped_languages
from upcard.text.locale_lines import locale_files as locale_files
from upcard.text.outfit import Outfit
from upcard.text.phrases import Day, Listing, Mention, Number, Phrase, Series, Titled, Value, Who
from upcard.text.plurals import form_for, implied_forms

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
    outfit: Outfit = Outfit()


@dataclass(frozen=True)
class Locale:
    messages: dict[str, Message]
    texts: dict[str, str]  # of the messages and the words
    variants: dict[str, tuple[str, ...]]  # every wording of the lines that have several
    language: str = DEFAULT_LANGUAGE

    def find_message(self, key: str) -> Message | None:
        return next((m for m in self.messages.values() if m.key.lower() == key.lower()), None)

    @property
    def decimal_comma(self) -> bool:
        return conventions.separators(self.language)[1] == ","


_host_lines: dict[str, dict[str, str]] = {}


def use_host_lines(by_language: Mapping[str, dict[str, str]]) -> None:
    """Takes the host's translations. Much is cached by language, so a process does this first."""
    _host_lines.clear()
    _host_lines.update(by_language)
    languages.cache_clear()
    locale.cache_clear()


def host_lines() -> dict[str, dict[str, str]]:
    return dict(_host_lines)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({*shipped_languages(), *_host_lines}))


@cache
def locale(language: str) -> Locale:
    """Returns a language's lines: the host's, then those shipped, then English."""
    english, base = shipped(DEFAULT_LANGUAGE), shipped_base(language)
    is_unrelated = base == DEFAULT_LANGUAGE and language.partition("-")[0] != base
    own = ({} if is_unrelated else shipped(base).texts) | _host_lines.get(language, {})
    texts, labels = dict(english.texts), english.labels | shipped(base).labels
    messages = {}
    for key, further in english.further.items():
        named = dict.fromkeys([*Template(texts[key]).get_identifiers(), *further, *EVERYWHERE])
        label = own.pop(LABEL + key, labels[key])
        messages[key] = Message(key, label, own.get(key, texts[key]), tuple(named))
    texts |= own | implied_forms(own, english.texts)
    variants: dict[str, tuple[str, ...]] = {}
    for key, text in own.items():
        varied, is_variant, _ = key.partition(VARIANT)
        if is_variant:
            variants[varied] = (*variants.get(varied, (texts[varied],)), text)
    return Locale(messages, texts, variants, language)


@lru_cache(maxsize=16)
def _with_command_words_of(community: str, reader: str) -> dict[str, str]:
    typed = locale(community).texts.items()
    return locale(reader).texts | {key: text for key, text in typed if key.startswith(COMMAND_WORD)}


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
    community_language: str = ""  # where it speaks another for one reader

    def for_reader(self, language: str | None) -> "Voice":
        """Returns this voice in one reader's language. Rewritten replies stay as they are."""
        if not language or language == self.language:
            return self
        home = self.community_language or self.language
        return replace(self, language=language, community_language=home)

    def say(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self._phrase(value)
        if isinstance(value, Who):
            name = self.names.get(value.player or "")
            if name is None:
                return self._word("someone")
            shown, title = name.account if value.account else name.shown, name.outfit.title
            return f"{shown} «{title}»" if title and isinstance(value, Titled) else shown
        if isinstance(value, Series):
            items = [*filter(None, map(self.say, value.items))]
            return conventions.write_list(items, value.separator, self.language)
        if isinstance(value, Listing):
            return value.separator.join(filter(None, map(self.say, value.items)))
        if isinstance(value, Number):
            return self._number(value)
        if isinstance(value, Day):
            return conventions.write_day(value.day, self.language)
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
        if phrase.key.endswith(".other") and isinstance(count := phrase.values.get("count"), int):
            return self._counted(phrase.key.removesuffix(".other"), count, otherwise=phrase.key)
        return self._word(phrase.key)

    def _counted(self, key: str, count: int, *, otherwise: str) -> str:
        texts = locale(self.language).texts
        return self._word(form_for(key, count, self.language, texts) or otherwise)

    def _phrase(self, phrase: Phrase) -> str:
        text = self.rewritten.get(phrase.key) or self._wording(phrase)
        if "$" not in text:
            return text
        said, last, commands = "", "", list[tuple[int, int]]()
        parts = _template(text)
        for place, (plain, name, written) in enumerate(parts):
            if name == "currency":
                last = self._currency(after=last if plain == " " else "")
            elif name == "prefix":
                last = ""
                commands.append((len(said) + len(plain), place))
            elif name in phrase.values:
                last = self.say(phrase.values[name])
            else:
                last = self._missing(phrase, name, written)
            said += plain + last
        for start, place in reversed(commands):
            words, quoted = self._command_lines(), not parts[place + 1][0]
            form = Typed() if FOR_ELSEWHERE in phrase.values else self.commands
            command = write_command(form, self.prefix, said[start:], words, quoted=quoted)
            said = said[:start] + command
        return said.replace(" \n", "\n").strip()  # an empty value leaves no stray space

    def _command_lines(self) -> Mapping[str, str]:
        """Returns the reader's lines, but the community's command words: only those work here."""
        if not self.community_language:
            return locale(self.language).texts
        return _with_command_words_of(self.community_language, self.language)

    def _missing(self, phrase: Phrase, name: str, written: str) -> str:
        """Fills a placeholder that is newer than a stored event, from `older.<key>.<name>`."""
        key = f"older.{phrase.key}.{name}"
        known = key in locale(self.language).texts
        return self._phrase(Phrase(key, phrase.values)) if known else written

    def _currency(self, *, after: str) -> str:
        """Names the currency in the form that suits the amount just said, if there was one."""
        if self.currency != DEFAULT_CURRENCY:
            return self.currency
        digits = after.lstrip("+−").replace(conventions.separators(self.language)[0], "")
        if not digits.isdecimal():
            return self._word("currency")
        usual = "currency.one" if digits == "1" else "currency"
        return self._counted("currency", int(digits), otherwise=usual)

    def _number(self, number: Number) -> str:
        size = round(abs(number.value), number.places)
        digits = conventions.write_number(size, number.places, self.language)
        if size and number.value < 0:
            return "−" + digits
        return "+" + digits if size and number.signed else digits
