"""Words one notice for everyone who was turned away, in place of a refusal each."""

from msgspec.structs import replace

from upcard.surfaces.text_chat.contract import (
    ChatTiming,
)
from upcard.text.phrases import Phrase, Value, Who, listing, say
from upcard.text.voice import Name, Voice

NAMED_AT_MOST = 8
COUNTED_AT_MOST = 10_000
# Why games are not being started: the keys of `Request.hold_reason`.
CROWDED, MUTED = "busy", "textChat.muted"


class TurnedAwayNotice:
    def __init__(self, timing: ChatTiming) -> None:
        self._timing = timing
        self._names: dict[str, Name] = {}
        self._key = CROWDED
        self._instead: Value | None = None
        self._not_before = float("-inf")

    @property
    def due(self) -> float | None:
        return self._not_before if self._names else None

    def add(self, player: str, name: Name, key: str, now: float) -> None:
        if not self._names:  # a moment for the rest of the rush to arrive
            self._not_before = max(self._not_before, now + self._timing.gap)
        if len(self._names) < COUNTED_AT_MOST:
            self._names[player] = name
        self._key = key

    def suggest(self, instead: Value | None) -> None:
        """Adds a game's word on what would go through, such as joining the crowd."""
        self._instead = instead or self._instead

    def take(self, voice: Voice, now: float) -> str | None:
        if not self._names or now < self._not_before:
            return None
        names, self._names = self._names, {}
        self._not_before = now + self._timing.between_notices
        who: Value = listing(Who(player) for player in list(names)[:NAMED_AT_MOST])
        if len(names) > NAMED_AT_MOST:
            who = say("textChat.andMore", names=who, count=len(names) - NAMED_AT_MOST)
        instead, self._instead = self._instead if self._key == CROWDED else None, None
        notice = listing([Phrase(self._key, {"user": who}), instead or ""], " ")
        return replace(voice, names=names).say(notice)
