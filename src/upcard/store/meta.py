"""Stores single values of the whole installation, such as its secrets."""

import secrets

from sqlalchemy import Executable, bindparam, delete, insert, select

from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.schema import facts

# Set once `serve` has run: from then on nothing may stack this database's cards or clock.
SERVED = "served"

_COLUMNS = ("name", "value")
_GET = select(facts.c.value).where(facts.c.name == bindparam("key"))


def get(transaction: Transaction, name: str) -> str | None:
    value: str | None = transaction.value(_GET, key=name)
    return value


def put(transaction: Transaction, name: str, value: str) -> None:
    bulk.insert(transaction, facts, _COLUMNS, [(name, value)], replacing=("value",))


def put_statements(name: str, value: str) -> list[Executable]:
    """Returns the statements with which a step stores a value, whether or not it exists."""
    return [delete(facts).where(facts.c.name == name), insert(facts).values(name=name, value=value)]


def remove(transaction: Transaction, name: str) -> None:
    transaction.run(delete(facts).where(facts.c.name == name))


def secret(transaction: Transaction, name: str, *, renew: bool = False) -> str:
    """Returns a secret that is made on first use, and is the same everywhere until renewed."""
    fresh = [(name, secrets.token_urlsafe(32))]
    bulk.insert(
        transaction, facts, _COLUMNS, fresh, replacing=("value",) if renew else (), keeping=True
    )
    return str(get(transaction, name))
