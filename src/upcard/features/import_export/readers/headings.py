"""Recognises a table's headings in every language, from the lines `typed.column.<kind>`."""

import re
from functools import cached_property

from upcard.text.typed_words import words_for


def heading_words(*kinds: str) -> list[str]:
    """Returns the words of these kinds, as `cells.label` spells them."""
    return [word.replace("_", "") for kind in kinds for word in sorted(words_for(f"column.{kind}"))]


class Heading:
    """A pattern for a heading's label, in which `<kind>` stands for any word of that kind."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        def either(kind: re.Match[str]) -> str:
            return f"(?:{'|'.join(map(re.escape, heading_words(kind[1])))})"

        return re.compile(re.sub(r"<(\w+)>", either, self._pattern))

    def fullmatch(self, label: str) -> bool:
        return self._compiled.fullmatch(label) is not None

    def search(self, label: str) -> bool:
        return self._compiled.search(label) is not None
