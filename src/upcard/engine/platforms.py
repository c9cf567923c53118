"""The few ways in which the places people play differ, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache


@dataclass(frozen=True, eq=False)
class Platform:
    name: str
    mark: str  # beside the name of someone who plays from here, at a table shown elsewhere
    defaults: Mapping[str, object] = field(default_factory=dict)
    # Replies wait their turn in a public chat: they stay short, hold no secret,
    # and a decision's clock starts when its reply has been sent.
    queues_replies: bool = False
    # Events are kept until the surface says it has delivered them.
    tracks_delivery: bool = True
    # Whether plain talk makes someone a member, or only a command does.
    remembers_talk: bool = True
    # Anyone can take any nickname, so one proves nothing about who they are.
    free_nicknames: bool = False
    ranks_globally: bool = True
    opened_by_players: bool = False  # who can make chips at will, so it is never joined
    answers_clicks_privately: bool = False  # while a typed line is answered for all to see
    has_streams: bool = False  # a place is live or offline, and `liveOnly` may wait for it
    has_channels: bool = False  # a place has many, which its settings and schedules may name
    has_roles: bool = False  # the bot can give a member one
    id_pattern: str = "[0-9]{1,20}"  # of its users' and places' own ids


LOCAL = Platform("local", "web", tracks_delivery=False)
DISCORD = Platform(
    "discord",
    "Discord",
    {"chips": False},
    remembers_talk=False,
    free_nicknames=True,
    answers_clicks_privately=True,
    has_channels=True,
    has_roles=True,
)
TWITCH = Platform(
    "twitch",
    "Twitch",
    {"globalRanking": False, "setGraceSec": 3, "shopOpen": False},
    queues_replies=True,
    has_streams=True,
)
YOUTUBE = Platform(
    "youtube",
    "YouTube",
    # The budget is a guess, as Streamer.bot does not publish its quota.
    {**TWITCH.defaults, "chatMessagesPerMin": 4},
    queues_replies=True,
    has_streams=True,
    id_pattern="UC[A-Za-z0-9_-]{22}",
)
KICK = Platform("kick", "Kick", TWITCH.defaults, queues_replies=True, has_streams=True)

# Rooms that players open. Each is sealed off from the others.
ROOM = Platform(
    "room",
    "web",
    {"globalRanking": False},
    tracks_delivery=False,
    ranks_globally=False,
    opened_by_players=True,
)
PLATFORMS = {platform.name: platform for platform in (LOCAL, DISCORD, TWITCH, YOUTUBE, KICK, ROOM)}
CHATS = (DISCORD, TWITCH, YOUTUBE, KICK)  # those that are outside upcard


@lru_cache(maxsize=1024)
def platform_of(identifier: str) -> Platform:
    """Ids of communities, channels and players all start with their platform's name."""
    return PLATFORMS[identifier.partition(":")[0]]


def bare_id(identifier: str) -> str:
    """The platform's own id: `123` for `discord:123`."""
    return identifier.partition(":")[2]
