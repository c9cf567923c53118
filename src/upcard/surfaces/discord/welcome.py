"""Greets a server that has just added the bot, with a button that deals."""

from contextlib import suppress
from datetime import timedelta

import discord

from upcard.engine import Reply
from upcard.engine.commands import WORD_PREFIX
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.errors import Unavailable
from upcard.runtime.messages import Place
from upcard.surfaces.discord import permissions
from upcard.surfaces.discord.outbound.outbox import Outbox
from upcard.surfaces.discord.server_language import with_language
from upcard.surfaces.discord.session import Session
from upcard.text.phrases import say

JUST_JOINED = timedelta(minutes=10)  # a server that only comes back after an outage is not greeted


async def greet(session: Session, outbox: Outbox, guild: discord.Guild) -> None:
    """Posts where Discord welcomes members, or else in the first channel that can show a table."""
    joined = guild.me and guild.me.joined_at
    if not joined or discord.utils.utcnow() - joined > JUST_JOINED:
        return
    needed = permissions.needed(in_thread=False)
    usable = (
        each
        for each in (guild.system_channel, *guild.text_channels)
        if each and not permissions.lacking(each.permissions_for(guild.me), needed)
    )
    if (channel := next(usable, None)) is None:
        return
    bet = session.runtime.services.vocabulary.by_word[WORD_PREFIX]
    words, deal = say("discord.welcome"), Button(say("discord.dealMeIn"), bet.name, style="primary")
    place = Place(f"discord:{guild.id}", f"discord:{channel.id}", guild.name, channel.name)
    with suppress(Unavailable):
        update = await session.runtime.introduce(with_language(place, guild))
        update.replies = [Reply(words, Screen([Text(words), Buttons((deal,))]))]
        await outbox.reply_in_channel(update, f"welcome {joined}")
