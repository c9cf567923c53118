"""Answers `ranking set` with each mode's ratings and best times, as phrases and as rows."""

from upcard.engine import Context, Reply, Step
from upcard.engine.leaderboard import Placed, leaderboard_rows, own_place_words
from upcard.engine.screen import Column, Page, Part, Row, Rows, Screen, Text
from upcard.engine.standings import ROWS, places
from upcard.games.setgame import ratings
from upcard.games.setgame.modes import MODES, mode_named
from upcard.games.setgame.ratings import Rating
from upcard.games.setgame.screen import mode_tabs
from upcard.text.phrases import Phrase, Titled, Value, duration, lines, listing, say

_FIGURES = tuple(
    Column(say(f"set.column.{name}"), "number") for name in ("games", "time", "rating")
)


def _rating_words(player: str, rating: Rating) -> Phrase:
    best = rating.best_seconds
    details = [
        str(round(rating.rating)) if rating.rated_games else say("set.unrated"),
        "" if best is None else say("set.bestTime", time=duration(best)),
    ]
    return say("set.rating", user=Titled(player), details=listing(details, " · "))


def top_ratings(context: Context) -> list[Phrase]:
    tops = {mode: context.lookup.leaders(ratings.board_of(mode), Rating, 3) for mode in MODES}
    return [
        say(
            "set.topRatings",
            mode=say(f"set.mode.{mode}"),
            players=listing(_rating_words(leader.player, leader.data) for leader in leaders),
        )
        for mode, leaders in tops.items()
        if leaders
    ]


def _own(context: Context) -> dict[str, Rating]:
    actor = context.actor
    own = {mode: context.lookup.game_data(ratings.board_of(mode), actor, Rating) for mode in MODES}
    return {mode: rating for mode, rating in own.items() if rating}


def own_ratings(context: Context) -> list[Phrase]:
    actor = context.actor
    return [
        say("set.ownRating", mode=say(f"set.mode.{mode}"), rating=_rating_words(actor, rating))
        for mode, rating in _own(context).items()
    ]


def own_rows(context: Context) -> Rows:
    rows = [Row([say(f"set.mode.{mode}"), *_cells(each)]) for mode, each in _own(context).items()]
    columns = [Column(say("set.column.mode")), *_FIGURES]
    return Rows(columns, rows, say("set.page.yours"), say("set.page.noneYours"))


def _cells(rating: Rating) -> list[Value]:
    return [
        rating.rated_games,
        "–" if rating.best_seconds is None else duration(rating.best_seconds),
        str(round(rating.rating)) if rating.rated_games else say("set.unrated"),
    ]


def by_rating(args: str, context: Context) -> Step:
    mode = mode_named(args).name
    board, lookup, actor = ratings.board_of(mode), context.lookup, context.actor
    leaders = lookup.leaders(board, Rating, ROWS)
    placed = list(zip(places(leader.data.rating for leader in leaders), leaders, strict=True))
    mine = lookup.game_data(board, actor, Rating)
    place = lookup.place(board, mine.score) if mine and mine.score is not None else None

    said = [
        say("set.ratingRow", place=at, rating=_rating_words(leader.player, leader.data))
        for at, leader in placed
    ]
    phrase = say(
        "setRanking",
        mode=say(f"set.mode.{mode}"),
        rows=lines(said) if said else say("nobodyYet"),
        own=lines([own_place_words(actor, place), *own_ratings(context)]),
    )
    standings = [Placed(at, leader.player, _cells(leader.data)) for at, leader in placed]
    own = Placed(place, actor, _cells(mine)) if mine else None
    parts: list[Part] = [
        mode_tabs(mode, "ranking", "set"),
        leaderboard_rows(_FIGURES, standings, actor, own),
        Text(say("set.page.ratingRule"), "small"),
    ]
    return Step(
        replies=[Reply(phrase, Screen.of_page(phrase, Page(say("set.page.ratings"), parts)))]
    )
