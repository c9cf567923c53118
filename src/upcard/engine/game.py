"""Defines the record that makes a folder a game, and the actions that it is asked to decide."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from upcard.engine.commands import Command
from upcard.engine.context import Context, Lookup
from upcard.engine.history import PastRound
from upcard.engine.model import Mergeable
from upcard.engine.practice import PracticeEntry
from upcard.engine.progress import GameProgress
from upcard.engine.screen import Rows, Screen
from upcard.engine.settings import GameSettings, Settings
from upcard.engine.step import GameData, Refusal, Reply, Step
from upcard.engine.table import Table
from upcard.text.phrases import Phrase, Value
from upcard.text.voice import Voice


class Said(NamedTuple):
    command: str
    args: str = ""


class Expired(NamedTuple):
    table: Table


class Shown(NamedTuple):
    """Reports that a queued reply has gone out, with all that this table said up to that step."""

    table: Table
    step: int
    only_elsewhere: bool = False  # this chat refused its words, but a joined place showed it


class Delayed(NamedTuple):
    """Reports that the table could not be shown from this step on.

    `Shown` follows if it ever is.
    """

    table: Table
    step: int


class CalledOff(NamedTuple):
    """Reports that players were cut off for minutes. A game that ignores this is sent `Expired`."""

    table: Table


class Removed(NamedTuple):
    """Reports that a player is blocked: they finish the hand in play, and then lose their seat."""

    table: Table
    player: str


class Reconfigured(NamedTuple):
    names: Collection[str]


class Analysed(NamedTuple):
    grades: Sequence[tuple[str, Any]]  # each player's, from `Game.analyse`


Action = Said | Expired | Shown | Delayed | CalledOff | Removed | Reconfigured | Analysed


class NotMine(Refusal):
    """Refuses a command, unless another game that shares the command can use it."""


class Receipt(NamedTuple):
    digest: str
    json: str


class BreakPlay(NamedTuple):
    """Lets a game be dealt round after round at its shared table, during a stream's break."""

    # Opens that table, or takes over a suitable one. Returns None while another is in the way.
    start: Callable[[Context], Step | None]
    # Makes the round in play the last. The table closes at once if nobody is playing.
    stop: Callable[[Context], Step]
    is_for_break: Callable[[Table], bool]  # its results count for the break's winners
    is_stopping: Callable[[Table], bool]  # it is a break's table, and will not deal again
    invitation: Callable[[Context], Phrase]  # how to join in
    plays_alone: bool = False  # no other game, and no other shared table, starts meanwhile


@dataclass(frozen=True, eq=False)
class Game:
    """Declares a game. Its title and rules are the words `<name>.title` and so on."""

    name: str
    settings: type[GameSettings]
    commands: tuple[Command, ...]
    decide: Callable[[Action, Context], Step]  # or raises Refusal
    # By snapshot format. The highest is written; every released one keeps its reader.
    readers: Mapping[int, Callable[[str], Table]]
    screen: Callable[[Any], Screen]  # of its own kind of table
    summarise: Callable[[PastRound], Phrase]
    rules: Callable[[Settings], Value] | None = None  # where they follow the settings
    rankings: Mapping[str, Callable[[str, Context], Step]] = field(default_factory=dict)
    # Slow work, done away from play: a grade for each result, and a remark on the settings.
    analyse: Callable[[PastRound], Sequence[Any]] | None = None
    settings_summary: Callable[[Settings], Callable[[], Reply]] | None = None
    # For the player at this place in its results.
    receipt: Callable[[PastRound, int], Receipt | None] | None = None
    details: Callable[[PastRound, int], Sequence[Rows]] | None = None  # its cards, then its moves
    # By how a board's name starts. On other boards, the first account's data stays.
    mergeable: Mapping[str, type[Mergeable]] = field(default_factory=dict)
    # When a place leaves: the community's own totals without these rounds' data, and of them alone.
    split_totals: Callable[[Lookup, Iterable[str]], tuple[GameData, GameData]] | None = None
    progress: GameProgress | None = None
    posts: Mapping[str, Callable[[Context], Step]] = field(default_factory=dict)  # for `schedule`
    break_play: BreakPlay | None = None
    practice: Callable[[Context], Sequence[PracticeEntry]] | None = None  # its part of Practice
    # Fields of `upcard play --json`, from the channel's latest shared table, or None.
    report: Callable[[Any, Voice], dict[str, Any]] | None = None
    web: Path | None = None  # the folder whose view.js and view.css draw its scenes in a browser
