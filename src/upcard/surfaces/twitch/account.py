"""Holds the signed-in account and renews its tokens, with care, as a refresh token works once."""

import asyncio
from typing import Any

import aiohttp
from filelock import AsyncFileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from upcard.config import Config
from upcard.errors import UserError
from upcard.status import Problem
from upcard.surfaces.twitch.calls import CALL_SECONDS, Response, TwitchUnavailable, call
from upcard.text.phrases import listing, say

SCOPES = ("user:read:chat", "user:write:chat")
HOW_TO_SIGN_IN = say("twitch.advice.signIn")
SIGN_IN_AGAIN = say("twitch.advice.signInAgain")


class SignedOut(Problem):
    def __init__(self) -> None:
        super().__init__(say("twitch.signedOut"), SIGN_IN_AGAIN)


class SignIn(BaseModel, frozen=True, hide_input_in_errors=True):
    client_id: str = Field(pattern=r"^[!-~]+$")
    user_id: str = Field(pattern=r"^[\w-]+$")
    login: str
    access_token: str = Field(pattern=r"^[!-~]+$", repr=False)
    refresh_token: str = Field(repr=False)

    @classmethod
    def saved(cls, config: Config) -> "SignIn | None":
        saved = config.saved_credentials("twitch")
        try:
            return None if saved is None else cls.model_validate(saved)
        except ValidationError:
            raise Problem(say("twitch.signInDamaged"), SIGN_IN_AGAIN) from None

    def save(self, config: Config) -> None:
        config.save_credentials("twitch", self.model_dump())


def saving_lock(config: Config) -> AsyncFileLock:
    """Returns the lock by which `serve`, `doctor` and `login` take turns at the sign-in."""
    return AsyncFileLock(config.folder() / "twitch.json.lock", timeout=2 * CALL_SECONDS)


async def ask_about(session: aiohttp.ClientSession, config: Config, token: str) -> Response:
    headers = {"Authorization": f"OAuth {token}"}
    return await call(session, "GET", f"{config.twitch_auth_url}/validate", headers=headers)


def check_scopes(validation: Response) -> None:
    if missing := [scope for scope in SCOPES if scope not in (validation.body.get("scopes") or ())]:
        raise Problem(say("twitch.signInLacks", scopes=listing(missing)), SIGN_IN_AGAIN)


class BotAccount:
    def __init__(self, session: aiohttp.ClientSession, config: Config, sign_in: SignIn) -> None:
        self.session = session
        self.config = config
        self.id, self.login = sign_in.user_id, sign_in.login
        self._sign_in = sign_in
        self._unsaved: SignIn | None = None
        self._renewal: asyncio.Task[None] | None = None

    async def validate(self) -> None:
        used = self._sign_in
        answer = await ask_about(self.session, self.config, used.access_token)
        if answer.status == 401:
            await self._renew(used)
            answer = await ask_about(self.session, self.config, self._sign_in.access_token)
        if answer.status == 401:
            raise SignedOut
        if not answer.ok:
            raise TwitchUnavailable(say("twitch.noCheck", reason=answer.reason))
        check_scopes(answer)
        self.login = answer.body.get("login", self.login)

    async def helix(self, method: str, path: str, **options: Any) -> Response:
        used = self._sign_in
        answer = await self._helix(method, path, options)
        if answer.status == 401:
            await self._renew(used)
            answer = await self._helix(method, path, options)
        if answer.status == 401:
            raise Problem(say("twitch.signInRefused", reason=answer.reason), SIGN_IN_AGAIN)
        return answer

    async def _helix(self, method: str, path: str, options: dict[str, Any]) -> Response:
        headers = {
            "Authorization": f"Bearer {self._sign_in.access_token}",
            "Client-Id": self._sign_in.client_id,
        }
        url = self.config.twitch_api_url + path
        return await call(self.session, method, url, headers=headers, **options)

    async def settle(self) -> None:
        """Waits for a renewal under way: to abandon one would lose the sign-in."""
        if self._renewal:
            await asyncio.gather(self._renewal, return_exceptions=True)

    async def _renew(self, refused: SignIn) -> None:
        if self._sign_in is not refused:
            return
        if self._renewal is None or self._renewal.done():
            self._renewal = asyncio.create_task(self._renew_in_turn())
        await asyncio.shield(self._renewal)

    async def _renew_in_turn(self) -> None:
        try:
            async with saving_lock(self.config):
                self._sign_in = await self._next_sign_in()
        except Timeout:
            raise TwitchUnavailable(say("twitch.signInBusy")) from None
        except OSError as error:
            text = say(
                "twitch.cannotWrite", folder=str(self.config.home), reason=str(error.strerror)
            )
            raise TwitchUnavailable(text) from None

    async def _next_sign_in(self) -> SignIn:
        saved = SignIn.saved(self.config)
        if saved is None or saved.user_id != self.id:
            raise Problem(say("twitch.accountChanged"), say("twitch.advice.reconnect"))
        if saved != self._sign_in:  # another process has renewed it
            self._unsaved = None
            return saved
        if self._unsaved is None:
            self._save(saved)  # a full disk must show before the refresh token is spent
            self._unsaved = await self._refresh(saved)
        self._save(self._unsaved)
        renewed, self._unsaved = self._unsaved, None
        return renewed

    def _save(self, sign_in: SignIn) -> None:
        try:
            sign_in.save(self.config)
        except UserError as error:
            raise TwitchUnavailable(str(error).rstrip(".")) from None

    async def _refresh(self, old: SignIn) -> SignIn:
        form = {
            "client_id": old.client_id,
            "grant_type": "refresh_token",
            "refresh_token": old.refresh_token,
        }
        answer = await call(self.session, "POST", f"{self.config.twitch_auth_url}/token", data=form)
        if answer.status in (400, 401, 403):
            raise SignedOut
        if not answer.ok:
            raise TwitchUnavailable(say("twitch.noRenewal", status=answer.status))
        pair = {name: answer.body[name] for name in ("access_token", "refresh_token")}
        return old.model_copy(update=pair)
