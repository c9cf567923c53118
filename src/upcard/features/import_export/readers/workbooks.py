"""Reads Excel workbooks, Streamlabs Chatbot's among them."""

import io
import re
from collections.abc import Callable, Iterator
from functools import reduce
from zipfile import BadZipFile, ZipFile
from zlib import error as unpacking_error

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from upcard.features.import_export.readers import columns, grids
from upcard.features.import_export.readers.cells import is_amount
from upcard.features.import_export.readers.grids import Grid, Line
from upcard.features.import_export.source import ImportProblem, Question, Remarks
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say

MAX_UNPACKED_MEGABYTES = 150
MAX_AREA = 4_000_000  # cells, from A1 to the last row and column in use
EXACT_BELOW = 10**15  # a spreadsheet keeps 15 digits of a number

_SAMPLE_ROWS = 200
_STREAMLABS_SHEETS = ("points", "currency")
_STREAMLABS_HEADER = ["Name", "Rank", "Points", "Hours"]
# The column and row of a cell with something in it; or a row whose cells don't say their places.
_FILLED = re.compile(
    rb"""\sr=["']([A-Za-z]{1,3}(?=\d)|(?=\d+["'][^<>/]*>\s*<[\w:]+(?![^<>]*\sr=)))(\d{1,9})"""
    rb"""["'][^<>/]*>\s*<(?!/)"""
)


def read_workbook(
    content: bytes, wanted: str | None, remarks: Remarks, progress: Callable[[float], None]
) -> Grid:
    try:
        _check_size(ZipFile(io.BytesIO(content)))
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            name = _choose_sheet(book, wanted)
            if len(book.sheet_names) > 1 and wanted is None:
                remarks.warnings.append(say("import.note.oneSheet", sheet=clean(name)))
            grid = _table(name, _rows(book, name, None, progress))
    # RuntimeError is zipfile's word for a password, or a packing that it does not know.
    except (BadZipFile, unpacking_error, EOFError, RuntimeError, CalamineError):
        raise ImportProblem(say("import.notWorkbook")) from None
    if grid is None:
        raise ImportProblem(say("import.noHeader"))
    return grid


def _check_size(archive: ZipFile) -> None:
    """Refuses a workbook that would exhaust memory, as one far-off cell can in calamine."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise ImportProblem(say("import.unpacksTooLarge", limit=MAX_UNPACKED_MEGABYTES))
    for name in archive.namelist():
        if b"sheetData" not in (sheet := archive.read(name)):
            continue
        letters, last_row = {b"A"}, 0
        for cell in _FILLED.finditer(sheet):
            letters.add(cell[1])
            last_row = max(last_row, int(cell[2]))
        last = max(letters, key=_column_number)
        if _column_number(last) * last_row > MAX_AREA:
            raise ImportProblem(say("import.farCell", column=last.decode(), row=str(last_row)))


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("@"), letters.upper(), 0)


def _choose_sheet(book: CalamineWorkbook, wanted: str | None) -> str:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        if found := columns.chosen(names, wanted):
            return names[found[0]]
        listed = ", ".join(map(clean, names))
        raise ImportProblem(say("import.noSuchSheet", name=excerpt(wanted), sheets=listed))
    if len(names) == 1:
        return names[0]

    shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    for group in (list(filter(_is_streamlabs, shown)), shown, names):
        tables = [name for name in group if _may_hold_balances(book, name)]
        if len(tables) == 1:
            return tables[0]
        if tables:
            choices = list(map(clean, tables))
            raise Question(say("import.severalSheets", sheets=", ".join(choices)), "sheet", choices)
    raise ImportProblem(say("import.noHeader"))


def _may_hold_balances(book: CalamineWorkbook, name: str) -> bool:
    grid = _table(name, _rows(book, name, _SAMPLE_ROWS, lambda _: None))
    rows = [cells for _, cells in grid.rows] if grid else []
    return bool(grid and rows and columns.layout_of(grid.header, rows).balances)


def _table(name: str, lines: Iterator[Line]) -> Grid | None:
    rows = grids.filled(lines)
    grid = grids.under_header(rows, "row")
    if _is_streamlabs(name) and rows:
        # Only the order of its columns is known for sure.
        left = min(next(n for n, cell in enumerate(cells) if cell) for _, cells in rows)
        viewers = [(number, cells[left : left + 4]) for number, cells in rows]
        amounts = [is_amount(cell) for cell in viewers[0][1][2:]]
        if len(amounts) == 2 and (all(amounts) or not grid):
            labelled = not any(amounts)
            return Grid(_STREAMLABS_HEADER, viewers[labelled:], "row")
    return grid or grids.without_header(rows, "row")


def _is_streamlabs(sheet: str) -> bool:
    return sheet.strip().lower() in _STREAMLABS_SHEETS


def _rows(
    book: CalamineWorkbook, name: str, limit: int | None, progress: Callable[[float], None]
) -> Iterator[Line]:
    rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False, nrows=limit)
    for number, values in enumerate(rows, 1):
        if number % 1000 == 0:
            progress(number / len(rows))
        if values.count("") < len(values):
            yield number, [_text(value) for value in values[: grids.MAX_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, int | float) and abs(value) > EXACT_BELOW:
        return f"{value:.14E}"  # as the spreadsheet has it, so that a rounded id is noticed
    return grids.cell_text(value)
