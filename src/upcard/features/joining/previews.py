"""What the dashboard shows before it joins two places, or takes one out."""

from typing import NamedTuple

from upcard.engine import Refusal
from upcard.features.joining import communities, connect_command, disconnect_command
from upcard.pages.reports import ChannelRow
from upcard.runtime.batch import Batch
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import reports
from upcard.text.phrases import Phrase, Value, say


class Preview(NamedTuple):
    text: Phrase
    titles: list[Value]
    larger: int  # whose settings stay by default: 0 or 1


async def is_joinable(runtime: Runtime, channel: str) -> bool:
    return await runtime.read(lambda t: reports.can_be_joined(t, channel))


async def others(runtime: Runtime, community: str, search: str, limit: int) -> list[ChannelRow]:
    return await runtime.read(lambda t: reports.channels_to_join(t, community, search, limit))


async def preview(runtime: Runtime, first: str, second: str) -> Preview:
    """Of two channels. Raises Refusal, with a `problem`, if they cannot be joined now."""

    def read(batch: Batch) -> Preview:
        if not all(reports.can_be_joined(batch.transaction, each) for each in (first, second)):
            raise Refusal("cantConnect", problem=say("problem.notAPlace"))
        sides = [communities.side_of(Scope(batch, first), each) for each in (first, second)]
        larger = sides.index(communities.larger(*sides))
        return Preview(connect_command.preview(*sides), [side.title for side in sides], larger)

    return await runtime.look(read)


async def parting(runtime: Runtime, channel: str) -> Value:
    """Returns what taking this channel's place out would do with whose chips."""
    return await runtime.look(lambda batch: disconnect_command.preview(Scope(batch, channel)))
