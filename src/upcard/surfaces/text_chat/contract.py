"""Defines what a platform tells the text chat: its limits, channels, and lines heard and sent."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from upcard.engine.platforms import Platform
from upcard.runtime.messages import Person, Place
from upcard.text.phrases import Value


class Limits(NamedTuple):
    """What the platform allows one account, in all of its channels together."""

    length: int  # of a message, in characters
    messages: int  # in any `ChatTiming.window`
    privileged_messages: int | None = None  # instead, where the account is a moderator or the like
    longest_send: float = 30  # seconds that `post` can take
    # Set where the platform answers "ok" without knowing: a message then counts as delivered only
    # when it comes back as a line of the chat.
    confirms_by_echo: bool = False

    @property
    def most_messages(self) -> int:
        return self.privileged_messages or self.messages


@dataclass(frozen=True)
class ChatTiming:
    """Every length of time that a text chat keeps to, in seconds."""

    window: float = 30  # that messages are counted over, and that a repeated text is marked in
    minute: float = 60  # that `chatMessagesPerMin` is counted over
    gap: float = 1  # between a plain account's messages in one channel
    margin: float = 0.05  # on top of those two, as the platform's clock is not ours
    retry: float = 1  # the first pause after a failure
    echo_wait: float = 5  # a message that has not come back by then is sent again
    recently_heard: float = 1  # deadlines wait while the chat is further behind than this
    max_backlog: float = 40  # a longer queue of replies turns new games away
    answer_life: float = 45  # an answer that has waited this long is of no use
    overlay_lead: float = 20  # a line that an overlay has shown waits this long for the chat
    command_retry: float = 5  # a command is tried this long while the database fails
    command_life: float = 20  # and is never started later than this
    slow_write: float = 10  # chat is asked to wait when a command takes this long to store
    between_notices: float = 10
    gather_refusals: float = 4  # a crowd's wait this long for a message to go with
    store_wait: float = 6  # the longest that sending or joining waits for the database
    shutdown: float = 8  # for finishing what is in hand


class ChatChannel(NamedTuple):
    """One chat, which is a place of its own."""

    platform: Platform
    id: str  # the platform's own
    login: str  # its name, as the host knows it

    @property
    def place(self) -> Place:
        id = f"{self.platform.name}:{self.id}"
        return Place(id, id, self.login, self.login)


class ChatLine(NamedTuple):
    """A line that was heard in a chat, the bot's own included."""

    id: str  # a line that is heard twice acts once
    channel: str  # the platform's own id
    person: Person
    text: str
    command_text: str | None = None  # if it differs, as by leaving out a reply's `@name`
    emotes: frozenset[str] = frozenset()
    privileged: bool = False  # whoever wrote it may send `Limits.privileged_messages` there
    to_bot: bool = False  # it starts by naming the bot, so a question in it gets `help`


class Cause(Enum):
    """Why a message did not reach the chat."""

    WORDS = auto()  # the same words would fail again
    REPEAT = auto()  # it may pass with a mark that makes it differ
    HELD = auto()  # a moderator has it, and may let it through
    CHAT = auto()  # the account may not write there for now
    SLOW_MODE = auto()
    RATE = auto()  # of the whole account
    SERVICE = auto()  # it may or may not have arrived
    UNKNOWN = auto()  # either the words or the chat


class Failure(NamedTuple):
    cause: Cause
    reason: Value  # with no full stop, as it goes inside a sentence
    advice: Value = ""


class ChatService(NamedTuple):
    """One account on one platform. A connection that reaches two platforms makes two of these."""

    platform: Platform
    account_id: str  # the platform's own id for whoever the bot writes as
    limits: Limits
    timing: ChatTiming
    # Sends one message, and returns None if the platform took it.
    post: Callable[[ChatChannel, str], Awaitable[Failure | None]]
    # Says whether lines typed there are being heard just now. Deadlines wait while they are not.
    is_reading: Callable[[ChatChannel], bool] = lambda _: True
    # Says whether its stream is on. An offline chat is not told of joined places' rounds.
    is_live: Callable[[ChatChannel], bool] = lambda _: True
