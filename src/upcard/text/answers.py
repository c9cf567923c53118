"""Reads a yes or a no, in any of upcard's languages."""

import re

from upcard.text.typed_words import fold, join_phrases, kinds_of_words

_KINDS = ("yes", "no", "polite")


def read_answer(text: str) -> bool | None:
    """Returns True for `confirm` or `sim`, False for `no` or `cancelar`, and otherwise None.

    Every word must agree, so that `yes but not now` and `confirm?` confirm nothing.
    """
    known = kinds_of_words("", _KINDS)
    words = re.findall(r"[^\s,.!\"'`*“”]+", join_phrases(fold(text), known))
    said = {known.get(word) for word in words} - {"polite"}
    return "yes" in said if said in ({"yes"}, {"no"}) else None
