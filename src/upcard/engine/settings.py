"""Defines a community's settings: one model for the community and one for each game.

A setting's label and help are the words `setting.<name>` and `setting.<name>.help`. Its type
may be annotated with `BASIC` and `needs(...)`, which tell the dashboard when to show it.
"""

import json
import logging
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from upcard.engine.commands import narrow
from upcard.engine.look import Look
from upcard.engine.platforms import Platform
from upcard.text.amounts import MAX_CHIPS
from upcard.text.answers import read_answer
from upcard.text.cleaning import clean, excerpt
from upcard.text.durations import read_duration
from upcard.text.phrases import Phrase, Value, listing, say
from upcard.text.typed_amounts import AmountReader
from upcard.text.typed_words import command_words, fold, kinds_of_words, words_for
from upcard.text.voice import DEFAULT_CURRENCY, DEFAULT_LANGUAGE, languages, locale

logger = logging.getLogger(__name__)

STREAMS = "streams"  # in place of a platform's name: every one that has streams

# Puts a setting among the few that the dashboard shows first. Any other stands under Advanced.
BASIC = Field(json_schema_extra={"basic": True})
# Each place has its own value, also when joined. It is stored, and can be named, as `name@place`.
OF_PLACE = Field(json_schema_extra={"ofPlace": True})


def needs(switch: str) -> Any:
    """Declares that a setting has no effect while this switch is off.

    A game's own settings need the game's switch without saying so.
    """
    return Field(json_schema_extra={f"needs:{switch}": True})


Chips = Annotated[int, Field(ge=0, le=MAX_CHIPS), needs("chips")]
Words = Annotated[tuple[str, ...], Field(max_length=100)]
_UNITS = {"Sec": "seconds", "Min": "minutes"}  # by the end of a setting's name


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel)
    group: ClassVar[str]

    def conflict(self) -> Phrase | None:
        """Returns the reason why these values cannot stand together, or None if they can."""
        return None


class GameSettings(Section):
    """Is the base of a game's settings. Each game gives `enabled` its own name as the alias."""

    enabled: bool = True


class CommunitySettings(Section):
    group: ClassVar[str] = "community"

    language: Annotated[str, BASIC] = DEFAULT_LANGUAGE
    chips: Annotated[bool, BASIC] = True
    currency_name: Annotated[str, BASIC, needs("chips")] = Field(
        DEFAULT_CURRENCY, min_length=1, max_length=24
    )
    starting_chips: Annotated[Chips, BASIC] = 1000
    daily_chips: Annotated[Chips, BASIC] = 100
    chat_chips: Chips = 0
    chat_chips_min: Annotated[int, needs("chips")] = Field(10, ge=1, le=1440)
    hints: bool = True
    global_ranking: bool = True
    command_prefix: str = Field("!", min_length=1, max_length=5, pattern=r"^\S+$")
    disabled_commands: Words = ()
    live_only: Annotated[bool, BASIC] = Field(False, json_schema_extra={"platform": STREAMS})
    moderator_role: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})
    channels: Annotated[Words, BASIC] = Field((), json_schema_extra={"platform": "discord"})


@cache
def channels_section(game: str) -> type[Section]:
    """Makes the setting that lists one game's channels, such as `blackjackChannels`."""

    class GameChannels(Section):
        group: ClassVar[str] = game

        listed: Words = Field((), json_schema_extra={"platform": "discord"})
        model_config = ConfigDict(alias_generator=lambda _: f"{game}Channels")

    return GameChannels


