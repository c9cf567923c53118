"""Amounts and ids as spreadsheets write them."""

import re
from collections.abc import Iterable
from decimal import Decimal

from upcard.features.import_export.source import ImportProblem
from upcard.text.amounts import MAX_CHIPS, read_amount
from upcard.text.phrases import say

_GROUPING = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_SCIENTIFIC = re.compile(r"[-+]?\d(?:[.,](\d+))?[eE]\+?(\d{1,3})")
_BY_DECIMAL_MARK = {
    ".": re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d+|(?=\.))(?:\.\d+)?"),
    ",": re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?"),
}
# Some of the ways in which a spreadsheet dresses a number, or is kept from doing so.
_DRESSED_ID = re.compile(
    r"""['="]*([0-9]{1,20}|[0-9]{1,3}(?:[,.\s'’][0-9]{3}){1,6})(?:[.,]00?)?"?"""
)
_LONGEST = 60  # characters
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def _tidy(text: str) -> str:
    if len(text) > _LONGEST:
        return ""
    text = _GROUPING.sub("", text.translate(_FULL_WIDTH).lstrip("'").replace("−", "-"))
    return re.sub(r"^\((.*)\)$", r"-\1", re.sub(r"\s*[$€£]\s*", "", text))


def _readings(text: str) -> dict[str, Decimal]:
    """Returns the number's value for each decimal mark with which it makes sense."""
    return {
        mark: Decimal(text.replace("," if mark == "." else ".", "").replace(mark, "."))
        for mark, pattern in _BY_DECIMAL_MARK.items()
        if text and pattern.fullmatch(text)
    }


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Returns the decimal marks that a column surely uses: 12,5 proves the comma."""
    readings = (_readings(_tidy(cell)) for cell in cells if not cell.isdecimal())
    return {mark for found in readings if len(found) == 1 for mark in found}


def read_number(cell: str, marks: set[str]) -> Decimal:
    number = Decimal(cell) if cell.isdecimal() else _spelled(_tidy(cell), marks)
    if number.copy_abs() > MAX_CHIPS:
        raise ImportProblem(say("import.cell.tooLarge", limit=MAX_CHIPS))
    return number


def _spelled(text: str, marks: set[str]) -> Decimal:
    readings = _readings(text)
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    if readings and len(marks) == 1:
        return readings[next(iter(marks))]
    if readings and not marks and "," in text:
        return readings["."]  # points are whole far more often than they have three decimals
    if readings:
        small, large = sorted(readings.values(), key=abs)
        raise ImportProblem(say("import.cell.ambiguous", large=str(large), small=f"{small:.0f}"))
    if match := _SCIENTIFIC.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        if len(match[1] or "") < int(match[2]) and abs(number) <= MAX_CHIPS:
            raise ImportProblem(say("import.cell.rounded"))
        return number
    if (amount := read_amount(text)) is not None:
        return Decimal(amount)
    raise ImportProblem(say("import.cell.number"))


def id_digits(cell: str) -> int:
    """Returns how many digits this id has, however a spreadsheet wrote it, or else 0."""
    cell = cell if cell.isascii() else cell.translate(_FULL_WIDTH)
    if match := _SCIENTIFIC.fullmatch(cell):
        return int(match[2]) + 1 if match[1] else 0
    return sum(map(str.isdigit, match[1])) if (match := _DRESSED_ID.fullmatch(cell)) else 0


def read_id(cell: str) -> str:
    """Discord's or Twitch's. An empty cell stays empty."""
    if not cell or (cell.isascii() and cell.isdigit() and len(cell) <= 20):
        return cell
    cell = cell.translate(_FULL_WIDTH)
    if match := _SCIENTIFIC.fullmatch(cell):
        if len(match[1] or "") < int(match[2]):
            raise ImportProblem(say("import.cell.roundedId"))
        cell = f"{Decimal(cell.replace(',', '.')):f}"
    if match := _DRESSED_ID.fullmatch(cell):
        return re.sub(r"\D", "", match[1])
    raise ImportProblem(say("import.cell.id"))
