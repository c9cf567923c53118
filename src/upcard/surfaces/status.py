"""How a connection is doing, for `/healthz`, the dashboard and `upcard doctor`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

State = Literal["off", "connecting", "connected", "failed"]


@dataclass
class Status:
    """A surface keeps its own up to date. Neither text ever holds a token."""

    state: State = "off"
    detail: str = ""
    advice: str = ""  # how to mend it
    has_connected: bool = False

    def set(self, state: State, detail: str = "", advice: str = "") -> None:
        self.state, self.detail, self.advice = state, detail, advice
        self.has_connected |= state == "connected"


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    text: str
    advice: str = ""
