"""Records whose starting chips or import a ledger row is, and in which place things happened."""

import json
from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_STARTS, _IMPORTS = ("start", "startBack"), ("import", "undoImport")
_LATEST_IMPORT = "import.latest/"


def upgrade() -> None:
    op.add_column("players", sa.Column("name_shown", sa.Boolean))
    op.add_column("transfers", sa.Column("problem", sa.Text))
    for table in ("audit", "rounds"):
        op.add_column(table, sa.Column("place", sa.Text))
    for name, kind in (("source", sa.Text), ("account", sa.Text), ("due", sa.BigInteger)):
        op.add_column("ledger", sa.Column(name, kind))
    places = _Places()
    _name_sources(places)
    _place_records(places)
    _note_where_imports_begin()
    # Putting a guest out of a room now blocks them too, for good.
    op.execute(
        f"UPDATE members SET blocked_until = {2**62} WHERE EXISTS ("
        " SELECT 1 FROM room_bans JOIN players ON players.id = room_bans.player"
        " WHERE room_bans.community = members.community"
        " AND coalesce(players.linked_to, players.id) = members.player)"
    )
    labelled = sa.text("account IS NOT NULL")
    op.create_index(
        "ledger_openings", "ledger", ["account"], sqlite_where=labelled, postgresql_where=labelled
    )
    for column in ("opening_chips", "start_chips"):
        op.execute(f"ALTER TABLE members DROP COLUMN {column}")


def _rows(query: str, **values: Any) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _run(statement: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)


def _platform(id: str) -> str:
    return id.partition(":")[0]


class _Places:
    """Guesses the place that a row was for, which until now was not stored."""

    def __init__(self) -> None:
        facts = _rows("SELECT name FROM facts WHERE name LIKE :name", name=f"{_LATEST_IMPORT}%")
        self.imported = {name.removeprefix(_LATEST_IMPORT) for (name,) in facts}
        self.joined = defaultdict[str, list[str]](list)
        for id, community in _rows(
            "SELECT id, joined_to FROM communities WHERE joined_to IS NOT NULL ORDER BY id"
        ):
            self.joined[community].append(id)
        self._linked = defaultdict[str, list[str]](list)
        for id, player in _rows(
            "SELECT id, linked_to FROM players WHERE linked_to IS NOT NULL ORDER BY id"
        ):
            self._linked[player].append(id)

    def is_linked(self, player: str) -> bool:
        return player in self._linked

    def of_start(self, community: str, player: str) -> str:
        """Returns the community's first place on the player's platform."""
        places = (community, *self.joined.get(community, ()))
        return next((each for each in places if _platform(each) == _platform(player)), community)

    def of_import(self, community: str, player: str) -> tuple[str, str]:
        """Returns a place that has had an import, with the player's account on its platform."""
        accounts = (player, *self._linked.get(player, ()))
        here = (community, *self.joined.get(community, ()))
        for places in ([each for each in here if each in self.imported], here, self.imported):
            pairs = ((place, account) for account in accounts for place in sorted(places))
            if found := next((pair for pair in pairs if len({*map(_platform, pair)}) == 1), None):
                return found
        return community, player


def _name_sources(places: _Places) -> None:
    """An import was written as its gain over the starting chips, so those count as its own."""
    wallets = defaultdict[tuple[str, str], list[Any]](list)
    for row in _rows(
        "SELECT community, player, id, amount, reason FROM ledger WHERE player IS NOT NULL"
        f" AND reason IN {(*_STARTS, *_IMPORTS)} ORDER BY id"
    ):
        wallets[row.community, row.player].append(row)
    labelled = []
    for (community, player), rows in wallets.items():
        source, account = f"start/{places.of_start(community, player)}", player
        if any(row.reason in _IMPORTS for row in rows):
            place, account = places.of_import(community, player)
            source = f"import/{place}"
        labelled += [(row.id, source, account, row.amount, community) for row in rows]

    had, lots, changes = Counter[tuple[str, str]](), set(), []
    for id, source, account, amount, community in sorted(labelled):
        if source.startswith("start/") and amount > 0:
            # Two places of one platform cannot be told apart, and each gave its own lot.
            if (source, account) in lots:
                source = f"start/{community}#{id}"
            lots.add((source, account))
        had[source, account] += amount
        due = had[source, account] if source.startswith("import/") else None
        changes.append({"id": id, "source": source, "account": account, "due": due})
    _run(
        "UPDATE ledger SET source = :source, account = :account, due = :due WHERE id = :id", changes
    )
    _carry_what_was_forgotten(places, wallets, had)


