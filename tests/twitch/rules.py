"""Twitch's limits on writing to chat, at their strictest. It shares no code with the bot."""

from typing import NamedTuple


class Said(NamedTuple):
    at: float
    channel: str
    text: str


class ChatRules:
    """`speed` shortens every time by that factor. `broken` lists each limit that was broken."""

    def __init__(self, speed=1):
        self.window, self.gap = 30 / speed, 1 / speed
        self.attempts = []
        self.said = []
        self.broken = []
        self._ignored_until = 0

    def attempt(self, now, channel, text, privileged):
        """Counts a request to send, even one that then fails. Returns what is wrong with it."""
        recent = [said for said in self.attempts[-101:] if now - said.at < self.window]
        here = [said for said in recent if said.channel == channel]
        self.attempts.append(Said(now, channel, text))
        if len(recent) >= (100 if privileged else 20):
            self._ignored_until = now + 120 * self.window
        if now < self._ignored_until:
            fault = "rate"
        elif here and not privileged and now - here[-1].at < self.gap:
            fault = "gap"
        elif len(text) > 500 or len(text.splitlines()) != 1:
            fault = "length"
        elif any(said.text == text for said in here):
            fault = "duplicate"
        else:
            fault = None
        if fault or text.lstrip()[:1] in "/.!":
            self.broken.append((fault or "command", text))
        return fault
