"""Signs in, waiting out an outage, and stays connected until it is told to stop."""

import asyncio
import logging
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass

import discord

from upcard.config import Config
from upcard.runtime.runtime import Runtime
from upcard.status import Problem, Status
from upcard.surfaces.discord import private_api
from upcard.surfaces.discord.bot import Bot, Shards
from upcard.surfaces.discord.champion_role import ChampionRoles
from upcard.surfaces.discord.failures import retry
from upcard.surfaces.discord.inbound import slash
from upcard.surfaces.discord.outbound import layout
from upcard.surfaces.discord.outbound.rest import Rest
from upcard.surfaces.discord.session import Session
from upcard.surfaces.discord.setup import application
from upcard.surfaces.discord.timing import Timing
from upcard.surfaces.tasks import until_one_ends
from upcard.text.phrases import say

logger = logging.getLogger(__name__)

_TOKEN_REFUSED = 4004
_CLOSE_CODES = {4010: "discord.status.badShards", 4011: "discord.status.fewShards"}


def _without_traceback(record: logging.LogRecord) -> bool:
    record.exc_info = None
    return True


# A dropped connection is routine, and one line says enough.
logging.getLogger("discord.shard").addFilter(_without_traceback)


def _is_outage(error: BaseException) -> bool:
    return isinstance(error, application.Unreachable)


@dataclass
class Connection:
    runtime: Runtime
    config: Config
    status: Status
    token: str
    shard_ids: list[int] | None
    shard_count: int | None
    timing: Timing
    _bot: Bot | None = None

    async def run(self, stop: asyncio.Event) -> None:
        """Stays connected until `stop` is set, and leaves nothing running afterwards."""
        connect = retry(self._connect, self.timing, _is_outage, report=self._note_outage)
        await until_one_ends(connect, self._finish_at(stop))

    async def _finish_at(self, stop: asyncio.Event) -> None:
        await stop.wait()
        if self._bot:
            await self._bot.finish()

    def _note_outage(self, error: BaseException) -> None:
        assert isinstance(error, application.Unreachable)
        problem = Problem(Problem.of(error).text, say("discord.status.keepsTrying"))
        if self.status.detail != problem.text:
            logger.warning("%s", problem)
        self.status.set("connecting", problem.text, problem.advice)

    async def _connect(self) -> None:
        rest = Rest(self.config.discord_api_url, self.token, self.timing)
        session = Session(self.runtime, rest, self.timing)
        async with aclosing(session), AsyncExitStack() as stack:
            session.start(self.runtime.render(layout.warm_up))
            bot = self._bot = await stack.enter_async_context(await self._make_bot(session))
            with application.signing_in():
                await bot.login(self.token)
            stack.callback(self.runtime.follow(bot.serves, bot.outbox.take, bot.reachable))
            try:
                roles = ChampionRoles(bot, session)
                await until_one_ends(bot.stay_connected(), rest.token_refused.wait(), roles.run())
            except discord.PrivilegedIntentsRequired:
                raise Problem(say("discord.status.intentOff")) from None
            except discord.ConnectionClosed as error:
                if error.code != _TOKEN_REFUSED:
                    key = _CLOSE_CODES.get(error.code, "discord.status.closed")
                    raise Problem(say(key, code=str(error.code))) from None
            raise Problem(application.BAD_TOKEN)

    async def _make_bot(self, session: Session) -> Bot:
        async with application.signed_in(self.config, self.token) as (client, facts):
            recommended, concurrency = await private_api.shard_limits(client)
            await slash.register(session.rest, facts.id, self.runtime.services.vocabulary)
        reads_messages = application.reads_messages(facts)
        if not reads_messages:
            advice = application.how_to_read_messages(facts)
            logger.warning("%s", Problem(application.NO_TYPED_COMMANDS, advice))
        total = self.shard_count or recommended
        shards = Shards(total, self.shard_ids or list(range(total)), concurrency)
        return Bot(session, self.status, shards, reads_messages=reads_messages)
