"""Closes each week once, and lists its champions beside the games' own in `ranking hall`."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby, islice

from upcard.engine import Reply, Step
from upcard.engine.local_time import day_of, zone_of
from upcard.engine.progress import Title
from upcard.engine.screen import Column, Page, Row, Rows, Screen
from upcard.engine.standings import ROWS
from upcard.features.champions import week, week_titles
from upcard.features.champions.week_titles import Titles, Weeks
from upcard.runtime.feature import Decided
from upcard.runtime.scope import Scope
from upcard.store.changes import Timer
from upcard.text.phrases import Value, lines, listing, say
from upcard.text.short_lists import names

LATEST_CHAMPIONS = 60
ROWS_IN_A_QUEUED_MESSAGE = 4


def _latest(held: Titles) -> list[tuple[str, Weeks]]:
    return list(islice(held.latest(), LATEST_CHAMPIONS))


def close_when_due(scope: Scope, timer: Timer) -> Sequence[Decided]:
    held = Titles(scope)
    held.close(week.monday_in(timer.name))
    return [(None, held.step())]


def _week_titles(
    scope: Scope, held: Iterable[tuple[str, Weeks]], monday: date | None = None
) -> list[Title]:
    rules = {game.name: each for game, each in week.games_of(scope)}
    return [
        Title(
            player,
            won.at,
            won.shared_by,
            say(f"title.{won.game}"),
            rules[won.game].week_words(won.score),
        )
        for player, weeks in held
        for won in weeks.won
        if won.game in rules and monday in (None, won.monday)
    ]


def titles(scope: Scope, player: str | None = None) -> list[Title]:
    """Returns one player's titles, or else the community's latest."""
    held = [(player, week_titles.weeks_of(scope, player))] if player else _latest(Titles(scope))
    found = _week_titles(scope, held)
    for game, rules in week.games_of(scope):
        found += rules.titles(scope.context(game).lookup, player) if rules.titles else ()
    return found


def _shared(found: Iterable[Title]) -> list[tuple[Title, Value]]:
    """Returns each title once, the newest first, with the names of all who won it."""

    def identity(title: Title) -> tuple[float, str]:
        return -title.at.timestamp(), repr(title.name)

    groups = ([*group] for _, group in groupby(sorted(found, key=identity), identity))
    return [(g[0], names([each.player for each in g], g[0].shared_by)) for g in groups]


def post_week(scope: Scope) -> Step:
    """Returns the step that announces last week's champions."""
    monday, held = week.this_week(scope) - week.WEEK, Titles(scope)
    if scope.batch.timers.get(scope.community_id, f"{week.TIMER}/{monday}"):
        held.close(monday)  # a post at midnight may come before the week's own timer
    held.pass_on()  # a link can bring a block with it
    won = _week_titles(scope, _latest(held), monday)
    said = [say("hall.won", title=t.name, users=users, score=t.score) for t, users in _shared(won)]
    step = held.step()
    step.announce("weekPost", champions=listing(said, " · ") if said else say("hall.nobody"))
    return step


def ranking(scope: Scope, args: str) -> Step:
    most, zone = (
        ROWS_IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else ROWS,
        zone_of(scope.settings),
    )
    latest = [(str(day_of(t.at, zone)), t, users) for t, users in _shared(titles(scope))[:most]]
    said = [
        listing([day, say("hall.won", title=title.name, users=users, score=title.score)], " ")
        for day, title, users in latest
    ]
    phrase = say("hallOfFame", rows=lines(said or [say("hall.empty")]))
    columns = [Column(say("hall.title")), Column(say("hall.champions"))]
    table = Rows(
        [*columns, Column(say("hall.score"), "number")],
        [Row([title.name, users, title.score], note=day) for day, title, users in latest],
        empty=say("hall.empty"),
    )
    reply = Reply(phrase, Screen.of_page(phrase, Page(say("hall.page"), [table])))
    return Step(replies=[reply, *week.unused_words(scope, "ranking hall", args)])
