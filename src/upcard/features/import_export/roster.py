"""Matches the people in a file with a community's members, adding those who are new."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from upcard.engine.platforms import bare_id, platform_of
from upcard.features.import_export import sql
from upcard.features.import_export.places import Destination
from upcard.features.import_export.source import Entry, Remarks, detailed
from upcard.features.import_export.sql import Changes, Holdings
from upcard.store import people
from upcard.store.bulk import Row
from upcard.store.database import Transaction
from upcard.text.phrases import say

ROOM_ID_START = people.BROWSER


@dataclass(slots=True)
class Holder:
    """Holds a member's chips and points while an import changes them."""

    player: str
    chips: int | None = None
    win_points: int | None = None
    net_halves: int = 0
    stored_as: str | None = None  # their id until now; None for a new member
    forgotten: bool = False
    ranked_globally: bool = False

    @classmethod
    def of(cls, member: Any) -> "Holder":
        return cls(member.player, member.chips, member.win_points, member.net_halves, member.player)

    def holdings(self) -> Holdings:
        return Holdings(self.chips, self.win_points, self.net_halves)

    def row(self, to: Destination) -> Row:
        # With a home, a new member leaves with that place if it is ever parted from the others.
        further = {"talker": None, "home": to.place if to.is_joined else None}
        return people.new_member(to.community, self.player) | self.holdings()._asdict() | further


class Listed:
    """Lists everyone in the file, so that one batch takes nobody whom a later row means."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.ids = {entry.user_id for entry in entries if entry.user_id}
        self.names = {entry.key for entry in entries if not entry.user_id}


class Roster:
    """Finds the members whom one batch of entries could mean."""

    def __init__(
        self, transaction: Transaction, to: Destination, entries: Sequence[Entry], listed: Listed
    ) -> None:
        self._entries, self._listed = entries, listed
        platform = platform_of(to.place)
        self._prefix = f"{platform.name}:"
        # Random ids would be scattered over every index, and each commit would rewrite them all.
        stem = people.waiting_id(to.place)
        self._waiting_ids = (f"{stem}{number:03x}" for number in count())

        keys = {entry.key for entry in entries if entry.key}
        ids = {self._prefix + entry.user_id for entry in entries if entry.user_id}
        nameless = () if platform.free_nicknames else keys & listed.names
        nicknamed = sql.nicknamed(transaction, to.community, nameless)
        by_id = sql.players_by(transaction, "id", ids.union(row[0] for row in nicknamed))
        found = (*by_id, *sql.players_by(transaction, "name_key", keys))
        self._accounts = {row.id: row for row in found if row.id.startswith(self._prefix)}
        members = sql.members_among(
            transaction, to.community, set(map(self._player_of, self._accounts))
        )
        self._members = {member.player: Holder.of(member) for member in members}

        self._waiting: dict[str, Holder] = {}
        self._by_name: dict[str, list[str]] = {}
        self._by_nickname: dict[str, list[str]] = {}
        for account, row in self._accounts.items():
            if account in self._members and people.is_waiting(account):
                self._waiting[row.name_key] = self._members[account]
            elif self._player_of(account) in self._members:
                self._by_name.setdefault(row.name_key, []).append(account)
        for account, key in nicknamed:
            if account in self._accounts and self._accounts[account].name_key not in listed.names:
                self._by_nickname.setdefault(key, []).append(account)

    def _player_of(self, account: str) -> str:
        """Returns the player who holds this account's wallet."""
        row = self._accounts.get(account)
        return str(row.linked_to) if row and row.linked_to else account

    def match(self, changes: Changes, remarks: Remarks, *, snapshot: bool = False) -> list[Holder]:
        """Returns one holder for each entry. Accounts that are linked share theirs."""
        holders = []
        for entry in self._entries:
            account = self._prefix + entry.user_id
            # Another installation's browser cookie opens nothing here, so the name has to do.
            from_a_room = entry.user_id.startswith(ROOM_ID_START) and entry.name
            if (player := self._player_of(account)) in self._members:
                holder = self._members[player]
            elif entry.user_id and not from_a_room:
                holder = self._members[player] = self._join(entry, player, changes)
            else:
                # In an export, a row without an id is one that was waiting.
                waited = self._waiting.get(entry.key) if snapshot else None
                holder = waited or self._called(entry, remarks) or self._wait(entry, changes)
            if known := self._accounts.get(holder.player) or self._accounts.get(account):
                holder.forgotten = known.name is None
                holder.ranked_globally = known.win_points is not None
            holders.append(holder)
        return holders

    def _join(self, entry: Entry, player: str, changes: Changes) -> Holder:
        if self._prefix + entry.user_id not in self._accounts:
            changes.new_players.append(people.new_player(player, entry.name or None))
        holder = None if entry.key in self._listed.names else self._waiting.pop(entry.key, None)
        if holder is None:
            return Holder(player)
        changes.takeovers.append((holder.player, player, self._prefix + entry.user_id))
        holder.player = player
        return holder

    def account_of(self, entry: Entry, holder: Holder) -> str:
        """Returns which of its holder's accounts an entry is about."""
        theirs = (self._prefix + entry.user_id, *self._named(entry))
        return next((id for id in theirs if self._player_of(id) == holder.player), holder.player)

    def _named(self, entry: Entry) -> list[str]:
        named = self._by_name.get(entry.key) or self._by_nickname.get(entry.key, [])
        unlisted = (id for id in named if bare_id(id) not in self._listed.ids)
        return [id for id in unlisted if people.may_claim_by_name(id)]

    def _called(self, entry: Entry, remarks: Remarks) -> Holder | None:
        found = {self._player_of(id) for id in self._named(entry)}
        if len(found) > 1:
            remarks.adjust(say("import.adjust.namesakes"), detailed(entry.where, entry.name))
        return self._members[found.pop()] if len(found) == 1 else None

    def _wait(self, entry: Entry, changes: Changes) -> Holder:
        if entry.key in self._waiting:
            return self._waiting[entry.key]
        holder = Holder(next(self._waiting_ids))
        changes.new_players.append(people.new_player(holder.player, entry.name))
        return holder
