"""Finds the database and the community that a command means."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from upcard.engine.platforms import PLATFORMS, platform_of
from upcard.engine.settings import CommunitySettings, Schema, Settings
from upcard.errors import BadOption, UserError
from upcard.features.import_export.source import COMMUNITY_ID, ImportProblem, in_stored_case
from upcard.store import communities, joining
from upcard.store.database import Database, Transaction, check_not_lost, sqlite_file
from upcard.store.upgrade import open_database
from upcard.text.cleaning import excerpt, name_key
from upcard.text.phrases import say

_SCHEMA = Schema([CommunitySettings], ())


class Destination(NamedTuple):
    place: str  # the id that was asked for, whose platform the file's ids and names are of
    community: str  # where its wallets are: another id, if it has been joined to one
    is_joined: bool


def missing_file(url: str) -> Path | None:
    """Returns the SQLite file that the URL names, if it is missing. Opening would make it."""
    file = sqlite_file(url)
    if file is None or file.exists():
        return None
    check_not_lost(file)
    return file


@contextmanager
def looking_at(url: str) -> Iterator[Database]:
    """Opens the database, or an empty stand-in where there is none yet."""
    with TemporaryDirectory(prefix="upcard-") as scratch:
        seen = f"sqlite:///{scratch}/empty.db" if missing_file(url) else url
        with closing(open_database(seen)) as database:
            yield database


def known(transaction: Transaction) -> dict[str, str | None]:
    """Returns each community's title, without the rooms that players open for themselves."""
    everyone = communities.everyone(transaction)
    return {row.id: row.title for row in everyone if COMMUNITY_ID.fullmatch(row.id)}


def community_called(transaction: Transaction, typed: str) -> str:
    text = re.sub(r"\s*:\s*[#@]?", ":", typed.strip())
    text = in_stored_case(text)
    name, _, login = text.partition(":")
    platform = PLATFORMS.get(name)
    is_stream = bool(platform and platform.has_streams and login)
    if is_stream and not communities.community(transaction, text):
        found = [
            id
            for id, title in known(transaction).items()
            if id.startswith(f"{name}:") and name_key(title or "") == name_key(login)
        ]
        if len(found) == 1:
            return found[0]
        if found:
            raise UserError(f"Several channels have been called {login}: {', '.join(found)}.")
    if COMMUNITY_ID.fullmatch(text):
        return text
    if platform and is_stream:
        raise UserError(
            f"upcard has not joined a {platform.mark} channel called {excerpt(login)}. Run"
            " `upcard serve` once so that it joins, or write the channel's user id:"
            f" --community {name}:<id>."
        )
    raise BadOption(
        f"--community: write local, discord:<server id> or twitch:<login or user id>"
        " (youtube: and kick: likewise), "
        f"not {excerpt(typed)!r}."
    )


def destination(transaction: Transaction, place: str) -> Destination:
    real = communities.real_id(transaction, place)
    return Destination(place, real, is_joined=len(joining.places_of(transaction, real)) > 1)


def settings_of(transaction: Transaction, community: str) -> CommunitySettings:
    return _all_settings(transaction, community).community


def has_bank(transaction: Transaction, community: str) -> bool:
    return _all_settings(transaction, community).bank is not None


def refuse_if_banked(transaction: Transaction, community: str) -> None:
    """Refuses an import where there is a bank, as its chips would become points there."""
    if cause := _all_settings(transaction, community).no_new_chips:
        raise ImportProblem(say("bank.refused.import", problem=cause))


def _all_settings(transaction: Transaction, community: str) -> Settings:
    real = communities.real_id(transaction, community)
    row = communities.community(transaction, real)
    return _SCHEMA.load(platform_of(real), row.settings if row else "{}")
