"""Works out what a file's chips and points change in one community."""

import json
from collections.abc import Sequence

from upcard.engine.platforms import platform_of
from upcard.features.import_export import places, sql
from upcard.features.import_export.report import Taken
from upcard.features.import_export.roster import Holder, Listed, Roster
from upcard.features.import_export.routing import ALL_OF_DISCORD
from upcard.features.import_export.runs import Change, Run
from upcard.features.import_export.source import Entry, Points, detailed, fingerprint
from upcard.features.import_export.sql import Changes
from upcard.runtime.services import real_time
from upcard.store import audit, opening_chips, people
from upcard.store.database import Transaction
from upcard.store.opening_chips import IMPORT, Adjustment, Openings
from upcard.store.schema import stamp
from upcard.text.phrases import say

# The points last imported for each player, which the next import replaces.
IMPORTED_POINTS = "import.points"
REASON = "import"


class Balances:
    """Imports one community's rows, in an order that does not depend on the file's."""

    batch_share = 1

    def __init__(self, community: str, entries: Sequence[Entry], *, snapshot: bool) -> None:
        self.community, self.snapshot = community, snapshot
        self.rows = sorted(entries, key=lambda entry: (entry.user_id, entry.key))
        self.mark = fingerprint(community, entries)
        self._listed = Listed(entries)

    def is_new(self, transaction: Transaction) -> bool:
        return True

    def take(self, transaction: Transaction, run: Run, rows: slice, changes: Changes) -> Taken:
        entries, taken = self.rows[rows], Taken(self.community)
        to = places.destination(transaction, self.community)
        roster = Roster(transaction, to, entries, self._listed)
        holders = roster.match(changes, taken.remarks, snapshot=self.snapshot)
        accounts = list(map(roster.account_of, entries, holders))
        if run.after_row is None:
            run.after_row = opening_chips.last_row(transaction)
        openings = Openings(transaction, (*accounts, *(each[0] for each in changes.takeovers)))
        for waiting, _, account in changes.takeovers:
            openings.move(waiting, account)
        batch = _Batch(transaction, run, to, changes, taken, openings, self.snapshot)
        if not self.snapshot and any(entry.points for entry in entries):
            batch.load_imported_points(transaction, holders)
        met = set()
        for entry, holder, account in zip(entries, holders, accounts, strict=True):
            # Each account has an imported balance of its own, but an export sets the whole wallet.
            one = holder.player if self.snapshot or entry.points else account
            if one in met:
                taken.remarks.skip(say("import.skip.linked"), detailed(entry.where, entry.name))
            else:
                met.add(one)
                batch.take(entry, holder, account)
        changes.members += [holder.row(to) for holder in batch.changed.values()]
        return taken


def add_points(changes: Changes, holder: Holder, here: Points, everywhere: Points) -> None:
    if any(here):
        holder.win_points = (holder.win_points or 0) + here.won
        holder.net_halves += here.net_halves
    if any(everywhere) and not people.is_waiting(holder.player):
        gain = {"win_points": everywhere.won, "net_halves": everywhere.net_halves}
        changes.global_gains.append(people.new_player(holder.player, None) | gain)


def difference(before: Points, after: Points) -> Points:
    return Points(after.won - before.won, after.net_halves - before.net_halves)


class _Batch:
    def __init__(
        self,
        transaction: Transaction,
        run: Run,
        to: places.Destination,
        changes: Changes,
        taken: Taken,
        openings: Openings,
        snapshot: bool,
    ) -> None:
        self.changed: dict[str, Holder] = {}
        self._openings, self._source = openings, IMPORT + to.place
        self._run, self._changes, self._taken, self._snapshot = run, changes, taken, snapshot
        self._to, self._community, self._platform = to, to.community, platform_of(to.place).name
        self._starting_chips = places.settings_of(transaction, run.community).starting_chips
        self._imported: dict[str, dict[str, str]] = {}
        self._at = stamp(real_time())

    def load_imported_points(self, transaction: Transaction, holders: list[Holder]) -> None:
        ids = {id for holder in holders for id in (holder.player, holder.stored_as) if id}
        for scope in {self._community, self._platform}:
            self._imported[scope] = sql.board(transaction, scope, IMPORTED_POINTS, ids)

    def take(self, entry: Entry, holder: Holder, account: str) -> None:
        before, taken, rows = holder.holdings(), self._taken, len(self._changes.ledger)
        here = everywhere = Points()
        if entry.chips is not None:
            self._take_chips(entry, entry.chips, holder, account)
            taken.chips += entry.chips
        if entry.points and entry.points != Points() and holder.forgotten:
            taken.remarks.skip(say("import.skip.forgotten"), entry.where)
        elif entry.points:
            here, everywhere = self._gains(entry, entry.points, holder)
            add_points(self._changes, holder, here, everywhere)
        taken.players.add(entry.user_id or f"?{entry.key}")
        if people.is_waiting(holder.player):
            taken.waiting.add(holder.player)

        in_community = self._community != ALL_OF_DISCORD
        if (
            holder.holdings() == before
            and len(self._changes.ledger) == rows
            and not any(everywhere)
            and (holder.stored_as or not in_community)
        ):
            taken.unchanged += holder.stored_as == holder.player or not in_community
            return
        if holder.player in self.changed:  # by another of their accounts
            return
        if in_community:
            self.changed[holder.player] = holder
        Change(
            was_member=holder.stored_as is not None,
            was_ranked=before.win_points is not None,
            was_ranked_globally=holder.ranked_globally,
            points=here,
            global_points=everywhere,
            noted=bool(entry.points) and not self._snapshot,
        ).store(self._changes, self._run, self._community, holder.player)

    def _take_chips(self, entry: Entry, imported: int, holder: Holder, account: str) -> None:
        openings, held = self._openings, holder.chips or 0
        if self._snapshot:
            shown = self._starting_chips if holder.chips is None else holder.chips
            if holder.stored_as and shown == imported:
                return
            due = openings.imported(account, self._source) + imported - held
            wanted = [Adjustment(imported - held, REASON, self._source, account, due)]
        else:
            wanted = openings.to_import(account, self._source, self._community, imported)
        wallet = (holder.player, self._community)
        rows = opening_chips.rows_for(wallet, held, wanted, self._at, audit.HOST)
        holder.chips = rows[-1].balance if rows else held
        if holder.chips != held + sum(change.amount for change in wanted):
            how = "import.adjust.heldAtMost" if holder.chips else "import.adjust.heldAtZero"
            self._taken.remarks.adjust(say(how), detailed(entry.where, entry.name))
        self._changes.ledger += rows

    def _gains(self, entry: Entry, imported: Points, holder: Holder) -> tuple[Points, Points]:
        """Returns the points gained in the community, and in the platform's global ranking."""
        if self._snapshot:
            here = difference(Points(holder.win_points or 0, holder.net_halves), imported)
            return here, here
        here = self._replace(self._community, holder, imported)
        # A score that spans all servers counts once globally, however many take it in.
        if entry.user_id and self._community != self._platform:
            return here, self._replace(self._platform, holder, imported)
        return here, here

    def _replace(self, scope: str, holder: Holder, imported: Points) -> Points:
        """Notes what is imported now, and returns its gain over what was imported before."""
        known = self._imported[scope]
        stored = known.get(holder.player) or known.get(holder.stored_as or "")
        gain = difference(Points(*json.loads(stored)) if stored else Points(), imported)
        if any(gain):
            self._changes.note(holder.player, scope, IMPORTED_POINTS, json.dumps(imported), None)
        return gain
