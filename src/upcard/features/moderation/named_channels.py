"""Checks the Discord channels that settings name, and shows channels and roles as mentions."""

from collections.abc import Iterable, Mapping

from upcard.engine import Refusal
from upcard.engine.platforms import bare_id, platform_of
from upcard.engine.settings import Settings
from upcard.runtime.messages import ChannelPurpose
from upcard.runtime.scope import Scope
from upcard.store import communities
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Mention, Value, listing, say

Titles = Mapping[str, str | None]  # by Discord's id for the channel
_ROLE_SETTINGS = ("moderatorRole", "championRole")
_ID_DIGITS = 15  # or more; a shorter number is a name, such as that of a role for 2024


def purpose_of(setting: str) -> ChannelPurpose | None:
    """Returns what the channels in a setting are for, or None if it names none."""
    if setting == "logChannel":
        return "log"
    return "games" if setting == "channels" or setting.endswith("Channels") else None


def as_list(value: str | list[str]) -> list[str]:
    """Returns the ids and names in the value of a setting that holds one or several."""
    return [value] if value and isinstance(value, str) else list(value)


def to_check(before: Settings, after: Settings, setting: str) -> list[str]:
    """Returns the channels that a change must vouch for. One already in a list may stay in it."""
    kept = before.channel_lists.get(setting, ())
    return [channel for channel in as_list(after.values[setting]) if channel not in kept]


def refuse_unfit(scope: Scope, after: Settings, setting: str) -> None:
    """Refuses a channel in which, as the request's surface saw it, the bot could not post."""
    seen, purpose = scope.request.channel_faults if scope.request else None, purpose_of(setting)
    if seen is None or purpose is None:
        return
    for channel in to_check(scope.settings, after, setting):
        # The surface looks only at its own server, and a joined community can have another.
        may_be_elsewhere = scope.channel.home and channel != bare_id(scope.channel_id)
        if channel not in seen and not may_be_elsewhere:
            named = mention_channel(channel, titles_in(scope)) or f"#{excerpt(channel)}"
            raise Refusal("badSetting", problem=say("channel.missing", channel=named))
        refuse_fault(scope, channel, purpose)


def refuse_fault(scope: Scope, channel: str, purpose: ChannelPurpose) -> None:
    """Refuses with the fault that the request's surface found in this channel, if it found one."""
    seen = scope.request.channel_faults if scope.request else None
    if fault := (seen or {}).get(channel, {}).get(purpose):
        raise Refusal("badSetting", problem=fault)


def titles_in(scope: Scope) -> Titles:
    """Returns the names of the Discord channels that the community has used."""
    known = communities.channels_of(scope.batch.flush(), scope.community_id)
    return {bare_id(each.id): each.title for each in known if platform_of(each.id).has_channels}


def mention_channel(channel: str, titles: Titles) -> Mention | None:
    """Returns a mention of the channel with this id or name, if its id can be told."""
    ids = [id for id, title in titles.items() if channel in (id, (title or "").lower())]
    if len(ids) != 1 and not _is_id(channel):
        return None
    id = ids[0] if ids else channel
    return Mention(f"<#{id}>", f"#{titles[id]}" if titles.get(id) else id)


def mention_all(setting: str, named: Iterable[str], titles: Titles) -> list[Value]:
    """Returns what a setting of channels or of a role holds, with a mention wherever it can."""
    if setting in _ROLE_SETTINGS:
        return [Mention(f"<@&{role}>", role) if _is_id(role) else role for role in named]
    return [mention_channel(channel, titles) or channel for channel in named]


def has_mentions(setting: str) -> bool:
    """Says whether a setting names channels or a role."""
    return setting in _ROLE_SETTINGS or purpose_of(setting) is not None


def shown(scope: Scope, settings: Settings, setting: str) -> Value | None:
    """Returns a setting's channels or role as mentions, or None if it names neither."""
    value = settings.values[setting]
    if not (value and has_mentions(setting)):
        return None
    return listing(mention_all(setting, as_list(value), titles_in(scope)))


def _is_id(word: str) -> bool:
    return word.isascii() and word.isdecimal() and len(word) >= _ID_DIGITS
