"""Defines what surfaces hand to the runtime, and what they get back."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, Protocol

from msgspec import Struct

from upcard.engine import Click, Event, Reply, Table
from upcard.engine.screen import Latest, Screen
from upcard.engine.settings import Settings
from upcard.text.cleaning import clean_name
from upcard.text.phrases import Phrase, load_phrases
from upcard.text.voice import Name, Voice

ChannelPurpose = Literal["log", "schedule", "games"]


class Place(Struct, frozen=True):
    community: str  # "local", "discord:<server id>" or "twitch:<channel's user id>"
    channel: str  # unique everywhere, and starting with the platform's name
    community_title: str | None = None
    channel_title: str | None = None
    # Lower case: whatever the setting `channels` may call this channel or its parent.
    aliases: frozenset[str] = frozenset()
    language: str | None = None  # the server's own, which a new community starts in


class Person(Struct, frozen=True):
    id: str  # "<platform>:<user id>"
    name: str  # of the account
    nickname: str | None = None  # in this community
    moderator: bool = False
    roles: frozenset[str] = frozenset()  # ids and lower-case names, for `moderatorRole`
    bot: bool = False

    def cleaned_name(self) -> Name:
        return _cleaned(self.name, self.nickname)


@lru_cache(maxsize=1024)
def _cleaned(name: str, nickname: str | None) -> Name:
    account = clean_name(name) or "?"
    return Name(account, (nickname and clean_name(nickname)) or account)


# Whoever runs the bot, acting from outside the chat: a moderator who is no member.
HOST = Person("", "", moderator=True)


class Answer(Protocol):
    """The reply to a step's `question`."""

    @property
    def number(self) -> int:
        """Counts the answers to one request, from 1."""


class Request(Struct, frozen=True):
    """A typed line (`text`), or a slash command or button (`command` and `args`)."""

    id: str  # the same id in the same channel acts once
    place: Place
    person: Person
    text: str = ""
    addressed: bool = False  # the line is meant for us, so it needs no prefix
    command: str | None = None
    args: str = ""
    click: Click | None = None  # for a button of a table
    input: str | None = None  # the player's share in the shuffle, if not the request's id
    hold_reason: Phrase | None = None  # replies cannot get out: this refuses whatever starts play
    emotes: frozenset[str] = frozenset()  # words of the line that the platform shows as pictures
    mentions: tuple[Person, ...] = ()  # members whom it mentions or picks
    places: tuple[Place, ...] = ()  # channels of the same server that it names
    # By id and lower-case name, for its own channel and each that it names: why the bot could not
    # use it for a purpose. None if the surface has not looked.
    channel_faults: Mapping[str, Mapping[ChannelPurpose, Phrase]] | None = None
    # Ids of the roles that the person could grant, by id and by lower-case name.
    grantable_roles: Mapping[str, str] = {}
    # For a program that acts as `HOST`: what the audit calls it. See `store/audit.py`.
    program: str | None = None
    language: str | None = None  # the asker's own, for what nobody else sees
    in_private: bool = False  # nobody else sees any reply to it, personal or not
    answer: Answer | None = None  # set by `Runtime.submit` when it runs the request again


class Announcement(Struct):
    event: Event
    sequence: int  # in its channel; the events of one action share it
    table: str | None
    step: int


class TableView(Struct, dict=True):
    id: str
    game: str
    step: int
    shared: bool
    closed: bool
    overlay_only: bool  # only `Runtime.view` returns such a table
    sequence: int  # orders a channel's tables by their latest change
    updated_at: int  # microseconds since 1970
    message: str | None  # as last given to `Runtime.set_message`
    state: Table  # holds hidden cards: show `screen`, never this
    said: str
    lay_out: Callable[[Table], Screen]
    opened_in: str | None = None  # for a table that joined places share, the channel it began in

    def __repr__(self) -> str:
        return f"TableView({self.id}, step {self.step})"  # no hidden card in a log

    @cached_property
    def screen(self) -> Screen:
        return self.lay_out(self.state)

    def latest(self, block: Latest, voice: Voice) -> list[Phrase]:
        """Returns what goes in the screen's `Latest` block."""
        return [
            phrase
            for phrase in load_phrases(self.said)
            if phrase.key not in block.restated or phrase.key in voice.rewritten
        ]


class Update(Struct):
    """Tells what happened in one channel. All of it is already stored."""

    place: Place
    voice: Voice  # can say every phrase here, those of the screens too
    after: int = 0  # it covers the log from just past here...
    sequence: int = 0  # ...up to here
    announcements: list[Announcement] = []
    tables: list[TableView] = []  # those whose screen changed
    replies: list[Reply] = []  # for the asker alone
    request: Request | None = None  # None for a deadline, or when read from the log
    command: str | None = None  # None for talk
    refused: bool = False
    duplicate: bool = False
    slow_reply: Callable[[], Reply | None] | None = None  # `Runtime.submit` adds it to `replies`
    unreached: set[str] = set()  # see `Runtime.reached`
    settings: Settings | None = None  # None for talk
    delivered: int | None = None  # how far the channel's log had been, when this was stored
    needs_analysis: bool = False
    question: object | None = None  # `Runtime.submit` asks it, and runs the request again
    unanswered: bool = False  # the command only reads, which `Runtime.submit` does next
    community: str = ""  # that of `place`, or the one that it has been joined to
    player: str = ""  # whom the asker's account plays as
    elsewhere: "Sequence[Update]" = ()  # what the same action did in other channels
