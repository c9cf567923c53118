"""Tracks one open page of a room: what it was last sent, and when it may be sent more."""

import time
from collections import deque

from aiohttp import web
from msgspec.structs import replace

from upcard.engine.look import Look
from upcard.features.rooms.rooms import Member, Room
from upcard.runtime.messages import Update
from upcard.surfaces.web import frames, limits, look_frames
from upcard.surfaces.web.frames import Json, LogLine
from upcard.surfaces.web.page_language import language_of
from upcard.surfaces.web.watcher import CloseCode, Watcher

UNSENT_LINES = 20


class RoomPage(Watcher):
    """Sends at once what its player acts on, and the rest, such as other hands, on a budget."""

    def __init__(self, request: web.Request, client: str, member: Member, room: Room) -> None:
        # Compression refers back to the last frame, so little more than the change travels.
        super().__init__(request, client, account=member.account, compress=True)
        # The broadcast keeps these current, so that talk needs no query.
        self.member, self.voice = member, room.voice
        self.language = language_of(request)
        self.sequence = 0  # how far the broadcast has read the room's log
        self.awaited = 0  # where in that log its player last changed a table
        self.is_dismissed = False
        self.lines: deque[Json] = deque(maxlen=UNSENT_LINES)
        self._view: Json = {}
        self._look: Look | None = None
        self._sent_sequence = 0
        self._urgent: object = None
        self._paid_up_at = 0.0

    def heard(self, update: Update) -> list[LogLine]:
        """Returns the update's lines for the log, in this page's language."""
        return frames.log_lines(replace(update, voice=update.voice.for_reader(self.language)))

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.send(CloseCode.UNKNOWN)

    def dress(self, look: Look) -> None:
        """Sends the community's look, if the page does not have it."""
        if look is not self._look and look != self._look:
            self.send(frames.encode("look", **look_frames.without_logo(look)))
        self._look = look

    def offer(self, view: Json, urgent: object) -> None:
        """Sends `view` if it is awaited or `urgent` has changed, and otherwise within budget."""
        now = time.monotonic()
        is_awaited = self._sent_sequence < self.awaited <= self.sequence
        can_wait = urgent == self._urgent and not is_awaited
        if can_wait and (now < self._paid_up_at or (view == self._view and not self.lines)):
            return
        frame = frames.encode("view", **view, lines=list(self.lines), sequence=self.sequence)
        self.send(frame)
        self._view, self._urgent, self._sent_sequence = view, urgent, self.sequence
        self.lines.clear()
        rate = limits.VIEW_BYTES_COMPRESSED if self.socket.compress else limits.VIEW_BYTES
        # A quiet page saves up a little, and a busy one never owes much.
        since = max(self._paid_up_at, now - limits.VIEW_SLACK_SECONDS)
        self._paid_up_at = min(since + len(frame) / rate, now + limits.VIEW_SLACK_SECONDS)
