"""Keeps text as text in a spreadsheet, which would run a cell that starts like a formula."""

import re

# Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
_START = r"(?:^|(?<=;))"
# The apostrophe is here so that a name which starts with one comes back whole.
_RISKY = r"""(?=[ "]*[-=+@\t\r'＝＋－＠])"""
_TO_MARK = re.compile(_START + _RISKY)
_MARK = re.compile(f"{_START}'{_RISKY}")


def as_text(cell: str) -> str:
    return _TO_MARK.sub("'", cell)


def from_text(cell: str) -> str:
    return _MARK.sub("", cell)