def _carry_what_was_forgotten(
    places: _Places, wallets: dict[tuple[str, str], list[Any]], had: Counter[tuple[str, str]]
) -> None:
    """`forgetme` left only the member's own columns to say what a wallet was opened with."""
    pairs = []
    for community, player, opening, started in _rows(
        "SELECT community, player, opening_chips, start_chips FROM members WHERE opening_chips != 0"
    ):
        known = wallets.get((community, player), ())
        imported = any(row.reason in _IMPORTS for row in known)
        linked = places.is_linked(player)
        missing = opening - sum(row.amount for row in known)
        if not missing or (known and (linked or not imported)):
            continue
        source, account, due = f"start/{places.of_start(community, player)}", player, None
        if imported or opening != started:
            place, account = places.of_import(community, player)
            source = f"import/{place}"
            due = had[source, account] = had[source, account] + missing
        nobody = {"community": community, "source": None, "account": None, "due": None}
        pairs.append(nobody | {"amount": -missing})
        pairs.append(nobody | {"amount": missing, "source": source, "account": account, "due": due})
    _run(
        "INSERT INTO ledger (community, amount, reason, at, balance, source, account, due)"
        " SELECT :community, :amount, 'carried', at, 0, :source, :account, :due"
        " FROM ledger ORDER BY id DESC LIMIT 1",
        pairs,
    )


def _place_records(places: _Places) -> None:
    """In a joined community, a round or an audit line goes by the platform of its people."""
    for community, joined in places.joined.items():
        for place in joined:
            if places.of_start(community, place) != place:
                continue
            values = {"community": community, "place": place, "ids": f"{_platform(place)}:%"}
            _run(
                "UPDATE audit SET place = :place WHERE community = :community"
                " AND (actor LIKE :ids OR (actor = 'host' AND target LIKE :ids))",
                [values],
            )
            _run(
                "UPDATE rounds SET place = :place WHERE community = :community AND EXISTS ("
                " SELECT 1 FROM results WHERE round_id = rounds.id AND position = 0"
                " AND player LIKE :ids)",
                [values],
            )


def _note_where_imports_begin() -> None:
    """Undoing now finds an import's chips in the ledger, after the row that its record names."""
    for name, value in _rows(
        "SELECT name, value FROM facts WHERE name LIKE :name", name=f"{_LATEST_IMPORT}%"
    ):
        run = json.loads(value)
        began = round(datetime.fromisoformat(run["at"]).timestamp() * 1_000_000)
        ((first, last),) = _rows(
            "SELECT (SELECT min(id) FROM ledger WHERE source = :source AND reason = 'import'"
            " AND at >= :began), (SELECT coalesce(max(id), 0) FROM ledger)",
            source=f"import/{run['community']}",
            began=began,
        )
        run["after_row"] = last if first is None else first - 1
        _run(
            "UPDATE facts SET value = :value WHERE name = :name",
            [{"name": name, "value": json.dumps(run)}],
        )
    notes = _rows(
        "SELECT player, community, board, data FROM notes WHERE board LIKE 'import.undo/%'"
    )
    kept = (0, 2, 3, 6, 7, 8)  # all but the fields about chips
    _run(
        "UPDATE notes SET data = :data WHERE player = :player AND community = :community"
        " AND board = :board",
        [
            {**note._mapping, "data": json.dumps([json.loads(note.data)[n] for n in kept])}
            for note in notes
        ],
    )
