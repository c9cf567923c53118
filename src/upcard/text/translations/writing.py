"""Writes a translation's file with today's lines, and all that its translator had written."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from upcard.config import replace_privately
from upcard.errors import UserError
from upcard.text.conventions import DEFAULT_LANGUAGE
from upcard.text.locale_lines import LABEL, shipped, shipped_base
from upcard.text.translations.checks import WORD_LISTS
from upcard.text.translations.codes import file_of, name_of
from upcard.text.translations.originals import Original, originals
from upcard.text.translations.reading import GUIDE, Row, is_garbled, rows_in

_HEADING = """\
upcard in {name}

Write each translation after its = sign, on the same line, with no quotes around it.
A line that you leave empty stays as it is now, so you can translate as few as you like.
Keep words that start with $ as they are: upcard fills them in. Keep the English command after
${{prefix}} too. Write \\n for a new line, and $$ for a dollar sign.

Save the file, run `upcard doctor` to check it, and restart upcard.
upcard rewrites the lines that start with >. Start a note of your own with #."""
_SECTIONS = (
    "REPLIES",
    "PARTS OF REPLIES, AND BUTTONS",
    "WORDS THAT PLAYERS TYPE. List yours with spaces between them, and join a phrase with _",
    "PAGES, AND WHAT THE HOST READS",
    "THE NAMES OF REPLIES ON THE DASHBOARD",
)
_FIRST = ("blackjack", "view", "text", "economy", "rewards", "basics", "rankings", "setgame")
_FOR_PAGES = ("web.", "setting.", "import.", "doctor.", "restore.", "bank.", "twitch.")


def write_translation(home: Path, code: str) -> Path:
    """Makes or updates the file. The one that it replaces is kept in `previous`."""
    path = file_of(home, code)
    try:
        path.parent.mkdir(exist_ok=True)
        before = path.read_bytes() if path.exists() else b""
        rows = rows_in(before)
        if garbled := next((row for row in rows if is_garbled(row.written)), None):
            raise UserError(
                f"Line {garbled.number} of {path} is not UTF-8 text, so the file was left as it"
                " is. Open it, save it with the encoding UTF-8, and try again."
            )
        # The mark makes every editor read the file as UTF-8, and save it so.
        after = "\n".join(_lines(code, rows)).encode("utf-8-sig")
        if before and before != after:
            (path.parent / "previous").mkdir(exist_ok=True)
            copies = (path.parent / "previous" / f"{code}-{number}.txt" for number in count(1))
            replace_privately(next(copy for copy in copies if not copy.exists()), before)
        if before != after:
            replace_privately(path, after)
    except OSError as error:
        raise UserError(f"Cannot write {path} ({error.strerror}).") from None
    return path


def _lines(code: str, rows: list[Row]) -> Iterator[str]:
    known, texts, last = originals(code), dict[str, str](), ""
    following = defaultdict[str, list[str]](list)  # notes and slips stay behind the line above
    for row in rows:
        if row.key in known and row.key not in texts:
            texts[row.key], last = row.text, row.key
        else:
            following[row.key if row.key in known else last].append(row.written)

    in_order = sorted(known, key=lambda key: _place_of(known[key].otherwise or key))
    heading = _HEADING.format(name=name_of(code, said_in=DEFAULT_LANGUAGE))
    yield from (f"{GUIDE} {line}".rstrip() for line in heading.splitlines())
    yield from following[""]
    for section, title in enumerate(_SECTIONS):
        yield from ("", "", f"{GUIDE} ===== {title} =====")
        for key in (key for key in in_order if _section_of(key, known[key]) == section):
            yield ""
            yield from _guide(code, key, known[key])
            yield f"{key} = {texts.get(key, '')}"
            yield from following[key]
    yield ""


def _place_of(key: str) -> int:
    """Puts what players see most at the top, for a translator who will not reach the end."""
    if key.startswith(("language.", "currency")):
        return -1
    folder = shipped(DEFAULT_LANGUAGE).files[key.removeprefix(LABEL)].parent.parent.name
    return _FIRST.index(folder) if folder in _FIRST else len(_FIRST)


def _section_of(key: str, original: Original) -> int:
    if original.is_reply or key.startswith(("language.", "currency")):
        return 0
    if key.startswith(LABEL):
        return 4
    return 2 if key.startswith(WORD_LISTS) else 3 if key.startswith(_FOR_PAGES) else 1


def _guide(code: str, key: str, original: Original) -> Iterator[str]:
    said = [original.english]
    base = shipped_base(code)
    now = shipped(base).texts.get(key) or shipped(base).labels.get(key.removeprefix(LABEL))
    if base != DEFAULT_LANGUAGE and now:
        said.append(f"Now: {now}")
    if key == "language.name":
        said.append("(The name of your language, in that language)")
    elif key == "currency":
        said.append("(With no number, and with any that no other form is for)")
    elif original.counts is not None:
        said.append(f"(For {', '.join(map(str, original.counts)) or 'fractions'})")
    return (f"{GUIDE} {line}".replace("\n", "\\n") for line in said)
