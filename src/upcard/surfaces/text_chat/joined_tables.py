"""Decides which of a joined table's players, and which of its rounds, concern a chat."""

from functools import partial

from msgspec.structs import replace

from upcard.engine.platforms import Platform, platform_of
from upcard.runtime.messages import Announcement, Update
from upcard.text.phrases import mentioned
from upcard.text.voice import Voice


def is_viewer(platform: Platform, voice: Voice, player: str) -> bool:
    """Says whether they play from this platform, and not from a joined place."""
    name = voice.names.get(player)
    return platform_of((name and name.account_id) or player) is platform


def without_rounds_elsewhere(update: Update) -> Update:
    """Leaves out what only other places play, for a chat whose stream is offline."""
    channel = update.place.channel
    plays_here = partial(is_viewer, platform_of(channel), update.voice)
    elsewhere = {
        view.id: view
        for view in update.tables
        if view.opened_in and not view.state.is_played_in(channel, plays_here)
    }
    if update.request or not elsewhere:  # whoever typed a command here sees what it did
        return update

    def concerns_chat(said: Announcement) -> bool:
        players = list(mentioned(said.event.phrase))
        if said.table is None:  # such as a badge that the round has earned someone
            return not players or any(map(plays_here, players))
        if (view := elsewhere.get(said.table)) is None:
            return True
        invites = view.opened_in == channel and said.step == 1
        return invites or any(map(plays_here, players))

    return replace(update, announcements=list(filter(concerns_chat, update.announcements)))
