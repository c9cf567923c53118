"""Picks the place that the Import page offers first: the one whose viewers the file lists."""

from collections.abc import Sequence

from upcard.engine.platforms import platform_of
from upcard.features.import_export import sql
from upcard.features.import_export.readers.people import DISCORD_ID_DIGITS
from upcard.features.import_export.routing import names_communities
from upcard.features.import_export.source import LOCAL, Entry, Source
from upcard.store import communities, joining, people
from upcard.store.database import Transaction

SAMPLE_ROWS = 1000


def default_place(
    transaction: Transaction, source: Source, candidates: Sequence[str]
) -> str | None:
    """Chooses among these communities' places. Where nothing tells them apart, the first wins."""
    if not candidates or names_communities(source):
        return None
    sample = source.entries[:: len(source.entries) // SAMPLE_ROWS + 1]
    has_short_ids = any(0 < len(entry.user_id) < DISCORD_ID_DIGITS for entry in sample)
    platform = source.platform or ("twitch" if has_short_ids else None)

    def fit(place: str) -> tuple[bool, int, bool]:
        known = _members_listed(transaction, place, sample)
        # Other bots' files are never about the room, though a few of its visitors may be in one.
        if place == LOCAL and 2 * known <= len(sample):
            known = 0
        return platform_of(place).name == platform, known, place != LOCAL

    reals = dict.fromkeys(communities.real_id(transaction, each) for each in candidates)
    found = [row.id for real in reals for row in joining.places_of(transaction, real)]
    return max(found, key=fit, default=candidates[0])


def _members_listed(transaction: Transaction, place: str, entries: Sequence[Entry]) -> int:
    """Counts the rows that name a member of this place's own platform."""
    prefix = f"{platform_of(place).name}:"
    ids = {prefix + entry.user_id for entry in entries if entry.user_id}
    keys = {entry.key for entry in entries if entry.key}
    found = (
        *sql.players_by(transaction, "id", ids),
        *sql.players_by(transaction, "name_key", keys),
    )
    accounts = {
        row.linked_to or row.id
        for row in found
        # Names that wait in the room may well have been put there by mistake.
        if row.id.startswith(prefix) and not (place == LOCAL and people.is_waiting(row.id))
    }
    return len(sql.members_among(transaction, communities.real_id(transaction, place), accounts))
