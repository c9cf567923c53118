"""Defines today's SQL tables. Change them together with a new file in `migrations/versions`.

Times are microseconds since 1970, so that both databases compare them exactly.
"""

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ColumnElement,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    and_,
    func,
    literal_column,
    true,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def stamp(time: datetime) -> int:
    return (time - _EPOCH) // _MICROSECOND


def moment(microseconds: int) -> datetime:
    return _EPOCH + timedelta(microseconds=microseconds)


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _serial() -> Column[Any]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _required(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _partial(name: str, where: ColumnElement[bool], *columns: Any, unique: bool = False) -> None:
    Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def _where_set(name: str, first: Column[Any], *others: Any) -> None:
    _partial(name, first.is_not(None), first, *others)


def in_community(table: Any, community: str) -> ColumnElement[bool]:
    """Finds all of a community's rows, by the index that `_by_community` makes if there is one."""
    return and_(table.c.community == community, _has_community(table))


def _has_community(table: Any) -> ColumnElement[bool]:
    column: Column[str] = table.c.community
    return column != literal_column("''")


def _by_community(table: Table) -> None:
    """Makes an index for `in_community`. Its condition keeps SQLite from using it elsewhere."""
    _partial(f"{table.name}_community", _has_community(table), table.c.community)


metadata = MetaData()
# For small rows with a key of their own: SQLite then writes one tree instead of two.
_keyed = partial(Table, sqlite_with_rowid=False)

facts = Table("facts", metadata, _key("name"), _required("value"))

communities = Table(
    "communities",
    metadata,
    _key("id"),
    Column("title", Text),
    _required("settings"),  # JSON: only what differs from the defaults
    _required("messages"),  # JSON: the rewritten ones
    _required("live", Boolean),
    Column("payday", BigInteger),  # when those who chatted are next paid
    Column("settings_version", BigInteger),  # rises with each change, for other processes to see
    Column("joined_to", Text),  # the community that this place is now part of
    Column("keeps_news", Boolean),  # true where a program may follow its news, or else NULL
)
_where_set("communities_joined", communities.c.joined_to)
_where_set("communities_settings", communities.c.settings_version)
_partial("communities_payday", communities.c.payday.is_not(None), communities.c.payday)

channels = _keyed(
    "channels",
    metadata,
    _key("id"),
    _required("community"),
    Column("title", Text),
    _required("overlay_token"),
    _required("overlay_digest"),  # tokens are looked up by this, so timing tells nothing of one
    _required("last_event", BigInteger),
    _required("delivered", BigInteger),
    _required("lines_heard", BigInteger),
    _required("active_at", BigInteger),
    Column("watched_at", BigInteger),  # when an overlay was last sent its tables
    Column("home", Text),  # in a community of several places, the one that it belongs to
    Column("shares", Text),  # the same in all the channels that share their tables
    Column("reachable_at", BigInteger),  # when its players were last known to be able to move
    Index("channels_community", "community"),
    Index("channels_overlay", "overlay_digest", unique=True),
)
_where_set("channels_sharing", channels.c.shares)
_partial("channels_undelivered", channels.c.last_event > channels.c.delivered, channels.c.id)

# The id by which a surface knows a channel's community.
HOME = func.coalesce(channels.c.home, channels.c.community).label("home")

players = _keyed(
    "players",
    metadata,
    _key("id"),
    _required("platform"),
    Column("name", Text),  # NULL once forgotten
    Column("name_key", Text),
    _required("hidden", Boolean),
    Column("win_points", BigInteger),  # NULL until their first result
    _required("net_halves", BigInteger),
    Column("linked_to", Text),  # this account plays as that player
    Column("name_shown", Boolean),  # in the global ranking, also where they do not play
    Index("players_ranking", "platform", "hidden", "win_points", "net_halves"),
    Index("players_name", "name_key"),
)

_where_set("players_linked", players.c.linked_to)

members = _keyed(
    "members",
    metadata,
    _key("player"),
    _key("community"),
    Column("nickname", Text),
    Column("nickname_key", Text),
    Column("chips", BigInteger),  # NULL until the wallet is opened
    Column("win_points", BigInteger),
    _required("net_halves", BigInteger),
    _required("chatted", Boolean),
    Column("active_at", BigInteger),  # when they last chatted or played
    Column("talker", Boolean),  # they have only talked so far
    Column("bot", Boolean),
    Column("unreached", Boolean),  # a hand was called off, and no reply has reached them since
    Column("blocked_until", BigInteger),
    Column("block_told", Boolean),
    Column("account", Text),  # the linked account in use, whose name is shown
    Column("home", Text),  # in a community of several places, where they play; NULL for its own
    Column("emptied", Boolean),  # left behind by `unlink` or `disconnect`
    Column("aside", BigInteger),  # chips from before a bank, which it is never paid
    Column("outfit", Text),  # what they wear: see `text/outfit.py`
    CheckConstraint("chips >= 0", name="members_no_overdraft"),
    Index("members_ranking", "community", "win_points", "net_halves"),
)
_partial(
    "members_nickname",
    members.c.nickname_key.is_not(None),
    members.c.community,
    members.c.nickname_key,
)

# A query can use one of these indexes only if it names the same condition.
BOT_OR_BLOCKED = members.c.bot.is_not(None) | members.c.blocked_until.is_not(None)
OUTSIDE_TOP = members.c.talker.is_not(None) | BOT_OR_BLOCKED
_STANDING = (members.c.talker, members.c.bot, members.c.blocked_until)
IN_TOP = members.c.talker.is_(None) & members.c.bot.is_(None) & members.c.blocked_until.is_(None)
CHATTED = members.c.chatted == true()
# Each wallet is in one of these two. The last columns let SQLite count in the index alone.
_BY_CHIPS = (members.c.community, members.c.chips, members.c.player, *_STANDING)
_partial("members_in_top", IN_TOP, *_BY_CHIPS)
_partial("members_outside_top", OUTSIDE_TOP, *_BY_CHIPS)
_partial("members_bot_or_blocked", BOT_OR_BLOCKED, members.c.community, *_STANDING[1:])
_partial("members_chatted", CHATTED, members.c.community)
_partial(
    "members_active", members.c.active_at.is_not(None), members.c.community, members.c.active_at
)
_partial("members_home", members.c.home.is_not(None), members.c.community, members.c.home)

ledger = Table(
    "ledger",
    metadata,
    _serial(),
    _required("community"),
    Column("player", Text),  # NULL once forgotten
    _required("amount", BigInteger),
    _required("reason"),
    _required("at", BigInteger),
    # The rest is NULL in rows from schema 0001.
    Column("balance", BigInteger),  # after this change
    Column("actor", Text),  # who caused it; NULL where time did
    Column("other", Text),  # a gift's other side
    Column("round_key", BigInteger),
    # For starting chips and imports alone: see `opening_chips.py`.
    Column("source", Text),
    Column("account", Text),
    Column("due", BigInteger),  # the account's balance in the file; NULL once that is undone
    Index("ledger_wallet", "player", "community", "id"),
)
_by_community(ledger)
_where_set("ledger_openings", ledger.c.account)
BY_ANOTHER = ledger.c.actor != func.coalesce(ledger.c.player, literal_column("''"))
_partial("ledger_actors", BY_ANOTHER, ledger.c.actor)
_partial("ledger_gifts", ledger.c.other.is_not(None), ledger.c.community, ledger.c.at)

# Points that move between a wallet and another bot.
transfers = Table(
    "transfers",
    metadata,
    _serial(),
    _required("community"),
    _required("channel"),
    _required("account"),  # empty once forgotten
    _required("amount", BigInteger),
    _required("state"),
    _required("at", BigInteger),
    Column("due_at", BigInteger),  # when a job takes it over; NULL once no call is left to make
    Column("table_id", Text),  # whose deadline waits for it
    Column("balance_before", BigInteger),  # at the bank
    Column("balance_after", BigInteger),
    Column("moved", BigInteger),  # how much of it did; NULL until that is known
    Column("problem", Text),  # why the bank refused a payout
)
_by_community(transfers)
Index("transfers_account", transfers.c.account)
_where_set("transfers_due", transfers.c.due_at)
_partial(
    "transfers_unsettled", transfers.c.moved.is_(None), transfers.c.community, transfers.c.account
)

audit = Table(
    "audit",
    metadata,
    _serial(),
    _required("community"),
    _required("at", BigInteger),
    _required("actor"),
    _required("action"),
    Column("target", Text),
    Column("subject", Text),
    Column("old_value", Text),
    Column("new_value", Text),
    Column("unposted", Boolean),  # true or NULL
    Column("place", Text),  # where it happened; NULL for the community's own place
    Index("audit_community", "community", "id"),
)
_where_set("audit_unposted", audit.c.unposted, audit.c.id)

tables = Table(
    "tables",
    metadata,
    _key("id"),
    _required("channel"),
    _required("game"),
    Column("slot", Text),  # held while the table is open, so that there is no second
    _required("shared", Boolean),
    _required("closed", Boolean),
    _required("format", Integer),
    _required("snapshot"),
    _required("stakes"),  # JSON
    _required("said"),  # JSON: the phrases of its latest events
    Column("deadline", BigInteger),
    _required("updated_at", BigInteger),
    Column("message", Text),  # where a surface shows it
    Column("sequence", BigInteger),  # the channel's, at its latest change
    Column("round_key", BigInteger),  # ties the stakes in the ledger to the round that they end in
    Index("tables_channel", "channel", "sequence"),
)
_partial("tables_slot", tables.c.slot.is_not(None), tables.c.slot, unique=True)
_partial("tables_deadline", tables.c.deadline.is_not(None), tables.c.deadline)
_partial("tables_over", tables.c.deadline.is_(None), tables.c.updated_at)

# Snapshots that could not be read, kept for whoever wants to find out why.
damaged_tables = Table(
    "damaged_tables",
    metadata,
    _serial(),
    _required("channel"),
    _required("game"),
    _required("snapshot"),
    _required("stakes"),
    _required("format", Integer),
    _required("at", BigInteger),
)

seats = _keyed(
    "seats", metadata, _key("player"), _key("channel"), _key("game"), _required("table_id")
)

# A feature's deadlines, such as the end of a block.
timers = _keyed(
    "timers",
    metadata,
    _key("community"),
    _key("name"),
    _required("channel"),
    _required("due_at", BigInteger),
    _required("data"),
    Index("timers_due", "due_at"),
)

codes = _keyed(
    "codes",
    metadata,
    _key("kind"),
    _key("account"),
    _required("channel"),
    _required("digest"),
    _required("expires_at", BigInteger),
    Column("other_account", Text),
    Column("other_channel", Text),
    Column("confirmed_by", Text),
)

requests = _keyed(
    "requests",
    metadata,
    _key("channel"),
    _key("id"),
    _required("at", BigInteger),
    Index("requests_age", "at"),
)

events = Table(
    "events",
    metadata,
    _key("channel"),
    _key("sequence", BigInteger),
    Column("table_id", Text),
    _required("step", BigInteger),
    _required("phrases"),  # JSON; empty when a table changed with nothing to say
    _required("handling"),  # JSON: each phrase's topic, what it outdates and so on
    _required("at", BigInteger),
    Index("events_age", "at"),
)
_partial("events_of_no_table", events.c.table_id.is_(None), events.c.channel, events.c.table_id)

rounds = Table(
    "rounds",
    metadata,
    _serial(),
    _required("community"),
    _required("game"),
    Column("number", BigInteger),
    _required("ended_at", BigInteger),
    _required("data"),
    Column("awaits_study", Boolean),  # true or NULL
    Column("round_key", BigInteger),
    Column("place", Text),  # where it was played; NULL for the community's own place
    Index("rounds_recent", "community", "game", "ended_at", "id"),
    Index("rounds_latest", "community", "game", "id"),
)
_where_set("rounds_place", rounds.c.place, rounds.c.community)
_where_set("rounds_key", rounds.c.round_key)
_partial("rounds_number", rounds.c.number.is_not(None), rounds.c.game, rounds.c.number, unique=True)
_partial("rounds_unstudied", rounds.c.awaits_study.is_not(None), rounds.c.community, rounds.c.id)

results = _keyed(
    "results",
    metadata,
    _key("round_id", BigInteger),
    _key("position", Integer),
    _required("community"),
    _required("game"),
    Column("player", Text),  # NULL once forgotten
    _required("score", BigInteger),
    Column("win_points", Integer),
    _required("net_halves", Integer),
    Column("trace", Text),
    Index("results_player", "player", "community", "game", "round_id"),
)
_by_community(results)

notes = _keyed(
    "notes",
    metadata,
    _key("player"),
    _key("community"),
    _key("board"),
    Column("score", Double),
    _required("data"),
)
_partial(
    "notes_ranking", notes.c.score.is_not(None), notes.c.community, notes.c.board, notes.c.score
)
_by_community(notes)

# Browser rooms that players opened. Each is the community `room:<slug>`.
rooms = _keyed(
    "rooms",
    metadata,
    _key("slug"),
    _required("owner"),
    _required("invite"),
    _required("created_at", BigInteger),
)
room_bans = _keyed("room_bans", metadata, _key("community"), _key("player"))
device_links = _keyed(
    "device_links",
    metadata,
    _key("browser"),
    _required("digest"),
    _required("community"),
    _required("expires_at", BigInteger),
)
