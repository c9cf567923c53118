"""Asks Discord how the bot is set up, for the dashboard and `upcard doctor`."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from upcard.config import Config
from upcard.errors import UserError
from upcard.features.champions.role_grants import refused_roles
from upcard.features.moderation import channel_uses
from upcard.features.moderation.channel_uses import ChannelUse
from upcard.status import Finding
from upcard.surfaces.discord.setup.credentials import HOW_TO_GET_ONE, PORTAL, find_token
from upcard.text.cleaning import clean_name
from upcard.text.phrases import Listing, Phrase, say

SERVERS_CHECKED = 200
SERVERS_NAMED = 10


class Server(NamedTuple):
    name: str
    lacking: Listing | None  # the permissions that the bot needs there, and has not
    invite_link: str  # inviting the bot again grants them


class BotReport(NamedTuple):
    name: str
    invite_link: str
    findings: list[Finding]  # about its application's settings
    servers: list[Server]  # those with a fault first


async def look_up_bot(config: Config, token: str) -> BotReport:
    # Only now, as discord.py is slow to load.
    import discord

    from upcard.surfaces.discord import permissions, private_api
    from upcard.surfaces.discord.setup import application

    async with application.signed_in(config, token) as (client, facts):
        name, joined = str(client.user), await private_api.servers_of(client, SERVERS_CHECKED)

    findings = [Finding("ok", say("discord.setup.readsMessages"))]
    if not application.reads_messages(facts):
        advice = application.how_to_read_messages(facts)
        findings = [Finding("note", application.NO_TYPED_COMMANDS, advice)]
    if facts.interactions_endpoint_url:
        advice = say("discord.setup.endpoint.cure", page=f"{PORTAL}/{facts.id}/information")
        findings.append(Finding("fault", say("discord.setup.endpoint"), advice))

    servers = []
    for server in joined:
        lacking = permissions.lacking(discord.Permissions(int(server.get("permissions", 0))))
        named = permissions.named(lacking) if lacking else None
        link = application.invite_link(facts, int(server["id"]))
        servers.append(Server(clean_name(server["name"]), named, link))
    servers.sort(key=lambda server: server.lacking is None)
    return BotReport(name, application.invite_link(facts), findings, servers)


async def unfit_channels(
    config: Config, uses: Sequence[ChannelUse]
) -> list[tuple[ChannelUse, Phrase]]:
    """Returns each use of a channel that would not work, with the fault and its cure."""
    token = find_token(config) if uses else None
    if token is None:
        return []
    from upcard.surfaces.discord.setup import channels  # only now, as discord.py is slow to load

    return await channels.find_faults(config, token, uses)


async def check(config: Config) -> list[Finding]:
    """Checks the bot, and then the roles and channels that communities have named."""
    findings, uses = await _check_bot(config), []
    with suppress(UserError):  # the database's own check tells of that
        uses = await asyncio.to_thread(channel_uses.stored, config.database())
        for server, cause in await asyncio.to_thread(refused_roles, config.database()):
            text = say("doctor.role", server=server, cause=say(f"doctor.role.{cause}"))
            findings.append(Finding("fault", text, say(f"doctor.role.{cause}.cure")))
    for use, fault in await unfit_channels(config, uses):
        text = say("doctor.channel", server=use.community, setting=use.setting)
        findings.append(Finding("fault", text, fault))
    return findings


async def _check_bot(config: Config) -> list[Finding]:
    token = find_token(config)
    if token is None:
        return [Finding("note", say("doctor.notSetUp"), HOW_TO_GET_ONE)]
    bot = await look_up_bot(config, token)
    findings = [Finding("ok", say("discord.setup.signedIn", name=bot.name)), *bot.findings]
    if not bot.servers:
        advice = say("discord.setup.invite", link=bot.invite_link)
        return [*findings, Finding("note", say("discord.setup.noServer"), advice)]
    faults = [
        Finding(
            "fault",
            say("discord.setup.lacks", server=server.name, permissions=server.lacking),
            say("discord.setup.lacks.cure", link=server.invite_link),
        )
        for server in bot.servers[:SERVERS_NAMED]
        if server.lacking
    ]
    allowed = Finding("ok", say("discord.setup.allowed", count=len(bot.servers)))
    return findings + (faults or [allowed])
