"""Works out who is asking, and in which room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from upcard.features.rooms import rooms
from upcard.features.rooms.rooms import Member, Room
from upcard.pages.rendering import in_room_words, notice
from upcard.runtime.messages import Person
from upcard.surfaces.web.keys import INVITE_COOKIE, matches
from upcard.surfaces.web.page_language import for_browser, language_of
from upcard.surfaces.web.site import SITE, Site
from upcard.surfaces.web.watcher import UNKNOWN_HEADER
from upcard.text.voice import Voice


def path_of(slug: str) -> str:
    return f"/r/{slug}" if slug else "/"


def invite_cookie(room: Room) -> str:
    return f"{INVITE_COOKIE}_room" if room.slug else INVITE_COOKIE


def in_every_room(
    routes: web.RouteTableDef, method: str, path: str = ""
) -> Callable[[Handler], Handler]:
    """Routes `path` under the first room's address and under every other's."""

    def register(handler: Handler) -> Handler:
        for full in (path or "/", "/r/{slug:[a-z0-9-]+}" + (path or "{slash:/?}")):
            getattr(routes, method)(full)(handler)
        return handler

    return register


def refused(voice: Voice, key: str, kind: type[web.HTTPClientError]) -> web.HTTPClientError:
    """Returns a page for a person, with a header that tells an open page to stop reconnecting."""
    html = notice(voice, key, kind.status_code).text
    return kind(text=html, content_type="text/html", headers=UNKNOWN_HEADER)


@dataclass(frozen=True)
class Visitor:
    site: Site
    room: Room
    browser: str | None  # None without a cookie
    member: Member | None  # None until they have picked a name here
    is_admin: bool
    has_invitation: bool  # the current one
    needs_invitation: bool  # everywhere but in the first room, on this computer
    language: str | None = None  # their own, if upcard has it

    @classmethod
    async def of(cls, request: web.Request) -> Self:
        """Raises if there is no such room, or they were put out of it."""
        site = request.app[SITE]
        browser, is_admin = site.keys.browser(request), site.keys.is_admin(request)
        found = await rooms.standing(site.runtime, request.match_info.get("slug", ""), browser)
        if found is None:
            raise refused(await site.room_voice(request), "web.refused.room", web.HTTPNotFound)
        if found.banned:
            voice = for_browser(request, found.room.voice)
            raise refused(voice, "web.refused.banned", web.HTTPForbidden)
        room = found.room
        has_invitation = matches(request.cookies.get(invite_cookie(room), ""), room.invite)
        needs_invitation = bool(room.slug) or not site.address.is_local(request)
        return cls(
            site,
            room,
            browser,
            found.member,
            is_admin,
            has_invitation,
            needs_invitation,
            language_of(request),
        )

    @property
    def voice(self) -> Voice:
        return in_room_words(self.room.voice.for_reader(self.language))

    @property
    def moderates(self) -> bool:
        return self.is_admin or self.browser == self.room.owner

    @property
    def may_enter(self) -> bool:
        return self.has_invitation or self.moderates or not self.needs_invitation

    def require_member(self) -> Member:
        if self.member is None:
            raise refused(self.voice, "web.name.needed", web.HTTPForbidden)
        return self.member

    def require_person(self) -> Person:
        member = self.require_member()
        return Person(member.account, member.name, moderator=self.moderates)
