"""Reads and checks a whole file, before the database is touched."""

from collections.abc import Callable
from pathlib import Path

from upcard.transfer.readers import databases, grids, workbooks
from upcard.transfer.readers.rows import read_rows
from upcard.transfer.source import BadFile, Remarks, Source

MAX_MEGABYTES = 50


def read_file(
    file: Path, column: str | None = None, progress: Callable[[float], None] = lambda _: None
) -> Source:
    """`progress` is told what share of the file has been read."""
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise BadFile(f"{error.strerror}.") from None
    if len(content) > MAX_MEGABYTES * 10**6:
        raise BadFile(f"it is over {MAX_MEGABYTES} MB. Split it, and import each part.")

    if content.startswith(b"SQLite format 3\0"):
        source = databases.read_database(file)
    elif content.startswith(b"PK\3\4"):
        remarks = Remarks()
        source = read_rows(workbooks.read_workbook(content, remarks, progress), column, remarks)
    else:
        remarks = Remarks()
        source = read_rows(grids.read_text(_text(content), remarks), column, remarks)

    if not source.entries and not source.games and not source.snapshot:
        skipped = source.remarks.skipped
        why = "; ".join(f"{reason} ({rows[0]})" for reason, rows in skipped.items())
        raise BadFile(f"every row was skipped: {why}." if why else "it holds no players.")
    progress(1)
    return source


def _text(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadFile(
            f'line {line} is not UTF-8 text. Save the file as "CSV UTF-8" or as .xlsx.'
        ) from None
