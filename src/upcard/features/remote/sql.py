"""Stores each channel's secret link to its remote."""

import hashlib
import secrets

from sqlalchemy import Column, Index, Table, Text, select

from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.row_rules import OfChannel, declare
from upcard.store.schema import metadata


class _Links(OfChannel):
    outlasts_restore = True


remotes = declare(
    Table(
        "remotes",
        metadata,
        Column("channel", Text, primary_key=True),
        Column("token", Text, nullable=False),
        Column("digest", Text, nullable=False),  # looked up by this, so that timing tells nothing
        Index("remotes_digest", "digest", unique=True),
    ),
    _Links(),
)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def channel_of(transaction: Transaction, token: str) -> str | None:
    channel: str | None = transaction.value(
        select(remotes.c.channel).where(remotes.c.digest == _digest(token))
    )
    return channel


def tokens_of(transaction: Transaction, channels: list[str]) -> dict[str, str]:
    """Returns the tokens of those channels that have a remote."""
    wanted = [(each,) for each in channels]
    return dict(bulk.get(transaction, remotes, ("channel", "token"), ("channel",), wanted))


def make_link(transaction: Transaction, channel: str, *, replace: bool) -> str:
    """Returns a channel's token, which is new if it had none or is to be replaced."""
    token, columns = secrets.token_urlsafe(24), ("channel", "token", "digest")
    row, replacing = (channel, token, _digest(token)), columns[1:] if replace else ()
    bulk.insert(transaction, remotes, columns, [row], replacing=replacing, keeping=True)
    return tokens_of(transaction, [channel])[channel]
