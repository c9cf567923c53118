"""Finds the channels that the bot plays in."""

import re
from collections.abc import Sequence
from typing import Any

from upcard.config import Config
from upcard.engine.platforms import TWITCH
from upcard.status import Problem
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.surfaces.twitch.account import BotAccount
from upcard.surfaces.twitch.calls import TwitchUnavailable
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say

# Three sockets of 300 subscriptions, less those that tell of streams starting and ending.
MAX_CHANNELS = 890
LOOKED_UP_AT_ONCE = 100
CHECK_SPELLING = say("twitch.advice.spelling")


def parse_logins(text: str) -> list[str]:
    """Reads a list of logins, each of which may be `#name`, `@name` or a channel's address."""
    logins = []
    for word in re.findall(r"[^\s,;]+", text.lower()):
        match = re.fullmatch(r"(?:\S*twitch\.tv/|[#@])?([a-z0-9_]{1,25})/?", word)
        if not match:
            raise Problem(say("twitch.notALogin", word=excerpt(clean(word))))
        logins.append(match[1])
    logins = list(dict.fromkeys(logins))
    if len(logins) > MAX_CHANNELS:
        raise Problem(say("twitch.tooManyChannels", limit=MAX_CHANNELS))
    return logins


def listed_logins(config: Config) -> list[str]:
    """Returns the logins in the variable, or else those saved from the dashboard."""
    if config.twitch_channels:
        try:
            return parse_logins(config.twitch_channels)
        except Problem as problem:
            raise Problem(say("twitch.wrongVariable", problem=problem.text)) from None
    saved = (config.saved_credentials("twitch-channels") or {}).get("channels", [])
    if not isinstance(saved, list):
        raise Problem(say("twitch.damagedChannels"), CHECK_SPELLING)
    return parse_logins(" ".join(map(str, saved)))


async def find_channels(
    account: BotAccount, logins: list[str]
) -> tuple[list[ChatChannel], list[str]]:
    """Returns the channels that exist, and the unknown logins. With none, the account's own."""
    if not logins:
        return [ChatChannel(TWITCH, account.id, account.login)], []
    ids = {user["login"]: user["id"] for user in await look_up(account, "/users", "login", logins)}
    found = [ChatChannel(TWITCH, ids[login], login) for login in logins if login in ids]
    return found, [login for login in logins if login not in ids]


async def look_up(
    account: BotAccount, path: str, field: str, values: Sequence[str], *further: tuple[str, str]
) -> list[dict[str, Any]]:
    rows = []
    for start in range(0, len(values), LOOKED_UP_AT_ONCE):
        asked = [(field, value) for value in values[start : start + LOOKED_UP_AT_ONCE]]
        answer = await account.helix("GET", path, params=[*asked, *further])
        if not answer.ok:
            raise TwitchUnavailable(say("twitch.noLookUp", reason=answer.reason))
        rows += answer.body["data"]
    return rows