@dataclass(frozen=True)
class Setting:
    name: str
    group: str
    kind: Literal["switch", "number", "choice", "text", "list"]
    minimum: int  # of a number, or of a text's length
    maximum: int
    choices: tuple[str, ...]
    platform: str | None  # the only one where it has any effect, or `STREAMS`
    is_basic: bool
    needs: tuple[str, ...]  # the switches that must be on for it to have any effect
    is_of_place: bool

    def applies_on(self, platform: Platform) -> bool:
        return self.platform in (None, platform.name, STREAMS if platform.has_streams else None)

    def key_in(self, place: str) -> str:
        """Returns the name under which its value for that place is stored."""
        return f"{self.name}@{place}" if self.is_of_place and place else self.name

    @property
    def label(self) -> Phrase:
        return self._words("")

    @property
    def help(self) -> Phrase:
        return self._words(".help")

    def _words(self, part: str) -> Phrase:
        if self.name == f"{self.group}Channels":
            return say(f"setting.gameChannels{part}", game=say(f"{self.group}.title"))
        return say(f"setting.{self.name}{part}")

    @property
    def allowed(self) -> Phrase:
        choices = listing(map(plain_choice, self.choices))
        key = f"allowed.{self.unit or self.kind}"
        return say(key, min=self.minimum, max=self.maximum, choices=choices)

    @property
    def unit(self) -> str | None:
        """Returns `seconds` or `minutes` for a setting that is a length of time."""
        is_time = self.kind == "number" and not self.name.endswith("PerMin")
        return _UNITS.get(self.name[-3:]) if is_time else None

    def read(self, text: str, amounts: AmountReader) -> object:
        """Turns a typed value into the form that the model checks."""
        text = text if self.kind == "text" else narrow(text)
        nothing = fold(text) in words_for("nothing")
        match self.kind:
            case "switch":
                switched = kinds_of_words("", ("on", "off")).get(fold(text))
                answer = read_answer(text)
                return switched or (text.lower() if answer is None else answer)
            case "number":
                return 0 if nothing else self._number(text, amounts)
            case "choice":
                typed = text.lower().replace(":", "to").replace("_", "-").replace(" ", "")
                return next((choice for choice in self.choices if choice.lower() == typed), None)
            case "text":
                return "" if not self.minimum and nothing else _unmention(text)
            case "list":
                words = re.findall(r"[^\s,;]+", text.lower().replace("><", "> <"))
                # A command may come with its prefix, but a channel's name can start with an emoji.
                lead = r"^#" if self.platform == "discord" else r"^\W+"
                words = [re.sub(lead, "", _unmention(word))[:100] for word in words]
                return [] if nothing else list(dict.fromkeys(filter(None, words)))

    def _number(self, text: str, amounts: AmountReader) -> float | None:
        if self.unit and (length := read_duration(text)) is not None:
            return length / timedelta(**{self.unit: 1})
        amount = amounts.read(text, alone=True)
        return amount.chips if amount else None


def _unmention(text: str) -> str:
    """Returns the id in a mention of a role or channel."""
    return re.sub(r"^<(?:@&|#)(\d+)>$", r"\1", text)


def plain_name(name: str) -> Value:
    """Returns a setting's name if that is a plain word, and else its label in quotes."""
    if name.islower():
        return name
    game = name.removesuffix("Channels")
    label = (
        say(f"setting.{name}")
        if game == name
        else say("setting.gameChannels", game=say(f"{game}.title"))
    )
    return say("quoted", words=label)


def plain_choice(choice: str) -> str:
    """Returns a stored choice as people write it: `6to5` is `6:5`."""
    return re.sub(r"^(\d+)to(\d+)$", r"\1:\2", choice)


class BadSetting(Exception):
    def __init__(self, problem: Phrase) -> None:
        self.problem = problem


BANK = "bank"  # among the stored settings, though no command can name it
# Every setting that makes chips. While there is a bank they read as 0, unless its host allows them.
MAKE_CHIPS = (
    *("startingChips", "dailyChips", "chatChips", "streakChips", "rescueChips"),
    *("puzzleChips", "setChips", "tournamentPrize"),
)


