"""Writes tens of thousands of rows at once, in the way that each database is quick at."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Table

from upcard.store.database import Transaction

Row = dict[str, Any]


def put(
    transaction: Transaction,
    table: Table,
    rows: Sequence[Row],
    *,
    replacing: Sequence[str] = (),
    adding: Sequence[str] = (),
) -> None:
    """Inserts rows of one shape. One whose key is there changes the named columns instead."""
    if not rows:
        return
    columns = ", ".join(rows[0])
    changes = [f"{name} = excluded.{name}" for name in replacing]
    changes += [f"{name} = coalesce({table}.{name}, 0) + excluded.{name}" for name in adding]
    key = ", ".join(table.primary_key.columns.keys())
    otherwise = f"ON CONFLICT ({key}) DO UPDATE SET {', '.join(changes)}" if changes else ""

    values: Any
    if transaction.connection.dialect.name == "sqlite":
        source, values = f"VALUES ({', '.join(f':{name}' for name in rows[0])})", list(rows)
    else:
        source = f"SELECT {columns} FROM json_populate_recordset(NULL::{table}, %(rows)s::json)"
        values = {"rows": json.dumps(rows)}
    transaction.connection.exec_driver_sql(
        f"INSERT INTO {table} ({columns}) {source} {otherwise}", values
    )
