"""The stand-in's EventSub: sockets, their subscriptions and their limits."""

import asyncio
import uuid
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.twitch.standin_auth import error


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    subscriptions: set = field(default_factory=set)  # of (type, broadcaster's id)
    silent: bool = False

    async def send(self, kind, payload, **metadata):
        metadata |= {"message_id": str(uuid.uuid4()), "message_type": kind}
        if not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_json({"metadata": metadata, "payload": payload})


class EventSub:
    def __init__(self, user_id, keepalive, broken):
        self.user_id, self.keepalive, self.broken = user_id, keepalive, broken
        self.sessions = {}
        self.connections = 0
        self.may_welcome = asyncio.Event()  # clear it to hold back a reconnect's welcome
        self.may_welcome.set()

    def listeners(self, kind, channel_id):
        wanted = (kind, channel_id)
        return [s for s in self.sessions.values() if wanted in s.subscriptions and not s.silent]

    async def notify(self, kind, event):
        for session in self.listeners(kind, event["broadcaster_user_id"]):
            payload = {"subscription": {"type": kind}, "event": event}
            await session.send("notification", payload, subscription_type=kind)

    async def ask_to_reconnect(self, url):
        for session in list(self.sessions.values()):
            details = {"id": session.id, "reconnect_url": f"{url}?from={session.id}"}
            await session.send("session_reconnect", {"session": details})

    def fall_silent(self):
        for session in self.sessions.values():
            session.silent = True

    async def revoke(self, status, channel_id=None):
        for session in list(self.sessions.values()):
            for kind, channel in [s for s in session.subscriptions if channel_id in (None, s[1])]:
                session.subscriptions.discard((kind, channel))
                condition = {"broadcaster_user_id": channel}
                details = {"type": kind, "status": status, "condition": condition}
                await session.send("revocation", {"subscription": details})

    async def close(self):
        for session in list(self.sessions.values()):
            await session.socket.close(code=4000)

    def subscribe(self, body):
        session = self.sessions.get(body["transport"]["session_id"])
        if session is None:
            return error(400, "websocket transport session does not exist")
        wanted = (body["type"], body["condition"]["broadcaster_user_id"])
        is_chat = wanted[0] == "channel.chat.message"
        if is_chat and body["condition"].get("user_id") != self.user_id:
            return error(403, "subscription missing proper authorization")
        if wanted in session.subscriptions:
            return error(409, "subscription already exists")
        in_use = [s for s in self.sessions.values() if s is session or s.subscriptions]
        held = [wanted, *(each for s in in_use if not s.silent for each in s.subscriptions)]
        cost = sum(kind.startswith("stream.") and who != self.user_id for kind, who in held)
        if len(session.subscriptions) >= 300 or len(in_use) > 3 or cost > 10:
            self.broken.append(("subscriptions", wanted))
            return error(429, "subscription limit exceeded")
        session.subscriptions.add(wanted)
        return web.json_response({"data": [{"status": "enabled"}]}, status=202)

    async def connect(self, request):
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        self.connections += 1
        session, old = Session(socket), self.sessions.get(request.query.get("from"))
        if old:
            await self.may_welcome.wait()
            session.subscriptions, old.subscriptions = old.subscriptions, set()
        self.sessions[session.id] = session
        details = {"id": session.id, "keepalive_timeout_seconds": self.keepalive}
        await session.send("session_welcome", {"session": details})
        keeping = asyncio.create_task(self._keep_alive(session))
        try:
            async for message in socket:
                self.broken.append(("wrote to the socket", message.data))
        finally:
            keeping.cancel()
            del self.sessions[session.id]
        return socket

    async def _keep_alive(self, session):
        loop = asyncio.get_running_loop()
        subscribe_by = loop.time() + 10
        while session.subscriptions or loop.time() < subscribe_by:
            await asyncio.sleep(self.keepalive / 4)
            await session.send("session_keepalive", {})
        await session.socket.close(code=4003)
