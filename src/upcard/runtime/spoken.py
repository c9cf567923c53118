"""Words an update for a program, as `upcard play --json` and the API give it."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from upcard.runtime.messages import Update


def spoken(updates: Sequence[Update]) -> Iterator[dict[str, str]]:
    """Yields the key and text of all that is safe to say in public."""
    for update in updates:
        for phrase in (announcement.event.phrase for announcement in update.announcements):
            yield {"key": phrase.key, "text": update.voice.say(phrase)}
        for reply in (each for each in update.replies if not each.private_only):
            yield {"key": reply.phrase.key, "text": update.voice.say(reply.phrase)}
            if reply.file:
                yield {"key": PurePath(reply.file.name).stem, "text": reply.file.content}
