"""Declares the commands of practice, and blackjack's entries under Practice."""

from collections.abc import Callable
from functools import partial

from upcard.engine import Context, Step
from upcard.engine.commands import Command, Option
from upcard.engine.practice import PracticeEntry
from upcard.engine.screen import Button
from upcard.games.blackjack.practice import chart, coach_me, counting, drill, trend_report
from upcard.games.blackjack.practice.cells import ROWS
from upcard.games.blackjack.practice.learner import learner_of
from upcard.text.phrases import say

_command = partial(Command, only_looks=True)
_KIND = (Option("kind", choices=tuple(ROWS)),)
COMMANDS: tuple[tuple[Command, Callable[[Context, str], Step]], ...] = (
    (
        _command("chart", "practice", options=(Option("hand"),), reads_only=True),
        chart.chart,
    ),
    (
        _command(
            "drill", "practice", options=_KIND, starts_play=True, reads_analysis=True, personal=True
        ),
        drill.drill,
    ),
    (_command("drill_answer", None, starts_play=True), drill.press),
    (_command("coach_me", None), coach_me.switch),
    (_command("trend", None, reads_only=True, reads_analysis=True), trend_report.report),
    (_command("count_drill", None), counting.deal_run),
)


def entries(context: Context) -> list[PracticeEntry]:
    drills = (
        Button(say("drill.start"), "drill", style="primary"),
        *(Button(say(f"strategy.{kind}"), "drill", kind) for kind in ROWS),
    )
    found = [PracticeEntry(say("practice.drill"), drills)]
    if context.settings.community.hints:
        found.append(_entry("chart", Button(say("strategy.title"), "chart")))
    if context.from_page:
        wanted = "off" if learner_of(context).coached else "on"
        found += [
            _entry("coachMe", Button(say(f"practice.coachMe.{wanted}"), "coach_me", wanted)),
            _entry("count", Button(say("hiLo.title"), "count_drill")),
        ]
    return [*found, _entry("trend", Button(say("trend.title"), "trend"))]


def _entry(name: str, button: Button) -> PracticeEntry:
    return PracticeEntry(say(f"practice.{name}"), (button,))
