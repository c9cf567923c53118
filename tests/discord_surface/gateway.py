"""The stand-in's gateway: sessions by shard, compressed as Discord's are, and resumable."""

import asyncio
import json
import time
import zlib
from collections import deque

from aiohttp import WSMsgType, web

from tests.discord_surface.world import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
SERVER_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 12, 1 << 15
PRIVILEGED = 1 << 1 | 1 << 8 | MESSAGE_CONTENT


class Session:
    def __init__(self, shard, intents):
        self.id, self.shard, self.intents = snowflake(), shard, intents
        self.sequence = 0
        self.recent = deque(maxlen=100)
        self.line = None  # while connected

    def serves(self, server):
        number, count = self.shard
        return (int(server.id) >> 22 if server else 0) % count == number

    def dispatch(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, text))
        if self.line:
            self.line.queue.put_nowait(text)


class _Line:
    def __init__(self, socket):
        self.socket, self.queue = socket, asyncio.Queue()
        self.dead = False  # still open, but nothing passes either way

    def send(self, op, data=None):
        self.queue.put_nowait(json.dumps({"op": op, "d": data}))

    async def pump(self, compressed):
        stream = zlib.compressobj(1)
        while True:
            text = await self.queue.get()
            if self.dead:
                continue
            if compressed:
                frame = stream.compress(text.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(frame)
            else:
                await self.socket.send_str(text)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = {}  # by shard number
        self.opened = self.identified = self.resumed = 0
        self.closes_with = None  # the code that every IDENTIFY gets
        self.away = False  # new connections are refused
        self.max_concurrency, self.identify_window = 1, 0
        self._identified_at = {}  # by shard number modulo `max_concurrency`

    @property
    def connected(self):
        return [session for session in self.sessions.values() if session.line]

    def session_for(self, channel):
        return next((s for s in self.sessions.values() if s.serves(channel.server)), None)

    def tell_of_message(self, event, channel, data):
        session = self.session_for(channel)
        if session and session.intents & (SERVER_MESSAGES if channel.server else DIRECT_MESSAGES):
            session.dispatch(event, data | channel.where)

    async def hang_up(self, code=4000):
        for session in self.connected:
            line, session.line = session.line, None
            await line.socket.close(code=code)

    def ask_to_reconnect(self):
        for session in self.connected:
            session.line.send(RECONNECT)

    def fall_silent(self):
        for session in self.connected:
            session.line.dead = True

    async def serve(self, request):
        if self.away:
            raise web.HTTPServiceUnavailable
        self.opened += 1
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        line, session = _Line(socket), None
        pump = asyncio.create_task(line.pump(request.query.get("compress") == "zlib-stream"))
        line.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                said = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if line.dead:
                    continue
                if said["op"] == HEARTBEAT:
                    line.send(HEARTBEAT_ACK)
                elif said["op"] == RESUME:
                    session = self._resume(line, said["d"])
                elif said["op"] == IDENTIFY:
                    self.identified += 1
                    if code := self._objection(said["d"]):
                        await socket.close(code=code)
                    elif self._too_soon(said["d"]):
                        self._discord.broken.append("identify: over max_concurrency")
                        line.send(INVALID_SESSION, False)
                    else:
                        session = self._begin(line, said["d"])
        finally:
            if session and session.line is line:
                session.line = None
            pump.cancel()
            await asyncio.gather(pump, return_exceptions=True)
        return socket

    def _too_soon(self, identity):
        bucket, now = identity.get("shard", [0])[0] % self.max_concurrency, time.monotonic()
        last, self._identified_at[bucket] = self._identified_at.get(bucket), now
        return last is not None and now - last < self.identify_window

    def _objection(self, identity):
        granted = MESSAGE_CONTENT if self._discord.reads_messages else 0
        if identity["token"] != self._discord.token:
            return 4004
        return 4014 if identity["intents"] & PRIVILEGED & ~granted else self.closes_with

    def _begin(self, line, identity):
        discord = self._discord
        session = Session(identity.get("shard", [0, 1]), identity["intents"])
        session.line, self.sessions[session.shard[0]] = line, session
        servers = [server for server in discord.servers if session.serves(server)]
        ready = {
            "v": 10,
            "user": discord.bot.wire(),
            "guilds": [{"id": server.id, "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url,
            "shard": session.shard,
            "application": discord.application(),
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", server.wire())
        return session

    def _resume(self, line, claim):
        session = next((s for s in self.sessions.values() if s.id == claim["session_id"]), None)
        if session is None:
            line.send(INVALID_SESSION, False)
            return None
        session.line = line
        self.resumed += 1
        for sequence, text in session.recent:
            if sequence > claim["seq"]:
                line.queue.put_nowait(text)
        session.dispatch("RESUMED", {})
        return session
