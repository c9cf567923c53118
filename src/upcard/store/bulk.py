"""Reads or writes many rows of a table in one statement, in the way each database is quick at."""

from collections import namedtuple
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, starmap
from typing import Any, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import Column, Float, Table
from sqlalchemy.dialects import postgresql

from upcard.store.database import Transaction

T = TypeVar("T")
Row = dict[str, Any]
Names = tuple[str, ...]
Values = tuple[Any, ...]

# Python's SQLite hands the interpreter to another thread at each row that it reads or writes, so
# rows are read as one JSON text, and written this many to a statement.
_GROUP = 16
_NEW_IDS = "new_ids"  # on PostgreSQL, the part of a statement that draws them
_POSTGRESQL = postgresql.dialect()  # type: ignore[no-untyped-call]


class KeyedRow(Struct, frozen=True, gc=False):
    """Holds some columns of a table's row, starting with the primary key."""

    def replace(self, **changes: Any) -> Self:
        return self.__replace__(**changes)


class Query(NamedTuple):
    """Asks for the rows whose `key` columns, which must lead an index, hold a `wanted` value."""

    table: Table
    columns: Names
    key: Names
    wanted: Collection[Values]


def get_all(transaction: Transaction, queries: Sequence[Query]) -> list[list[list[Any]]]:
    """Returns each query's rows, all read by one statement."""
    if not queries:
        return []
    selects = [_select(*query[:3], transaction.is_sqlite) for query in queries]
    values = tuple(_as_json(query.wanted) for query in queries)
    found = transaction.connection.exec_driver_sql(f"SELECT {', '.join(selects)}", values).one()
    return [decode(rows or "[]") for rows in found]


def get(
    transaction: Transaction, table: Table, columns: Names, key: Names, wanted: Collection[Values]
) -> Sequence[Any]:
    return get_as(transaction, table, _row_type(columns), key, wanted)


def get_as(
    transaction: Transaction, table: Table, kind: type[T], key: Names, wanted: Collection[Values]
) -> list[T]:
    """Returns the wanted rows as objects of `kind`, whose fields name the columns to read."""
    query = Query(table, kind.__match_args__, key, wanted)  # type: ignore[attr-defined]
    return list(starmap(kind, get_all(transaction, [query])[0])) if wanted else []


@cache
def key_of(table: Table) -> Names:
    return tuple(table.primary_key.columns.keys())


@cache
def _row_type(columns: Names) -> Any:
    return namedtuple("Found", columns)


