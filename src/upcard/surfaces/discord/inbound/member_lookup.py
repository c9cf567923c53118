"""Finds the members whom a line given to `/bj` names.

Discord's docs promise the details of a member only for an option that picks one. In a text, a
mention may come without them, or as the plain `@name` that was typed.
"""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from msgspec.structs import replace

from upcard.runtime.messages import Request
from upcard.surfaces.discord.failures import FAILURES
from upcard.surfaces.discord.inbound.requests import Inbox, mentions_in, server_of
from upcard.surfaces.discord.outbound.layout import Json
from upcard.surfaces.discord.outbound.rest import RateLimit

MOST_FOUND = 1000  # Discord's limit
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_TYPED_NAME = re.compile(r"(?<!\S)@([^\s,:;!?]{1,32})")


async def with_members(inbox: Inbox, request: Request) -> Request:
    """Adds the member whom a command names. Without Discord's answer, only players are known."""
    command = inbox.session.runtime.services.vocabulary.by_name[request.command or ""]
    takes_player = any(option.kind == "player" for option in command.options)
    if request.mentions or not (takes_player and (server := server_of(request.place))):
        return request
    args, found = request.args, []
    with suppress(*FAILURES):  # a timeout is one of them
        if mention := _MENTION.search(args):
            found = [await _ask(inbox, server, mention[1])]
        elif typed := _TYPED_NAME.search(args):
            query = urlencode({"query": typed[1].rstrip(".") or ".", "limit": MOST_FOUND})
            alike = await _ask(inbox, server, f"search?{query}")
            if meant := _meant(args[typed.start(1) :], alike):
                member, rest = meant
                args, found = f"{args[: typed.start()]}<@{member['user']['id']}>{rest}", [member]
    mentions = mentions_in(args, ((member["user"], member) for member in found))
    return replace(request, args=args, mentions=mentions)


async def _ask(inbox: Inbox, server: int, tail: str) -> Any:
    rest, limits = inbox.session.rest, inbox.lookup_limits
    limit = limits.put(server, limits.get(server) or RateLimit())
    call = partial(rest.as_bot, limit, "GET", f"/guilds/{server}/members/{tail}")
    async with asyncio.timeout(inbox.session.timing.look_up):
        return await rest.in_turn(limit, call, seconds=0)


def _meant(text: str, members: list[Json]) -> tuple[Json, str] | None:
    """Returns the one member whose name starts the text, and the rest of the text.

    The longest name wins, and then an account's name beats a nickname, which anyone can copy.
    """
    fits: dict[tuple[int, bool], list[Json]] = {}
    for member in members:
        user = member["user"]
        shown = member.get("nick") or user.get("global_name")
        for name, is_account in ((user["username"], True), (shown, False)):
            if name and re.match(rf"{re.escape(name)}[,.:;!?]*(\s|$)", text, re.IGNORECASE):
                fits.setdefault((len(name), is_account), []).append(member)
    if not fits or len(fits[best := max(fits)]) > 1:
        return None
    rest = text[best[0] :]
    # `@ana (Twitch)` is a player from a joined place.
    return None if rest.lstrip().startswith("(") else (fits[best][0], rest)
