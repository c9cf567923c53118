"""Clicks and slash commands, read from the JSON: discord.py would first build the whole message."""

import re
from contextlib import closing

import discord

from upcard.engine import Click
from upcard.runtime.messages import Request
from upcard.surfaces.discord import permissions
from upcard.surfaces.discord.champion_role import grantable_roles
from upcard.surfaces.discord.inbound import completion, member_lookup, requests, slash
from upcard.surfaces.discord.inbound.requests import Inbox
from upcard.surfaces.discord.outbound.layout import EPHEMERAL, Json
from upcard.surfaces.discord.outbound.responder import Responder
from upcard.surfaces.discord.server_language import with_language
from upcard.text.own_language import language_for

SLASH, AUTOCOMPLETE = 2, 4
_THREADS = (10, 11, 12)
_BUTTON_ID = re.compile(r"(?:(\w+)@(\d{1,9}))?:(\w+):(.*)")  # table@step:command:args


def take(inbox: Inbox, event: Json) -> None:
    inbox.session.start(_handle(inbox, event))


async def _handle(inbox: Inbox, event: Json) -> None:
    outbox, (request, lacking) = inbox.outbox, _read(inbox, event)
    services = inbox.session.runtime.services
    if request.id in outbox.responders:  # Discord sent it twice
        return
    responder = Responder(inbox.session, event)
    if event["type"] == AUTOCOMPLETE:
        responder.close()  # Discord gives suggestions no more time
        guild = inbox.client.get_guild(int(event.get("guild_id", 0)))
        await responder.suggest(await completion.choices(inbox.session, request, event, guild))
    elif request.command not in services.vocabulary.by_name:
        await outbox.reply(inbox.refusal(request, "discord.unknown"), responder)
    else:
        outbox.responders[request.id] = responder
        if event["type"] == SLASH:
            request = await member_lookup.with_members(inbox, request)
        update = await inbox.submit(request, lacking)
        if outbox.responders.pop(request.id, None):  # no delivery has taken it
            with closing(responder):
                if not update.duplicate:
                    await outbox.reply(update, responder)


def _read(inbox: Inbox, event: Json) -> tuple[Request, list[str]]:
    """Returns the request, and the permissions that the bot lacks to show a table there."""
    channel, member, data = event["channel"], event.get("member", {}), event["data"]
    # A category is a parent too, but only a thread is played in as part of its parent.
    parent = int(channel["parent_id"]) if channel["type"] in _THREADS else None
    guild, moderator, lacking = None, True, []
    if member:
        guild = inbox.client.get_guild(int(event["guild_id"]))
        held = discord.Permissions(int(member["permissions"]))
        moderator = held.manage_guild or held.administrator
        own = discord.Permissions(int(event["app_permissions"]))
        lacking = permissions.lacking(own, permissions.needed(in_thread=bool(parent)))
    user, roles = member.get("user") or event["user"], requests.roles_of(member, guild)

    language = language_for(event.get("locale"))
    place = requests.place_of(event, guild, channel.get("name"), parent)
    place = with_language(place, guild, language)
    command, args, click = "", "", None
    if event["type"] == SLASH:
        runtime = inbox.session.runtime
        prefix = runtime.talk.rules(place.community).prefix
        command, args = slash.read_command(data, runtime.services.vocabulary, prefix)
    elif button := _BUTTON_ID.fullmatch(data.get("custom_id", "")):
        table, step, command, args = button.groups()
        click = Click(table, int(step)) if table else None
    picked = data.get("resolved", {})
    users = picked.get("users", {}).items()
    members = ((each, picked.get("members", {}).get(id, {})) for id, each in users)
    request = Request(
        event["id"],
        place,
        requests.person_of(user, member, roles, moderator=moderator),
        command=command,
        args=args,
        click=click,
        emotes=requests.emotes_in(args),
        places=requests.places_in(args, guild),
        channel_faults=requests.channel_faults_in(args, guild, event["channel_id"]),
        mentions=requests.mentions_in(args, members),
        grantable_roles=grantable_roles(args, guild, user["id"], roles),
        language=language,
        in_private=bool(event.get("message", {}).get("flags", 0) & EPHEMERAL),
    )
    return request, lacking