class BankLink(BaseModel):
    """Names the other bot whose points a community's chips stand for.

    Its token is kept elsewhere.
    """

    model_config = ConfigDict(frozen=True)

    service: str
    title: str
    place: str  # of a joined community, the one whose players have accounts there
    address: str
    currency: str
    makes_chips: bool = False

    @classmethod
    def among(cls, stored: Mapping[str, Any]) -> "BankLink | None":
        return cls.model_validate(stored[BANK]) if BANK in stored else None


SectionT = TypeVar("SectionT", bound=Section)


class Settings:
    """Holds the values in force in one community."""

    def __init__(
        self, sections: Iterable[Section], bank: BankLink | None = None, look: Look | None = None
    ) -> None:
        self.bank = bank
        self.look = look or Look()
        self.table_colors = self.look.table_colors
        self.sections = {type(section): section for section in sections}
        self.community = self.of(CommunitySettings)
        self.decimal_comma = locale(self.community.language).decimal_comma
        self.values: dict[str, Any] = {}
        for section in self.sections.values():
            self.values |= section.model_dump(by_alias=True, mode="json")
        lists = (name for name in self.values if name == "channels" or name.endswith("Channels"))
        self.channel_lists: dict[str, list[str]] = {name: self.values[name] for name in lists}

    def of(self, section: type[SectionT]) -> SectionT:
        return cast(SectionT, self.sections[section])

    @property
    def no_new_chips(self) -> Phrase | None:
        """Returns the reason why nothing may make chips here, or None if chips can be made."""
        if self.bank is None or self.bank.makes_chips:
            return None
        return say("problem.bankMakesNoChips", bank=self.bank.title)

    def amounts(self, emotes: Collection[str] = ()) -> AmountReader:
        chosen = self.community
        words = locale(chosen.language).texts
        currency = (chosen.currency_name, words["currency"], words["currency.one"])
        return AmountReader(chosen.language, currency, emotes)

    def shown(self, name: str) -> Value:
        """Returns a setting's value as a moderator would type it."""
        value = self.values[name]
        if isinstance(value, bool):
            return "on" if value else "off"
        if isinstance(value, int):
            return value
        return (", ".join(value) if isinstance(value, list) else value) or "none"


