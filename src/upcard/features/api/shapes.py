"""Defines what the API takes and gives. The OpenAPI document is generated from these types."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal, get_type_hints

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from upcard.engine.commands import MAX_LINE
from upcard.engine.news import CORE_NEWS, News
from upcard.runtime.feature import Feature

MOST_PAGES, MOST_PER_PAGE = 1000, 100

Name = Annotated[str | None, Meta(description="The account's name. Null once it is forgotten.")]
Chips = Annotated[int, Meta(description="The balance, without any stake in play.")]
By = Literal["win_points", "chips"]


class Problem(Struct, omit_defaults=True):
    """Says why a request was not carried out."""

    error: Annotated[str, Meta(description="A fixed word for programs.")]
    message: Annotated[str, Meta(description="A sentence for people.")]
    resume_after: Annotated[
        int | None, Meta(description="With `events_gone`: an `after` that would work.")
    ] = None


class PlayerPath(Struct):
    name: Annotated[
        str, Meta(min_length=1, description="An account's name or a nickname.", examples=["ana"])
    ]


class Player(Struct):
    """A member of the key's community."""

    name: str
    chips: Chips
    win_points: int
    blocked: bool


class RankingQuery(Struct):
    by: By = "win_points"
    page: Annotated[int, Meta(ge=1, le=MOST_PAGES)] = 1
    per_page: Annotated[int, Meta(ge=1, le=MOST_PER_PAGE)] = 25


class Leader(Struct):
    place: Annotated[int, Meta(description="Players who are level share one.")]
    name: Name
    chips: Chips
    win_points: int


class Ranking(Struct):
    """A page of the community's leaders. Bots and blocked players are left out."""

    by: By
    page: int
    next_page: Annotated[int | None, Meta(description="Null on the last page.")]
    players: list[Leader]


class Order(Struct, forbid_unknown_fields=True):
    """A command to run as a moderator."""

    id: Annotated[
        Annotated[str, Meta(min_length=1, max_length=200)] | int,
        Meta(description="Your own name for this request. Sent again, it does nothing more."),
    ]
    text: Annotated[
        str,
        Meta(
            min_length=1,
            max_length=MAX_LINE,
            description="As typed in chat. The prefix may be left out.",
            examples=["addchips ana 100"],
        ),
    ]
    channel: Annotated[
        str | None, Meta(description="A channel's id or name. It is needed if there are several.")
    ] = None


class Line(Struct):
    key: Annotated[str, Meta(description="The reply's name, the same in every language.")]
    text: str


class Outcome(Struct):
    """What a command said."""

    replies: list[Line]
    refused: Annotated[bool, Meta(description="It changed nothing, and `replies` says why.")]
    duplicate: Annotated[bool, Meta(description="This id came before, so `replies` is empty.")]


class EventsQuery(Struct):
    after: (
        Annotated[
            int,
            Meta(
                ge=0,
                le=2**53,
                description="The id of your last event. Without it, only new ones come.",
                examples=[0],
            ),
        ]
        | UnsetType
    ) = UNSET


class Event(Struct, tag_field="type"):
    """Holds the fields that every kind of news gains when it is sent."""

    id: Annotated[int, Meta(description="One more than that of the event before.")]
    at: Annotated[datetime, Meta(tz=True)]
    channel: str
    name: Name


class EventPage(Struct):
    """The next events, for a program that asks again and again instead of opening a WebSocket."""

    events: list[Event]
    after: Annotated[int, Meta(description="What to send as `after` next time.")]


def event_types(features: Iterable[Feature]) -> list[type[Struct]]:
    """Returns the type of each event that may be sent: the games' own, then the features'."""
    kinds: list[type[News]] = [*CORE_NEWS, *(kind for each in features for kind in each.news)]
    return [*map(_as_event, kinds)]


def _as_event(news: type[News]) -> type[Struct]:
    hints = get_type_hints(news, include_extras=True)
    return defstruct(
        news.__name__,
        [(name, hints[name]) for name in news.__struct_fields__ if name != "player"],
        bases=(Event,),
        tag=news.__struct_config__.tag,
        namespace={"__doc__": news.__doc__},
    )
