"""Passes `championRole` to the week's champions, as the stored requests ask."""

import time
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord

from upcard.engine.platforms import bare_id
from upcard.features.champions import role_grants
from upcard.features.champions.role_grants import Grant, RoleRequest
from upcard.surfaces.discord.failures import FAILURES, is_temporary
from upcard.surfaces.discord.outbound.rest import RateLimit
from upcard.surfaces.discord.session import Session

RETRY_REFUSED_SECONDS = 600  # Discord bans a bot that makes many refused calls
_GONE = (10007, 10011, 10013)  # the member, the role or the user


def obstacle(role: discord.Role, held: Collection[discord.Role], *, owner: bool) -> str:
    """Returns why someone with these roles could not grant this one, or "" if they could."""
    if role.is_default() or role.managed:
        return "managed"
    if owner:
        return ""
    held = [role.guild.default_role, *held]
    if not any(each.permissions.manage_roles or each.permissions.administrator for each in held):
        return "permission"
    return "" if role < max(held) else "position"


def grantable_roles(
    text: str, guild: discord.Guild | None, user: str, held: Collection[discord.Role]
) -> dict[str, str]:
    """Returns the ids of the roles that this user may grant, if the line may set the role."""
    if guild is None or guild.unavailable or "champion" not in text.lower():
        return {}
    owner = guild.owner_id == int(user)
    roles = [role for role in guild.roles if not obstacle(role, held, owner=owner)]
    return {alias: str(role.id) for role in roles for alias in (role.name.lower(), str(role.id))}


class ChampionRoles:
    def __init__(self, client: discord.Client, session: Session) -> None:
        self._client = client
        self._session = session
        self._runtime = session.runtime
        self._limit = RateLimit()
        self._retry_at: dict[RoleRequest, float] = {}

    async def run(self) -> None:
        """Runs until it is cancelled."""
        await self._runtime.activity.repeat(self._session.timing.roles_every, self._answer_all)

    async def _answer_all(self) -> datetime | None:
        """Answers the stored requests, and asks to be run again if there were any."""
        requests = await role_grants.waiting(self._runtime)
        for request in requests:
            with suppress(*FAILURES):  # `Rest` has logged it, and the request stays
                await self._answer(request)
        return self._runtime.services.clock() if requests else None

    async def _answer(self, request: RoleRequest) -> None:
        server = bare_id(request.server)
        guild = self._client.get_guild(int(server)) if server.isdecimal() else None
        if guild is None or guild.unavailable or guild.me is None:  # another shard's, or away
            return
        if request.refusal == "refused":
            retry_at = self._retry_at.setdefault(request, time.monotonic() + RETRY_REFUSED_SECONDS)
            if time.monotonic() < retry_at:
                return
            del self._retry_at[request]
        try:
            refusal = await self._pass(guild, request.server)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            refusal = "refused"
        await role_grants.answer(self._runtime, request, refusal)

    async def _pass(self, guild: discord.Guild, server: str) -> str:
        """Returns what stood in the way, if anything did. Every call is safe to repeat."""
        state = await role_grants.state_of(self._runtime, server)
        blocked = partial(obstacle, held=guild.me.roles, owner=guild.owner_id == guild.me.id)
        name = state.role.lower().removeprefix("@")
        role = next(
            (each for each in guild.roles if name in (str(each.id), each.name.lower())), None
        )
        if state.role and (refusal := blocked(role) if role else "missing"):
            return refusal
        wanted = {Grant(str(role.id), user) for user in state.champions} if role else set()
        # Noted before it is given, so that no kill leaves a role that nobody takes back.
        if wanted - state.grants:
            await role_grants.store_grants(self._runtime, server, state.grants | wanted)
        for grant in state.grants - wanted:
            former = guild.get_role(int(grant.role))
            # A former role that the bot can no longer manage is left to the server's moderators.
            if former and not blocked(former):
                await self._call("DELETE", guild, grant)
        for grant in wanted:
            await self._call("PUT", guild, grant)
        if state.grants - wanted:
            await role_grants.store_grants(self._runtime, server, wanted)
        return ""

    async def _call(self, method: str, guild: discord.Guild, grant: Grant) -> None:
        rest, path = (
            self._session.rest,
            f"/guilds/{guild.id}/members/{grant.user}/roles/{grant.role}",
        )
        try:
            await rest.in_turn(self._limit, partial(rest.as_bot, self._limit, method, path), 60)
        except discord.HTTPException as error:
            if error.code not in _GONE:
                raise
