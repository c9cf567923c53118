"""The stand-in's servers, channels and messages, and their form on the wire."""

import itertools
import re
import time
from typing import NamedTuple

from tests.discord_surface import limits
from tests.discord_surface.limits import BUTTON, COMPONENTS_V2, EPHEMERAL, TEXT, require

ADMINISTRATOR, MANAGE_SERVER, VIEW, SEND, ATTACH, SEND_IN_THREADS = (
    1 << bit for bit in (3, 5, 10, 11, 15, 38)
)
USUAL = VIEW | SEND | ATTACH | SEND_IN_THREADS
IN_SERVER, DIRECT, CATEGORY, THREAD, FORUM = 0, 1, 4, 11, 15
LONG_AGO = "2020-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake():
    return str((int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % 2**22)


class User:
    def __init__(self, name, nick=None, roles=(), bot=False, id=None):
        self.id = id or snowflake()
        self.name, self.nick, self.roles, self.bot = name, nick, roles, bot
        self.mention = f"<@{self.id}>"

    def wire(self):
        blank = {"discriminator": "0", "avatar": None, "global_name": None}
        return {"id": self.id, "username": self.name, "bot": self.bot, **blank}

    def as_member(self, server):
        roles = [server.roles[name].id for name in self.roles]
        member = {"nick": self.nick, "roles": roles, "joined_at": LONG_AGO, "flags": 0}
        return {"user": self.wire(), **member}


class Role(NamedTuple):
    id: str
    permissions: int
    position: int = 0


class Server:
    """The nth server falls to shard n of two."""

    def __init__(self, number, bot):
        self.id, self.name, self.bot = str((1000 + number) << 22), f"Server {number}", bot
        self.channels, self.locale = [], "en-US"
        self.roles = {
            "@everyone": Role(self.id, USUAL),
            "Managers": Role(snowflake(), MANAGE_SERVER),
            "Dealers": Role(snowflake(), 0),
        }

    def permissions_of(self, user):
        return sum(self.roles[name].permissions for name in ("@everyone", *user.roles))

    def wire(self):
        return {
            "id": self.id,
            "name": self.name,
            "owner_id": "1",
            "preferred_locale": self.locale,
            "unavailable": False,
            "member_count": 2,
            "members": [self.bot.as_member(self)],
            "roles": [
                role._asdict() | {"name": name, "permissions": str(role.permissions)}
                for name, role in self.roles.items()
            ],
            "channels": [each.wire() for each in self.channels if each.kind != THREAD],
            "threads": [each.wire() for each in self.channels if each.parent and not each.archived],
        }


class Channel:
    def __init__(self, name, server, window, *, parent=None, recipient=None, kind=IN_SERVER):
        self.id, self.name, self.server = snowflake(), name, server
        self.parent, self.recipient = parent, recipient
        self.kind = DIRECT if server is None else THREAD if parent else kind
        self.locked = self.archived = False  # a thread
        self.denied = 0  # to the bot
        self.deleted = False
        self.refusal = None  # what every call as the bot gets here
        self.posts = []  # every public message of the bot's, deleted ones too
        self.nonces = {}
        self.buckets = {verb: limits.Bucket(verb, 5, window) for verb in ("POST", "PATCH")}

    @property
    def bot_permissions(self):
        return USUAL & ~(self.parent or self).denied

    @property
    def where(self):
        return {"channel_id": self.id} | ({"guild_id": self.server.id} if self.server else {})

    def wire(self):
        made = {"id": self.id, "type": self.kind}
        if self.kind == DIRECT:
            return made | {"recipients": [self.recipient.wire()]}
        made |= {"name": self.name, "guild_id": self.server.id}
        if self.kind == THREAD:
            state = {"archived": self.archived, "locked": self.locked}
            state |= {"auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
            counts = {"message_count": 0, "member_count": 1, "owner_id": "1"}
            return made | counts | {"parent_id": self.parent.id, "thread_metadata": state}
        denial = {"id": self.server.bot.id, "type": 1, "allow": "0", "deny": str(self.denied)}
        return made | {"position": 0, "permission_overwrites": [denial]}


class Upload(NamedTuple):
    filename: str
    content: bytes


class Message:
    def __init__(self, channel, author, content="", viewer=None):
        self.id, self.channel, self.author, self.content = snowflake(), channel, author, content
        self.viewer = viewer  # of an ephemeral message
        self.flags = EPHEMERAL if viewer else 0
        self.components, self.parts, self.attachments = [], [], {}
        self.pinged = set()  # by any version of it
        self.writes = self.uploads = 0
        self.deleted = False

    def write(self, payload, files):
        """Changes nothing unless all of it is acceptable."""
        flags = self.flags | (payload.get("flags") or 0) & COMPONENTS_V2
        content = payload.get("content", self.content) or ""
        attachments = {}
        for entry in payload.get("attachments", ()):
            if (id := str(entry["id"])) in files:
                attachments[snowflake()] = files[id]
            else:
                require(id in self.attachments, "the message has no such attachment")
                attachments[id] = self.attachments[id]
        ids = {upload.filename: id for id, upload in attachments.items()}
        components = payload.get("components", [])
        parts = list(limits.flatten(components))
        limits.check_message(flags, content, parts, ids)

        for number, part in enumerate(parts, start=1):
            part["id"] = number
        for media in limits.media_in(parts):
            name = media["url"].removeprefix("attachment://")
            media["attachment_id"] = ids[name]
            media["url"] = f"https://cdn.invalid/{self.channel.id}/{ids[name]}/{name}"
        self.flags, self.content, self.attachments = flags, content, attachments
        self.components, self.parts = components, parts
        self.pinged |= limits.pinged_by(self.markdown, payload.get("allowed_mentions"))
        self.writes += 1
        self.uploads += len(files)

    def wire(self):
        """As on Discord, attachments that components show are not listed."""
        return {
            "id": self.id,
            "channel_id": self.channel.id,
            "type": 0,
            "author": self.author.wire(),
            "content": self.content,
            "components": self.components,
            "flags": self.flags,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        }

    @property
    def markdown(self):
        texts = (part["content"] for part in self.parts if part["type"] == TEXT)
        return self.content or "\n".join(texts)

    @property
    def text(self):
        """As it is read: with channels' names, and without the backslashes that escape."""
        server = self.channel and self.channel.server
        names = {each.id: each.name for each in server.channels} if server else {}
        shown = re.sub(
            r"(?<!\\)<#(\d+)>", lambda m: f"#{names.get(m[1], 'unknown')}", self.markdown
        )
        return re.sub(r"\\([^\w\s]|_)", r"\1", shown)

    @property
    def buttons(self):
        """Label and `custom_id`, in reading order."""
        shown = (part for part in self.parts if part["type"] == BUTTON)
        return [(part.get("label") or part["emoji"]["name"], part["custom_id"]) for part in shown]

    @property
    def labels(self):
        return [label for label, _ in self.buttons]

    def button(self, label):
        return dict(self.buttons)[label]

    @property
    def alts(self):
        return [item["description"] for part in self.parts for item in part.get("items", ())]

    @property
    def files(self):
        shown = limits.media_in(self.parts)
        return [self.attachments[media["attachment_id"]] for media in shown]
