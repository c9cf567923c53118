"""Writes every member's chips and points as CSV, for `upcard export` and the dashboard."""

import csv
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import TextIO

from upcard.engine.platforms import bare_id, platform_of
from upcard.errors import Unavailable, UserError
from upcard.features.import_export import places, sql
from upcard.features.import_export.overwrites import memory_of_export
from upcard.features.import_export.source import Entry, Points, fingerprint
from upcard.runtime.services import real_time
from upcard.store import communities, joining, meta, people
from upcard.store.database import Conflict, Database, Transaction
from upcard.text.spreadsheet_cells import as_text

COLUMNS = ("community", "player_id", "name", "chips", "win_points", "net_points")
ASIDE = "chips_aside"  # one more column, where someone has chips from before a bank
EVERY_COMMUNITY = "all"
OTHERS_NAMED = 10


def export(url: str, community: str, out: TextIO) -> str | None:
    """Returns why there are no rows, if there are none."""
    with places.looking_at(url) as database:
        with database.reading() as transaction:
            known = places.known(transaction)
            everything = community.strip().lower() == EVERY_COMMUNITY
            if everything:
                chosen = [id for id in known if communities.real_id(transaction, id) == id]
            else:
                chosen = [places.community_called(transaction, community)]
            found: dict[str, list[Entry]] = {}
            linked = joining.linked_accounts(transaction)
            for asked in chosen:
                for entry in _entries(transaction, asked, linked):
                    found.setdefault(entry.community, []).append(entry)
        _remember(database, found)

    try:
        _write(found, out)
    except BrokenPipeError:
        raise  # as in `upcard export | head`, which Typer ends quietly
    except OSError as error:
        raise UserError(f"The export is incomplete: {error.strerror}.") from None
    if found:
        return None
    if file := places.missing_file(url):
        return f"Nothing to export: there is no database at {file} yet."
    return _why_empty("any community" if everything else chosen[0], known)


def export_to_file(url: str, community: str, file: Path) -> None:
    """Exports to a file whose first character tells Excel that it is UTF-8."""
    with file.open("w", encoding="utf-8-sig", newline="") as out:
        export(url, community, out)


def _write(found: dict[str, list[Entry]], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    has_aside = any(entry.aside for entries in found.values() for entry in entries)
    writer.writerow([*COLUMNS, *[ASIDE] * has_aside])
    for place, entries in found.items():
        for entry in entries:
            won, halves = entry.points or Points()
            who = as_text(entry.user_id), as_text(entry.name)
            row = (place, *who, entry.chips, won, Decimal(halves) / 2)
            writer.writerow([*row, *[entry.aside] * has_aside])


def _entries(transaction: Transaction, asked: str, linked: dict[str, list[str]]) -> list[Entry]:
    """Lists each player once, under a joined place whose platform they are on."""
    real = communities.real_id(transaction, asked)
    joined = [row.id for row in joining.places_of(transaction, real)]
    starting = places.settings_of(transaction, real).starting_chips
    aside, entries = sql.chips_aside(transaction, real), []
    for member in sql.roster(transaction, real):
        accounts = [member.player, *linked.get(member.player, ())]
        place, account = next(
            (
                (place, account)
                for place in (
                    asked,
                    *(each for each in joined if each == (member.home or real)),
                    *joined,
                )
                for account in accounts
                if platform_of(account) is platform_of(place)
            ),
            (asked, member.player),
        )
        named = (
            member if account == member.player else sql.players_by(transaction, "id", [account])[0]
        )
        entries.append(
            Entry(
                where="",
                user_id="" if people.is_waiting(account) else bare_id(account),
                name=named.name or "",
                key=named.name_key or "",
                chips=starting if member.chips is None else member.chips,
                points=Points(member.win_points or 0, member.net_halves),
                community=place,
                aside=aside.get(member.player, 0),
            )
        )
    return sorted(entries, key=lambda entry: (entry.key, entry.user_id))


def _remember(database: Database, found: dict[str, list[Entry]]) -> None:
    """Remembers the export, so that importing it here undoes no later play.

    If the database cannot be written, as on a full disk, the export goes on.
    """
    names = [fingerprint(community, entries) for community, entries in found.items()]
    with suppress(Unavailable, Conflict):
        # Players wait while the database is written, so everything is worked out before.
        with database.reading() as transaction:
            new = set(names) - sql.known_facts(transaction, names)
            facts = dict.fromkeys(new, f"exported from here on {real_time():%Y-%m-%d}")
            for place, entries in found.items():
                facts |= memory_of_export(transaction, place, entries)
        if facts:
            with database.writing() as transaction:
                for name, value in facts.items():
                    meta.put(transaction, name, value)


def _why_empty(asked: str, known: dict[str, str | None]) -> str:
    others = [f"{id} ({title})" if title else id for id, title in known.items() if id != asked]
    reason = f"Nothing to export: upcard knows no players in {asked}."
    if not others:
        return reason
    listed = ", ".join(others[:OTHERS_NAMED]) + ", …" * (len(others) > OTHERS_NAMED)
    return f"{reason} --community takes {EVERY_COMMUNITY}, or one of: {listed}."
