"""Reads whole amounts as people type them: 100, 1,000, 5k, 1.5k, 1m."""

import re
from fractions import Fraction

MAX_CHIPS = 10**15

_SCALES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_AMOUNT = re.compile(
    r"(?P<sign>[-+]?)(?P<whole>[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.(?P<part>\d+))? ?(?P<scale>[kmb]?)",
    re.ASCII,
)
_SWAP_SEPARATORS = str.maketrans(",.", ".,")


def read_amount(text: str, *, decimal_comma: bool = False) -> int | None:
    """Returns the whole amount in the text, or None. `decimal_comma` also reads 1.000 and 1,5k."""
    text = text.strip().lower().replace("−", "-")
    amount = _read(text)
    if amount is None and decimal_comma:
        return _read(text.translate(_SWAP_SEPARATORS))
    return amount


def _read(text: str) -> int | None:
    match = _AMOUNT.fullmatch(text)
    if not match or (match["part"] and not match["scale"]):
        return None
    digits = match["whole"].replace(",", "")
    amount = Fraction(f"{match['sign']}{digits}.{match['part'] or 0}") * _SCALES[match["scale"]]
    return int(amount) if amount.denominator == 1 else None
