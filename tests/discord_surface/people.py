"""People in the stand-in's channels, who click, use slash commands and type."""

import asyncio
import re
import secrets
import time

from tests.discord_surface.gateway import MESSAGE_CONTENT
from tests.discord_surface.world import Message, snowflake
from tests.support.program import until

SLASH, CLICK, AUTOCOMPLETE = 2, 3, 4
SUBCOMMAND, USER = 1, 6


class Interaction:
    """Awaiting it waits for the first answer, which may only ask for time."""

    def __init__(self, kind, user, channel, clicked):
        self.id, self.token = snowflake(), f"interaction-{secrets.token_urlsafe(120)}"
        self.kind, self.user, self.channel, self.clicked = kind, user, channel, clicked
        self.began = time.monotonic()
        self.callback = None  # its type
        self.original = clicked
        self._writes_before = clicked and clicked.writes
        self.messages = []  # those that it made
        self.choices = None
        self.acknowledged = asyncio.Event()

    def __await__(self):
        return self._once_acknowledged().__await__()

    async def _once_acknowledged(self):
        async with asyncio.timeout(10):
            await self.acknowledged.wait()
        return self

    async def shown(self):
        """Waits for what it shows, however late: its first message, or the one clicked."""
        await self
        if self.clicked:
            await until(lambda: self.clicked.writes > self._writes_before or self._visible)
            return self._visible[0] if self._visible else self.clicked
        return (await until(lambda: self._visible))[0]

    async def told(self):
        """Waits for its private answer, and returns the text."""
        return (await until(lambda: self.private))[0].text

    @property
    def _visible(self):
        return [message for message in self.messages if message.parts and not message.deleted]

    @property
    def private(self):
        return [message for message in self._visible if message.viewer]

    @property
    def public(self):
        return [message for message in self.messages if not message.viewer]


class Person:
    def __init__(self, discord, user, channel):
        self._discord, self.user, self.channel = discord, user, channel
        self.locale = "en-US"

    def at(self, channel):
        return Person(self._discord, self.user, channel)

    def click(self, message, label):
        return self.press(message, message.button(label))

    def press(self, message, custom_id):
        """Any button that the message ever had, as on a screen that lags."""
        assert message.viewer in (None, self.user)
        return self._interact(CLICK, {"component_type": 2, "custom_id": custom_id}, message)

    def slash(self, path, /, **values):
        """`slash("give", player=bob, amount=5)`. What the picker lacks goes through `/bj`."""
        if path not in [command["name"] for command in self._discord.commands]:
            words = (v.user.mention if isinstance(v, Person) else str(v) for v in values.values())
            path, values = "bj", {"command": " ".join([path.removeprefix("bj "), *words])}
        return self._interact(SLASH, self._command(path, values))

    def send_stale(self, data):
        """Sends a command as a client does that still shows an earlier picker."""
        return self._interact(SLASH, {"id": "1", "type": 1, **data})

    def complete(self, path, /, **values):
        """The last option is being typed."""
        return self._interact(AUTOCOMPLETE, self._command(path, values, focused=[*values][-1]))

    def type(self, text):
        discord, channel = self._discord, self.channel
        message = Message(channel, self.user, text)
        data, session = message.wire(), discord.gateway.session_for(channel)
        if channel.server:
            data["member"] = self.user.as_member(channel.server)
            data["mentions"] = [
                user.wire() | {"member": _partial_member(user, channel.server)}
                for user in self._mentioned(text)
            ]
            if not (session.intents & MESSAGE_CONTENT or discord.bot.mention in text):
                data["content"] = ""
        discord.gateway.tell_of_message("MESSAGE_CREATE", channel, data)
        return message

    def _mentioned(self, text):
        known = self._discord.users | {self._discord.bot.id: self._discord.bot}
        return [known[id] for id in re.findall(r"<@!?(\d+)>", text) if id in known]

    def _command(self, name, values, focused=None):
        """Mentions within a text are left unresolved: Discord's docs promise that for none."""
        offered = _named(self._discord.commands, name)["options"]
        assert all(o["name"] in values for o in offered if o["required"]) or focused
        options = []
        for key, value in values.items():
            option = _named(offered, key)
            assert value in [choice["value"] for choice in option.get("choices", ())] or (
                "choices" not in option
            )
            given = value.user.id if option["type"] == USER else str(value)
            options.append({"name": key, "type": option["type"], "value": given})
            if key == focused:
                assert option["autocomplete"]
                options[-1]["focused"] = True
        data = {"id": "1", "type": 1, "name": name, **({"options": options} if options else {})}
        if picked := [value.user for value in values.values() if isinstance(value, Person)]:
            data["resolved"] = {"users": {user.id: user.wire() for user in picked}}
            if server := self.channel.server:
                data["resolved"]["members"] = {u.id: _partial_member(u, server) for u in picked}
        return data

    def _interact(self, kind, data, clicked=None):
        discord, channel = self._discord, clicked.channel if clicked else self.channel
        interaction = Interaction(kind, self.user, channel, clicked)
        discord.interactions[interaction.token] = interaction
        event = {
            "id": interaction.id,
            "application_id": discord.bot.id,
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "locale": self.locale,
            "data": data,
            "channel": channel.wire(),
            "app_permissions": str(channel.bot_permissions),
            "attachment_size_limit": 10 << 20,
            **channel.where,
        }
        if server := channel.server:
            held = str(server.permissions_of(self.user))
            event["member"] = self.user.as_member(server) | {"permissions": held}
        else:
            event["user"] = self.user.wire()
        if clicked:
            event["message"] = clicked.wire()
        interaction.event = event
        discord.gateway.session_for(channel).dispatch("INTERACTION_CREATE", event)
        return interaction


def _partial_member(user, server):
    return {key: value for key, value in user.as_member(server).items() if key != "user"}


def _named(entries, name):
    return {entry["name"]: entry for entry in entries}[name]
