"""Matches what a host types into a search box, ignoring case, accents and the order of words."""

import re
from itertools import product

from upcard.text.typed_words import fold


def closeness(query: str, *texts: str) -> int | None:
    """Returns how well these texts match, where 0 is best, or None if a word is in none of them.

    The texts come in order of importance, such as a name, a label and a description.
    """
    wanted, folded = re.findall(r"\w+", fold(query)), [fold(text) for text in texts]
    if not wanted:
        return None
    if fold(query) in folded:
        return 0
    # A whole word anywhere is better than the start of one, which is better than its middle.
    patterns = (r"\b{}s?\b", r"\b{}", "{}")
    joined = [" ".join(folded[:count]) for count in range(1, len(folded) + 1)]
    for rank, (pattern, text) in enumerate(product(patterns, joined), 1):
        if all(re.search(pattern.format(word), text) for word in wanted):
            return rank
    return None
