"""Works out how long each set of a game took, and which kind of set took longest."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from upcard.games.setgame.cards import Card, differences
from upcard.games.setgame.scene import SetTime
from upcard.games.setgame.table import SetTable
from upcard.text.phrases import Value, duration, listing, say


def times_of(sets: Iterable[tuple[Sequence[Card], float, bool]]) -> Iterator[SetTime]:
    """Times each set from the one before, given its cards, its seconds into the game, and
    whether the rival took it."""
    previous = 0.0
    for cards, seconds, by_rival in sets:
        taken = round(max(seconds - previous, 0), 1)
        yield SetTime(seconds=taken, differences=differences(cards), by_rival=by_rival)
        previous = seconds


def times_at(table: SetTable) -> tuple[SetTime, ...]:
    start = table.started_at
    return tuple(
        times_of((f.cards, (f.at - start).total_seconds(), f.by_rival) for f in table.found)
    )


def slowest_kind(times: Iterable[SetTime]) -> SetTime | None:
    """Returns the kind that took the players longest, with its average time.

    Returns None unless they found sets of at least two kinds.
    """
    kinds: dict[int, list[float]] = {}
    for each in times:
        if not each.by_rival:
            kinds.setdefault(each.differences, []).append(each.seconds)
    averages = [SetTime(seconds=fmean(each), differences=kind) for kind, each in kinds.items()]
    return max(averages, key=lambda each: each.seconds) if len(averages) > 1 else None


def times_words(times: Sequence[SetTime]) -> Value:
    """Lists the seconds that the players' sets took, and names the slowest kind."""
    seconds = [round(each.seconds) for each in times if not each.by_rival]
    said = [say("set.times", seconds=listing(seconds))] if seconds else []
    if slowest := slowest_kind(times):
        kind = say(f"set.kind.{slowest.differences}")
        said.append(say("set.slowest", kind=kind, time=duration(slowest.seconds)))
    return listing(said, " ") if said else ""
