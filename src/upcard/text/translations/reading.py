"""Reads the translations in a data folder, and keeps the wrong lines apart from the sound ones."""

import json
import re
from collections import ChainMap
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from upcard.errors import UserError
from upcard.text.cleaning import clean, excerpt
from upcard.text.locale_lines import shipped, shipped_base, shipped_languages
from upcard.text.phrases import Phrase, say
from upcard.text.translations.checks import WORD_LISTS, fault_in
from upcard.text.translations.codes import FOLDER, name_of, read_code
from upcard.text.translations.originals import is_plural_form, originals

GUIDE = ">"  # starts the lines that upcard writes anew each time
NOTE = "#"  # starts a translator's own note
_ENTRY = re.compile(r"([\w.-]+)\s*[=＝](.*)", re.DOTALL)


class Row(NamedTuple):
    number: int
    written: str
    key: str = ""  # of a `name = text`
    text: str = ""


@dataclass
class Translation:
    code: str
    lines: dict[str, str] = field(default_factory=dict)
    faults: list[tuple[int, Phrase]] = field(default_factory=list)  # by line number

    def lines_to_use(self) -> dict[str, str]:
        """Returns the sound lines, and stand-ins for those that English must not fill."""
        implied = {}
        if self.code not in shipped_languages():
            implied["language.name"] = name_of(self.code, said_in=self.code)
        for key, original in originals(self.code).items():
            is_general = key in self.lines and len(original.counts or ()) > 2
            if is_general and original.otherwise not in shipped(self.code).texts:
                implied[original.otherwise] = self.lines[key]  # Russian's is only for fractions
        return implied | self.lines


def rows_in(content: bytes) -> list[Row]:
    """Returns what a translator wrote. Bytes that are not text come out as surrogates or U+FFFD."""
    encoding = json.detect_encoding(content)  # UTF-8, 16 or 32, marked or not
    text = content.decode(encoding, "surrogateescape" if "8" in encoding else "replace")
    rows = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        written = line.lstrip("\ufeff").strip()
        if entry := _ENTRY.fullmatch(written):
            if clean(entry[2].replace("\\n", "")) or is_garbled(written):
                rows.append(Row(number, written, entry[1], entry[2].strip()))
        elif written and not written.startswith(GUIDE):
            rows.append(Row(number, written))
    return rows


def is_garbled(written: str) -> bool:
    return bool(re.search("[\ud800-\udfff\ufffd]", written))


def read_translation(code: str, content: bytes) -> Translation:
    found, used_at = Translation(code), dict[str, int]()
    base = shipped(shipped_base(code)).texts
    for row in rows_in(content):
        if row.written.startswith(NOTE):
            continue
        text = normalize("NFC", row.text).replace("\t", " ").replace("\\n", "\n").strip()
        if row.key.startswith(WORD_LISTS):
            text = " ".join(re.sub("[,;，、]", " ", text).lower().split())
        if is_garbled(row.written):
            fault: Phrase | None = say("translation.encoding")
        elif not row.key:
            fault = say("translation.noEquals")
        elif row.key in used_at:
            fault = say("translation.twice", name=row.key, line=str(used_at[row.key]))
        elif original := originals(code).get(row.key):
            fault = fault_in(row.key, text, original, ChainMap(found.lines, base))
        elif is_plural_form(row.key, code):
            fault = say("translation.noSuchForm", name=row.key)
        else:
            fault = say("translation.unknownName", name=excerpt(row.key, 60))
        if fault:
            found.faults.append((row.number, fault))
        elif text:
            found.lines[row.key], used_at[row.key] = text, row.number
    return found


def read_folder(home: Path) -> dict[Path, Translation | Phrase]:
    """Returns each file's translation, or why none of it can be used."""
    found: dict[Path, Translation | Phrase] = {}
    for path in sorted((home / FOLDER).glob("[!.~]*.[tT][xX][tT]")):
        try:
            if path.name != f"{read_code(path.stem)}.txt":
                raise UserError
            found[path] = read_translation(path.stem, path.read_bytes())
        except UserError:
            found[path] = say("translation.fileName")
        except OSError as error:
            found[path] = say("translation.unreadable", reason=str(error.strerror))
    return found


def lines_in_folder(home: Path) -> dict[str, dict[str, str]]:
    """Returns the lines to use, by language."""
    read = read_folder(home).values()
    return {each.code: each.lines_to_use() for each in read if isinstance(each, Translation)}
