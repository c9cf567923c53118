"""Tells the host what an import took, and what it skipped."""

from collections.abc import Iterator
from dataclasses import dataclass

from upcard.transfer.routing import ALL_OF_DISCORD
from upcard.transfer.source import Source

ROWS_NAMED = 10


@dataclass
class Taken:
    community: str
    players: int = 0
    chips: int = 0
    games: int = 0
    waiting: int = 0
    unchanged: int = 0
    known_as: str | None = None  # how the database has seen this data before


@dataclass
class Report:
    source: Source
    taken: list[Taken]
    dry_run: bool

    def lines(self) -> Iterator[str]:
        remarks = self.source.remarks
        yield f"Read as {self.source.title}."
        for taken in self.taken:
            yield from self._outcome(taken)
        for verb, groups in (("Skipped", remarks.skipped), ("Adjusted", remarks.adjusted)):
            for reason, rows in groups.items():
                # A dry run is the place to go through them all.
                named = rows if self.dry_run else rows[:ROWS_NAMED]
                yield f"{verb} {_count(len(rows), 'row')}: {reason}."
                yield from (f"  {row}" for row in named)
                if len(named) < len(rows):
                    yield f"  and {len(rows) - len(named):,} more, which --dry-run lists"
        yield from (f"Note: {warning}" for warning in remarks.warnings)
        if self.dry_run:
            yield "This was a dry run: nothing was changed."

    def _outcome(self, taken: Taken) -> Iterator[str]:
        place = "Discord's ranking" if taken.community == ALL_OF_DISCORD else taken.community
        if taken.known_as:
            again = "" if self.source.games else " To apply it all the same, add --again."
            yield f"Nothing changed in {place}: this data was {taken.known_as}.{again}"
            return
        what = _count(taken.players, "player")
        if taken.games:
            what = f"{_count(taken.games, 'game')} by {what}"
        if taken.chips:
            what += f" with {_count(taken.chips, 'chip')}"
        yield f"{'Would take' if self.dry_run else 'Took'} {what} into {place}."
        if taken.waiting:
            yield f"  Waiting under a name until they first speak: {taken.waiting:,}"
        if taken.unchanged:
            yield f"  Already as in the file: {taken.unchanged:,}"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
