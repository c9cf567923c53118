"""Passes `championRole` to the week's champions, and other roles to whom features name."""

import time
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord

from upcard.engine.platforms import bare_id
from upcard.features.champions import role_grants
from upcard.features.champions.role_grants import Grant, RoleRequest, RoleState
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


def _named(guild: discord.Guild, name: str) -> discord.Role | None:
    name = name.lower().removeprefix("@")
    return next((each for each in guild.roles if name in (str(each.id), each.name.lower())), None)


def _in_the_way(role: discord.Role | None) -> str:
    """Returns why the bot could not grant this role, or "" if it could."""
    if role is None:
        return "missing"
    me = role.guild.me
    return obstacle(role, me.roles, owner=role.guild.owner_id == me.id)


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
        """Returns what stood in the champions' way, if anything. Every call is safe to repeat."""
        state = await role_grants.state_of(self._runtime, server)
        role = _named(guild, state.role)
        wanted = {Grant(str(role.id), user) for user in state.champions} if role else set()
        wished = await self._grant_wishes(guild, server, state, wanted)
        if state.role and (refusal := _in_the_way(role)):
            return refusal
        # Noted before it is given, so that no kill leaves a role that nobody takes back.
        if wanted - state.grants:
            await role_grants.store_grants(self._runtime, server, state.grants | wanted)
        await self._take_back(guild, state.grants - wanted - wished)
        for grant in wanted:
            await self._call("PUT", guild, grant)
        if state.grants - wanted:
            await role_grants.store_grants(self._runtime, server, wanted)
        return ""

    async def _grant_wishes(
        self, guild: discord.Guild, server: str, state: RoleState, champions: set[Grant]
    ) -> set[Grant]:
        """Gives the roles that other features ask for, takes back the rest, and returns those."""
        store = partial(role_grants.store_grants, self._runtime, server, for_wishes=True)
        noted, wanted = set(state.other_grants), set[Grant]()
        for wish in state.wishes:
            role, is_awaited = _named(guild, wish.asked.role), bool(wish.asked.awaited_as)
            if role is None and not is_awaited:
                # It may only have been renamed, and then its holder keeps it.
                wanted |= {grant for grant in noted if grant.user in wish.users}
                continue
            grants = {Grant(str(role.id), user) for user in wish.users} if role else set()
            due = set() if _in_the_way(role) else grants if is_awaited else grants - noted
            if due - noted:
                await store(noted := noted | due)
            given = any([await self._give(guild, grant) for grant in due])
            if given or not is_awaited:
                wanted |= grants & noted
            if is_awaited:
                await role_grants.answer_wish(self._runtime, server, wish, given=given)
        if noted - wanted:
            await self._take_back(guild, noted - wanted - champions)
            await store(wanted)
        return wanted

    async def _give(self, guild: discord.Guild, grant: Grant) -> bool:
        try:
            return await self._call("PUT", guild, grant)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            return False

    async def _take_back(self, guild: discord.Guild, grants: Collection[Grant]) -> None:
        for grant in grants:
            # A former role that the bot can no longer manage is left to the server's moderators.
            if not _in_the_way(guild.get_role(int(grant.role))):
                await self._call("DELETE", guild, grant)

    async def _call(self, method: str, guild: discord.Guild, grant: Grant) -> bool:
        """Returns False if the member or the role has gone."""
        rest, path = (
            self._session.rest,
            f"/guilds/{guild.id}/members/{grant.user}/roles/{grant.role}",
        )
        try:
            await rest.in_turn(self._limit, partial(rest.as_bot, self._limit, method, path), 60)
        except discord.HTTPException as error:
            if error.code not in _GONE:
                raise
            return False
        return True
