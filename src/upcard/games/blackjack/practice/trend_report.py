"""Shows how a player's share of best moves has changed, at the tables and in drills."""

from upcard.engine import Context, Reply, Step
from upcard.engine.screen import Button, Buttons, Chart, Page, Part, Screen, Series, Text
from upcard.games.blackjack.coach import skill
from upcard.games.blackjack.coach.totals import Skill
from upcard.games.blackjack.coach.trend import BLOCK, Trend
from upcard.games.blackjack.practice.learner import learner_of
from upcard.text.phrases import Phrase, lines, say


def report(context: Context, _: str) -> Step:
    totals = context.lookup.game_data(skill.BOARD, context.actor, Skill) or Skill()
    trends = {"tables": totals.trend, "drills": learner_of(context).trend}
    parts: list[Part] = []
    for name, trend in trends.items():
        parts.append(Text(_in_words(name, trend)))
        if len(points := trend.points()) > 1:
            line = Series(say("trend.share"), list(points.values()))
            parts.append(Chart(say(f"trend.{name}"), say("trend.axis"), list(points), [line]))
    back = Buttons((Button(say("practice.title"), "practice"),))
    phrase = say("trend", rows=lines(_in_words(name, trend) for name, trend in trends.items()))
    screen = Screen([Text(phrase), back], page=Page(say("trend.title"), [*parts, back]))
    return Step(replies=[Reply(phrase, screen, personal=True)])


def _in_words(name: str, trend: Trend) -> Phrase:
    where, shares = say(f"trend.{name}"), list(trend.points().values())
    if not shares:
        return say("trend.tooFew", where=where, made=trend.decisions, needed=BLOCK)
    first, last = shares[0], shares[-1]
    course = "up" if last > first else "down" if last < first else "level"
    return say(f"trend.{course}", where=where, first=first, last=last)
