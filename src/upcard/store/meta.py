"""Single values of the whole installation, such as its secrets."""

import secrets

from sqlalchemy import bindparam, delete, select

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


def remove(transaction: Transaction, name: str) -> None:
    transaction.run(delete(facts).where(facts.c.name == name))


def secret(transaction: Transaction, name: str, *, renew: bool = False) -> str:
    """Made on first use, and the same in every process until it is renewed."""
    fresh = [(name, secrets.token_urlsafe(32))]
    bulk.insert(
        transaction, facts, _COLUMNS, fresh, replacing=("value",) if renew else (), keeping=True
    )
    return str(get(transaction, name))
