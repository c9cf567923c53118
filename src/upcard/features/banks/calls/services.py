"""Makes each service's own calls, and knows what its answers prove."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

from upcard.engine.platforms import DISCORD, TWITCH, Platform, bare_id, platform_of
from upcard.engine.settings import BankLink
from upcard.features.banks.calls.faults import NoAnswer, Refused
from upcard.features.banks.calls.http import Http
from upcard.features.banks.calls.logins import current_login
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.messages import BankAccount
from upcard.runtime.background import LoginOf
from upcard.text.amounts import MAX_CHIPS


class Holding(NamedTuple):
    """Holds an account as it was just read."""

    key: str  # what the service's other calls know it by
    points: int


def _part(text: str) -> str:
    return quote(text, safe="")


def _whole(number: Any) -> int:
    return max(-MAX_CHIPS, min(int(number), MAX_CHIPS))


class Bank(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    platform: ClassVar[Platform] = TWITCH
    usual_address: ClassVar[str]
    has_currencies: ClassVar[bool] = True
    usual_currency: ClassVar[str] = ""
    authorization: ClassVar[str | None] = None  # what goes before the token, if it needs one
    gap: ClassVar[float] = 0  # seconds between calls
    reserve: ClassVar[int] = 0  # 1 where a debit stops at zero and still answers success

    def __init__(
        self, link: BankLink, token: str, timing: Timing, login_of: LoginOf | None = None
    ) -> None:
        self.link, self._login_of = link, login_of
        needs_token = self.authorization is not None
        headers = {"Authorization": f"{self.authorization}{token}"} if needs_token else {}
        self.http = Http(link.address, headers, self.gap, timing)

    @abstractmethod
    async def currencies(self) -> Mapping[str, str]:
        """Returns the names of the currencies that this place may use, by id."""

    @abstractmethod
    async def read(self, account: BankAccount) -> Holding: ...

    @abstractmethod
    async def add(self, holding: Holding, points: int) -> int | None:
        """Returns the balance afterwards, where the answer has it."""

    async def most(self) -> int:
        """Returns the highest balance that the bank is known to store."""
        return MAX_CHIPS

    async def confirms(self, before: Holding, points: int, after: int) -> bool:
        """Tells whether a call that answered success has surely moved all the points."""
        return points > 0 or not self.reserve or after != 0


class StreamElements(Bank):
    name, title = "streamelements", "StreamElements"
    usual_address = "https://api.streamelements.com"
    has_currencies = False
    authorization = "Bearer "
    gap = 0.1  # it documents no limit
    reserve = 1  # nor what an overdraft does

    async def currencies(self) -> Mapping[str, str]:
        """Returns the channel's only currency, under the channel's id."""

        def of_this_place(me: Any) -> dict[str, str]:
            on_twitch = platform_of(self.link.place) is self.platform
            if on_twitch and me["providerId"] != bare_id(self.link.place):
                return {}
            return {me["_id"]: me["username"]}

        return await self.http.call("GET", "/kappa/v2/channels/me", of_this_place)

    async def read(self, account: BankAccount) -> Holding:
        login = await current_login(self.platform, account, self._login_of)
        path = f"/kappa/v2/points/{_part(self.link.currency)}/{_part(login)}"
        return Holding(path, await self.http.call("GET", path, lambda it: _whole(it["points"])))

    async def add(self, holding: Holding, points: int) -> int | None:
        def balance(answer: Any) -> int | None:
            return _whole(answer["newAmount"]) if answer and "newAmount" in answer else None

        return await self.http.call("PUT", f"{holding.key}/{points}", balance)


class Firebot(Bank):
    name, title = "firebot", "Firebot"
    usual_address = "http://localhost:7472"
    reserve = 1

    async def currencies(self) -> Mapping[str, str]:
        return await self.http.call(
            "GET", "/api/v1/currency", lambda it: {id: each["name"] for id, each in it.items()}
        )

    async def most(self) -> int:
        def limit(currencies: Any) -> int:
            return _whole(currencies[self.link.currency].get("limit") or 0) or MAX_CHIPS

        return await self.http.call("GET", "/api/v1/currency", limit)

    async def read(self, account: BankAccount) -> Holding:
        viewer, query = (account.id, "") if account.id else (account.name, "?username=true")
        path = f"/api/v1/viewers/{_part(viewer)}/currency/{_part(self.link.currency)}{query}"
        points = await self.http.call("GET", path, lambda it: None if it is None else _whole(it))
        if points is None:
            raise Refused("noAccount")
        return Holding(path, points)

    async def add(self, holding: Holding, points: int) -> int | None:
        await self.http.call("POST", holding.key, bool, {"amount": points})
        return None

    async def confirms(self, before: Holding, points: int, after: int) -> bool:
        """Judges by the balance, as the service answers 204 whatever happened."""
        change = after - before.points
        return change >= points if points > 0 else change <= points and after > 0


class MixItUp(Bank):
    """Calls Mix It Up by the first version of its API, which refuses an overdraft."""

    name, title = "mixitup", "Mix It Up"
    usual_address = "http://localhost:8911"

    async def currencies(self) -> Mapping[str, str]:
        return await self.http.call(
            "GET", "/api/currency", lambda it: {each["ID"]: each["Name"] for each in it}
        )

    async def most(self) -> int:
        """Returns the most that does not overflow to 0. The host's own maximum is not told."""
        return 2**31 - 1

    def _holding(self, user: Any) -> Holding:
        amounts = {each["ID"]: each["Amount"] for each in user["CurrencyAmounts"]}
        return Holding(_part(user["ID"]), _whole(amounts[self.link.currency]))

    async def read(self, account: BankAccount) -> Holding:
        user = f"twitch/{_part(account.id)}" if account.id else _part(account.name)
        return await self.http.call("GET", f"/api/users/{user}", self._holding)

    async def add(self, holding: Holding, points: int) -> int | None:
        path = f"/api/users/{holding.key}/currency/{_part(self.link.currency)}/adjust"
        body = {"Amount": points}
        return (await self.http.call("PATCH", path, self._holding, body, forbidden="tooFew")).points

    async def confirms(self, before: Holding, points: int, after: int) -> bool:
        if after != before.points:
            return points < 0 or after - before.points >= points
        try:
            exempt = await self.http.call(
                "GET", f"/api/v2/users/{before.key}", lambda it: it["User"]["IsSpecialtyExcluded"]
            )
        except Refused:
            raise NoAnswer from None
        if exempt:
            raise Refused("exempt")
        return False


