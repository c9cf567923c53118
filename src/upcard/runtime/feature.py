"""The record that makes a folder a feature. The runtime is handed these, and names none."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Literal, NamedTuple

from upcard.engine import Game, Step
from upcard.engine.commands import Call, Command
from upcard.engine.model import Mergeable
from upcard.engine.news import News
from upcard.engine.settings import Section, Settings
from upcard.runtime.background import BackgroundService, Surroundings
from upcard.runtime.credit import Credit
from upcard.runtime.messages import Place
from upcard.runtime.role_wishes import RoleWishes
from upcard.runtime.talk_reward import TalkReward
from upcard.store.changes import GameDataRow, Member, NewsRow, Timer
from upcard.store.database import Transaction
from upcard.text.phrases import Value

if TYPE_CHECKING:
    from upcard.runtime.runtime import Runtime
    from upcard.runtime.scope import Scope

Handler = Callable[["Scope", str], Step]
Decided = tuple[Game | None, Step]


class SettingRules(NamedTuple):
    """What a feature adds to reading and showing settings. Each is given the setting's name."""

    # Turns what was typed into what is stored, such as a channel's name into its id.
    read: Mapping[str, Callable[["Scope", str], str]] = {}
    # Raises `Refusal` if the setting cannot have the value that it has in these settings.
    check: Callable[["Scope", Settings, str], None] | None = None
    # Returns the value as a reply shows it, or None to leave that to others.
    show: Callable[["Scope", Settings, str], Value | None] | None = None


class Job(NamedTuple):
    """Work that `upcard serve` does in the background, whenever something has been stored."""

    seconds: float  # the shortest pause between two runs
    # It may return a time at which it must run again, even if nothing is stored until then.
    run: Callable[["Runtime"], Awaitable[datetime | None]]


@dataclass(frozen=True, eq=False)
class Feature:
    """Everything that a feature adds. Its folder may also hold these, which are found by name:

    `page.py` has the dashboard's `routes` and `MENU`, and may have `notices` for the Overview.
    `checkup.py` has the doctor's `CHECKS`.
    `sql.py` declares its SQL tables, each with its rules from `store/row_rules.py`.
    `templates/`, `static/` and `locales/` hold its pages, their files and its words.
    """

    module: str  # `__name__`, in its `feature.py`
    order: int = 100  # in `help` and the settings, and in which hooks are called
    commands: Sequence[tuple[Command, Handler]] = ()
    settings: Sequence[type[Section]] = ()
    setting_rules: SettingRules = SettingRules()  # noqa: RUF009
    rankings: Mapping[str, Handler] = field(default_factory=dict)  # by the word after `ranking`
    # By the part of a timer's name before any slash. A timer that is not set again is removed.
    timers: Mapping[str, Callable[["Scope", Timer], Sequence[Decided]]] = field(
        default_factory=dict
    )
    jobs: Sequence[Job] = ()
    # Makes a service that lives as long as the runtime, for work with a state of its own.
    background: Callable[["Runtime", Surroundings], BackgroundService] | None = None
    mergeable: Mapping[str, type[Mergeable]] = field(default_factory=dict)  # as a game's
    news: Sequence[type[News]] = ()  # its own kinds, which become types of the API's events
    on_overlay: Collection[str] = ()  # keys of its events that an overlay shows for a moment
    roles: RoleWishes | None = None

    # Returns the step that stands in for a command, or None to let the command go ahead.
    guard: Callable[["Scope", Call], Step | None] | None = None
    # Raises `Refusal` if this game may not be started here.
    guard_start: Callable[["Scope", Game], None] | None = None
    # Runs the command by calling its last argument, and may change or replace the outcome.
    wrap: Callable[["Scope", Call, Callable[[], Decided]], Decided] | None = None
    # Sees every step before it is applied, refusals too. It may add to it, and return one more.
    react: Callable[["Scope", Game | None, Step], Step | None] | None = None
    channel_deleted: Callable[["Scope", Place], Step | None] | None = None

    # Returns when each timer `<kind>/<player>` of a member who has moved is due, by kind.
    member_timers: Callable[[Member], Mapping[str, int]] | None = None
    # Returns game data for the empty wallet that a member leaves with this player and community.
    left_behind: Callable[["Scope", Member, str, str], GameDataRow] | None = None

    # Writes a batch's news in its transaction, for the communities that have `keeps_news`.
    store_news: Callable[[Transaction, Sequence[NewsRow]], None] | None = None
    credit: Credit | None = None
    talk_reward: TalkReward | None = None
    # Returns the ids of the tables whose deadlines must wait just now.
    held_tables: Callable[[Transaction, datetime], Collection[str]] | None = None
    # Returns the boards that `react` reads when a game's grades come in, to be fetched ahead.
    graded_boards: Callable[[Game], Sequence[str]] | None = None

    @property
    def package(self) -> str:
        return self.module.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def folder(self) -> Path:
        return Path(str(files(self.package)))

    def part(self, name: Literal["page", "checkup", "sql"]) -> ModuleType | None:
        """Imports that file of its folder, if it has one. Only `serve` and `doctor` need them."""
        found = (self.folder / f"{name}.py").exists()
        return import_module(f"{self.package}.{name}") if found else None
