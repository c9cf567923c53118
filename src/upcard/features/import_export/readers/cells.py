"""Answers small questions about one cell of a table."""

import re

from upcard.text.typed_words import fold

_AMOUNT = re.compile(r"['(]?[-−+$€£]*\s?\d[\d.,\s'’eE+]*[kKmM$€£)]?")


def cell_at(cells: list[str], column: int | None) -> str:
    """Returns "" where the row is too short, or the table has no such column."""
    return cells[column] if column is not None and column < len(cells) else ""


def label(cell: str) -> str:
    """Spells a heading in lower case, with only its letters and digits, and no accents."""
    return re.sub(r"[\W_]", "", fold(cell))


def is_amount(cell: str) -> bool:
    return _AMOUNT.fullmatch(cell) is not None
