"""Holds the installation's secrets, and checks the cookies that prove who a visitor is."""

import hmac
from dataclasses import dataclass
from typing import Self

from aiohttp import web

from upcard.pages.stored_secrets import load_secrets
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web.address import is_guest

ADMIN_COOKIE = "upcard_admin"
INVITE_COOKIE = "upcard_invite"
PLAYER_COOKIE = "upcard_player"


def matches(given: str, secret: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, secret)


@dataclass(frozen=True, repr=False)
class Keys:
    admin: str
    invite: str
    signing: str

    @classmethod
    async def load(cls, runtime: Runtime) -> Self:
        return cls(*await load_secrets(runtime))

    def is_admin(self, request: web.Request) -> bool:
        # A browser sends its cookies to every port of a computer, and so to the guests' too.
        return not is_guest(request) and matches(request.cookies.get(ADMIN_COOKIE, ""), self.admin)

    def player_cookie(self, browser: str) -> str:
        signed = f"local:~{browser}"  # its player in the first room
        return f"{browser}.{hmac.new(self.signing.encode(), signed.encode(), 'sha256').hexdigest()}"

    def browser(self, request: web.Request) -> str | None:
        cookie = request.cookies.get(PLAYER_COOKIE, "")
        browser = cookie.partition(".")[0]
        is_signed = cookie.isascii() and matches(cookie, self.player_cookie(browser))
        return browser if is_signed else None
