"""Answers `practice` from what each game declares, and keeps drills out of public chats."""

from collections.abc import Iterator

from upcard.engine import Game, Refusal, Reply, Step
from upcard.engine.commands import Call
from upcard.engine.practice import PracticeEntry
from upcard.engine.screen import Buttons, Page, Screen, Text
from upcard.runtime import private_replies
from upcard.runtime.actions import check_game_on
from upcard.runtime.scope import Scope
from upcard.text.phrases import Value, lines, listing, say


def practice(scope: Scope, _: str) -> Step:
    shown: list[Text | Buttons] = []
    typed: list[Value] = []
    for game in scope.services.games.values():
        if entries := list(_entries(scope, game)):
            shown.append(Text(say(f"{game.name}.title"), "title"))
        for about, buttons in entries:
            shown += [Text(about, "small"), Buttons(buttons)]
            if (first := buttons[0]).command in scope.services.vocabulary.by_word:
                command = listing(filter(None, (first.command, first.args)), " ")
                typed.append(say("practice.line", about=about, command=command))
    if not shown:
        raise Refusal("practiceNothing")
    screen = Screen(shown, page=Page(say("practice.title"), shown))
    return Step(replies=[Reply(say("practice", ways=lines(typed)), screen, personal=True)])


def _entries(scope: Scope, game: Game) -> Iterator[PracticeEntry]:
    """Yields the game's entries that can be used in this channel."""
    try:
        check_game_on(scope, game)
    except Refusal:
        return
    disabled = scope.settings.community.disabled_commands
    for about, buttons in game.practice(scope.context(game)) if game.practice else ():
        if usable := tuple(each for each in buttons if each.command not in disabled):
            yield PracticeEntry(about, usable)


def keep_private(scope: Scope, call: Call) -> Step | None:
    """Stands in for a personal command of practice, wherever everyone would see its answer."""
    command = call.command
    if not (command.group == "practice" and command.personal):
        return None
    if scope.platform.queues_replies:
        return Step(replies=[Reply(say("practiceElsewhere"), personal=True)])
    return private_replies.by_a_button(scope, command.name, call.args)
