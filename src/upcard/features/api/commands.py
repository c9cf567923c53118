"""Answers the route that runs a command."""

from upcard.engine.platforms import bare_id
from upcard.features.api import key_rules, keys, shapes
from upcard.features.api.operation import Caller, Failure
from upcard.runtime.batch import Batch
from upcard.runtime.messages import HOST, Place, Request
from upcard.runtime.spoken import spoken
from upcard.store import communities
from upcard.text.cleaning import clean, excerpt, name_key
from upcard.text.phrases import say


async def run_command(caller: Caller, order: shapes.Order) -> shapes.Outcome:
    """Runs a command as a moderator who has no wallet and no seat, once for each `id`."""
    key = caller.key
    place = await caller.runtime.look(lambda batch: _place_for(batch, key, order.channel))
    id = "api:" + keys.digest_of(f"{key.digest}/{order.id}")
    program = key_rules.ACTOR + key.name
    update = await caller.runtime.submit(
        Request(id, place, HOST, order.text, addressed=True, program=program)
    )
    if update.command is None:
        unknown = say("apiUnknown", text=excerpt(clean(order.text)))
        line = shapes.Line(unknown.key, update.voice.say(unknown))
        return shapes.Outcome([line], refused=True, duplicate=False)
    if update.duplicate or any(each.phrase.key == key_rules.REPEATED for each in update.replies):
        return shapes.Outcome([], refused=False, duplicate=True)
    for reply in update.replies:
        reply.phrase.values.setdefault("user", key.name)
    lines = [shapes.Line(**each) for each in spoken([update])]
    return shapes.Outcome(lines, refused=update.refused, duplicate=False)


def _place_for(batch: Batch, key: keys.Key, asked: str | None) -> Place:
    """Returns the channel that is named, or else the only one of the key's own place."""
    rows = communities.channels_of(batch.transaction, batch.real_community(key.place))
    batch.channels.fetch((row.id,) for row in rows)
    known = [batch.place_of(each) for row in rows if (each := batch.channels.get(row.id))]
    if not known:
        raise Failure(409, "no_channel", "upcard has not joined a channel of this community yet.")
    if asked:
        wanted = name_key(asked).removeprefix("#")
        found = [each for each in known if wanted in (each.channel, bare_id(each.channel))]
        found = found or [each for each in known if wanted == name_key(each.channel_title or "")]
    else:
        found = [each for each in known if each.community == key.place] or known
    if len(found) == 1:
        return found[0]
    choices = ", ".join(sorted(map(_described, found or known)))
    if found:
        raise Failure(409, "several_channels", f"Give `channel` as one of these ids: {choices}.")
    raise Failure(404, "unknown_channel", f"There is no such channel here. There are: {choices}.")


def _described(place: Place) -> str:
    return f"{place.channel} ({place.channel_title})" if place.channel_title else place.channel
