"""Tells the host what an import took, and what it skipped."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from upcard.features.import_export.routing import ALL_OF_DISCORD
from upcard.features.import_export.source import LOCAL, ROWS_NAMED, Entry, Remarks
from upcard.text.phrases import Phrase, Value, counted, listing, say
from upcard.text.voice import Voice


@dataclass
class Taken:
    """Counts what went into one community."""

    community: str
    players: set[str] = field(default_factory=set)
    waiting: set[str] = field(default_factory=set)
    chips: int = 0
    games: int = 0
    unchanged: int = 0
    done_before: int = 0  # rows, by a run that was cut short
    known_as: Phrase | None = None  # how the database has seen this data before
    repeatable: bool = False
    remarks: Remarks = field(default_factory=Remarks)

    def add(self, batch: "Taken") -> None:
        self.players |= batch.players
        self.waiting |= batch.waiting
        self.chips += batch.chips
        self.games += batch.games
        self.unchanged += batch.unchanged
        self.done_before += batch.done_before
        self.known_as, self.repeatable = batch.known_as, batch.repeatable
        self.remarks.add(batch.remarks)

    def details(self) -> Iterator[Phrase]:
        if self.done_before:
            yield say("import.doneBefore", count=self.done_before)
        if self.waiting and self.community == LOCAL:
            yield say("import.waitingInRoom", count=len(self.waiting))
        elif self.waiting:
            yield say("import.waiting", count=len(self.waiting))
        if self.unchanged:
            yield say("import.unchanged", count=self.unchanged)


@dataclass
class Report:
    title: Phrase
    remarks: Remarks
    taken: list[Taken]
    dry_run: bool
    first_rows: list[Entry]
    community: str | None  # None where the file decided
    names_communities: bool
    snapshot: bool
    unused: list[Value]  # the file's columns that nothing was taken from
    overwriting: Phrase | None  # what an export overwrites, if that needs the host's yes

    def unused_columns(self) -> Phrase | None:
        return say("import.unused", columns=listing(self.unused)) if self.unused else None

    def outcome(self, taken: Taken, community_name: Value = "") -> Phrase:
        place = community_name or taken.community
        if taken.community == ALL_OF_DISCORD:
            place = say("import.allOfDiscord")
        if taken.known_as:
            again = say("import.again") if taken.repeatable else ""
            return say("import.nothingChanged", place=place, known=taken.known_as, again=again)
        what = counted("import.players", len(taken.players))
        if taken.games:
            what = say("import.gamesBy", games=counted("import.games", taken.games), players=what)
        if taken.chips:
            what = say("import.with", players=what, chips=counted("import.chips", taken.chips))
        if self.dry_run:
            return say("import.wouldTake", what=what, place=place)
        return say("import.took", what=what, place=place)

    def groups(self) -> Iterator[tuple[Phrase, list[Value]]]:
        """Groups the rows that were skipped or adjusted by what happened to them."""
        remarks = self.remarks
        for verb, groups in (("skipped", remarks.skipped), ("adjusted", remarks.adjusted)):
            for key, rows in groups.items():
                count = counted("import.rows", len(rows))
                yield Phrase(f"import.{verb}", {"rows": count, "reason": Phrase(key)}), rows

    def lines(self) -> Iterator[str]:
        """Returns the report as lines for the terminal."""
        words = Voice().say
        yield words(say("import.readAs", source=self.title))
        if unused := self.unused_columns():
            yield words(unused)
        for taken in self.taken:
            yield words(self.outcome(taken))
            yield from (f"  {words(detail)}" for detail in taken.details())
        for heading, rows in self.groups():
            # A dry run is the place to go through them all.
            named = rows if self.dry_run else rows[:ROWS_NAMED]
            yield words(heading)
            yield from (f"  {words(row)}" for row in named)
            if len(named) < len(rows):
                yield f"  and {len(rows) - len(named):,} more, which --dry-run lists"
        yield from (f"Note: {words(warning)}" for warning in self.remarks.warnings)
        if self.dry_run and self.overwriting:
            yield words(self.overwriting)
        if self.dry_run:
            yield "This was a dry run: nothing was changed."
