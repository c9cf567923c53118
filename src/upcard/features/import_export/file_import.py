"""Reads and checks a whole file, then stores it a batch at a time."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path

from upcard.errors import Unavailable
from upcard.features import registry  # noqa: F401 (taking a waiting balance over needs every table)
from upcard.features.import_export import places, routing, runs, sql
from upcard.features.import_export.balances import Balances
from upcard.features.import_export.default_place import default_place
from upcard.features.import_export.history import Games
from upcard.features.import_export.overwrites import (
    NeedsConfirming,
    Overwrites,
    as_stored,
    overwrites_in,
)
from upcard.features.import_export.readers import read_file
from upcard.features.import_export.report import Report, Taken
from upcard.features.import_export.runs import Run
from upcard.features.import_export.source import LOCAL, ROWS_NAMED, Entry, ImportProblem, Source
from upcard.runtime.services import real_time
from upcard.store import communities, meta
from upcard.store.database import Database, Transaction
from upcard.store.upgrade import open_database
from upcard.text.phrases import Phrase, say

READING_SHARE = 0.3  # of the progress bar

Part = Balances | Games  # what a file holds for one community


class Stopped(ImportProblem):
    """The import stopped after some of the file had been stored."""


def import_file(
    url: str,
    file: Path,
    community: str | None = None,
    *,
    candidates: Sequence[str] = (),  # with no community, the one of these that suits the file best
    name: str = "",  # the file's, where it has been saved under another
    column: str | None = None,
    sheet: str | None = None,
    only: str | None = None,
    dry_run: bool = False,
    again: bool = False,
    confirmed: bool = False,  # the host has agreed that an export overwrites wallets
    batch_rows: int = runs.BATCH_ROWS,
    progress: Callable[[float], None] = lambda _: None,
) -> Report:
    source = read_file(
        file,
        column,
        sheet,
        lambda share: progress(share * READING_SHARE),
        only=only,
        platform=community and community.partition(":")[0].strip().lower(),
    )
    with places.looking_at(url) if dry_run else closing(open_database(url)) as database:
        with database.reading() as transaction:
            if community is None:
                asked = default_place(transaction, source, candidates)
            else:
                asked = places.community_called(transaction, community)
            parts = _parts(transaction, source, asked)
            source.remarks.warnings += _warnings(transaction, source, asked, parts)
            overwriting = _overwriting(transaction, parts, again=again)
        if overwriting and not (dry_run or again or confirmed):
            raise NeedsConfirming(overwriting)
        rows = sum(len(part.rows) for part in parts)
        job = _Job(database, name or file.name, dry_run, again, batch_rows, rows, progress)
        taken = job.take_all(parts)
    for each in taken:
        source.remarks.add(each.remarks)
    progress(1)
    here = [entry for entry in source.entries if entry.community == asked]
    return Report(
        source.title,
        source.remarks,
        taken,
        dry_run,
        first_rows=(here or source.entries)[:ROWS_NAMED],
        community=asked,
        names_communities=routing.names_communities(source),
        snapshot=source.snapshot,
        unused=source.unused,
        overwriting=overwriting,
    )


def _parts(transaction: Transaction, source: Source, asked: str | None) -> list[Part]:
    if source.games:
        return [Games(*routed) for routed in routing.route_games(source, asked).items()]
    parts: list[Part] = []
    for place, entries in (routing.route_entries(source, asked) if source.entries else {}).items():
        if entries and entries[0].chips is not None:
            places.refuse_if_banked(transaction, place)
        rows = (
            _with_chips_aside(transaction, source, place, entries) if source.snapshot else entries
        )
        parts.append(Balances(place, rows, snapshot=source.snapshot))
    return parts


def _with_chips_aside(
    transaction: Transaction, source: Source, place: str, entries: list[Entry]
) -> list[Entry]:
    """Puts an export's chips aside into its wallets, as they are when a bank is disconnected."""
    if places.has_bank(transaction, place):
        # There they must stay aside, or the bank would be paid them.
        stored = {
            (r.user_id, r.key): now.aside for r, now in as_stored(transaction, place, entries)
        }
        if any(entry.aside != stored.get((entry.user_id, entry.key), 0) for entry in entries):
            raise ImportProblem(say("import.asideDiffers", community=place))
        return entries
    if aside := sum(entry.aside for entry in entries):
        source.remarks.warnings.append(say("import.note.aside", amount=aside))
    return [entry._replace(chips=entry.all_chips, aside=0) for entry in entries]


