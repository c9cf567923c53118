"""Reads the event of a `channel.chat.message`: who typed it, and what."""

import re
from typing import Any

from upcard.runtime.messages import Person
from upcard.surfaces.text_chat.contract import ChatLine
from upcard.text.cleaning import clean

MODERATOR_BADGES = frozenset({"broadcaster", "moderator", "lead_moderator"})
HIGHER_RATE_BADGES = MODERATOR_BADGES | {"vip"}
BOT_BADGE = "bot-badge"
# Widely used chat bots. Twitch shows its bot badge on only some of their messages.
KNOWN_BOTS = frozenset(
    {
        *("blerp", "botrixoficial", "coebot", "deepbot", "fossabot", "frostytoolsdotcom"),
        *("kofistreambot", "lumiastream", "moobot", "nightbot", "own3d", "pokemoncommunitygame"),
        *(
            "pretzelrocks",
            "restreambot",
            "sery_bot",
            "songlistbot",
            "soundalerts",
            "stay_hydrated_bot",
        ),
        *("streamelements", "streamlabs", "streamstickers", "supibot", "tangiabot", "wizebot"),
    }
)

_LEADING_MENTION = re.compile(r"@([^\s,:]+)[,:]? ")


def read_line(event: dict[str, Any], bot_id: str, bot_login: str) -> ChatLine | None:
    """Returns the line, or None if it was typed in another chat that shares its lines."""
    channel = event["broadcaster_user_id"]
    if event.get("source_broadcaster_user_id") not in (None, "", channel):
        return None
    text = clean(event["message"]["text"])
    command_text = _without_mention(text, event, bot_id, bot_login)
    return ChatLine(
        event["message_id"],
        channel,
        chatter(event),
        text,
        command_text=command_text,
        emotes=emotes(event),
        privileged=not badges(event).isdisjoint(HIGHER_RATE_BADGES),
        # Where the bot uses the streamer's own account, a question is for the streamer.
        to_bot=command_text != text and not event.get("reply") and bot_id != channel,
    )


def badges(event: dict[str, Any]) -> set[str]:
    return {badge["set_id"] for badge in event.get("badges") or ()}


def chatter(event: dict[str, Any]) -> Person:
    login, worn = event["chatter_user_login"], badges(event)
    return Person(
        id=f"twitch:{event['chatter_user_id']}",
        name=login,
        nickname=event.get("chatter_user_name"),
        moderator=not worn.isdisjoint(MODERATOR_BADGES),
        bot=BOT_BADGE in worn or login in KNOWN_BOTS,
    )


def _without_mention(text: str, event: dict[str, Any], bot_id: str, bot_login: str) -> str:
    """Removes the `@name` that starts a reply, or a line to the bot.

    The prefix is still needed: the bot's account may be the streamer's, whom viewers talk to.
    """
    if mention := _LEADING_MENTION.match(text):
        marked = next(iter(_fragments(event, "mention")), {})
        by_id = marked.get("text") == f"@{mention[1]}" and marked["mention"]["user_id"] == bot_id
        if event.get("reply") or by_id or mention[1].lower() == bot_login:
            return text[mention.end() :]
    return text


def emotes(event: dict[str, Any]) -> frozenset[str]:
    return frozenset(each["text"] for each in _fragments(event, "emote", "cheermote"))


def _fragments(event: dict[str, Any], *kinds: str) -> list[dict[str, Any]]:
    return [each for each in event["message"].get("fragments") or () if each["type"] in kinds]
