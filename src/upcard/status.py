"""How a connection is doing, for `/healthz`, the dashboard and `upcard doctor`.

Texts are phrases, so that the dashboard can show them in its language. None ever holds a token.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from upcard.config import DamagedCredentials
from upcard.errors import UserError
from upcard.text.phrases import Value, listing, say
from upcard.text.voice import Voice

State = Literal["off", "connecting", "connected", "failed"]


def english(*sentences: Value) -> str:
    """For the terminal and the log."""
    return Voice().say(listing(sentences, " "))


class Problem(UserError):
    """A fault and its cure. Raised or logged (`logger.warning("%s", problem)`), it is English in
    the terminal and translated on the dashboard."""

    def __init__(self, text: Value, advice: Value = "") -> None:
        super().__init__(english(text, advice))
        self.text, self.advice = text, advice

    @staticmethod
    def of(error: UserError) -> "Problem":
        if isinstance(error, DamagedCredentials):
            return Problem(
                say("doctor.damagedFile", path=str(error.path)), say("doctor.setUpAgain")
            )
        return error if isinstance(error, Problem) else Problem(str(error))


@dataclass
class Status:
    """A surface keeps its own up to date."""

    state: State = "off"
    detail: Value = ""
    advice: Value = ""  # how to mend it
    has_connected: bool = False

    def set(self, state: State, detail: Value = "", advice: Value = "") -> None:
        self.state, self.detail, self.advice = state, detail, advice
        self.has_connected |= state == "connected"


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    text: Value
    advice: Value = ""
