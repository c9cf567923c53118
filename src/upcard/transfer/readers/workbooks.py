"""Excel workbooks, Streamlabs Chatbot's among them."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from upcard.transfer.readers.grids import (
    MAX_COLUMNS,
    NO_HEADER,
    SHEET_ROWS,
    Grid,
    Line,
    cell_text,
    filled,
    under_header,
)
from upcard.transfer.source import MAX_ROWS, BadFile, Remarks, too_many_rows

MAX_UNPACKED_MEGABYTES = 150
EXACT_BELOW = 10**15  # a spreadsheet keeps 15 digits of a number

_STREAMLABS_SHEETS = ("points", "currency")
_STREAMLABS_HEADER = ["Name", "Rank", "Points", "Hours"]


def read_workbook(content: bytes, remarks: Remarks, progress: Callable[[float], None]) -> Grid:
    try:
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist())
        if unpacked > MAX_UNPACKED_MEGABYTES * 10**6:
            raise BadFile(f"it unpacks to over {MAX_UNPACKED_MEGABYTES} MB. Split it.")
        with (
            warnings.catch_warnings(action="ignore"),  # about styles, which do not matter here
            closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as book,
        ):
            return _first_table(book.worksheets, remarks, progress)
    except BadFile:
        raise
    except Exception:  # openpyxl lets the errors of zip, XML and its own checks through as they are
        raise BadFile("it is not a readable Excel workbook. Save it as .xlsx or CSV.") from None


def _first_table(sheets: list[Any], remarks: Remarks, progress: Callable[[float], None]) -> Grid:
    sheets = sorted(sheets, key=lambda s: (s.sheet_state != "visible", not _is_streamlabs(s)))
    for sheet in sheets:
        rows = filled(_rows(sheet, progress))
        grid = under_header(rows, "row")
        if not grid and _is_streamlabs(sheet) and rows and len(rows[0][1]) >= 4:
            # Only the order of its columns is known for sure.
            labelled = not any(map(str.isdigit, rows[0][1][2]))
            grid = Grid(_STREAMLABS_HEADER, [(n, row[:4]) for n, row in rows[labelled:]], "row")
        if grid:
            if len(sheets) > 1:
                remarks.warnings.append(f'Only the sheet "{sheet.title}" was read.')
            return grid
    raise BadFile(NO_HEADER)


def _is_streamlabs(sheet: Any) -> bool:
    return sheet.title.strip().lower() in _STREAMLABS_SHEETS


def _rows(sheet: Any, progress: Callable[[float], None]) -> Iterator[Line]:
    stated = sheet.max_row or 0
    sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number % 1000 == 0:
            # Formatting alone can stretch the stated size, but then the rows are empty.
            if number > SHEET_ROWS or (MAX_ROWS * 1.01 < stated < SHEET_ROWS and any(values)):
                raise too_many_rows()
            progress(number / max(stated or MAX_ROWS, number))
        yield number, [_text(value) for value in values[:MAX_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, int | float) and abs(value) > EXACT_BELOW:
        return f"{value:.14E}"  # as the spreadsheet has it, so that a rounded id is noticed
    return cell_text(value)
