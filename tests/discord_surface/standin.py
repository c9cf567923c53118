"""A Discord on loopback that speaks the real REST and gateway protocols and keeps their limits.

Whatever a bot does that Discord would refuse or punish is noted in `broken`.
"""

import asyncio
import io
import json
import re
import secrets
import time
from collections import Counter

from aiohttp import web
from python_multipart import parse_form

from tests.discord_surface import channel_routes, limits, roles, world
from tests.discord_surface.gateway import Gateway
from tests.discord_surface.limits import EPHEMERAL, Refused, require
from tests.discord_surface.people import AUTOCOMPLETE, CLICK, SLASH, Person
from tests.discord_surface.world import Channel, Message, Server, Upload, User

MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, CHOICES = 4, 5, 6, 7, 8
FIRST_ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
_CALLBACKS = {
    SLASH: (MESSAGE, THINKING),
    CLICK: (MESSAGE, THINKING, ACKNOWLEDGE, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
}
_UNKNOWN_MESSAGE = 10008
_ENTRY_POINT = 4
_USER_AGENT = re.compile(r"DiscordBot \(https://\S+ [\w.]+\)")


class Discord:
    def __init__(self, *, servers=1, reads_messages=True, window=5, shards=1, lean=False):
        """`lean` is for benchmarks: a quicker parser, and the user agent that discord.py omits."""
        self._checks_agent = not lean
        self._read_form = _split_form if lean else _parse_form
        self.shards = shards
        self.token = f"MTIz.{secrets.token_urlsafe(40)}"
        self.bot = User("Dealer", bot=True)
        self.reads_messages, self.window = reads_messages, window
        self.endpoint_url = None
        self.gateway = Gateway(self)
        self.servers = [Server(number, self.bot) for number in range(servers)]
        self.channels, self.messages, self.interactions, self.users = {}, {}, {}, {}
        for server in self.servers:
            self.add_channel("general", server)
        self.commands = []
        self.calls = Counter()  # by the name of the method that answers
        self.broken = []
        self.latency = 0
        self.faults = {}  # by that name too: a coroutine function that runs first, once
        self.outages = {}  # by that name too: what every such call gets, until it is taken out
        self.takes_late_pictures = True  # edited into a deferred response
        self._limited_until = {}  # by route, as told in a 429
        self._everything = limits.Bucket("global", 50, 1)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        webhook = "/webhooks/{application}/{token}"
        for verb, path, answer in (
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", webhook, self._follow_up),
            ("PATCH", webhook + "/messages/@original", self._edit_original),
            ("DELETE", webhook + "/messages/@original", self._delete_original),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("GET", "/users/@me", self._me),
            ("GET", "/users/@me/guilds", self._own_servers),
            ("POST", "/users/@me/channels", self._open_direct),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway),
            ("GET", "/applications/{application}/commands", self._registered),
            ("PUT", "/applications/{application}/commands", self._register),
            *roles.routes(self),
            *channel_routes.routes(self),
        ):
            app.router.add_route(verb, f"/api/v10{path}", self._route(answer))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway_url = f"ws://{address}/gateway"
        self.addresses = {
            "UPCARD_DISCORD_API_URL": f"http://{address}/api/v10",
            "UPCARD_DISCORD_GATEWAY_URL": self.gateway_url,
        }
        self.env = self.addresses | {"UPCARD_DISCORD_TOKEN": self.token}
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def channel(self):
        return self.servers[0].channels[0]

    @property
    def unanswered(self):
        return [each for each in self.interactions.values() if each.callback is None]

    def add_channel(self, name, server=None, parent=None, kind=world.IN_SERVER, unseen=False):
        """The bot is not told of an `unseen` one, as with a private thread that it is not in."""
        server = server or self.servers[0]
        channel = Channel(name, server, self.window, parent=parent, kind=kind)
        self.channels[channel.id] = channel
        server.channels.append(channel)
        if not unseen:
            self._tell("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel)
        return channel

    def invite(self, server, joined_at):
        """Adds the bot to a server. Only then does Discord's event leave out `unavailable`."""
        self.servers.append(server)
        data = server.wire()
        del data["unavailable"]
        data["members"][0]["joined_at"] = joined_at.isoformat()
        self.gateway.session_for(server.channels[0]).dispatch("GUILD_CREATE", data)

    def direct_channel(self, user):
        known = (each for each in self.channels.values() if each.recipient is user)
        channel = next(known, None) or Channel(None, None, self.window, recipient=user)
        return self.channels.setdefault(channel.id, channel)

    def person(self, name, nick=None, roles=(), channel=None, bot=False):
        # The same in every run, as the shuffle rests on it.
        user = User(name, nick, roles, bot, id=str(10**17 + len(self.users)))
        self.users[user.id] = user
        return Person(self, user, channel or self.channel)

    def deny(self, channel, permissions):
        channel.denied = permissions
        self._tell("CHANNEL_UPDATE", channel)

    def delete_channel(self, channel):
        self._tell("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel)
        channel.server.channels.remove(channel)
        channel.deleted = True

    def delete(self, message, *, quietly=False):
        message.deleted = True
        if not (quietly or message.viewer):
            self.gateway.tell_of_message("MESSAGE_DELETE", message.channel, {"id": message.id})

    def application(self):
        return {
            "id": self.bot.id,
            "name": self.bot.name,
            "owner": User("owner").wire(),
            "flags": 1 << 19 if self.reads_messages else 0,
            "interactions_endpoint_url": self.endpoint_url,
            **{"description": "", "icon": None, "verify_key": ""},
            **{"bot_public": True, "bot_require_code_grant": False},
        }

    def _tell(self, event, channel):
        if session := self.gateway.session_for(channel):
            session.dispatch(event, channel.wire())

    def _route(self, answer):
        name = answer.__name__.lstrip("_")

        async def handle(request):
            self.calls[name] += 1
            content_type, content = request.headers.get("Content-Type", ""), await request.read()
            if content_type.startswith("multipart/form-data"):
                payload, files = self._read_form(content_type, content)
            else:
                payload, files = json.loads(content or "null"), {}
            if self._checks_agent and not _USER_AGENT.match(request.headers.get("User-Agent", "")):
                self.broken.append(f"{name}: no DiscordBot user agent")
            routes = [request.path] if "token" in request.match_info else [request.path, "global"]
            if any(time.monotonic() < self._limited_until.get(route, 0) for route in routes):
                self.broken.append(f"{name}: called again before Retry-After")
            headers, status = {"Content-Type": "application/json", "Via": "1.1 google"}, 200
            if self.latency:
                await asyncio.sleep(self.latency)
            excused = True
            try:
                if fault := self.faults.pop(name, None):
                    await fault(request)
                if name in self.outages:
                    raise self.outages[name].with_traceback(None)
                channel = self.channels.get(request.match_info.get("channel"))
                if channel and channel.refusal:
                    raise channel.refusal.with_traceback(None)
                if files and name == "edit_original" and not self.takes_late_pictures:
                    raise Refused(400, 50035, "Invalid Form Body")
                excused = False
                if "token" not in request.match_info:
                    headers |= self._admit(request)
                body = answer(request, payload, files)
            except Refused as refusal:
                status, body, headers = refusal.status, refusal.body, headers | refusal.headers
                if status == 429:
                    route = "global" if body["global"] else request.path
                    self._limited_until[route] = time.monotonic() + body["retry_after"]
                excused |= request.method == "GET" and status in (403, 404)  # it only asked
                if not excused and status != 401 and body["code"] != _UNKNOWN_MESSAGE:
                    self.broken.append(f"{name}: {body['message']}")
            if body is None:
                return web.Response(status=204)
            return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

        return handle

    def _admit(self, request):
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise Refused(401, 0, "401: Unauthorized")
        self._everything.take()
        channel = self.channels.get(request.match_info.get("channel"))
        return channel.buckets[request.method].take() if channel else {}

    def _me(self, *_):
        return self.bot.wire()

    def _application(self, *_):
        return self.application()

    def _gateway(self, *_):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0}
        starts["max_concurrency"] = self.gateway.max_concurrency
        return {"url": self.gateway_url, "shards": self.shards, "session_start_limit": starts}

    def _own_servers(self, *_):
        return [
            {"id": each.id, "name": each.name, "permissions": str(each.permissions_of(self.bot))}
            for each in self.servers
        ]

    def _open_direct(self, _, payload, __):
        return self.direct_channel(self.users[str(payload["recipient_id"])]).wire()

    def _registered(self, request, *_):
        localizations = request.query.get("with_localizations") == "true"
        added = {"id": "1", "version": "1", "default_member_permissions": None, "nsfw": False}
        return [limits.as_stored(each, localizations) | added for each in reversed(self.commands)]

    def _register(self, _, payload, __):
        limits.check_commands(payload)
        before, after = ({each["type"] for each in held} for held in (self.commands, payload))
        if _ENTRY_POINT in before - after:
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command.")
        self.commands = payload
        return payload

    def _channel_for(self, request, needed):
        channel = self.channels[request.match_info["channel"]]
        if channel.deleted:
            raise Refused(404, 10003, "Unknown Channel")
        if (needed | world.VIEW) & ~channel.bot_permissions:
            raise Refused(403, 50013, "Missing Permissions")
        return channel

    def _post(self, request, payload, files):
        if self.channels[request.match_info["channel"]].kind in (world.CATEGORY, world.FORUM):
            raise Refused(400, 50008, "Cannot send messages in a non-text channel")
        in_thread = self.channels[request.match_info["channel"]].parent
        needed = world.SEND_IN_THREADS if in_thread else world.SEND
        channel = self._channel_for(request, needed | (world.ATTACH if files else 0))
        nonce = payload.get("nonce")
        require(len(nonce or "") <= 25, "a nonce of over 25 characters")
        if not (payload.get("enforce_nonce") and nonce in channel.nonces):
            channel.nonces[nonce] = self._create(channel, payload, files)
        return channel.nonces[nonce].wire()

    def _edit(self, request, payload, files):
        self._channel_for(request, world.ATTACH if files else 0)
        message = self.messages.get(request.match_info["message"])
        return self._rewrite(message, payload, files).wire()

    def _create(self, channel, payload, files, viewer=None):
        message = Message(channel, self.bot, viewer=viewer)
        message.write(payload, files)
        if not viewer:
            self.messages[message.id] = message
            channel.posts.append(message)
            self.gateway.tell_of_message("MESSAGE_CREATE", channel, message.wire())
        return message

    def _rewrite(self, message, payload, files):
        if message is None or message.deleted:
            raise Refused(404, _UNKNOWN_MESSAGE, "Unknown Message")
        message.write(payload, files)
        if not message.viewer:
            self.gateway.tell_of_message("MESSAGE_UPDATE", message.channel, message.wire())
        return message

    def _send(self, interaction, payload, files):
        viewer = interaction.user if (payload.get("flags") or 0) & EPHEMERAL else None
        interaction.messages.append(self._create(interaction.channel, payload, files, viewer))
        return interaction.messages[-1]

    def _callback(self, request, payload, files):
        interaction = self.interactions.get(request.match_info["token"])
        if not interaction or time.monotonic() - interaction.began > FIRST_ANSWER_SECONDS:
            raise Refused(404, 10062, "Unknown interaction")
        if interaction.callback:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        kind, data = payload["type"], payload.get("data") or {}
        require(kind in _CALLBACKS[interaction.kind], "that kind of answer")
        if kind == MESSAGE:
            interaction.original = self._send(interaction, data, files)
        elif kind == UPDATE:
            self._rewrite(interaction.clicked, data, files)
        elif kind == THINKING:
            require(data.get("flags") == EPHEMERAL, "the stand-in thinks only in private")
            interaction.original = Message(interaction.channel, self.bot, viewer=interaction.user)
            interaction.messages.append(interaction.original)
        elif kind == CHOICES:
            limits.check_choices(data["choices"])
            interaction.choices = data["choices"]
        interaction.callback = kind
        interaction.acknowledged.set()

        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        shown = {"message": interaction.original.wire()} if kind in (MESSAGE, UPDATE) else {}
        summary = {"id": interaction.id, "type": interaction.kind}
        return {"interaction": summary, "resource": {"type": kind, **shown}}

    def _answered(self, request):
        interaction = self.interactions.get(request.match_info["token"])
        if not (interaction and interaction.callback):
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - interaction.began > TOKEN_SECONDS:
            raise Refused(404, 50027, "Invalid Webhook Token")
        return interaction

    def _follow_up(self, request, payload, files):
        interaction = self._answered(request)
        if interaction.callback == THINKING and not interaction.original.writes:
            return self._edit_original(request, payload, files)
        return self._send(interaction, payload, files).wire()

    def _edit_original(self, request, payload, files):
        return self._rewrite(self._answered(request).original, payload, files).wire()

    def _delete_original(self, request, *_):
        self.delete(self._answered(request).original)


def _parse_form(content_type, body):
    """The JSON and the files, read by python-multipart."""
    fields, files = {}, {}

    def on_file(file):
        index = re.fullmatch(r"files\[(\d+)]", file.field_name.decode())[1]
        file.file_object.seek(0)
        files[index] = Upload(file.file_name.decode(), file.file_object.read())

    def on_field(field):
        fields[field.field_name] = field.value

    parse_form({"Content-Type": content_type.encode()}, io.BytesIO(body), on_field, on_file)
    return json.loads(fields[b"payload_json"]), files


def _split_form(content_type, body):
    boundary = content_type.partition("boundary=")[2].encode()
    before, *parts, after = (b"\r\n" + body).split(b"\r\n--" + boundary)
    assert (before, after.strip()) == (b"", b"--")
    payload, files = None, {}
    for part in parts:
        head, _, content = part.partition(b"\r\n\r\n")
        fields = dict(re.findall(r'; (\w+)="([^"]*)"', head.decode()))
        if fields["name"] == "payload_json":
            payload = json.loads(content)
        else:
            files[re.fullmatch(r"files\[(\d+)]", fields["name"])[1]] = Upload(
                fields["filename"], content
            )
    return payload, files
