"""Finds the columns that say where a row's balance belongs: a site, server, channel or currency.

Rows that belong to different places are never taken as one list.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from upcard.features.import_export.readers import numbers
from upcard.features.import_export.readers.cells import cell_at, is_amount, label
from upcard.features.import_export.readers.headings import Heading
from upcard.features.import_export.readers.people import DISCORD_ID_DIGITS
from upcard.features.import_export.source import Choices, ImportProblem, Question, first_few
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, say
from upcard.text.typed_words import fold

MOST_CHOICES = 50

_OUR_SITES = ("twitch", "discord")
_SITES = (*_OUR_SITES, "youtube", "kick", "trovo", "facebook", "tiktok", "mixer", "telegram")
_SITE = Heading("<site>(?:name|type|id)?")
_MAYBE_SITE = Heading("<origin>")
_SERVER = Heading("(?:discord|<idOf>)?(?:<server>|community)(?:id)?|gid")
_CURRENCY = Heading("<currency>")  # a balance, if it holds amounts
_GROUP = Heading(
    "(?:discord|twitch|<idOf>|<nameOf>)?(?:<server>|<group>)(?:user)?(?:id|name|login)?"
    "|(?:currency|points?|balance)(?:id|name|type|code)|gid"
)
_FLAG = Heading("<flag>?")


def may_group(heading: str) -> bool:
    """Says whether a column of this name may tell where a row belongs."""
    patterns = (_SITE, _MAYBE_SITE, _CURRENCY, _GROUP)
    return any(pattern.fullmatch(label(heading)) for pattern in patterns)


@dataclass
class Groups:
    """Decides which of a table's rows are wanted, and where each belongs."""

    platform: str | None = None
    site: int | None = None  # the column that names each row's platform
    server: int | None = None  # the column of Discord servers' ids
    chosen: dict[int, str] = field(default_factory=dict)  # the value wanted in each other column

    @property
    def columns(self) -> set[int]:
        return {n for n in (self.site, self.server, *self.chosen) if n is not None}

    def reason_to_skip(self, cells: list[str]) -> Phrase | None:
        if self.site is not None and _site_in(cell_at(cells, self.site)) != self.platform:
            return say("import.skip.otherPlatform")
        if any(_value(cells, column) != value for column, value in self.chosen.items()):
            return say("import.skip.otherGroup")
        if self.server is not None and not _is_server_id(cell_at(cells, self.server)):
            return say("import.skip.noServer")
        return None


def groups_of(header: list[str], people: Iterable[list[str]], choices: Choices) -> Groups:
    """Works out which rows are wanted, and asks if neither the file nor the host has said."""
    groups, only, platform = Groups(), choices.only, choices.platform
    asked: list[int] = []
    rows: list[list[str]] = []
    for column, heading in enumerate(header):
        word = label(heading)
        if not may_group(word):
            continue
        rows = rows or list(people)
        values = {_value(cells, column) for cells in rows}
        sites = {site for site in map(_site_in, values) if site}
        if sites and (_SITE.fullmatch(word) or _MAYBE_SITE.fullmatch(word)):
            ours = [site for site in _OUR_SITES if site in sites]
            if only and _site_in(only) in ours:
                ours, only = [_site_in(only)], None
            if len(ours) > 1 and platform not in ours:
                asked.append(column)
            else:
                groups.site = column
                groups.platform = platform if len(ours) > 1 else next(iter(ours), "twitch")
        elif _SERVER.fullmatch(word) and any(map(_is_server_id, values)):
            groups.server = column
        elif _CURRENCY.fullmatch(word) and any(map(is_amount, values)):
            continue
        elif not _MAYBE_SITE.fullmatch(word) and not all(map(_is_flag, values)):
            asked.append(column)

    if groups.platform == "twitch":
        groups.server = None  # only the rows of Discord's users have one
    elif groups.server is not None:
        groups.platform = "discord"
    wanted = [cells for cells in rows if not groups.reason_to_skip(cells)]
    groups.chosen = _choose(header, wanted, asked, only)
    sites = {_site_in(v) for n, v in groups.chosen.items() if _SITE.fullmatch(label(header[n]))}
    groups.platform = groups.platform or next((s for s in _OUR_SITES if s in sites), None)
    return groups


def _choose(
    header: list[str], rows: Sequence[list[str]], columns: list[int], only: str | None
) -> dict[int, str]:
    found: dict[str, dict[int, str]] = {}
    for cells in rows if columns else ():
        name = _joined(cell_at(cells, column) or "(-)" for column in columns)
        if name not in found:
            found[name] = {column: _value(cells, column) for column in columns}
    # Spellings that differ only in case or encoding are one choice.
    choices = list({tuple(values.values()): name for name, values in found.items()}.values())
    if only is not None:
        for name in choices:
            if _folded(name) == _folded(only):
                return found[name]
        if not choices:
            raise ImportProblem(say("import.noGroups"))
        held = first_few(map(excerpt, choices))
        raise ImportProblem(say("import.noSuchGroup", name=excerpt(only), held=held))
    if len(choices) > 1:
        heading = excerpt(_joined(header[column] for column in columns))
        held = first_few(map(excerpt, choices))
        reason = say("import.severalGroups", column=heading, held=held)
        raise Question(reason, "only", choices[:MOST_CHOICES])
    return found[choices[0]] if choices else {}


def _joined(cells: Iterable[str]) -> str:
    return " / ".join(map(clean, cells))


def _value(cells: list[str], column: int) -> str:
    return _folded(cell_at(cells, column))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", clean(text)).casefold()


def _site_in(cell: str) -> str:
    """Reads `Twitch`, `twitch.tv` and `YouTube Live`. For anything else it returns ""."""
    word = label(cell)
    return next((site for site in _SITES if word.startswith(site)), "")


def _is_server_id(cell: str) -> bool:
    return numbers.id_digits(cell) >= DISCORD_ID_DIGITS


def _is_flag(value: str) -> bool:
    return _FLAG.fullmatch(fold(value))
