"""Defines news: facts in a step that other programs can follow, as the API's events."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class News(Struct, tag_field="type", kw_only=True):
    """Tells of something that happened to one player. Add it to `Step.news`.

    A feature makes a kind of its own with `class Purchase(News, tag="purchase")`, and lists it in
    `Feature.news`. Its docstring and fields go into the OpenAPI document. The fields are stored as
    they are, so none may hold a name, an id or a hidden card.
    """

    player: str  # programs get the name instead, which is looked up when the event is sent


class RoundResult(News, tag="result"):
    """A player finished a round. A table or a crowd sends one for each of its players."""

    game: Annotated[str, Meta(examples=["blackjack"])]
    score: Annotated[int, Meta(description="Chips won or lost in blackjack, and points in SET.")]
    win_points: Annotated[int | None, Meta(description="Those gained. Null in SET.")]


class BadgeEarned(News, tag="badge"):
    """A player earned a badge."""

    game: str
    badge: Annotated[str, Meta(description="Its id, which is the same in every language.")]


class TitleWon(News, tag="champion"):
    """A player won a tournament or a week. Champions who tie get an event each."""

    game: str
    title: Literal["tournament", "week"]


CORE_NEWS = (RoundResult, BadgeEarned, TitleWon)
