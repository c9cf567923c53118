"""Excel workbooks, Streamlabs Chatbot's among them."""

import io
import re
from collections.abc import Callable, Iterator
from zipfile import BadZipFile, ZipFile
from zlib import error as unpacking_error

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from upcard.transfer.readers.grids import (
    MAX_COLUMNS,
    NO_HEADER,
    Grid,
    Line,
    cell_text,
    filled,
    under_header,
)
from upcard.transfer.source import BadFile, Remarks

MAX_UNPACKED_MEGABYTES = 150
EXACT_BELOW = 10**15  # a spreadsheet keeps 15 digits of a number

_STREAMLABS_SHEETS = ("points", "currency")
_STREAMLABS_HEADER = ["Name", "Rank", "Points", "Hours"]
# A cell with something in it, right of column DZ or from row 200,000 on.
_FAR_CELL = re.compile(
    rb'c r="((?:[A-Z]{3}|[E-Z][A-Z])\d+|[A-Z]+(?:[2-9]\d{5}|\d{7}))"[^<>/]*><(?!/)'
)


def read_workbook(content: bytes, remarks: Remarks, progress: Callable[[float], None]) -> Grid:
    try:
        _check_size(ZipFile(io.BytesIO(content)))
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return _first_table(book, remarks, progress)
    # RuntimeError is zipfile's word for a password, or a packing that it does not know.
    except (BadZipFile, unpacking_error, EOFError, RuntimeError, CalamineError):
        raise BadFile("it is not a readable Excel workbook. Save it as .xlsx or CSV.") from None


def _check_size(archive: ZipFile) -> None:
    """calamine holds the whole rectangle around a sheet's cells, so one far off exhausts memory."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise BadFile(f"it unpacks to over {MAX_UNPACKED_MEGABYTES} MB. Split it.")
    for name in archive.namelist():
        if "worksheets/" in name and (far := _FAR_CELL.search(archive.read(name))):
            raise BadFile(
                f"it reaches to cell {far[1].decode()}, too far for a table of balances. "
                "Clear that cell, or split the file."
            )


def _first_table(
    book: CalamineWorkbook, remarks: Remarks, progress: Callable[[float], None]
) -> Grid:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    sheets.sort(key=lambda s: (s.visible != SheetVisibleEnum.Visible, not _is_streamlabs(s.name)))
    for name in (sheet.name for sheet in sheets):
        rows = filled(_rows(book.get_sheet_by_name(name), progress))
        grid = under_header(rows, "row")
        if not grid and _is_streamlabs(name) and rows and len(rows[0][1]) >= 4:
            # Only the order of its columns is known for sure.
            labelled = not any(map(str.isdigit, rows[0][1][2]))
            grid = Grid(_STREAMLABS_HEADER, [(n, row[:4]) for n, row in rows[labelled:]], "row")
        if grid:
            if len(sheets) > 1:
                remarks.warnings.append(f'Only the sheet "{name}" was read.')
            return grid
    raise BadFile(NO_HEADER)


def _is_streamlabs(sheet: str) -> bool:
    return sheet.strip().lower() in _STREAMLABS_SHEETS


def _rows(sheet: CalamineSheet, progress: Callable[[float], None]) -> Iterator[Line]:
    rows = sheet.to_python(skip_empty_area=False)
    for number, values in enumerate(rows, 1):
        if number % 1000 == 0:
            progress(number / len(rows))
        yield number, [_text(value) for value in values[:MAX_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, int | float) and abs(value) > EXACT_BELOW:
        return f"{value:.14E}"  # as the spreadsheet has it, so that a rounded id is noticed
    return cell_text(value)
