"""Reads and checks a whole file, before the database is touched."""

import json
from collections.abc import Callable
from pathlib import Path

from upcard.features.import_export.readers import databases, grids, json_files, workbooks
from upcard.features.import_export.readers.rows import read_rows
from upcard.features.import_export.source import Choices, ImportProblem, Remarks, Source
from upcard.text.phrases import listing, say

MAX_MEGABYTES = 50

_SQLITE = b"SQLite format 3\0"
_H2 = b"H:2,block"  # how PhantomBot's other kind of database starts


def read_file(
    file: Path,
    column: str | None = None,
    sheet: str | None = None,
    progress: Callable[[float], None] = lambda _: None,
    *,
    only: str | None = None,
    platform: str | None = None,
) -> Source:
    """Reads a file of any known kind. `progress` is told what share has been read."""
    content, remarks = _content(file), Remarks()
    choices = Choices(column, only, platform)
    if content.startswith(b"PK\3\4"):
        grid = workbooks.read_workbook(content, sheet, remarks, progress)
        source = read_rows(grid, choices, remarks)
    elif sheet is not None:
        raise ImportProblem(say("import.noSheets"))
    elif content == _SQLITE:
        source = databases.read_database(file, choices)
    elif content.startswith(_H2):
        raise ImportProblem(say("import.phantomBotH2"))
    elif json_files.is_json(text := _text(content)):
        source = json_files.read_json(text, choices)
    else:
        source = read_rows(grids.read_text(text, remarks), choices, remarks)

    if not source.entries and not source.games and not source.snapshot:
        skipped = source.remarks.skipped.items()
        why = [say("import.at.detailed", where=say(key), detail=rows[0]) for key, rows in skipped]
        all_skipped = say("import.allSkipped", reasons=listing(why, "; "))
        raise ImportProblem(all_skipped if why else say("import.noPlayers"))
    progress(1)
    return source


def _content(file: Path) -> bytes:
    """Returns the file's bytes; of a database only the start, as it is queried in place."""
    try:
        with file.open("rb") as opened:
            content = opened.read(len(_SQLITE))
            if content != _SQLITE:
                content += opened.read(MAX_MEGABYTES * 10**6)
    except OSError as error:
        raise ImportProblem(say("import.unreadable", reason=str(error.strerror))) from None
    if len(content) > MAX_MEGABYTES * 10**6:
        raise ImportProblem(say("import.tooLarge", limit=MAX_MEGABYTES))
    return content


def _text(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))  # UTF-8, 16 or 32, marked or not
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ImportProblem(say("import.notText", line=str(line))) from None
