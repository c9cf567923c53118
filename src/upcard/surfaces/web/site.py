"""Holds what the web handlers have in common."""

from dataclasses import dataclass, field

from aiohttp import web

from upcard.features.rooms import rooms
from upcard.pages import watching
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.surfaces.web.address import Address
from upcard.surfaces.web.hub import Hub
from upcard.surfaces.web.keys import Keys
from upcard.surfaces.web.limits import Rates
from upcard.surfaces.web.page_language import for_browser
from upcard.surfaces.web.talk import Talk
from upcard.text.voice import Voice

ROOM = rooms.FIRST
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers keep one


@dataclass
class Site:
    runtime: Runtime
    address: Address
    keys: Keys
    statuses: dict[str, Status]
    hub: Hub
    rates: Rates = field(default_factory=Rates)
    talk: Talk = field(default_factory=Talk)

    def room_link(self, base: str) -> str:
        return f"{base}/?invite={self.keys.invite}" if self.address.is_shared else f"{base}/"

    async def room_voice(self, reader: web.Request | None = None) -> Voice:
        """Returns the first room's voice, in the language of the browser that will read it."""
        voice = await watching.room_voice(self.runtime)
        return voice if reader is None else for_browser(reader, voice)

    def set_cookie(
        self, request: web.Request, response: web.Response, name: str, value: str, path: str = "/"
    ) -> web.Response:
        response.set_cookie(
            name,
            value,
            path=path,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self.address.is_https(request),
        )
        return response


SITE = web.AppKey("site", Site)
