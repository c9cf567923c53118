"""Writes a command that a reply advises in the form that its reader uses.

A reply always spells one as `${prefix}word` or `$prefix$command`, with the English word. A
language lists its own words for it in the line `commandWord.<word>`, and the first is advised.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol

# A phrase with a value of this name is about what to type in another place, so its form is typed.
FOR_ELSEWHERE = "elsewhere"
COMMAND_WORD = "commandWord."

_WORD = re.compile(r"[a-z][a-z_]*(?!\w)")
_EXAMPLE = re.compile(r"(?: \d+(?:[.,]\d+)*)*")


class Advised(NamedTuple):
    """Holds a command where it stands in a reply."""

    prefix: str
    word: str  # in English
    local_word: str
    rest: str  # the reply from just after the word
    button: str  # the label of the room's button for it, if advice may name one


class CommandForm(Protocol):
    def write(self, command: Advised) -> str:
        """Returns the command, followed by the rest of the reply."""


class Typed(NamedTuple):
    """Writes `!blackjack 100`."""

    def write(self, command: Advised) -> str:
        return command.prefix + command.local_word + command.rest


class Slash(NamedTuple):
    """Writes `/blackjack 100`, or `/bj create_table` for one with no entry of its own."""

    entries: frozenset[str]
    others: str  # the entry that takes any command line

    def write(self, command: Advised) -> str:
        if command.word in self.entries or command.word == self.others:
            return f"/{command.word}{command.rest}"
        return f"/{self.others} {command.local_word}{command.rest}"


class Pressed(NamedTuple):
    """Names the button, without the example of an amount. A command that has none is typed."""

    def write(self, command: Advised) -> str:
        if not command.button:
            return Typed().write(command)
        return command.button + _EXAMPLE.sub("", command.rest, count=1)


def write_command(
    form: CommandForm, prefix: str, text: str, words: Mapping[str, str], *, quoted: bool
) -> str:
    """Rewrites the text that follows a prefix. A `quoted` command is about typing it."""
    if not (found := _WORD.match(text)):
        return prefix + text
    word = found[0]
    button = "" if quoted else words.get(f"commandButton.{word}", "")
    return form.write(Advised(prefix, word, local_word(word, words), text[found.end() :], button))


def local_word(word: str, words: Mapping[str, str]) -> str:
    """Returns the word that is advised for a command, given a language's lines."""
    return words.get(COMMAND_WORD + word, "").strip().partition(" ")[0] or word
