"""Tells a question from other talk, for a line that mentions the bot."""

import re

from upcard.text.typed_words import fold, words_for


def is_question(text: str) -> bool:
    """Tells whether the text has a question mark, or starts with a word such as `how`."""
    folded = fold(text)
    first = re.match(r"\W*(\w+)", folded)
    return "?" in folded or bool(first and first[1] in words_for("question"))
