"""Twitch on loopback: sign-in, EventSub and Helix, with their limits enforced.

    async with Twitch() as twitch, Served(twitch.signed_in(home)):
        await twitch.listening()
        await twitch.say("ana", "!blackjack 100")  # in the first channel, "streamer"
        await twitch.heard("Dealer shows")

That channel, and its community, is f"twitch:{user_id('streamer')}".
"""

import json
import re
import time
import uuid
import zlib
from collections import deque

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.program import until
from tests.twitch.rules import ChatRules
from tests.twitch.standin_auth import CLIENT_ID, Auth, error
from tests.twitch.standin_eventsub import EventSub

CHAT = "channel.chat.message"


def user_id(login):
    return str(zlib.crc32(login.lower().encode()))


def fragment(text):
    if text == "Kappa":
        return {"type": "emote", "text": text, "emote": {"id": "25"}}
    if text.startswith("@"):
        return {"type": "mention", "text": text, "mention": {"user_id": user_id(text[1:])}}
    return {"type": "text", "text": text}


def chat_event(name, text, channel, badge=None, **fields):
    badge = "broadcaster" if name.lower() == channel else badge
    return {
        "broadcaster_user_id": user_id(channel),
        "broadcaster_user_login": channel,
        "chatter_user_id": user_id(name),
        "chatter_user_login": name.lower(),
        "chatter_user_name": name,
        "message_id": str(uuid.uuid4()),
        "message": {
            "text": text,
            "fragments": list(map(fragment, re.split(r"(@\w+|\bKappa\b)", text))),
        },
        "badges": [{"set_id": badge, "id": "1", "info": ""}] if badge else [],
        "reply": None,
        "source_broadcaster_user_id": None,
        **fields,
    }


def dropped(code, message="Your message was not sent."):
    reason = {"code": code, "message": message}
    return web.json_response(
        {"data": [{"message_id": "", "is_sent": False, "drop_reason": reason}]}
    )


