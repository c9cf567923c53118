"""Says what becomes of a SQL table's rows when players are forgotten, merge or part.

A feature makes its table in its own `sql.py`, and declares the rules there:

    owned = declare(
        Table("owned", metadata, ...),  # keyed by player, community and item
        OfWallet(adding=["count"]),
    )

`forgetme`, `link`, `unlink`, `connect`, `disconnect`, a waiting balance and the host's deletions
then follow them. For an unusual case, subclass the nearest rule. Give the table an index that
starts with each column that a rule names, or those commands will read all of it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    Table,
    UniqueConstraint,
    and_,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from upcard.store.audit import FORGOTTEN
from upcard.store.database import Transaction
from upcard.store.schema import channels, in_community, metadata

_IDS_A_STATEMENT = 500


class Wallet(NamedTuple):
    player: str
    community: str


class Takeover(NamedTuple):
    """A waiting id and whose it becomes. Each is one value, or a column of a list of takeovers."""

    waiting: ColumnElement[str]
    player: ColumnElement[str]
    account: ColumnElement[str]


class Parting(NamedTuple):
    """The places that leave a community on `disconnect`, to become another.

    Where the community's own place is taken out, it keeps its id and the other places leave it.
    """

    community: str
    places: Sequence[str]
    people: Sequence[str]  # the players who go with them, and their linked accounts

    @property
    def new_community(self) -> str:
        return self.places[0]

    @property
    def channels(self) -> Select[tuple[str]]:
        theirs = (channels.c.community == self.community, channels.c.home.in_(self.places))
        return select(channels.c.id).where(*theirs)


class Rule:
    """Has a method for each event. Here they only move or delete a community's rows as a whole."""

    table: Table
    # A restore keeps today's rows, not the backup's, so that a secret that was ended stays ended.
    outlasts_restore = False

    @property
    def covered(self) -> set[str]:
        """Returns the columns that this rule answers for."""
        return {"community", "channel"}

    def forget(self, transaction: Transaction, account: str) -> None:
        """Follows `forgetme`. It is called for each of a player's accounts, their own id too."""

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        """Follows the host's deletion of a player, after `forget`."""

    def move_wallet(self, transaction: Transaction, source: Wallet, target: Wallet) -> None:
        """Follows a wallet that `link` or `unlink` hands to another player, who may have one."""

    def link(self, transaction: Transaction, source: str, target: str) -> None:
        """Follows a player who becomes part of another, once their wallets have moved."""

    def take_over(self, transaction: Transaction, takeover: Takeover) -> None:
        """Follows a balance that waited under a name to its owner."""

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        """Follows a community that becomes part of another."""
        if "community" in self.table.c:
            move_rows(transaction, self.table, {"community": source}, {"community": target})

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        """Follows places that leave. Rows that this does not move stay with the community."""

    def delete_community(
        self, transaction: Transaction, places: Collection[str], its_channels: Select[tuple[str]]
    ) -> None:
        """Follows the host's deletion of a community."""
        if "community" in self.table.c:
            transaction.run(delete(self.table).where(self.table.c.community.in_(places)))
        elif "channel" in self.table.c:
            transaction.run(delete(self.table).where(self.table.c.channel.in_(its_channels)))

    def delete_strangers(self, transaction: Transaction, accounts: Select[tuple[str]]) -> None:
        """Follows the deletion of those who were members of the deleted community alone."""

    def restored(self, transaction: Transaction) -> None:
        """Follows a restore, in the restored database, once today's rows are in it."""


@dataclass(eq=False)
class _OfSomeone(Rule):
    column: str = "player"
    # "keep" is for what must outlast `forgetme`, as a balance does. "anonymise" sets NULL.
    on_forget: Literal["delete", "anonymise", "keep"] = "delete"
    # Where both sides have a row of one key, the receiver's stays, with these columns added up.
    adding: Sequence[str] = ()

    @property
    def covered(self) -> set[str]:
        return super().covered | {self.column}

    def forget(self, transaction: Transaction, account: str) -> None:
        theirs = self.table.c[self.column] == account
        if self.on_forget == "delete":
            transaction.run(delete(self.table).where(theirs))
        elif self.on_forget == "anonymise":
            transaction.run(update(self.table).where(theirs).values({self.column: None}))

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        transaction.run(delete(self.table).where(self.table.c[self.column].in_(accounts)))

    def delete_strangers(self, transaction: Transaction, accounts: Select[tuple[str]]) -> None:
        if "community" not in self.table.c:
            transaction.run(delete(self.table).where(self.table.c[self.column].in_(accounts)))

    def take_over(self, transaction: Transaction, takeover: Takeover) -> None:
        owner = takeover.account if self.column == "account" else takeover.player
        waiting = self.table.c[self.column] == takeover.waiting
        if not any(self.column in key for key in _keys_of(self.table)):
            transaction.run(update(self.table).where(waiting).values({self.column: owner}))
            return
        holders = select(takeover.waiting, owner).where(waiting).distinct()
        for source, target in transaction.rows(holders):
            self._move(transaction, {self.column: source}, {self.column: target})

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        if "community" in self.table.c:
            self._move(transaction, {"community": source}, {"community": target})

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        if "community" not in self.table.c:
            return
        here = self.table.c.community == parting.community
        for start in range(0, len(parting.people), _IDS_A_STATEMENT):
            theirs = self.table.c[self.column].in_(parting.people[start : start + _IDS_A_STATEMENT])
            moved = update(self.table).where(theirs, here)
            transaction.run(moved.values(community=parting.new_community))

    def _move(
        self, transaction: Transaction, source: Mapping[str, str], target: Mapping[str, str]
    ) -> None:
        move_rows(transaction, self.table, source, target, self.adding)