class UnbelievaBoat(Bank):
    name, title = "unbelievaboat", "UnbelievaBoat"
    platform = DISCORD
    usual_address = "https://unbelievaboat.com"
    usual_currency = "cash"
    authorization = ""
    gap = 0.06  # 20 a second at most
    _ECONOMY = 1  # among an application's permissions

    @property
    def _server(self) -> str:
        return _part(bare_id(self.link.place) or self.link.place)

    async def currencies(self) -> Mapping[str, str]:
        path = f"/api/v1/applications/@me/guilds/{self._server}"
        allowed = await self.http.call("GET", path, lambda it: it["permissions"] & self._ECONOMY)
        return {"cash": "cash", "bank": "bank"} if allowed else {}

    def _points(self, user: Any) -> int | None:
        points = user[self.link.currency]
        return None if points in ("Infinity", "-Infinity") else _whole(points)

    async def read(self, account: BankAccount) -> Holding:
        path = f"/api/v1/guilds/{self._server}/users/{_part(account.id or account.name.lower())}"
        if (points := await self.http.call("GET", path, self._points)) is None:
            raise Refused("exempt")
        return Holding(path, points)

    async def add(self, holding: Holding, points: int) -> int | None:
        body = {self.link.currency: points, "reason": "upcard"}
        return await self.http.call("PATCH", holding.key, self._points, body)


SERVICES: dict[str, type[Bank]] = {
    service.name: service for service in (StreamElements, Firebot, MixItUp, UnbelievaBoat)
}