def _overwriting(transaction: Transaction, parts: list[Part], *, again: bool) -> Phrase | None:
    """Says what an export would overwrite, if the host should be asked about that."""
    found = Overwrites()
    for part in parts:
        if not isinstance(part, Balances) or not part.snapshot:
            continue
        run = runs.latest(transaction, part.community)
        if run and (run.mark, run.state) == (part.mark, "writing"):
            continue  # they agreed before it was cut short
        if again or not meta.get(transaction, part.mark):
            found.add(overwrites_in(transaction, part.community, part.rows))
    return found.warning()


def _warnings(
    transaction: Transaction, source: Source, asked: str | None, parts: list[Part]
) -> list[Phrase]:
    warnings = []
    if asked not in (None, LOCAL) and not communities.community(transaction, asked or ""):
        warnings.append(say("import.note.newCommunity", community=asked or ""))
    if not source.snapshot and any(entry.chips for entry in source.entries):
        for part in parts:
            settings = places.settings_of(transaction, part.community)
            if not settings.chips:
                command = f"{settings.command_prefix}config chips on"
                off = say("import.note.chipsOff", community=part.community, command=command)
                warnings.append(off)
    return warnings


@dataclass
class _Job:
    database: Database
    file: str
    dry_run: bool
    again: bool
    batch_rows: int
    rows: int
    progress: Callable[[float], None]
    done: int = 0

    def take_all(self, parts: list[Part]) -> list[Taken]:
        try:
            return [self._take(part) for part in parts]
        except Unavailable as error:
            if self.dry_run or not self.done:
                raise
            stopped = say("import.stopped", done=self.done, rows=self.rows, reason=str(error))
            raise Stopped(stopped) from None

    def _take(self, part: Part) -> Taken:
        total, run = Taken(part.community), None
        while run is None or run.state == "writing":
            before = run.done if run else 0
            work = partial(self._take_batch, part=part, ours=run)
            if self.dry_run:
                with self.database.reading() as transaction:
                    run, taken = work(transaction)
            else:
                run, taken = runs.write_batch(self.database, part.community, work)
            total.add(taken)
            if run is None:
                break
            self.done += run.done - before
            self.progress(READING_SHARE + (1 - READING_SHARE) * self.done / self.rows)
        return total

    def _take_batch(
        self, transaction: Transaction, part: Part, ours: Run | None
    ) -> tuple[Run | None, Taken]:
        """Imports the next batch of rows. It returns no run if the data was imported before."""
        # Read afresh each time: another process may be importing the same file.
        run = ours if ours and self.dry_run else runs.latest(transaction, part.community)
        if ours and (not run or run.number != ours.number or run.state in ("undoing", "undone")):
            raise Stopped(say("import.overtaken", done=self.done, rows=self.rows))
        if run and run.state == "undoing":
            raise ImportProblem(say("import.undoUnfinished", community=part.community))
        if not run or (not ours and (run.mark, run.state) != (part.mark, "writing")):
            known_as = meta.get(transaction, part.mark)
            if not part.is_new(transaction):
                return None, Taken(part.community, known_as=say("import.known.games"))
            if known_as and not self.again:
                return None, Taken(part.community, known_as=_known(known_as), repeatable=True)
            run = self._begin(transaction, part, run, repeated=bool(known_as))
        if run.state == "written":
            return run, Taken(part.community)

        changes, start = sql.Changes(), run.done
        run.done = min(start + ceil(self.batch_rows * part.batch_share), run.rows)
        taken = part.take(transaction, run, slice(start, run.done), changes)
        taken.done_before = 0 if ours else start
        if run.done == run.rows:
            run.state = "written"
        if not self.dry_run:
            sql.write(transaction, changes)
            run.save(transaction)
            if run.state == "written" and not run.repeated:
                meta.put(transaction, run.mark, f"imported on {run.at:%Y-%m-%d}")
        return run, taken

    def _begin(
        self, transaction: Transaction, part: Part, last: Run | None, *, repeated: bool
    ) -> Run:
        run = Run(
            community=part.community,
            number=last.number + 1 if last else 1,
            file=self.file,
            at=real_time(),
            mark=part.mark,
            repeated=repeated,
            rows=len(part.rows),
        )
        if not self.dry_run:
            run.audit(transaction, "import", run.at)
        return run


def _known(stored: str) -> Phrase:
    """Says when this data was imported or exported, from the value stored with its mark."""
    day = stored.rpartition(" ")[2]
    if stored.startswith("exported"):
        return say("import.known.exported", day=day)
    return say("import.known.imported", day=day)
