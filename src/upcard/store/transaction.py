"""Runs SQLAlchemy Core statements, each compiled once and then sent straight to the driver.

An action takes a dozen small statements, and SQLAlchemy's own execution costs several times what
the database spends on each.
"""

from collections import namedtuple
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Boolean, Connection, Dialect, Executable
from sqlalchemy.exc import DBAPIError


@dataclass(slots=True)
class _Compiled:
    sql: str
    constants: dict[str, Any]
    make_row: Callable[[Sequence[Any]], Any] | None = None


# By statement, then by dialect and the names of the values. None where it cannot be fixed text.
_COMPILED: WeakKeyDictionary[Executable, dict[tuple[str, ...], _Compiled | None]]
_COMPILED = WeakKeyDictionary()


def _compile(statement: Any, dialect: Dialect, names: list[str]) -> _Compiled | None:
    compiled = statement.compile(dialect=dialect, column_keys=names)
    if compiled.post_compile_params or compiled.literal_execute_params:  # such as an IN list
        return None
    binds = compiled.bind_names.items()
    return _Compiled(
        compiled.string, {name: b.effective_value for b, name in binds if not b.required}
    )


def _row_maker(statement: Any, cursor: Any) -> Callable[[Sequence[Any]], Any]:
    row: Any = namedtuple("Row", [column[0] for column in cursor.description], rename=True)  # type: ignore[misc]
    columns = enumerate(getattr(statement, "exported_columns", ()))
    # SQLite has no booleans of its own.
    switches = [place for place, column in columns if isinstance(column.type, Boolean)]

    def make(values: Sequence[Any]) -> Any:
        mended = list(values)
        for place in switches:
            mended[place] = None if mended[place] is None else bool(mended[place])
        return row._make(mended)

    return make if switches else row._make


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._dialect = connection.dialect
        self._cursor = connection.connection.cursor()

    def rows(self, query: Executable, /, **values: Any) -> Sequence[Any]:
        """Named tuples."""
        compiled = self._compiled(query, values)
        if compiled is None:
            return self.connection.execute(query, values).all()
        try:
            self._cursor.execute(compiled.sql, compiled.constants | values)
            found = self._cursor.fetchall()
        except self._dialect.loaded_dbapi.Error as error:
            raise self._wrapped(error) from None
        if found and compiled.make_row is None:
            compiled.make_row = _row_maker(query, self._cursor)
        return list(map(compiled.make_row, found)) if compiled.make_row else []

    def row(self, query: Executable, /, **values: Any) -> Any:
        """The first row, or None."""
        rows = self.rows(query, **values)
        return rows[0] if rows else None

    def value(self, query: Executable, /, **values: Any) -> Any:
        rows = self.rows(query, **values)
        return rows[0][0] if rows else None

    def run(self, statement: Executable, /, **values: Any) -> int:
        """Returns the number of rows changed."""
        compiled = self._compiled(statement, values)
        if compiled is None:
            return self.connection.execute(statement, values).rowcount
        try:
            self._cursor.execute(compiled.sql, compiled.constants | values)
        except self._dialect.loaded_dbapi.Error as error:
            raise self._wrapped(error) from None
        return self._cursor.rowcount

    def _compiled(self, statement: Executable, values: dict[str, Any]) -> _Compiled | None:
        key = (self._dialect.name, *values)
        try:
            return _COMPILED[statement][key]
        except KeyError:
            compiled = _compile(statement, self._dialect, list(values))
            _COMPILED.setdefault(statement, {})[key] = compiled
            return compiled

    def _wrapped(self, error: Any) -> Exception:
        """What SQLAlchemy would have raised, and done."""
        lost = self._dialect.is_disconnect(error, self.connection.connection, self._cursor)
        if lost:
            self.connection.invalidate()
            self.connection.engine.dispose()  # its idle connections went the same way
        base = self._dialect.loaded_dbapi.Error
        wrapped: Exception = DBAPIError.instance(
            None, None, error, base, connection_invalidated=lost, dialect=self._dialect
        )
        return wrapped
