"""Handles typed lines. Talk is only counted, with no task, transaction or object of its own."""

import re
from functools import partial

import discord

from upcard.engine import Reply
from upcard.engine.screen import Picture
from upcard.runtime.messages import Person, Place, Request
from upcard.surfaces.discord import permissions
from upcard.surfaces.discord.champion_role import grantable_roles
from upcard.surfaces.discord.inbound import requests
from upcard.surfaces.discord.inbound.requests import Inbox
from upcard.surfaces.discord.outbound.layout import EPHEMERAL, Json
from upcard.surfaces.discord.server_language import with_language
from upcard.text.questions import is_question

_TYPED_KINDS = (0, 19)  # a plain message and a reply; the others are Discord's own notices
_MENTION_FIRST = re.compile(r"\s*<@[!&]?(\d+)>[\s,:]*")


def _has_attachment(reply: Reply) -> bool:
    blocks = reply.screen.blocks if reply.screen and not reply.secret else ()
    return bool(reply.file) or any(isinstance(block, Picture) for block in blocks)


def take(inbox: Inbox, event: Json) -> None:
    runtime, channel = inbox.session.runtime, f"discord:{event['channel_id']}"
    if (known := inbox.outbox.channels.get(channel)) and not event.get("flags", 0) & EPHEMERAL:
        known.saw(event["id"])
    if event["author"].get("bot") or "webhook_id" in event or event["type"] not in _TYPED_KINDS:
        return
    # Without the Message Content intent talk comes empty, yet it still counts as chatting.
    text, addressed = event["content"] or "…", "guild_id" not in event
    if (mention := _MENTION_FIRST.match(text)) and _is_own(inbox, int(mention[1]), event):
        text, addressed = text[mention.end() :] or "help", True
        if is_question(text) and runtime.is_talk(requests.community_of(event), text, addressed):
            text = "help"
    community = requests.community_of(event)
    if runtime.is_talk(community, text, addressed):
        runtime.hear_talk(community, channel, partial(_speaker, inbox, event))
    else:
        inbox.session.start(_handle(inbox, event, text, addressed))


async def _handle(inbox: Inbox, event: Json, text: str, addressed: bool) -> None:
    (place, person), lacking = _speaker(inbox, event), _lacking(inbox, event)
    mentioned = ((user, user.get("member", {})) for user in event["mentions"])
    guild = _guild_of(inbox, event)
    roles = requests.roles_of(event.get("member", {}), guild)
    request = Request(
        event["id"],
        place,
        person,
        text,
        addressed,
        emotes=requests.emotes_in(text),
        places=requests.places_in(text, guild),
        channel_faults=requests.channel_faults_in(text, guild, event["channel_id"]),
        mentions=requests.mentions_in(text, mentioned),
        grantable_roles=grantable_roles(text, guild, event["author"]["id"], roles),
    )
    update = await inbox.submit(request, lacking)
    update.replies = [reply for reply in update.replies if not reply.private_only]
    if not (update.replies or update.tables or update.announcements):
        return
    complaint = requests.permissions_phrase(place, lacking)
    if set(lacking) - {"attach_files"}:
        await inbox.outbox.warn_directly(update, event["author"]["id"], complaint)
        return
    if lacking and (update.tables or any(map(_has_attachment, update.replies))):
        update.replies = [Reply(complaint)]
    await inbox.outbox.reply_in_channel(update, request.id)


def _guild_of(inbox: Inbox, event: Json) -> discord.Guild | None:
    return inbox.client.get_guild(int(event.get("guild_id", 0)))


def _is_own(inbox: Inbox, mentioned: int, event: Json) -> bool:
    """Says whether a mention means the bot or its role, which has the same name."""
    guild = _guild_of(inbox, event)
    return any(
        own and own.id == mentioned for own in (inbox.client.user, guild and guild.self_role)
    )


def _speaker(inbox: Inbox, event: Json) -> tuple[Place, Person]:
    guild, user, member = _guild_of(inbox, event), event["author"], event.get("member", {})
    channel = guild.get_channel_or_thread(int(event["channel_id"])) if guild else None
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    roles, moderator = requests.roles_of(member, guild), "guild_id" not in event
    if guild and not guild.unavailable:
        held = [role.permissions for role in (guild.default_role, *roles)]
        owner = guild.owner_id == int(user["id"])
        moderator = owner or any(each.manage_guild or each.administrator for each in held)
    return (
        with_language(
            requests.place_of(event, guild, channel.name if channel else None, parent), guild
        ),
        requests.person_of(user, member, roles, moderator=moderator),
    )


def _lacking(inbox: Inbox, event: Json) -> list[str]:
    guild = _guild_of(inbox, event)
    channel = guild.get_channel_or_thread(int(event["channel_id"])) if guild else None
    in_thread = isinstance(channel, discord.Thread)
    if not (guild and guild.me and channel and getattr(channel, "parent", channel)):
        return []
    held = channel.permissions_for(guild.me)
    return permissions.lacking(held, permissions.needed(in_thread=in_thread))
