"""The web pages served in this process, where a test can stack the cards, and plain clients."""

import asyncio
import itertools
import random
from collections import deque
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta

import aiohttp

from tests.support.databases import prepared
from upcard.config import load_config
from upcard.engine import Chance
from upcard.features.registry import FEATURES
from upcard.games.registry import GAMES
from upcard.runtime.jobs import run_jobs
from upcard.runtime.messages import Person, Request
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.store import communities
from upcard.store.upgrade import open_database
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.web import surface
from upcard.surfaces.web.site import ROOM

_ids = itertools.count()


class Host(AsyncExitStack):
    async def start(self, cards="", *, port=0, games=GAMES, **settings):
        config = load_config()
        self.ahead = timedelta()
        self.database = self.enter_context(closing(open_database(prepared(config.database()))))
        chance = Chance(random.Random(0), deque(cards.split()))
        self.runtime = await self.enter_async_context(
            Runtime(
                self.database,
                FEATURES,
                games=games,
                chance=chance,
                clock=lambda: datetime.now(UTC) + self.ahead,
            )
        )
        statuses = {connector.name: Status() for connector in CONNECTORS}
        self.site = await self.enter_async_context(
            surface.serving(self.runtime, config, "127.0.0.1", port, statuses)
        )
        self.callback(asyncio.create_task(run_jobs(self.runtime)).cancel)
        self.url = f"http://127.0.0.1:{self.site.address.port}"
        self.admin_link = f"{self.url}/admin?key={self.site.keys.admin}"
        await self.configure(**settings)
        return self

    async def configure(self, place=ROOM, **settings):
        update = await self.runtime.configure(place, {k: str(v) for k, v in settings.items()})
        assert not update.refused

    def stack(self, cards):
        self.runtime.services.chance.script.extend(cards.split())

    def channel(self, channel=ROOM.channel):
        with self.database.reading() as transaction:
            return communities.channel(transaction, channel)

    def overlay_path(self, channel=ROOM.channel):
        return f"/overlay/{self.channel(channel).overlay_token}"

    async def say(self, name, text, place=ROOM):
        """As a player on another surface."""
        person = Person(
            f"{place.community.partition(':')[0]}:{name}", name, moderator=name == "mod"
        )
        return await self.runtime.submit(Request(f"line{next(_ids)}", place, person, text))

    async def scene(self, game):
        tables = (await self.runtime.view(ROOM.channel)).tables
        return [view.screen.scene for view in tables if view.game == game][-1]

    async def client(self, name=None, *, admin=False, url=None):
        url = url or self.url
        session = aiohttp.ClientSession(
            url, cookie_jar=aiohttp.CookieJar(unsafe=True), headers={"Origin": url}
        )
        await self.enter_async_context(session)
        if admin:
            await session.get("/admin", params={"key": self.site.keys.admin})
        if name:
            assert (await session.post("/", data={"name": name})).status == 200
        return session

    async def player(self, name, **options):
        return Line(await (await self.client(name, **options)).ws_connect("/socket"))

    async def watcher(self, **options):
        client = await self.client(**options)
        return Line(await client.ws_connect(f"{self.overlay_path()}/socket"))


class Line:
    """A page's socket. `received` holds every frame that has been read, as it came."""

    def __init__(self, socket):
        self.socket, self.received = socket, []
        self._early = deque()

    async def _read(self):
        message = await self.socket.receive(timeout=30)
        assert message.type is aiohttp.WSMsgType.TEXT, message
        self.received.append(message.data)
        return message.json()

    async def frame(self, kind, wanted=lambda frame: True):
        while True:
            frame = self._early.popleft() if self._early else await self._read()
            if frame["type"] == kind and wanted(frame):
                return frame

    async def say(self, text, **fields):
        """Returns the answer. A view can overtake it, and is kept for the next `frame`."""
        self._early.clear()
        await self.socket.send_json({"id": f"order{next(_ids)}", "text": text, **fields})
        while (frame := await self._read())["type"] != "answer":
            self._early.append(frame)
        return frame

    async def close_code(self):
        """As the server sent it. `socket.close_code` also depends on our reply getting through."""
        while (message := await self.socket.receive(timeout=30)).type is aiohttp.WSMsgType.TEXT:
            pass
        return message.data
