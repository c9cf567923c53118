"""A stand-in for Streamer.bot's WebSocket server, on loopback.

The greeting, the password, the requests and the envelope of events follow Streamerbot/docs.
YouTube's message follows the types of Streamerbot/client. Kick's follows the docs' variables and
programs that use the event. Like the real one, it says "ok" to a line that never arrives.
"""

import asyncio
import base64
import hashlib
import json
import secrets
import time
import uuid
import zlib
from datetime import UTC, datetime

from aiohttp import web

from tests.support.program import free_port, until

PASSWORD = "open sesame"
LENGTHS = {"youtube": 200, "kick": 500}
INFO = {
    "instanceId": "b63152c5",
    "name": "Streamer.bot",
    "version": "1.0.1",
    "os": "windows",
    "osVersion": "10",
    "source": "websocketServer",
}
KNOWN_EVENTS = {
    "Twitch": ["ChatMessage"],
    "YouTube": [
        *("Message", "BroadcastStarted", "BroadcastEnded"),
        *("BroadcastMonitoringStarted", "BroadcastMonitoringEnded"),
    ],
    "Kick": [
        *("ChatMessage", "StreamOnline", "StreamOffline", "ViewerCountUpdate"),
        *("BroadcasterChatConnected", "BroadcasterChatDisconnected"),
    ],
}


def user_id(platform, name):
    if platform == "kick":
        return str(zlib.crc32(name.encode()))
    return "UC" + base64.urlsafe_b64encode(hashlib.sha256(name.encode()).digest()).decode()[:22]


def account(platform, name="streamer"):
    return f"{platform}:{user_id(platform, name)}"


def _hashed(text):
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


class StreamerBot:
    def __init__(self, password=PASSWORD, bot="dealerbot"):
        self.password, self.bot, self.port = password, bot, free_port()
        self.url = f"ws://127.0.0.1:{self.port}/"
        self.connected = {"twitch", "youtube", "kick"}
        self.losing = set()  # platforms whose lines vanish, though they count as connected
        self.is_live = True
        self.requested = []  # every SendMessage, as (time, platform, text)
        self.said = {"youtube": [], "kick": []}  # those that arrived
        self.clients = {}  # each socket's subscriptions

    @property
    def env(self):
        return {"UPCARD_STREAMERBOT_URL": self.url, "UPCARD_STREAMERBOT_PASSWORD": self.password}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.quit()

    async def start(self):
        app = web.Application()
        app.router.add_get("/", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def quit(self):
        for site in self._runner.sites:
            await site.stop()
        await asyncio.gather(*(socket.close() for socket in list(self.clients)))
        await self._runner.cleanup()

    def chat(self, platform):
        return "\n".join(self.said[platform])

    async def heard(self, platform, words):
        await until(lambda: words in self.chat(platform))

    async def say(self, platform, name, text, moderator=False, id=None):
        id, user = id or str(uuid.uuid4()), {"id": user_id(platform, name)}
        if platform == "youtube":
            user |= {"name": f"@{name}", "isOwner": name == "streamer", "isModerator": moderator}
            user |= {"isSponsor": False, "isVerified": False, "url": "", "profileImageUrl": ""}
            data = {"eventId": id, "message": text, "user": user, "publishedAt": _now()}
            await self.emit("YouTube", "Message", data)
        else:
            badges = [{"id": "moderator", "name": "Moderator"}] * moderator
            user |= {"login": name.lower(), "name": name, "badges": badges, "type": "kick"}
            await self.emit("Kick", "ChatMessage", {"messageId": id, "text": text, "user": user})

    async def emit(self, source, kind, data):
        frame = {"timeStamp": _now(), "event": {"source": source, "type": kind}, "data": data}
        for socket, wanted in list(self.clients.items()):
            if kind in wanted.get(source, ()) and not socket.closed:
                await socket.send_json(frame)

    async def _serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        wanted, is_trusted = self.clients.setdefault(socket, {}), False
        puzzle = {"salt": _hashed(secrets.token_hex()), "challenge": _hashed(secrets.token_hex())}
        proof = _hashed(_hashed(self.password + puzzle["salt"]) + puzzle["challenge"])
        hello = {"timestamp": _now(), "session": "1", "request": "Hello", "info": INFO}
        try:
            await socket.send_json(hello | ({"authentication": puzzle} if self.password else {}))
            async for message in socket:
                asked = json.loads(message.data)
                if asked["request"] == "Authenticate":
                    is_trusted = asked["authentication"] == proof
                answer = self._answer(asked, wanted, is_trusted)
                status = "error" if "error" in answer else "ok"
                await socket.send_json({"id": asked["id"], "status": status, **answer})
                if asked["request"] == "SendMessage" and is_trusted:
                    await self._post(asked)
        except ConnectionError:
            pass
        finally:
            del self.clients[socket]
        return socket

    def _answer(self, asked, wanted, is_trusted):
        match asked["request"]:
            case "Authenticate" | "SendMessage":
                return {} if is_trusted else {"error": "Authentication required"}
            case "GetInfo":
                return {"info": INFO}
            case "GetEvents":
                return {"events": KNOWN_EVENTS}
            case "Subscribe":
                for source, kinds in asked["events"].items():
                    wanted[source] = sorted({*wanted.get(source, ()), *kinds})
                return {"events": wanted}
            case "GetBroadcaster":
                return self._broadcaster()
            case "GetMonitoredYouTubeBroadcasts":
                broadcasts = [{"id": "video", "status": "live"}] * self.is_live
                return {"broadcasts": broadcasts, "count": len(broadcasts)}
        return {"error": "Unknown request"}

    def _broadcaster(self):
        platforms = {
            "twitch": {"broadcastUserName": "streamer", "broadcastUserId": 1},
            "youtube": {
                "broadcastUserName": "Streamer",
                "broadcastUserId": user_id("youtube", "streamer"),
            },
            "kick": {
                "broadcasterLogin": "streamer",
                "broadcasterUserName": "Streamer",
                "broadcasterUserId": user_id("kick", "streamer"),
            },
        }
        if self.bot:  # the docs show none for Kick, where the streamer's account then writes
            platforms["youtube"]["botUserId"] = user_id("youtube", self.bot)
        lost = sorted(platforms.keys() - self.connected)
        return {"platforms": platforms, "connected": sorted(self.connected), "disconnected": lost}

    async def _post(self, asked):
        platform, text = asked["platform"], asked["message"]
        self.requested.append((time.monotonic(), platform, text))
        if platform in self.connected - self.losing and len(text) <= LENGTHS[platform]:
            self.said[platform].append(text)
            await self.say(platform, self.bot if asked["bot"] else "streamer", text)


def _now():
    return datetime.now(UTC).isoformat()
