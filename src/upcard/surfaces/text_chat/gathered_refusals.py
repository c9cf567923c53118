"""Gathers a crowd's refusals into one line, which goes with the channel's next message."""

import math
from dataclasses import dataclass, field

from msgspec.structs import replace

from upcard.surfaces.text_chat.contract import (
    ChatTiming,
)
from upcard.text.phrases import Phrase, Value, Who, listing, say
from upcard.text.voice import Name, Voice

NAMED_AT_MOST = 6  # in all, so that the line fits beside the crowd's own
COUNTED_AT_MOST = 10_000


@dataclass
class _Cause:
    brief: Phrase
    names: dict[str, Name] = field(default_factory=dict)


class GatheredRefusals:
    def __init__(self, timing: ChatTiming) -> None:
        self._timing = timing
        self._causes: dict[str, _Cause] = {}
        self._sent_alone_at = -math.inf
        self.due: float | None = None  # when it goes alone, if nothing else is said before

    def add(self, player: str, brief: Phrase, voice: Voice, now: float) -> None:
        timing = self._timing
        if self.due is None:
            self.due = max(now + timing.gather_refusals, self._sent_alone_at + timing.window)
        names = self._causes.setdefault(brief.key, _Cause(brief)).names
        if len(names) < COUNTED_AT_MOST:
            names[player] = voice.names[player]

    def take(self, voice: Voice, now: float, *, with_others: bool) -> str | None:
        if self.due is None or not (with_others or now >= self.due):
            return None
        if not with_others:
            self._sent_alone_at = now
        causes, self._causes, self.due = list(self._causes.values()), {}, None
        each, parts = max(1, NAMED_AT_MOST // len(causes)), []
        names: dict[str, Name] = {}
        for cause in causes:
            named = dict(list(cause.names.items())[:each])
            who: Value = listing(map(Who, named))
            if more := len(cause.names) - len(named):
                who = say("textChat.andMore", names=who, count=more)
            names |= named
            parts.append(say("crowd.refused", names=who, cause=cause.brief))
        return replace(voice, names=names).say(say("crowdRefused", refusals=listing(parts, " · ")))
