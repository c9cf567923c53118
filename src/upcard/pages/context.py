"""Gives a dashboard's handler the request's community, and ways to answer."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from aiohttp import web

from upcard import __version__
from upcard.config import Config
from upcard.engine.platforms import LOCAL, bare_id, platform_of
from upcard.pages import reports, watching
from upcard.pages.navigation import Menu
from upcard.pages.rendering import page
from upcard.pages.reports import CommunityName, CommunityReport, MemberReport, PlaceName
from upcard.runtime.messages import HOST, Place, Request, Update
from upcard.runtime.runtime import Runtime
from upcard.status import Problem, Status
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Value, listing, say
from upcard.text.voice import Voice


class Dashboard(NamedTuple):
    """What every page of the dashboard works with."""

    runtime: Runtime
    config: Config
    statuses: dict[str, Status]  # of the chat platforms, by name
    menu: Menu


DASHBOARD = web.AppKey("dashboard", Dashboard)
VOICE = web.RequestKey("voice", Voice)  # for whoever words a refusal
COMMUNITIES_IN_MENU = 6


class Refused(Problem):
    """A form was not carried out. The page shows why, and marks these fields."""

    def __init__(self, reason: Value, *fields: str) -> None:
        super().__init__(say("web.notSaved", reason=reason))
        self.fields = fields

    @classmethod
    def by_runtime(cls, update: Update, *fields: str) -> Self:
        """Makes a form's refusal from the runtime's, without the chat's address to a player."""
        phrase = update.replies[0].phrase
        if phrase.key == "tooLong":
            return cls(say("web.tooLong"), *fields)
        return cls(phrase.values.get("problem", phrase), *fields)


@contextmanager
def marking(field: str) -> Iterator[None]:
    """Turns a `Problem` that is raised inside it into a refusal that marks this field."""
    try:
        yield
    except Problem as problem:
        raise Refused(listing((problem.text, problem.advice), " "), field) from None


@dataclass(frozen=True)
class DashboardContext:
    request: web.Request
    community: CommunityReport
    liveliest: list[CommunityName]

    @classmethod
    async def open(cls, request: web.Request) -> Self:
        runtime, asked = request.app[DASHBOARD].runtime, clean(request.query.get("community", ""))
        liveliest = []
        if request.method == "GET" or not asked:
            liveliest = await reports.liveliest(runtime, "", COMMUNITIES_IN_MENU)
        community = await reports.community(runtime, asked or liveliest[0].id)
        if community is None:
            unknown = say("web.refused.community", name=excerpt(asked))
            raise web.HTTPNotFound(text=(await watching.room_voice(runtime)).say(unknown))
        request[VOICE] = community.voice
        return cls(request, community, liveliest)

    @classmethod
    def without_database(cls, request: web.Request) -> Self:
        settings = request.app[DASHBOARD].runtime.services.schema.load(LOCAL, "{}")
        room = [PlaceName(LOCAL.name, None)]
        return cls(request, CommunityReport(LOCAL.name, room, [], settings, Voice()), [])

    @property
    def dashboard(self) -> Dashboard:
        return self.request.app[DASHBOARD]

    @property
    def runtime(self) -> Runtime:
        return self.dashboard.runtime

    @property
    def config(self) -> Config:
        return self.dashboard.config

    @property
    def voice(self) -> Voice:
        return self.community.voice

    @property
    def at_hand(self) -> list[CommunityName]:
        """Returns this community, and then the others that the page offers to switch to."""
        others = (each for each in self.liveliest if each.id != self.community.id)
        return [CommunityName(self.community.id, self.community.places), *others]

    @property
    def attempt(self) -> str:
        """Returns a request id that stays the same when a page sends an unanswered form again."""
        named = clean(self.request.query.get("attempt", ""))[:64]
        return f"dashboard:{named or secrets.token_hex(16)}"

    @property
    def place(self) -> Place:
        """Returns the channel that the page was drawn for. A request acts once in a channel."""
        channels, asked = self.community.channels, self.request.query.get("via", "")
        if not channels:
            raise Refused(say("web.notJoined"))
        channel = next((each for each in channels if each.id == asked), channels[0])
        return Place(channel.place, channel.id)

    def number(self, name: str) -> int | None:
        """Returns a number from the address, such as a page or an id, or None if it has none."""
        asked = self.request.query.get(name, "")
        return int(asked) if asked.isdecimal() and len(asked) <= 15 else None

    async def member(self, account: str) -> MemberReport:
        if member := await reports.member(self.runtime, self.community.id, clean(account)):
            return member
        raise Refused(say("web.balances.gone"))

    async def command_on(
        self, member: MemberReport, command: str, args: str, *fields: str
    ) -> Update:
        """Runs a command whose first argument is this member, on the platform where they play."""
        platform, place = platform_of(member.account), self.place
        theirs = [each for each in self.community.channels if platform_of(each.id) is platform]
        if theirs and platform_of(place.channel) is not platform:
            channel = min(theirs)  # not the liveliest, which could be another by a repeat
            place = Place(channel.place, channel.id)
        mention = f"<@{bare_id(member.account)}>"
        return await self.command(command, f"{mention} {args}", *fields, place=place)

    async def command(
        self, command: str, args: str, *fields: str, place: Place | None = None
    ) -> Update:
        """Acts as a moderator, once for each attempt, even across a restart."""
        request = Request(self.attempt, place or self.place, HOST, command=command, args=args)
        update = await self.runtime.submit(request)
        if update.refused:
            raise Refused.by_runtime(update, *fields)
        return update

    def done(self, said: Value, voice: Voice | None = None, **more: Any) -> web.Response:
        """Answers a form. `reload=True` or `go=address` loads a page, which then shows `said`."""
        return web.json_response({"text": (voice or self.voice).say(said), **more})

    def announced(self, update: Update, **more: Any) -> web.Response:
        """Answers a form in the words that its command had for the chat."""
        if update.duplicate:
            return self.done(say("web.balances.repeated"), **more)
        return self.done(update.announcements[0].event.phrase, update.voice, **more)

    def page(
        self, section: str, voice: Voice | None = None, *, template: str = "", **values: Any
    ) -> web.Response:
        """Renders a page. `section` names its `MenuEntry`, its title and its usual template."""
        return page(
            template or section,
            voice or self.voice,
            section=section,
            version=__version__,
            menu=self.dashboard.menu,
            statuses=self.dashboard.statuses,
            community=self.community,
            liveliest=self.liveliest,
            more_communities=len(self.liveliest) == COMMUNITIES_IN_MENU,
            **values,
        )

    def part(self, template: str, **values: Any) -> web.Response:
        """Answers with the HTML for an element of a page that has `data-part`."""
        return self.done(self.page("", template=template, **values).text or "")
