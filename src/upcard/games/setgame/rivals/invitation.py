"""Brings a rival into a game, for `rival LEVEL` and `newgame MODE LEVEL`."""

import re

from upcard.engine import Context, Refusal, Step
from upcard.games.setgame.card_phrases import rival_name
from upcard.games.setgame.rivals.pace import pace_of
from upcard.games.setgame.rivals.search import LEVELS, MEDIAN_SECONDS, MIRROR, Rival
from upcard.games.setgame.table import SetTable
from upcard.text.phrases import duration, say
from upcard.text.typed_words import fold, kinds_of_words

USUAL_LEVEL = "medium"


def level_named(word: str) -> str | None:
    """Reads a level in any language."""
    return kinds_of_words("rival.", LEVELS).get(fold(word).strip(".,!"))


def split_level(args: str) -> tuple[str, str | None]:
    """Splits `sprint hard`, `hard sprint` or `hard` into the mode's words and the level."""
    words = re.findall(r"[^\s,]+", args)
    for place, word in enumerate(words[:2]):
        if level := level_named(word):
            return " ".join(words[:place] + words[place + 1 :]), level
    return args, None


def invite(table: SetTable, context: Context, args: str) -> Step:
    """Adds a rival, or changes its level."""
    level = level_named(args.split()[0]) if args.strip() else USUAL_LEVEL
    if level is None:
        raise Refusal("rivalUsage")
    if table.for_break:
        raise Refusal("rivalInBreak")
    if context.actor != table.starter:
        raise Refusal("rivalNotStarter")
    if table.found:
        raise Refusal("rivalTooLate", example=f"{table.board.mode} {level}")
    if table.rival and table.rival.level == level:
        raise Refusal("rivalHere", rival=rival_name(level))
    table.note_activity(context.now)
    step = Step.on(table)
    seat(step, table, context, level)
    return step


def seat(step: Step, table: SetTable, context: Context, level: str) -> None:
    own = pace_of(context.lookup, context.actor, table.board.rules) if level == MIRROR else None
    pace = own or MEDIAN_SECONDS.get(level, MEDIAN_SECONDS["easy"])
    table.rival = Rival.facing(table.board, level, pace, context.now, context.chance.rng)
    how = "level" if level != MIRROR else "own" if own else "unknown"
    speed = say(f"set.rival.pace.{how}", time=duration(pace))
    step.announce("rivalJoined", rival=rival_name(level), pace=speed)
