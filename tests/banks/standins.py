"""The four services as their source or documentation has them, with faults to order."""

import asyncio
import time
from collections import deque
from uuid import NAMESPACE_DNS, uuid5

from aiohttp import web

TOKEN = "secret-of-the-bank"


class StandIn:
    """A viewer's id is their name in these tests. `faults` befall the next writes, one each."""

    reserve, token = 0, None

    def __init__(self, **points):
        self.points, self.faults, self.read_faults = points, deque(), deque()
        self.calls, self.times = [], []
        self.applied = []  # each write that was carried out: whose, and by how much really
        self.spent = 0  # by viewers there, apart from upcard
        self.open = asyncio.Event()  # calls wait while it is clear
        self.open.set()
        self.on_call = None
        self.port = 0

    async def start(self):
        app = web.Application(middlewares=[self._gate])
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        self.address = f"http://127.0.0.1:{self.port}"
        return self

    async def stop(self):
        await self._runner.cleanup()

    @property
    def writes(self):
        return sum(method != "GET" for method in self.calls)

    def spend(self, name, points):
        points = min(points, max(self.points[name], 0))
        self.points[name] -= points
        self.spent += points

    def store(self, name, points):
        self.applied.append((name, points - self.points[name]))
        self.points[name] = points

    def too_many(self):
        return web.Response(status=429, headers={"Retry-After": "0"})

    def is_cut_off(self, request):
        return False

    @web.middleware
    async def _gate(self, request, handler):
        if self.is_cut_off(request):
            request.transport.abort()
            return web.Response()
        self.calls.append(request.method)
        self.times.append(time.monotonic())
        await self.open.wait()
        if self.token and request.headers.get("Authorization") != self.token:
            return web.json_response({"message": "Unauthorized"}, status=401)
        faults = self.read_faults if request.method == "GET" else self.faults
        fault = faults.popleft() if faults else None
        if callable(fault):
            fault()
        if fault in ("429", "500"):
            return self.too_many() if fault == "429" else web.Response(status=500)
        answer = await handler(request)
        if self.on_call:
            await self.on_call(request.method)
        if fault == "timeout after":
            await asyncio.sleep(60)
        if fault == "drop after":
            request.transport.abort()
        return web.Response(status=500) if fault == "500 after" else answer


class StreamElements(StandIn):
    """What an overdraft does is not documented. This one takes the worst course, and clamps."""

    name, reserve, token = "streamelements", 1, f"Bearer {TOKEN}"
    owner = "7"  # the channel's id on Twitch
    CHANNEL = "5b2e2007760aeb7729480000"

    def routes(self):
        points = f"/kappa/v2/points/{self.CHANNEL}/{{user}}"
        yield web.get("/kappa/v2/channels/me", self._me)
        yield web.get(points, self._read)
        yield web.put(points + "/{amount}", self._add)

    async def _me(self, _):
        me = {
            "_id": self.CHANNEL,
            "provider": "twitch",
            "providerId": self.owner,
            "username": "amy",
        }
        return web.json_response(me)

    async def _read(self, request):
        if (user := request.match_info["user"]) not in self.points:
            raise web.HTTPNotFound
        return web.json_response({"username": user, "points": self.points[user], "rank": 1})

    async def _add(self, request):
        user, amount = request.match_info["user"], int(request.match_info["amount"])
        self.store(user, max(self.points.setdefault(user, 0) + amount, 0))
        return web.json_response(
            {"username": user, "amount": amount, "newAmount": self.points[user]}
        )


class Firebot(StandIn):
    """It tries to answer a balance read twice, at which its Express 5 closes the socket."""

    name, reserve, limit = "firebot", 1, 0

    def __init__(self, **points):
        super().__init__(**points)
        self._closing = set()

    def is_cut_off(self, request):
        """The worst timing: the socket ends just as the next call is sent on it."""
        return request.transport in self._closing

    def routes(self):
        yield web.get("/api/v1/currency", self._currencies)
        yield web.get("/api/v1/viewers/{user}/currency/c1", self._read)
        yield web.post("/api/v1/viewers/{user}/currency/c1", self._add)

    async def _currencies(self, _):
        return web.json_response({"c1": {"id": "c1", "name": "Embers", "limit": self.limit}})

    async def _read(self, request):
        self._closing.add(request.transport)
        points = self.points.get(request.match_info["user"])
        return web.Response() if points is None else web.json_response(points)

    async def _add(self, request):
        if (user := request.match_info["user"]) in self.points:
            points = max(self.points[user] + (await request.json())["amount"], 0)
            self.store(user, min(points, self.limit or points))
        return web.Response(status=204)


def guid(name):
    return str(uuid5(NAMESPACE_DNS, name))


class MixItUp(StandIn):
    name, limit, exempt = "mixitup", 2**31 - 1, ()

    def routes(self):
        yield web.get("/api/currency", self._currencies)
        yield web.get("/api/users/twitch/{user}", self._read)
        yield web.get("/api/users/{user}", self._read)
        yield web.get("/api/v2/users/{user}", self._read_v2)
        yield web.patch(f"/api/users/{{user}}/currency/{guid('coins')}/adjust", self._add)

    async def _currencies(self, _):
        return web.json_response([{"ID": guid("coins"), "Name": "Coins"}])

    def _user(self, request):
        for name in self.points:
            if request.match_info["user"] in (name, guid(name)):
                return name
        raise web.HTTPNotFound

    async def _read(self, request):
        user = self._user(request)
        amounts = [{"ID": guid("coins"), "Name": "Coins", "Amount": self.points[user]}]
        return web.json_response({"ID": guid(user), "Username": user, "CurrencyAmounts": amounts})

    async def _read_v2(self, request):
        return web.json_response(
            {"User": {"IsSpecialtyExcluded": self._user(request) in self.exempt}}
        )

    async def _add(self, request):
        user, amount = self._user(request), (await request.json())["Amount"]
        if user not in self.exempt:
            if self.points[user] + amount < 0:
                raise web.HTTPForbidden
            self.store(user, min(self.points[user] + amount, self.limit))
        return await self._read(request)


class UnbelievaBoat(StandIn):
    """`points` is cash, which may go below zero. Everyone has 7 in the bank part."""

    name, token, retry_after, server = "unbelievaboat", TOKEN, 20, "7"

    def routes(self):
        yield web.get("/api/v1/applications/@me/guilds/{guild}", self._permissions)
        yield web.get("/api/v1/guilds/{guild}/users/{user}", self._read)
        yield web.patch("/api/v1/guilds/{guild}/users/{user}", self._add)

    def too_many(self):
        limited = {"message": "You are being rate limited.", "retry_after": self.retry_after}
        return web.json_response(limited, status=429)

    def _is_ours(self, request):
        return request.match_info["guild"] in (self.server, "local")

    async def _permissions(self, request):
        return web.json_response({"permissions": int(self._is_ours(request))})

    async def _read(self, request):
        if not self._is_ours(request):
            raise web.HTTPForbidden
        if (user := request.match_info["user"]) not in self.points:
            raise web.HTTPNotFound
        cash = self.points[user]
        return web.json_response({"user_id": user, "cash": cash, "bank": 7, "total": cash + 7})

    async def _add(self, request):
        user = request.match_info["user"]
        self.store(user, self.points[user] + (await request.json()).get("cash", 0))
        return await self._read(request)


EVERY = (StreamElements, Firebot, MixItUp, UnbelievaBoat)
