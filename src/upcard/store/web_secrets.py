"""Stores the secrets behind the dashboard's link, the first room's invitation and cookies."""

from upcard.store import meta
from upcard.store.database import Transaction

ADMIN, INVITE, SIGNING = "web.admin", "web.invite", "web.signing"


def load(transaction: Transaction) -> list[str]:
    return [meta.secret(transaction, name) for name in (ADMIN, INVITE, SIGNING)]


def renew_links(transaction: Transaction) -> None:
    """Ends the dashboard and invite links, and the cookies they gave. Players keep their own."""
    for name in (ADMIN, INVITE):
        meta.secret(transaction, name, renew=True)
