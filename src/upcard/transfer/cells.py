"""Keeps text as text in a spreadsheet, which would run a cell that starts like a formula."""

# The apostrophe is here so that a name which starts with one comes back whole.
_RISKY = tuple("=+-@\t\r'＝＋－＠")


def as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_RISKY) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_RISKY) else cell
