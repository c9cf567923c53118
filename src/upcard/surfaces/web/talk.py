"""Holds what players say to each other, in memory only, and not for long."""

from collections import OrderedDict, deque
from datetime import datetime, timedelta
from typing import NamedTuple

from upcard.surfaces.web import frames

MAX_TALK = 280
KEPT_LINES = 50  # in each room
KEPT_FOR = timedelta(hours=1)


class Line(NamedTuple):
    id: str
    player: str
    name: str
    text: str
    after: int  # its place among the lines of the channel's log
    at: datetime

    def as_json(self) -> frames.Json:
        return self._asdict() | {"at": round(self.at.timestamp() * 1000)}


class Talk:
    """Holds a room's talk. Its methods return the frame that tells a page."""

    def __init__(self) -> None:
        self._rooms: OrderedDict[str, deque[Line]] = OrderedDict()  # the longest silent first

    def has(self, channel: str, line_id: str) -> bool:
        return any(line.id == line_id for line in self._rooms.get(channel, ()))

    def add(self, channel: str, line: Line) -> bytes:
        self._forget_silent_rooms(line.at)
        self._rooms.setdefault(channel, deque(maxlen=KEPT_LINES)).append(line)
        self._rooms.move_to_end(channel)
        return frames.encode("talk", lines=[line.as_json()])

    def so_far(self, channel: str, now: datetime) -> list[frames.Json]:
        self._forget_silent_rooms(now)
        kept = self._rooms.get(channel, ())
        return [line.as_json() for line in kept if now - line.at < KEPT_FOR]

    def erase(self, channel: str, player: str) -> bytes:
        if others := [line for line in self._rooms.get(channel, ()) if line.player != player]:
            self._rooms[channel] = deque(others, maxlen=KEPT_LINES)
        else:
            self._rooms.pop(channel, None)
        return frames.encode("talk", lines=[], erased=player)

    def _forget_silent_rooms(self, now: datetime) -> None:
        while self._rooms and now - next(iter(self._rooms.values()))[-1].at >= KEPT_FOR:
            self._rooms.popitem(last=False)