def insert(
    transaction: Transaction,
    table: Table,
    columns: Names,
    rows: Collection[Values],
    *,
    replacing: Names = (),
    adding: Names = (),
    keeping: bool = False,
    numbered: bool = False,
) -> None:
    """Inserts many rows with one statement.

    A row whose key is taken changes the named columns instead, or with `keeping` nothing.

    With `numbered`, each row starts with one of `new_ids`.
    """
    if not rows:
        return
    transaction.require_writable()
    shape = (table, columns, replacing, adding, keeping, numbered)
    if not transaction.is_sqlite:
        _write(transaction, _insert(*shape, None), rows)
        return
    execute = transaction.connection.exec_driver_sql
    values, size = list(chain.from_iterable(rows)), _GROUP * len(columns)
    *whole, rest = (tuple(values[start : start + size]) for start in range(0, len(values), size))
    if whole:
        execute(_insert(*shape, _GROUP), whole)
    execute(_insert(*shape, len(rest) // len(columns)), rest)


def new_ids(transaction: Transaction, table: Table, count: int) -> range:
    """Reserves ids for new rows. Call it at most once inside a `together`.

    On PostgreSQL these are places in the list that `_NEW_IDS` draws.
    """
    if transaction.is_sqlite:
        last = transaction.connection.exec_driver_sql(f"SELECT max(id) FROM {table}").scalar() or 0
        return range(last + 1, last + 1 + count)
    assert transaction.held_writes is not None
    # The inner SELECT hides the count from the planner, which would plan again for each new one.
    drawn = f"SELECT nextval('{table}_id_seq') FROM generate_series(1, (SELECT %s::int))"
    transaction.held_writes.append((f"{_NEW_IDS} AS (SELECT array({drawn}) ids)", str(count)))
    return range(1, 1 + count)


def put(
    transaction: Transaction,
    table: Table,
    rows: Sequence[Row],
    *,
    replacing: Sequence[str] = (),
    adding: Sequence[str] = (),
) -> None:
    """Inserts rows as `insert` does, given as dictionaries that all have the same keys."""
    columns = tuple(rows[0]) if rows else ()
    values = [tuple(map(row.__getitem__, columns)) for row in rows]
    insert(transaction, table, columns, values, replacing=tuple(replacing), adding=tuple(adding))


def delete(transaction: Transaction, table: Table, keys: Collection[Values]) -> None:
    """Deletes the rows that have these primary keys."""
    _by_key(transaction, f"DELETE FROM {table}", table, keys)


def clear(transaction: Transaction, table: Table, column: str, keys: Collection[Values]) -> None:
    """Sets a column to NULL, by primary key."""
    _by_key(transaction, f"UPDATE {table} SET {column} = NULL", table, keys)


def _by_key(transaction: Transaction, change: str, table: Table, keys: Collection[Values]) -> None:
    if keys:
        transaction.require_writable()
        _write(transaction, f"{change} WHERE {_has_key(table, transaction.is_sqlite)}", keys)


@contextmanager
def together(transaction: Transaction) -> Iterator[None]:
    """Sends the writes made inside it to PostgreSQL as one statement.

    They run in no fixed order, so no two may touch one row.
    """
    writes = transaction.held_writes = []
    try:
        yield
    finally:
        transaction.held_writes = None
    if writes:
        parts, values = zip(*writes, strict=True)
        transaction.connection.exec_driver_sql(f"WITH {', '.join(parts)} SELECT 1", values)


def _write(transaction: Transaction, statement: str, rows: Collection[Values]) -> None:
    if transaction.is_sqlite or transaction.held_writes is None:
        transaction.connection.exec_driver_sql(statement, (_as_json(rows),))
    else:
        named = f"write{len(transaction.held_writes)} AS ({statement})"
        transaction.held_writes.append((named, _as_json(rows)))


def _as_json(rows: Collection[Values]) -> str:
    return encode(list(rows)).decode()


def _fields(table: Table, columns: Names) -> list[str]:
    """Returns PostgreSQL's expression for each value of a row that came as a JSON array."""
    kinds = (table.c[name].type.compile(_POSTGRESQL) for name in columns)
    return [f"(given->>{place})::{kind}" for place, kind in enumerate(kinds)]


def _extracted(columns: Names) -> list[str]:
    """Returns SQLite's expression for each value of a row that came as a JSON array."""
    return [f"json_extract(given.value, '$[{place}]')" for place in range(len(columns))]


def _matching(table: Table, columns: Names, values: Sequence[str]) -> str:
    pairs = zip(columns, values, strict=True)
    return " AND ".join(f"{table}.{name} = {value}" for name, value in pairs)


def _exact(column: Column[Any], sqlite: bool) -> str:
    """Returns SQL that reads a column exactly. SQLite's JSON would round it to 15 digits."""
    name = f"{column.table}.{column.name}"
    if sqlite and isinstance(column.type, Float):
        return f"json(CASE WHEN {name} IS NOT NULL THEN printf('%!.20e', {name}) END)"
    return name


@cache
def _select(table: Table, columns: Names, key: Names, sqlite: bool) -> str:
    # CROSS JOIN and OFFSET 0 each make the planner look every key up in the index.
    listed = ", ".join(_exact(table.c[name], sqlite) for name in columns)
    if sqlite:
        found = _matching(table, key, _extracted(key))
        packed = f"json_group_array(json_array({listed}))"
        return f"(SELECT {packed} FROM json_each(?) given CROSS JOIN {table} ON {found})"
    found = _matching(table, key, _fields(table, key))
    return (
        "(SELECT json_agg(packed)::text FROM jsonb_array_elements(%s::jsonb) given, LATERAL"
        f" (SELECT json_build_array({listed}) packed FROM {table} WHERE {found} OFFSET 0) found)"
    )


@cache
def _insert(
    table: Table,
    columns: Names,
    replacing: Names,
    adding: Names,
    keeping: bool,
    numbered: bool,
    sqlite_rows: int | None,
) -> str:
    if sqlite_rows:
        source = "VALUES " + ", ".join([f"({', '.join('?' * len(columns))})"] * sqlite_rows)
    else:
        fields = _fields(table, columns)
        if numbered:
            fields[0] = f"(SELECT ids FROM {_NEW_IDS})[{fields[0]}]"
        source = f"SELECT {', '.join(fields)} FROM jsonb_array_elements(%s::jsonb) given"
    changes = [f"{name} = excluded.{name}" for name in replacing]
    changes += [f"{name} = coalesce({table}.{name}, 0) + excluded.{name}" for name in adding]
    otherwise = "ON CONFLICT DO NOTHING" if keeping else ""
    if changes:
        key = ", ".join(key_of(table))
        otherwise = f"ON CONFLICT ({key}) DO UPDATE SET {', '.join(changes)}"
    # An error rolls the whole transaction back, so SQLite need not be able to undo one statement.
    verb = "INSERT OR FAIL" if sqlite_rows else "INSERT"
    return f"{verb} INTO {table} ({', '.join(columns)}) {source} {otherwise}"


@cache
def _has_key(table: Table, sqlite: bool) -> str:
    key = key_of(table)
    if sqlite:
        return (
            f"({', '.join(key)}) IN (SELECT {', '.join(_extracted(key))} FROM json_each(?) given)"
        )
    found = _matching(table, key, _fields(table, key))
    return (
        "ctid = ANY(ARRAY(SELECT found.ctid FROM jsonb_array_elements(%s::jsonb) given,"
        f" LATERAL (SELECT ctid FROM {table} WHERE {found} OFFSET 0) found))"
    )
