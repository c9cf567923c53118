"""Reads who each row is about, and catches ids that are not what they seem."""

import math
import re

from upcard.features.import_export.readers.numbers import id_digits
from upcard.features.import_export.source import Entry, ImportProblem, Remarks, detailed, first_few
from upcard.text.cleaning import clean_name, mentioned_id
from upcard.text.phrases import say

DISCORD_ID_DIGITS = 17  # at least; Twitch's ids are far shorter

_TAG = re.compile(r"(?<=.)#(?:[0-9]{4}|0)$")
_SHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_LAST_PLACE = 9999  # no list of accounts has only ids this small
_EXACT_DIGITS = 15  # what a spreadsheet keeps of a number


def without_tag(name: str) -> str:
    """Discord's old `ana#1234` is the account `ana`."""
    return clean_name(_TAG.sub("", name) if "#" in name else name)


def is_discord_id(cell: str) -> bool:
    return id_digits(cell) >= DISCORD_ID_DIGITS or (mentioned_id(cell) or "").isdecimal()


def is_sheet_error(cell: str) -> bool:
    """Tells whether the cell is an error such as `#NAME?`, a spreadsheet's view of `-ana`."""
    return _SHEET_ERROR.fullmatch(cell) is not None


def are_row_numbers(entries: list[Entry], heading: str) -> bool:
    """Tells whether the ids are only row numbers. Real ones run to many millions."""
    ids = [entry.user_id for entry in entries if entry.user_id]
    if not ids or "twitch" in heading or "discord" in heading:
        return False
    # Rows may have been sorted, and some deleted.
    return max(map(int, ids)) <= max(10 * len(entries), 999 if heading == "id" else 0)


def are_places_in_a_list(numbers: list[str]) -> bool:
    """Tells a list's numbering, from any page of it, from ids, where no heading says which."""
    places = sorted(map(int, numbers))
    in_a_run = len(places) > 2 and places[-1] - places[0] < len(places)
    return in_a_run or places[-1] <= max(10 * len(places), _LAST_PLACE)


def check_rounding(entries: list[Entry], remarks: Remarks) -> None:
    """Refuses or warns if more ids end in zeros than chance allows, as after rounding."""
    long = [e for e in entries if len(e.user_id) >= DISCORD_ID_DIGITS and e.user_id.isdecimal()]
    suspects = [e for e in long if _EXACT_DIGITS - 3 < len(e.user_id.rstrip("0")) <= _EXACT_DIGITS]
    if not suspects:
        return
    # 5 and not 10, as most of Discord's ids are multiples of a large power of two.
    expected = sum(5.0 ** (_EXACT_DIGITS - len(entry.user_id)) for entry in long)
    log_chance = len(suspects) * math.log(expected) - math.lgamma(len(suspects) + 1)
    rows = first_few(detailed(entry.where, entry.user_id) for entry in suspects)
    if len(suspects) > 1 and log_chance < math.log(0.005):
        raise ImportProblem(say("import.roundedIds", rows=rows))
    if log_chance < math.log(0.2):
        remarks.warnings.append(say("import.note.maybeRounded", rows=rows))
