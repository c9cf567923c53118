"""Follows one room, and offers each of its pages only what that page draws."""

import time

from upcard.features.rooms import rooms
from upcard.features.rooms.rooms import Member
from upcard.pages import watching
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames
from upcard.surfaces.web.broadcast import Broadcast
from upcard.surfaces.web.frames import Json, LogLine
from upcard.surfaces.web.room_page import RoomPage
from upcard.surfaces.web.room_tables import RoomTables

PRESENT_LISTED = 20
_LISTED_FIELDS = ("player", "name", "nickname", "chips", "win_points")
EVERY_SEAT_SECONDS = 10  # a table can go without an event, as when it is found damaged


class RoomBroadcast(Broadcast[RoomPage]):
    poll_seconds = 0.5

    def __init__(self, runtime: Runtime, channel: str) -> None:
        super().__init__(runtime, channel)
        self._slug = "" if channel == rooms.FIRST.channel else rooms.slug_of(channel)
        self._tables = RoomTables(runtime.services.games)
        self._known: watching.Channel | None = None
        self._members: dict[str, Member] = {}
        self._sequence = 0
        self._every_seat_at = 0.0

    async def refresh(self) -> None:
        pages = set(self.watchers)
        accounts = sorted({page.account for page in pages})
        channel, members = await rooms.occupancy(self.runtime, self._slug, accounts)
        reworded = self._is_reworded(channel, members)
        has_newcomers = bool(members.keys() - self._members.keys())
        news = None
        if reworded or has_newcomers or channel.last_event != self._sequence:
            players = [member.player for member in members.values()]
            news = await self._read_tables(players, reworded, has_newcomers)
        self._known, self._members = channel, members
        self._tables.tidy(self.runtime.services.clock().timestamp())

        # Linked browsers are one player.
        people = {member.player: member for member in members.values()}.values()
        present = sorted(people, key=lambda member: member.name.casefold())
        listed = [_listed(member) for member in present[:PRESENT_LISTED]]
        spoken = {page.language: page for page in pages}
        speech = {each: frames.speech(channel.voice.for_reader(each)) for each in spoken}
        lines = {each: page.heard(news) if news else [] for each, page in spoken.items()}
        for page in pages:
            if member := members.get(page.account):
                page.member, page.voice, page.sequence = member, channel.voice, self._sequence
                page.dress(channel.settings.look)
                common = {"speech": speech[page.language], "settings": channel.settings.values}
                self._offer(page, listed, len(present), common, lines[page.language])
            elif not page.is_dismissed:
                page.dismiss()

    def _is_reworded(self, channel: watching.Channel, members: dict[str, Member]) -> bool:
        known, before = self._known, self._members
        if known is None or (known.settings, known.voice) != (channel.settings, channel.voice):
            return True
        stayed = ((before[account], members[account]) for account in before.keys() & members.keys())
        return any((was.name, was.player) != (now.name, now.player) for was, now in stayed)

    async def _read_tables(self, players: list[str], reworded: bool, has_newcomers: bool) -> Update:
        is_due = time.monotonic() - self._every_seat_at > EVERY_SEAT_SECONDS
        every_seat = reworded or has_newcomers or is_due
        update = await self.runtime.view(self.channel, self._sequence, players * every_seat)
        assert update
        if update.after > self._sequence and not every_seat:  # too many events to list
            return await self._read_tables(players, reworded, has_newcomers=True)
        if reworded:
            self._tables = RoomTables(self.runtime.services.games)
        if every_seat:
            self._every_seat_at = time.monotonic()
        self._tables.take(update, has_every_seat=every_seat)
        self._sequence = update.sequence
        return update

    def _offer(
        self, page: RoomPage, listed: list[Json], count: int, common: Json, lines: list[LogLine]
    ) -> None:
        player, own = page.member.player, _listed(page.member)
        language = page.language or page.voice.language
        on_stage = [shown.for_player(player, language) for shown in self._tables.on_stage(player)]
        at_the_side = [
            shown.for_player(player, language) for shown in self._tables.at_the_side(player)
        ]
        followed = [table["id"] for table in at_the_side]
        page.lines.extend(line.json for line in lines if line.is_for(player, *followed))
        present = [own if each["player"] == player else each for each in listed]
        if own not in present:
            present[-1] = own
        view = {
            **common,
            "me": player,
            "tables": sorted([*at_the_side, *on_stage], key=lambda table: table["updated"]),
            "present": present,
            "unlisted": count - len(present),
        }
        page.offer(view, urgent=(common, own, list(map(_acted_on, on_stage))))


def _listed(member: Member) -> Json:
    return {name: getattr(member, name) for name in _LISTED_FIELDS}


def _acted_on(table: Json) -> object:
    """All of a table but what others change all the time: its words, its step and `live`."""
    if not (table["shared"] and table["scene"]):
        return table
    blocks = [each for each in table["blocks"] if each["kind"] == "buttons" or each.get("players")]
    return table["id"], table["scene"] | {"live": None}, blocks