class Schema:
    """Knows every setting, and turns stored or typed values into `Settings`."""

    def __init__(self, sections: Iterable[type[Section]], commands: Iterable[str]):
        self._sections: tuple[type[Section], ...] = tuple(
            dict.fromkeys([*sections, CommunitySettings])
        )
        # `config` stays, or nobody could switch anything back on.
        self._can_disable = set(commands) - {"config"}
        games = {each.group for each in self._sections if issubclass(each, GameSettings)}
        self.settings = tuple(s for section in self._sections for s in _describe(section, games))
        self._by_name = {setting.name.lower(): setting for setting in self.settings}
        if len(self._by_name) < len(self.settings):
            twin = next(s for s in self.settings if self._by_name[s.name.lower()] is not s)
            raise ValueError(f"two settings are called {twin.name}")
        self._loaded = lru_cache(maxsize=1024)(self._load)

    def load(self, platform: Platform, stored: str, place: str = "") -> Settings:
        """Returns the settings in force, with those that this place has of its own."""
        # Most places have none, and then share one cached copy.
        return self._loaded(platform, stored, place if place and f'@{place}"' in stored else "")

    def on(self, platform: Platform) -> list[Setting]:
        return [s for s in self.settings if s.applies_on(platform)]

    def find(self, name: str) -> Setting:
        setting = self._by_name.get(re.sub(r"[-_]", "", name.partition("@")[0].strip().lower()))
        if setting is None:
            raise BadSetting(say("problem.unknownSetting", name=excerpt(name)))
        return setting

    def chosen(self, stored: str) -> frozenset[str]:
        """Returns the names of the settings that someone has set, even to their defaults."""
        return frozenset(self._sound(stored))

    def _load(self, platform: Platform, stored: str, place: str) -> Settings:
        chosen = self._sound(stored)
        own = {each.name: chosen.get(each.key_in(place)) for each in self.settings}
        own = {name: value for name, value in own.items() if value is not None}
        chosen |= self._sound(json.dumps(own)) if place else {}
        if (bank := BankLink.among(chosen)) and not bank.makes_chips:
            chosen |= dict.fromkeys(MAKE_CHIPS, 0)
        return self._validate(platform, chosen, bank)

    def _validate(
        self, platform: Platform, chosen: Mapping[str, Any], bank: BankLink | None = None
    ) -> Settings:
        values = {**platform.defaults, **chosen}
        sections = (section.model_validate(values) for section in self._sections)
        return Settings(sections, bank, Look.among(chosen))

    def _sound(self, stored: str) -> dict[str, Any]:
        """Drops stored values that are no longer valid, which would lock their community out."""
        try:
            chosen = dict(json.loads(stored))
        except (ValueError, TypeError):
            logger.warning("A community's settings cannot be read, so the defaults apply.")
            return {}
        for section in self._sections:
            try:
                section.model_validate(chosen)
            except ValidationError as error:
                for name in {str(fault["loc"][0]) for fault in error.errors()}:
                    logger.warning("A stored %s is not valid, so the default applies.", name)
                    del chosen[name]
        return chosen

    def change(
        self, platform: Platform, stored: str, changes: Mapping[str, str], place: str = ""
    ) -> str:
        """Returns what to store after these typed changes, which all pass or all fail."""
        before, chosen = self.load(platform, stored), self._sound(stored)
        for name, typed in changes.items():
            setting, text = self.find(name), clean(typed)
            key = setting.key_in(name.partition("@")[2] or place)
            if fold(text) in words_for("reset"):
                chosen.pop(key, None)
                continue
            value = setting.read(text, before.amounts())
            try:
                settings = self._validate(platform, chosen | {setting.name: value})
            except ValidationError:
                problem = say("problem.value", name=setting.name, allowed=setting.allowed)
                raise BadSetting(problem) from None
            chosen[key] = settings.values[setting.name]
            if setting.name in MAKE_CHIPS and chosen[key] and before.no_new_chips:
                raise BadSetting(before.no_new_chips)

        stored = json.dumps(chosen, sort_keys=True)
        self._check_together(before, self.load(platform, stored))
        return stored

    def _check_together(self, before: Settings, settings: Settings) -> None:
        for section in settings.sections.values():
            if conflict := section.conflict():
                raise BadSetting(conflict)
        own_words = command_words(settings.community.language).keys() - {"config"}
        for word in settings.community.disabled_commands:
            if word not in (*self._can_disable, *own_words, *before.community.disabled_commands):
                raise BadSetting(say("problem.cannotDisable", name=excerpt(word)))


@cache  # pydantic takes milliseconds over it
def _properties(section: type[Section]) -> dict[str, Any]:
    return dict(section.model_json_schema()["properties"])


def _describe(section: type[Section], games: Collection[str]) -> Iterable[Setting]:
    game_switch = section.group if section.group in games else None
    kinds: dict[str, Any] = {"boolean": "switch", "integer": "number", "array": "list"}
    for name, facts in _properties(section).items():
        choices = languages() if name == "language" else tuple(facts.get("enum", ()))
        needed = tuple(fact.partition(":")[2] for fact in facts if fact.startswith("needs:"))
        yield Setting(
            name=name,
            group=section.group,
            kind="choice" if choices else kinds.get(facts["type"], "text"),
            minimum=facts.get("minimum", facts.get("minLength", 0)),
            maximum=facts.get("maximum", facts.get("maxLength", facts.get("maxItems", 0))),
            choices=choices,
            platform=facts.get("platform"),
            is_of_place="ofPlace" in facts,
            is_basic=name == game_switch or "basic" in facts,
            needs=(*needed, game_switch) if game_switch and name != game_switch else needed,
        )