class OfWallet(_OfSomeone):
    """The rows go wherever the player's wallet goes, as things that they own do.

    In a table with no `community`, `link` moves them all, and `unlink` leaves them with the player.
    """

    def move_wallet(self, transaction: Transaction, source: Wallet, target: Wallet) -> None:
        if "community" in self.table.c:
            names = (self.column, "community")
            before, after = (dict(zip(names, each, strict=True)) for each in (source, target))
            self._move(transaction, before, after)

    def link(self, transaction: Transaction, source: str, target: str) -> None:
        self._move(transaction, {self.column: source}, {self.column: target})


class OfAccount(_OfSomeone):
    """The rows stay under the id that made them through `link` and `unlink`, as a history does."""


@dataclass(eq=False)
class OfCommunity(Rule):
    """The rows are the community's own. On `connect`, of two with one key the larger side's stays.

    The side that leaves takes nothing ("stay"), a copy of all ("copy", as of a shop's catalogue),
    the rows whose `channel` is one of its own ("channel"), or those whose `place` it is ("place",
    where NULL stands for the community's own place).
    """

    on_disconnect: Literal["stay", "copy", "channel", "place"] = "stay"

    @property
    def covered(self) -> set[str]:
        return super().covered | ({"place"} if self.on_disconnect == "place" else set())

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        if self.on_disconnect == "place":
            unplaced = (in_community(self.table, source), self.table.c.place.is_(None))
            transaction.run(update(self.table).where(*unplaced).values(place=source))
        super().connect(transaction, source, target)

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        table, new = self.table, parting.new_community
        here = table.c.community == parting.community
        if self.on_disconnect == "place":
            there = update(table).where(here, table.c.place.in_(parting.places))
            transaction.run(there.values(community=new, place=func.nullif(table.c.place, new)))
        elif self.on_disconnect == "channel":
            there = update(table).where(here, table.c.channel.in_(parting.channels))
            transaction.run(there.values(community=new))
        elif self.on_disconnect == "copy":
            left_out = ("community", getattr(table.autoincrement_column, "name", None))
            same = [column for column in table.c if column.name not in left_out]
            copies = select(literal(new), *same).where(here)
            transaction.run(insert(table).from_select([table.c.community, *same], copies))


class OfChannel(Rule):
    """The rows have a `channel` and no `community`, so they follow it without being moved."""


@dataclass(eq=False)
class Mentions(Rule):
    """The column names someone who does not own the row, such as the moderator who made it."""

    column: str

    @property
    def covered(self) -> set[str]:
        return {self.column}

    def forget(self, transaction: Transaction, account: str) -> None:
        naming = update(self.table).where(self.table.c[self.column] == account)
        transaction.run(naming.values({self.column: FORGOTTEN}))

    def take_over(self, transaction: Transaction, takeover: Takeover) -> None:
        naming = update(self.table).where(self.table.c[self.column] == takeover.waiting)
        transaction.run(naming.values({self.column: takeover.player}))

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        """Leaves that to the table's other rule."""

    def delete_community(
        self, transaction: Transaction, places: Collection[str], its_channels: Select[tuple[str]]
    ) -> None:
        """Leaves that to the table's other rule."""


def declare(table: Table, *rules: Rule) -> Table:
    """Gives a table of `schema.metadata` its rules, and returns it."""
    for rule in rules:
        rule.table = table
    table.info["rules"] = rules
    return table


def declared() -> Iterator[Rule]:
    """Yields the rules of every table that has been imported. Use `core_rules.every_rule`."""
    for table in metadata.tables.values():
        yield from table.info.get("rules", ())


def move_rows(
    transaction: Transaction,
    table: Table,
    source: Mapping[str, str],
    target: Mapping[str, str],
    adding: Sequence[str] = (),
) -> None:
    """Gives the rows that have the source's values the target's, merging those that would clash."""
    changing = {name for name in source if source[name] != target[name]}
    if not changing:
        return
    for key in (key for key in _keys_of(table) if changing & key):
        twin = table.alias()
        alike = [twin.c[name] == table.c[name] for name in sorted(key - source.keys())]
        if adding:
            sums = {name: table.c[name] + twin.c[name] for name in adding}
            pairs = (_having(table, target), _having(twin, source), *alike)
            transaction.run(update(table).where(*pairs).values(sums))
        taken = exists().where(_having(twin, target), *alike)
        transaction.run(delete(table).where(_having(table, source), taken))
    transaction.run(update(table).where(_having(table, source)).values(dict(target)))


def _having(table: Any, values: Mapping[str, str]) -> ColumnElement[bool]:
    if values.keys() == {"community"}:
        return in_community(table, values["community"])
    return and_(*(table.c[name] == value for name, value in values.items()))


def _keys_of(table: Table) -> list[set[str]]:
    """Returns each set of columns in which no two rows may be alike."""
    unique = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
    keys = [key.columns for key in (table.primary_key, *unique)]
    keys += [index.columns for index in table.indexes if index.unique]
    return [set(columns.keys()) for columns in keys]
