"""Reads or writes many rows of a table in one statement, in the way each database is quick at."""

from collections import namedtuple
from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain, starmap
from typing import Any, Self, TypeVar

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import Table
from sqlalchemy.dialects import postgresql

from upcard.store.database import Transaction

Row = dict[str, Any]
Names = tuple[str, ...]
Values = tuple[Any, ...]

# Python's SQLite hands the interpreter to another thread at each row that it reads or writes, so
# rows are read as one JSON text, and written this many to a statement.
_GROUP = 16
_POSTGRESQL = postgresql.dialect()  # type: ignore[no-untyped-call]


class KeyedRow(Struct, frozen=True, gc=False):
    """Its fields are columns of a table, starting with the primary key."""

    def replace(self, **changes: Any) -> Self:
        return self.__replace__(**changes)


KeyedRowT = TypeVar("KeyedRowT", bound=KeyedRow)


def get(
    transaction: Transaction, table: Table, columns: Names, key: Names, wanted: Collection[Values]
) -> Sequence[Any]:
    """The rows whose `key` columns, which must lead an index, hold any of the `wanted` values."""
    return list(map(_row_type(columns)._make, _get(transaction, table, columns, key, wanted)))


def get_as(
    transaction: Transaction,
    table: Table,
    kind: type[KeyedRowT],
    key: Names,
    wanted: Collection[Values],
) -> list[KeyedRowT]:
    return list(starmap(kind, _get(transaction, table, kind.__struct_fields__, key, wanted)))


def _get(
    transaction: Transaction, table: Table, columns: Names, key: Names, wanted: Collection[Values]
) -> Any:
    if not wanted:
        return ()
    query = _select(table, columns, key, transaction.is_sqlite)
    found = transaction.connection.exec_driver_sql(query, _as_json(wanted))
    return decode(found.scalar_one()) if transaction.is_sqlite else found.all()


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
) -> None:
    """A row whose key is taken changes the named columns instead, or with `keeping` nothing."""
    if not rows:
        return
    shape, execute = (
        (table, columns, replacing, adding, keeping),
        transaction.connection.exec_driver_sql,
    )
    if not transaction.is_sqlite:
        execute(_insert(*shape, None), _as_json(rows))
        return
    values, size = list(chain.from_iterable(rows)), _GROUP * len(columns)
    *whole, rest = (tuple(values[start : start + size]) for start in range(0, len(values), size))
    if whole:
        execute(_insert(*shape, _GROUP), whole)
    execute(_insert(*shape, len(rest) // len(columns)), rest)


def put(
    transaction: Transaction,
    table: Table,
    rows: Sequence[Row],
    *,
    replacing: Sequence[str] = (),
    adding: Sequence[str] = (),
) -> None:
    """As `insert`, for dictionaries of one shape."""
    columns = tuple(rows[0]) if rows else ()
    values = [tuple(map(row.__getitem__, columns)) for row in rows]
    insert(transaction, table, columns, values, replacing=tuple(replacing), adding=tuple(adding))


def delete(transaction: Transaction, table: Table, keys: Collection[Values]) -> None:
    """By primary key."""
    if keys:
        values = list(keys) if transaction.is_sqlite else _as_json(keys)
        transaction.connection.exec_driver_sql(_delete(table, transaction.is_sqlite), values)


def _as_json(rows: Collection[Values]) -> tuple[str]:
    return (encode(list(rows)).decode(),)


def _fields(table: Table, columns: Names) -> list[str]:
    """In PostgreSQL, each value of a row that came as a JSON array."""
    kinds = (table.c[name].type.compile(_POSTGRESQL) for name in columns)
    return [f"(given->>{place})::{kind}" for place, kind in enumerate(kinds)]


def _matching(table: Table, columns: Names, values: Sequence[str]) -> str:
    pairs = zip(columns, values, strict=True)
    return " AND ".join(f"{table}.{name} = {value}" for name, value in pairs)


@cache
def _select(table: Table, columns: Names, key: Names, sqlite: bool) -> str:
    # CROSS JOIN and OFFSET 0 each make the planner look every key up in the index.
    listed = ", ".join(f"{table}.{name}" for name in columns)
    if sqlite:
        fields = [f"json_extract(given.value, '$[{place}]')" for place in range(len(key))]
        found = _matching(table, key, fields)
        packed = f"json_group_array(json_array({listed}))"
        return f"SELECT {packed} FROM json_each(?) given CROSS JOIN {table} ON {found}"
    found = _matching(table, key, _fields(table, key))
    return (
        "SELECT found.* FROM jsonb_array_elements(%s::jsonb) given,"
        f" LATERAL (SELECT {listed} FROM {table} WHERE {found} OFFSET 0) found"
    )


@cache
def _insert(
    table: Table,
    columns: Names,
    replacing: Names,
    adding: Names,
    keeping: bool,
    sqlite_rows: int | None,
) -> str:
    if sqlite_rows:
        source = "VALUES " + ", ".join([f"({', '.join('?' * len(columns))})"] * sqlite_rows)
    else:
        fields = ", ".join(_fields(table, columns))
        source = f"SELECT {fields} FROM jsonb_array_elements(%s::jsonb) given"
    changes = [f"{name} = excluded.{name}" for name in replacing]
    changes += [f"{name} = coalesce({table}.{name}, 0) + excluded.{name}" for name in adding]
    otherwise = "ON CONFLICT DO NOTHING" if keeping else ""
    if changes:
        key = ", ".join(key_of(table))
        otherwise = f"ON CONFLICT ({key}) DO UPDATE SET {', '.join(changes)}"
    return f"INSERT INTO {table} ({', '.join(columns)}) {source} {otherwise}"


@cache
def _delete(table: Table, sqlite: bool) -> str:
    key = key_of(table)
    if sqlite:
        return f"DELETE FROM {table} WHERE {_matching(table, key, '?' * len(key))}"
    found = _matching(table, key, _fields(table, key))
    return (
        f"DELETE FROM {table} WHERE ctid = ANY(ARRAY("
        "SELECT found.ctid FROM jsonb_array_elements(%s::jsonb) given,"
        f" LATERAL (SELECT ctid FROM {table} WHERE {found} OFFSET 0) found))"
    )
