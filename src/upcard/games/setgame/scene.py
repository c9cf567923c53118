"""Describes what anyone at a SET board can see. Pictures and pages are drawn from this alone."""

from datetime import datetime
from typing import Literal

from upcard.engine.model import Frozen
from upcard.games.setgame.cards import FACES, Card


class CardScene(Frozen):
    label: int | None  # None in a lesson
    number: int
    color: str
    shading: str
    shape: str
    hinted: bool = False

    @classmethod
    def of(cls, card: Card, label: int | None = None, *, hinted: bool = False) -> "CardScene":
        return cls(label=label, hinted=hinted, **FACES[card]._asdict())


class ScoreScene(Frozen):
    player: str  # "" for the rival
    score: int
    place: int
    rating: int | None = None  # after a rated game
    change: int = 0  # of the rating
    new_best: bool = False


class SetTime(Frozen):
    seconds: float
    differences: int  # the attributes in which its cards differ
    by_rival: bool = False


class TakenScene(Frozen):
    player: str  # "" for the rival
    labels: tuple[int, ...]
    fifth: CardScene | None = None  # the card that completes both pairs of an ultra


class BoardScene(Frozen, kw_only=True):
    kind: Literal["board"] = "board"
    mode: str
    cards: tuple[CardScene, ...]  # in reading order, three to a row
    last_set: tuple[CardScene, ...] = ()  # in a chain game
    claim_size: int = 3
    deck: int  # cards still to come
    scores: tuple[ScoreScene, ...] = ()
    picks: dict[str, tuple[int, ...]] = {}  # labels, by player; `pick LABEL` toggles one
    taken: TakenScene | None = None  # the latest set
    locked_until: dict[str, datetime] = {}
    over: bool = False
    cancelled: bool = False
    goal: int = 0  # the sets that win a sprint
    started_at: datetime | None = None
    rival: str | None = None  # the computer's level
    may_add_rival: str | None = None  # the player who still can
    # Once it is over:
    times: tuple[SetTime, ...] = ()
    slowest: SetTime | None = None  # the kind that took longest, with its average


class PuzzleScene(Frozen, kw_only=True):
    """Describes the puzzle. With picks and sets in it, only its own player may see it."""

    kind: Literal["puzzle"] = "puzzle"
    day: str  # `puzzle_pick DAY LABEL` toggles a pick
    cards: tuple[CardScene, ...]
    picks: tuple[int, ...] = ()
    found: tuple[tuple[int, ...], ...] = ()
    solved: bool = False
    started_at: datetime | None = None  # moved back by the time that misses add
    next_at: datetime | None = None  # when the next day's puzzle comes
    seconds: int | None = None  # once solved
    misses: int = 0
    streak: int = 0
    practice: bool = False  # then `day` only tells this puzzle from others
    ranked: bool = True


class ExampleScene(Frozen):
    """Describes a few cards in a lesson."""

    cards: tuple[CardScene, ...]
    fifth: CardScene | None = None
