"""Defines chat commands as plain records, and finds the one that a typed line gives."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from upcard.text.typed_words import command_words, fold
from upcard.text.voice import DEFAULT_LANGUAGE, languages

WORD_PREFIX = "bj"
MAX_LINE = 2000

# Full-width letters, digits and signs, as East Asian keyboards type them.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_MOST_WORDS = 3  # in a command that is typed apart, as `how to play`


@dataclass(frozen=True)
class Option:
    """Describes one argument of a command. Its help is the word `option.<name>`."""

    name: str
    kind: Literal["text", "player", "setting", "message"] = "text"
    required: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Command:
    """Describes a command, whose help is the word `command.<name>`. Games may share one."""

    name: str
    group: str | None  # its line in `help`; None for one that only buttons give
    aliases: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    in_picker: bool = False  # Discord lists it as `/name`; any other is given as `/bj name`
    in_menu: bool = False  # a room's menu has it, under the word `web.menu.<name>`
    moderators_only: bool = False
    switch: str | None = None  # the setting without which it is not offered
    spends: bool = False  # it is no game's, but a bank buys in what it lacks, as for a bet
    starts_play: bool = False  # held back by game switches, `liveOnly`, `channels` and holds
    can_wait: bool = False  # held back by holds too: anyone can make it announce something
    joins_crowd: bool = False  # it needs no reply, so its game applies a hold itself
    keeps_text: bool = False  # its arguments are a text to store, and stay exactly as typed
    reads_only: bool = False  # in its usual forms, so it runs outside the writer if it can
    reads_analysis: bool = False  # finished rounds are graded before it runs
    personal: bool = False  # as a slash command or button, its replies are for the asker alone
    only_looks: bool = False  # it is not play, so it puts nobody in the ranking by chips
    # Given its arguments, tells whether it acts on all who talked lately, who become its mentions.
    names_talkers: Callable[[str], bool] | None = None
    # For the command that the word prefix also names: `bj 100` is a bet, `bj is fun` is talk.
    takes_bare: Callable[[str], bool] | None = None

    @property
    def moderates(self) -> bool:
        return self.moderators_only or self.group == "moderators"


# The commands that any game may take up.
HINT = Command("hint", "coach")
DEAL = Command("deal", "quick", starts_play=True)
CANCEL = Command("cancel", "set", only_looks=True)


class Call(NamedTuple):
    command: Command
    args: str


class Vocabulary:
    """Looks up commands by each word that names them."""

    def __init__(self, commands: Iterable[Command]) -> None:
        self.by_name: dict[str, Command] = {}
        self.by_word: dict[str, Command] = {}  # in English
        every_word: dict[str, Command] = {}
        for command in commands:
            for word in (command.name, *command.aliases):
                if every_word.setdefault(word, command) != command:
                    raise ValueError(f"two different commands are called {word}")
                if command.group:
                    self.by_word[word] = command
            self.by_name[command.name] = command
        self.typed = tuple(command for command in self.by_name.values() if command.group)
        self._parser = cache(self._parser_for)

    def parse(
        self,
        line: str,
        prefix: str,
        disabled: Collection[str] = (),
        *,
        addressed: bool = False,
        language: str = DEFAULT_LANGUAGE,
    ) -> Call | None:
        """Returns the command in a cleaned line, in English or the language, or None for talk.

        A line that is `addressed` to us needs no prefix, and may be in any language.
        """
        for spoken in (language, *languages()) if addressed else (language,):
            if call := self._parser(spoken).parse(line, prefix, disabled, addressed):
                return call
        return None

    def _parser_for(self, language: str) -> "_Parser":
        own = command_words(language).items()
        by_word = {word: self.by_word[name] for word, name in own if name in self.by_word}
        return _Parser(by_word | self.by_word)


class _Parser:
    def __init__(self, by_word: dict[str, Command]) -> None:
        self._by_word = by_word
        self._run_together = {word.replace("_", ""): word for word in by_word}
        self._first_parts = {word.partition("_")[0] for word in by_word if "_" in word}

    def parse(
        self, line: str, prefix: str, disabled: Collection[str], addressed: bool
    ) -> Call | None:
        if narrow(line[: len(prefix)]).lower() == narrow(prefix).lower():
            line, addressed = line[len(prefix) :], True
        elif not addressed and narrow(line[:2]).lower() != WORD_PREFIX:
            return None
        word, args = self._first_command(line)
        if word == WORD_PREFIX:
            inner, inner_args = self._first_command(args)
            if inner in self._by_word:
                word, args, addressed = inner, inner_args, True
            elif (bare := self._by_word.get(word)) and bare.takes_bare:
                addressed = addressed or bare.takes_bare(narrow(args))
        command = self._by_word.get(word) if addressed else None
        if command is None or word in disabled or command.name in disabled:
            return None
        return Call(command, args if command.keeps_text else narrow(args))

    def _first_command(self, text: str) -> tuple[str, str]:
        """Splits off the command's word. `new game` and `create table` count as one word."""
        joined, rest, found = "", text.strip(), ("", "")
        for _attempt in range(_MOST_WORDS):
            word, _, rest = rest.partition(" ")
            joined += fold(word[:40]).rstrip(".,!?").replace("-", "").replace("_", "")
            if known := self._run_together.get(joined):
                found = known, rest
                if not rest or known not in self._first_parts:  # `join` may be `join table`
                    break
        return found


def narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)