class Twitch:
    def __init__(self, channels=("streamer",), bot="dealerbot", speed=1, keepalive=10):
        self.channels, self.bot = list(channels), bot
        self.logins = {user_id(login): login for login in (*channels, bot)}
        self.rules = ChatRules(speed)
        self.auth = Auth(bot, user_id(bot))
        self.eventsub = EventSub(user_id(bot), keepalive, self.rules.broken)
        self.badges = {bot: "broadcaster"}  # the bot's, by channel
        self.live = set(channels)
        self.banned_in = set()
        self.join_errors = {}  # by channel: the status that subscribing to its chat gets
        self.failures = deque()  # for the next sends: an HTTP status, or a drop reason's code
        self.lost_answers = 0  # messages that reach the chat, though their call fails
        self.down = False

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate])
        app.add_routes(self.auth.routes)
        app.router.add_get("/ws", self.eventsub.connect)
        app.router.add_get("/helix/users", self._users)
        app.router.add_get("/helix/streams", self._streams)
        app.router.add_post("/helix/eventsub/subscriptions", self._subscribe)
        app.router.add_post("/helix/chat/messages", self._send)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        address = f"127.0.0.1:{self._server.port}"
        self.socket_url = f"ws://{address}/ws"
        self.env = {
            "UPCARD_TWITCH_CLIENT_ID": CLIENT_ID,
            "UPCARD_TWITCH_CHANNELS": ",".join(self.channels),
            "UPCARD_TWITCH_API_URL": f"http://{address}/helix",
            "UPCARD_TWITCH_AUTH_URL": f"http://{address}/oauth2",
            "UPCARD_TWITCH_EVENTSUB_URL": self.socket_url,
        }
        return self

    async def __aexit__(self, *_):
        await self.eventsub.close()
        await self._server.close()

    def signed_in(self, home):
        """Saves what `upcard login twitch` would, and returns the environment to run in."""
        who = {"client_id": CLIENT_ID, "user_id": user_id(self.bot), "login": self.bot}
        home.mkdir(parents=True, exist_ok=True)
        (home / "twitch.json").write_text(json.dumps(who | self.auth.issue()))
        return {**self.env, "UPCARD_HOME": str(home)}

    async def listening(self):
        def missing():
            wanted = set(self.channels) - self.banned_in - self.join_errors.keys()
            return [each for each in wanted if not self.eventsub.listeners(CHAT, user_id(each))]

        try:
            await until(lambda: not missing(), 60)
        except TimeoutError:
            raise AssertionError(f"The bot has not joined {missing()}") from None

    async def say(self, name, text, channel=None, badge=None, **fields):
        """Returns the event, which `deliver` can deliver again."""
        event = chat_event(name, text, channel or self.channels[0], badge, **fields)
        await self.deliver(event)
        return event

    async def deliver(self, event):
        await self.eventsub.notify(CHAT, event)

    def chat(self, channel=None):
        """All that the bot has said there, a message to a line."""
        channel = channel or self.channels[0]
        return "\n".join(said.text for said in self.rules.said if said.channel == channel)

    async def heard(self, words, channel=None):
        try:
            await until(lambda: words in self.chat(channel), 45)
        except TimeoutError:
            raise AssertionError(f"No {words!r} in:\n{self.chat(channel)}") from None

    async def set_live(self, channel, live):
        (self.live.add if live else self.live.discard)(channel)
        kind = "stream.online" if live else "stream.offline"
        await self.eventsub.notify(kind, {"broadcaster_user_id": user_id(channel)})

    async def revoke_sign_in(self):
        self.auth.access.clear()
        self.auth.refresh.clear()
        await self.eventsub.revoke("authorization_revoked")

    @web.middleware
    async def _gate(self, request, handler):
        if self.down:
            return web.Response(status=503, text="<html>Service Unavailable</html>")
        known = self.auth.accepts(request) and request.headers.get("Client-Id") == CLIENT_ID
        if request.path.startswith("/helix") and not known:
            return error(401, "Invalid OAuth token")
        return await handler(request)

    async def _users(self, request):
        logins, ids = (request.query.getall(field, []) for field in ("login", "id"))
        if len(logins) + len(ids) > 100:
            return error(400, "too many logins")
        found = {id: login for id, login in self.logins.items() if id in ids or login in logins}
        return web.json_response({"data": [{"id": id, "login": x} for id, x in found.items()]})

    async def _streams(self, request):
        asked = request.query.getall("user_id")
        if len(asked) > 100:
            return error(400, "too many ids")
        live = [{"user_id": each} for each in asked if self.logins[each] in self.live]
        return web.json_response({"data": live[: int(request.query.get("first", 20))]})

    async def _subscribe(self, request):
        body = await request.json()
        channel = self.logins[body["condition"]["broadcaster_user_id"]]
        if body["type"] != CHAT:
            return self.eventsub.subscribe(body)
        if not self.rules.may_join(time.monotonic()):
            return error(429, "too many joins")
        if channel in self.join_errors:
            return error(self.join_errors[channel], "not accepted")
        plain = [each for each in self.channels if self.badges.get(each) in (None, "vip")]
        joined = sum(bool(self.eventsub.listeners(CHAT, user_id(each))) for each in plain)
        if channel in self.banned_in or (channel in plain and joined >= 100):
            return error(403, "subscription missing proper authorization")
        return self.eventsub.subscribe(body)

    async def _send(self, request):
        body = await request.json()
        if body["sender_id"] != user_id(self.bot):
            return error(401, "The ID in sender_id must match the user ID in the token.")
        channel, text = self.logins[body["broadcaster_id"]], body["message"]
        badge = self.badges.get(channel)
        failure = self.rules.attempt(time.monotonic(), channel, text, badge)
        failure = failure or (self.failures.popleft() if self.failures else None)
        if channel in self.banned_in:
            failure = 403
        if failure:
            return error(failure, "Not sent.") if isinstance(failure, int) else dropped(failure)
        self.rules.said.append(self.rules.attempts[-1])
        # The echo can arrive before the answer does.
        echo = await self.say(self.bot, text, channel, badge)
        if self.lost_answers:
            self.lost_answers -= 1
            return error(504, "Gateway Timeout")
        return web.json_response(
            {"data": [{"message_id": echo["message_id"], "is_sent": True, "drop_reason": None}]}
        )
