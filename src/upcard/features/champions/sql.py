"""Reads and changes the stored facts in which requests for the champions' role wait."""

from sqlalchemy import delete, select, update

from upcard.store.database import Transaction
from upcard.store.schema import facts


def facts_under(transaction: Transaction, prefix: str) -> dict[str, str]:
    """Returns the facts whose names start with the prefix, by the rest of their names."""
    query = select(facts.c.name, facts.c.value).where(facts.c.name.startswith(prefix))
    if transaction.is_sqlite:  # whose LIKE cannot use the key
        query = query.where(facts.c.name.between(prefix, f"{prefix}~"))
    return {name.removeprefix(prefix): value for name, value in transaction.rows(query)}


def replace_fact(transaction: Transaction, name: str, old: str, new: str | None) -> None:
    """Replaces a fact, or with None deletes it, unless it has changed meanwhile."""
    change = delete(facts) if new is None else update(facts).values(value=new)
    transaction.run(change.where(facts.c.name == name, facts.c.value == old))
