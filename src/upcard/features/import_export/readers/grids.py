"""Turns CSV and Mix It Up's plain lines into a header and rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from upcard.features.import_export.readers.cells import is_amount
from upcard.features.import_export.readers.columns import is_header, names_a_balance
from upcard.features.import_export.readers.people import are_places_in_a_list, is_discord_id
from upcard.features.import_export.source import MAX_ROWS, ImportProblem, Remarks, at, too_many_rows
from upcard.text.phrases import Phrase, say

HEADER_WITHIN = 30  # rows
MAX_COLUMNS = 100  # those further right are not read
SHEET_ROWS = 2**20  # a spreadsheet may save every one, empty as they are

_SEPARATORS = "\t;,|"
_TOP_CHARACTERS = 100_000
_GUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_MIX_IT_UP_LINES = (
    re.compile(rf"{_GUID} +(?P<site>\w+) (?P<id>\S*) (?P<name>.*) (?P<amount>\S+)"),
    # Its older form, which a numbered list shares: "1 ana 1250", or "1. ana: 1250".
    re.compile(r"(?P<site>)#?(?P<id>\d{1,20})[.)]? +(?P<name>\S+?):? +(?P<amount>-?\d\S*)"),
)

Line = tuple[int | str, list[str]]  # with its number, or else the id that it is found by


class Grid(NamedTuple):
    header: list[str]
    rows: Sequence[Line]
    unit: str = "line"
    title: Phrase | None = None  # where the form of the file has already shown whose it is
    platform: str | None = None
    above: Sequence[Line] = ()  # the rows over the header
    left_out: Sequence[str] = ()  # the file's columns that are not in this grid


def filled(lines: Iterable[Line]) -> list[Line]:
    rows = list(islice((line for line in lines if any(line[1])), MAX_ROWS + HEADER_WITHIN + 1))
    if len(rows) > MAX_ROWS + HEADER_WITHIN:
        raise too_many_rows()
    return rows


def under_header(rows: list[Line], unit: str) -> Grid | None:
    """Titles and notes above the header are passed over."""
    headers = [n for n, (_, cells) in enumerate(rows[:HEADER_WITHIN]) if is_header(cells)]
    if not headers:
        return None
    # A note such as "User, ana" can look like a header, but names no balance and is narrower.
    widest = max(headers, key=lambda n: sum(map(bool, rows[n][1])))
    place = next((n for n in headers if names_a_balance(rows[n][1])), widest)
    return Grid(rows[place][1], rows[place + 1 :], unit, above=rows[:place])


def without_header(rows: list[Line], unit: str) -> Grid | None:
    """Reads a table of two columns and no header as who and how much, or returns None."""
    rows = [row for row in rows if not row[1][0].startswith("sep=")]
    used = sorted({n for _, cells in rows for n, cell in enumerate(cells) if cell})
    top = next((cells for _, cells in rows if sum(map(bool, cells)) == 2), None)
    if len(used) != 2 or not top or not is_amount(top[used[1]]):
        return None
    people = [cells[used[0]] for _, cells in rows if len(cells) > used[0]]
    if all(is_amount(cell) and not is_discord_id(cell) for cell in people):
        return None  # ids, ranks or amounts
    header = [dict(zip(used, ("name", "points"), strict=True)).get(n, "") for n in range(len(top))]
    return Grid(header, rows, unit)


def read_text(text: str, remarks: Remarks) -> Grid:
    if not text.strip():
        raise ImportProblem(say("import.empty"))
    if max(map(text.count, "\r\n")) > SHEET_ROWS:
        raise too_many_rows()
    top = "".join(islice(io.StringIO(text[:_TOP_CHARACTERS], newline=""), 2 * HEADER_WITHIN))
    first_line = top.strip().partition("\n")[0].partition("\r")[0].strip()
    for pattern in _MIX_IT_UP_LINES:
        if pattern.fullmatch(first_line):
            return _mix_it_up_currency(text, pattern, remarks)
    for find in (under_header, without_header):
        for separator in _SEPARATORS:
            grid = find(filled(_lines(top, separator, strict=False)), "line")
            if grid and (grid := find(filled(_lines(text, separator, strict=True)), "line")):
                return grid
    raise ImportProblem(say("import.noHeader"))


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
    """Refuses a stray quotation mark that has swallowed other rows. A long note may stay."""
    for cell in cells:
        others = cell.splitlines()[1:]
        if others and all(separator in part for part in others if part):
            raise _open_quote(number)


def _open_quote(number: int) -> ImportProblem:
    return ImportProblem(say("import.openQuote", where=at("line", number)))


def _mix_it_up_currency(text: str, pattern: re.Pattern[str], remarks: Remarks) -> Grid:
    rows = []
    lines = enumerate(io.StringIO(text, newline=None), 1)
    for number, (line,) in filled((number, [line.strip()]) for number, line in lines):
        match = pattern.fullmatch(line)
        if not match:
            raise ImportProblem(say("import.oddLine", where=at("line", number)))
        if match["site"].lower() in ("twitch", ""):
            rows.append((number, [match["id"], match["name"].strip(), match["amount"]]))
        else:
            remarks.skip(say("import.skip.notTwitch"), at("line", number))
    if pattern is _MIX_IT_UP_LINES[1] and are_places_in_a_list([cells[0] for _, cells in rows]):
        remarks.warnings.append(say("import.note.numberedList"))
        return Grid(["name", "amount"], [(number, cells[1:]) for number, cells in rows])
    title = say("import.from.mixItUpCurrency")
    return Grid(["user id", "name", "amount"], rows, "line", title, "twitch")


def cell_text(value: object) -> str:
    """Turns a typed value into text that can be read in one way only."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.6f}"
    return "" if value is None else str(value).strip()
