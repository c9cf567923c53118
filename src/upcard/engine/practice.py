"""Defines what a game offers under Practice."""

from typing import NamedTuple

from upcard.engine.screen import Button
from upcard.text.phrases import Value


class PracticeEntry(NamedTuple):
    """Describes one way to practise: a line that says what it is, and up to five buttons.

    Where there are no buttons, the first one's command is shown instead, if it can be typed.
    """

    about: Value
    buttons: tuple[Button, ...]
