"""A second opinion: the bot against simcord, a model of Discord that others wrote."""

import io
import random
from collections import deque
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import discord
import simcord
from discord.http import Route

from tests.support.databases import prepared
from upcard.config import load_config
from upcard.engine import Chance
from upcard.features.registry import FEATURES
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.store.upgrade import open_database
from upcard.surfaces.discord.bot import Bot, Shards
from upcard.surfaces.discord.inbound import slash
from upcard.surfaces.discord.outbound.rest import Rest
from upcard.surfaces.discord.session import Session
from upcard.surfaces.discord.timing import Timing

TIMING = Timing(defer_after=60, late_after=60)


class SimulatedRest(Rest):
    """simcord has no socket: it sees only the calls that pass through discord.py."""

    async def _request(self, method, path, payload, headers):
        files = (
            [discord.File(io.BytesIO(data), name) for name, data in payload.files.items()]
            if payload
            else []
        )
        route = Route(method, path.partition("?")[0])
        answer = await self.client.http.request(route, json=payload and payload.json, files=files)
        return SimpleNamespace(headers={}), answer


@asynccontextmanager
async def playing(cards):
    chance = Chance(random.Random(0), deque(cards.split()))
    with closing(open_database(prepared(load_config().database()))) as database:
        async with Runtime(database, FEATURES, chance=chance) as runtime:
            rest = SimulatedRest("", "", TIMING)
            session = Session(runtime, rest, TIMING)
            bot = rest.client = Bot(session, Status(), Shards(1, [0]), reads_messages=True)
            runtime.follow(bot.serves, bot.outbox.take)
            async with bot, simcord.run(bot) as env:
                await slash.register(rest, bot.application_id, runtime.services.vocabulary)
                yield env
            await rest.close()


def text_of(message):
    (frame,) = message.components
    return "\n".join(getattr(part, "content", "") for part in frame.children)


async def test_both_games_are_played_with_slash_commands_clicks_and_typing():
    async with playing("TS 9D 5H 8C 4D") as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("general")
        ana, bob = (guild.add_member(env.create_user(name)) for name in ("ana", "bob"))

        await ana.slash(channel, "blackjack")
        assert (await bob.click(channel.last_message, label="Hit")).ephemeral
        await ana.click(channel.last_message, label="Hit")
        assert "(19)" in text_of(channel.last_message)
        await ana.send(channel, "!stand")
        assert "ana wins" in text_of(channel.history()[0])

        await bob.slash(channel, "newgame", mode="junior")
        board = channel.last_message
        await bob.click(board, custom_id=board.components[0].children[2].children[0].custom_id)
        assert "bob picked 1" in text_of(channel.last_message)
        assert len(channel.history()) == 3
