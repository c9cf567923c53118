"""Turns CSV, JSON and Mix It Up's plain lines into a header and rows of text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from upcard.transfer.readers.columns import is_header
from upcard.transfer.source import MAX_ROWS, BadFile, Remarks, too_many_rows

HEADER_WITHIN = 30  # rows
MAX_COLUMNS = 100  # those further right are not read
SHEET_ROWS = 2**20  # a spreadsheet may save every one, empty as they are
NO_HEADER = (
    "no row names its columns. The top row needs a name or id column and a points column, "
    "such as: name,points"
)

_TOP_CHARACTERS = 100_000
_GUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_MIX_IT_UP_LINES = (
    re.compile(rf"{_GUID} +(?P<site>\w+) (?P<id>\S*) (?P<name>.*) (?P<amount>\S+)"),
    re.compile(r"(?P<site>)(?P<id>\d+) +(?P<name>\S+) +(?P<amount>-?\d\S*)"),
)

Line = tuple[int, list[str]]


class Grid(NamedTuple):
    header: list[str]
    rows: list[Line]
    unit: str = "line"
    title: str | None = None  # where the form of the file has already shown whose it is
    platform: str | None = None


def filled(lines: Iterable[Line]) -> list[Line]:
    rows = list(islice((line for line in lines if any(line[1])), MAX_ROWS + HEADER_WITHIN + 1))
    if len(rows) > MAX_ROWS + HEADER_WITHIN:
        raise too_many_rows()
    return rows


def under_header(rows: list[Line], unit: str) -> Grid | None:
    """Titles and notes above the header are passed over."""
    headers = [at for at, (_, cells) in enumerate(rows[:HEADER_WITHIN]) if is_header(cells)]
    if not headers:
        return None
    # A note such as "User, ana" can look like a header, but is narrower than the table.
    place = max(headers, key=lambda at: sum(map(bool, rows[at][1])))
    return Grid(rows[place][1], rows[place + 1 :], unit)


def read_text(text: str, remarks: Remarks) -> Grid:
    if not text.strip():
        raise BadFile("it is empty.")
    if re.match(r'\s*(\{|\[\s*[{\]"])', text):
        return _stream_elements(text, remarks)
    if max(map(text.count, "\r\n")) > SHEET_ROWS:
        raise too_many_rows()
    top = "".join(islice(io.StringIO(text[:_TOP_CHARACTERS], newline=""), 2 * HEADER_WITHIN))
    for separator in "\t;,|":
        grid = under_header(filled(_lines(top, separator, strict=False)), "line")
        if grid and (grid := under_header(filled(_lines(text, separator, strict=True)), "line")):
            return grid
    for pattern in _MIX_IT_UP_LINES:
        if pattern.fullmatch(top.strip().partition("\n")[0].partition("\r")[0].strip()):
            return _mix_it_up_currency(text, pattern, remarks)
    raise BadFile(NO_HEADER)


def _lines(text: str, separator: str, *, strict: bool) -> Iterator[Line]:
    # Mix It Up quotes nothing, and a viewer's title may start with a quotation mark.
    unquoted = text.startswith("MixItUpID\tTwitchID")
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
    )
    number = 1
    try:
        for cells in reader:
            if strict and reader.line_num > number:
                _check_quotes(cells, separator, number)
            yield number, [cell.strip() for cell in cells[:MAX_COLUMNS]]
            number = reader.line_num + 1
    except csv.Error:
        if strict:
            raise _open_quote(number) from None


def _check_quotes(cells: list[str], separator: str, number: int) -> None:
    """A note may run over several lines, but a stray quotation mark swallows other rows."""
    for cell in cells:
        others = cell.splitlines()[1:]
        if others and all(separator in part for part in others if part):
            raise _open_quote(number)


def _open_quote(number: int) -> BadFile:
    return BadFile(f'line {number} opens a quotation mark (") that it does not close. Remove it.')


def _mix_it_up_currency(text: str, pattern: re.Pattern[str], remarks: Remarks) -> Grid:
    rows = []
    lines = enumerate(io.StringIO(text, newline=None), 1)
    for number, (line,) in filled((number, [line.strip()]) for number, line in lines):
        match = pattern.fullmatch(line)
        if not match:
            raise BadFile(
                f"line {number} does not hold an id, a name and an amount as the first line does."
                " Mend or remove it."
            )
        if match["site"].lower() in ("twitch", ""):
            rows.append((number, [match["id"], match["name"].strip(), match["amount"]]))
        else:
            remarks.skip("not a Twitch account", f"line {number}")
    return Grid(["user id", "name", "amount"], rows, "line", "Mix It Up's currency", "twitch")


def _stream_elements(text: str, remarks: Remarks) -> Grid:
    """One page of its points list, a list of pages, or the bare list of users."""
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadFile(f"it starts like JSON, but is not: {error}.") from None
    users: list[Any] = []
    total = 0
    for page in content if isinstance(content, list) else [content]:
        if isinstance(page, dict) and isinstance(page.get("users"), list):
            users += page["users"]
            total = page["_total"] if isinstance(page.get("_total"), int) else total
        else:
            users.append(page)
    if not users:
        raise BadFile("it holds no players.")
    if len(users) > MAX_ROWS:
        raise too_many_rows()
    keys = {key: None for user in users[:100] if isinstance(user, dict) for key in user}
    header = [key for key in keys if key != "_id"][:MAX_COLUMNS]  # that id is not Twitch's
    if not is_header(header) or not all(isinstance(user, dict) for user in users):
        raise BadFile('JSON must look like {"users": [{"username": "ana", "points": 100}]}.')
    if total > len(users):
        remarks.warnings.append(
            f"This file holds {len(users):,} of {total:,} viewers. Import the other pages too."
        )
    rows = [(n, [cell_text(user.get(key)) for key in header]) for n, user in enumerate(users, 1)]
    return Grid(header, rows, "entry", "StreamElements' points", "twitch")


def cell_text(value: object) -> str:
    """A typed value as text that can be read in one way only."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.6f}"
    return "" if value is None else str(value).strip()
