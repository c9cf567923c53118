"""Reads the JSON of StreamElements, UnbelievaBoat and Red, and any list or map of users."""

import json
import re
from collections.abc import Iterator
from typing import Any

from upcard.features.import_export.readers.columns import is_header
from upcard.features.import_export.readers.grids import MAX_COLUMNS, Grid, Line, cell_text
from upcard.features.import_export.readers.groups import may_group
from upcard.features.import_export.readers.rows import read_rows
from upcard.features.import_export.source import (
    MAX_ROWS,
    Choices,
    ImportProblem,
    Remarks,
    Source,
    too_many_rows,
)
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say

_RED_BANK = "384734293238749"  # the identifier under which Red keeps its bank
# With a comment or a chat's code fence before it, so that it is refused for the right reason.
_START = re.compile(r"""\s*((```|//|/\*).*\n\s*)?(\{|\[\s*[{\[\]"])""")
_NEXT_PAGE = re.compile(r"[^\s,\ufeff]")


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def read_json(text: str, choices: Choices) -> Source:
    pages, remarks = list(_pages(text)), Remarks()
    if len(pages) == 1 and isinstance(pages[0], dict) and _RED_BANK in pages[0]:
        return _red(_within(pages[0], _RED_BANK), choices)
    return read_rows(_users(pages, remarks), choices, remarks)


def _pages(text: str) -> Iterator[Any]:
    """Yields an API's saved answers, whether they are in a list or one after the other."""
    decoder, place = json.JSONDecoder(), 0
    for _ in range(MAX_ROWS + 1):
        if not (start := _NEXT_PAGE.search(text, place)):
            return
        try:
            content, place = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise ImportProblem(say("import.notJson", reason=str(error))) from None
        yield from content if isinstance(content, list) else [content]
    raise too_many_rows()


def _users(pages: list[Any], remarks: Remarks) -> Grid:
    users: list[Any] = []
    for page in pages:
        users += _users_on(page)
    if not users:
        raise ImportProblem(say("import.noPlayers"))
    if len(users) > MAX_ROWS:
        raise too_many_rows()
    keys = {key: None for user in users if isinstance(user, dict) for key in user}
    header = [key for key in keys if key != "_id"][:MAX_COLUMNS]  # StreamElements' own id
    left_out = [key for key in keys if key not in header][:MAX_COLUMNS]
    if not is_header(header) or not all(isinstance(user, dict) for user in users):
        raise ImportProblem(say("import.otherJson"))
    rows = [(n, [cell_text(user.get(key)) for key in header]) for n, user in enumerate(users, 1)]

    whole = [page for page in pages if isinstance(page, dict) and "users" in page]
    if (total := _largest(whole, "_total")) > len(users):
        remarks.warnings.append(say("import.note.someViewers", here=len(users), total=total))
    here = len({str(page.get("page", n)) for n, page in enumerate(whole)})
    if (total := _largest(whole, "total_pages")) > here:
        remarks.warnings.append(say("import.note.somePages", here=here, total=total))
    if keys.keys() >= {"username", "points"} and not keys.keys() & {"id", "user_id"}:
        title = say("import.from.streamElements")
        return Grid(header, rows, "entry", title, "twitch", left_out=left_out)
    return Grid(header, rows, "entry", left_out=left_out)


def _users_on(page: Any) -> list[Any]:
    """Returns a page's users, each with whatever the page says of their server or channel."""
    if not isinstance(page, dict):
        return page if isinstance(page, list) else [page]
    listed = page.get("users", page)
    users = listed if isinstance(listed, list) else _keyed_by_id(listed) or [page]
    shared = {k: v for k, v in page.items() if may_group(k) and isinstance(v, str | int)}
    return [shared | _flattened(user) if isinstance(user, dict) else user for user in users]


def _keyed_by_id(content: Any, *, within_server: bool = False) -> list[dict[str, Any]]:
    """Reads {user: balance} or {user: {...}}, either of which may be under a server's id."""
    if not isinstance(content, dict) or not all(map(str.isdecimal, content)):
        return []
    users = []
    for id, value in content.items():
        inner = value.get("users", value) if isinstance(value, dict) else None
        if not within_server and (members := _keyed_by_id(inner, within_server=True)):
            users += [member | {"guild_id": id} for member in members]
        elif inner != {}:
            users.append((value if isinstance(value, dict) else {"balance": value}) | {"id": id})
    return users


def _flattened(user: dict[str, Any]) -> dict[str, Any]:
    """Makes columns of one level within a user, so that {"bank": {"balance": 5}} is seen."""
    flat: dict[str, Any] = {}
    for key, value in user.items():
        if isinstance(value, dict) and value:
            flat |= {f"{key}.{inner}": each for inner, each in value.items()}
        else:
            flat[key] = value
    return flat


def _largest(pages: list[dict[str, Any]], key: str) -> int:
    return max((page[key] for page in pages if isinstance(page.get(key), int)), default=0)


def _red(bank: dict[str, Any], choices: Choices) -> Source:
    """Reads Red's bank, which is either one for each server or one for all."""
    if _within(bank, "GLOBAL").get("is_global") or "MEMBER" not in bank:
        banks = {"": _within(bank, "USER")}
    else:
        servers = _within(bank, "MEMBER")
        banks = {f"discord:{id}": _within(servers, id) for id in servers if id.isdecimal()}
    if sum(map(len, banks.values())) > MAX_ROWS:
        raise too_many_rows()

    source = Source(say("import.from.red"), "discord")
    for community, accounts in banks.items():
        rows: list[Line] = [
            (id, [id, *(cell_text(_within(accounts, id).get(key)) for key in ("name", "balance"))])
            for id in accounts
        ]
        grid = Grid(["discord id", "name", "balance"], rows, "id", source.title)
        # Red keeps the nickname that they had at the time, which shows no account.
        source.entries += [
            entry._replace(key="", community=community)
            for entry in read_rows(grid, choices, source.remarks).entries
        ]
    held = (_within(accounts, id) for accounts in banks.values() for id in accounts)
    others = {key: None for account in held for key in account if key not in ("name", "balance")}
    source.unused += [excerpt(clean(key)) for key in others]
    return source


def _within(content: dict[str, Any], key: str) -> dict[str, Any]:
    inner = content.get(key)
    return inner if isinstance(inner, dict) else {}
