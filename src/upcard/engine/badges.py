"""Tells which badges a player's tallies have earned, and announces them."""

from collections.abc import Iterable, Mapping, Sequence

from upcard.engine.progress import Badge, Tallies
from upcard.engine.step import Step
from upcard.text.phrases import listing, say
from upcard.text.short_lists import names

MOST_ANNOUNCED = 3


def tallies_board(game: str) -> str:
    return f"progress/{game}"


def earned_badges(
    badges: Iterable[Badge], tallies: Tallies, since: Mapping[str, int] = {}
) -> list[str]:
    """Returns the badges whose goals are reached, without those that `since` had reached."""
    held = tallies.bests | tallies.totals
    return [
        name for name, _, tally, goal in badges if held.get(tally, 0) >= goal > since.get(tally, 0)
    ]


def announce_badges(step: Step, earners: Mapping[str, Sequence[str]]) -> None:
    """Announces the rarest few in one line. Every badge is on its player's profile."""
    rarest = sorted(earners, key=lambda name: len(earners[name]))[:MOST_ANNOUNCED]
    said = [
        say(
            "badge.earned",
            users=names(earners[name]),
            name=say(f"badge.{name}"),
            how=say(f"badge.{name}.how"),
        )
        for name in rarest
    ]
    if said:
        step.announce("badge", badges=listing(said, " "))
