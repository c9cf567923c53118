"""Declares what SET offers under Practice."""

from upcard.engine import Context
from upcard.engine.practice import PracticeEntry
from upcard.engine.screen import Button
from upcard.games.setgame.rivals.search import LEVELS
from upcard.text.phrases import say


def entries(_: Context) -> list[PracticeEntry]:
    rivals = (Button(say(f"set.level.{level}"), "newgame", f"sprint {level}") for level in LEVELS)
    sprint = Button(say("set.practice.start"), "newgame", "sprint")
    puzzle = Button(say("puzzle.practice"), "puzzle", "practice")
    return [
        PracticeEntry(say("set.practice.rival"), tuple(rivals)),
        PracticeEntry(say("set.practice.sprint"), (sprint,)),
        PracticeEntry(say("set.practice.puzzle"), (puzzle,)),
    ]
