"""Answers one interaction, and asks Discord for more time when the answer is slow."""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from discord.http import Route

from upcard.surfaces.discord.incoming import Interaction
from upcard.surfaces.discord.layout import Json
from upcard.surfaces.discord.rest import FAILURES, Rest, report
from upcard.surfaces.discord.uploads import EPHEMERAL, Parcel

# Discord waits 3 seconds, part of which the event and our answer spend travelling.
PATIENCE_SECONDS = 1.2
MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, CHOICES = 4, 5, 6, 7, 8
_ORIGINAL = "/messages/@original"


class Responder:
    def __init__(self, rest: Rest, interaction: Interaction) -> None:
        self._rest = rest
        self._interaction = interaction
        self.answered = False  # with more than a request for time
        self._called_back = False
        self._thinking = False  # a private placeholder awaits its text
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._hurry)

    async def send(self, parcel: Parcel, *, private: bool) -> Json:
        """A new message."""
        shown = parcel
        if private:
            shown = parcel._replace(
                payload=parcel.payload | {"flags": parcel.payload["flags"] | EPHEMERAL}
            )
        if await self._take_callback():
            return await self._answer(MESSAGE, shown)
        if self._thinking and private:
            return await self._follow_up("PATCH", _ORIGINAL, parcel)
        if not self._thinking:
            return await self._follow_up("POST", "", shown)

        # The first follow-up would fill the placeholder, and stay private like it.
        await self._follow_up("PATCH", _ORIGINAL, Parcel({"content": "…"}, {}))
        message = await self._follow_up("POST", "", shown)
        with suppress(*FAILURES):
            await self._follow_up("DELETE", _ORIGINAL, None)
        return message

    async def update(self, parcel: Parcel) -> Json:
        """Rewrites the message whose button was clicked."""
        if await self._take_callback():
            return await self._answer(UPDATE, parcel)
        return await self._follow_up("PATCH", _ORIGINAL, parcel)

    async def acknowledge(self) -> None:
        """Ends a click's wait and shows nothing."""
        if await self._take_callback():
            await self._call_back(ACKNOWLEDGE, Parcel({}, {}))
        self.answered = True

    async def suggest(self, choices: list[Json]) -> None:
        if await self._take_callback():
            await self._call_back(CHOICES, Parcel({"choices": choices}, {}))

    def close(self) -> None:
        self._timer.cancel()

    def _hurry(self) -> None:
        if not self._called_back:
            self._called_back = True
            self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # In private, as what follows may be a secret.
        self._thinking = self._interaction.clicked is None
        kind, data = (THINKING, {"flags": EPHEMERAL}) if self._thinking else (ACKNOWLEDGE, {})
        try:
            await self._call_back(kind, Parcel(data, {}))
        except FAILURES as error:
            report(error, self._interaction.place.channel)

    async def _take_callback(self) -> bool:
        """An interaction has one callback; the rest are follow-ups."""
        if self._deferral:
            await self._deferral
        free, self._called_back = not self._called_back, True
        return free

    async def _answer(self, kind: int, parcel: Parcel) -> Json:
        try:
            response = await self._call_back(kind, parcel)
        except discord.HTTPException as error:
            self._called_back = error.status != 400  # a rejected one does not use it up
            raise
        self.answered = True
        message: Json = response["resource"]["message"]
        return message

    async def _call_back(self, kind: int, parcel: Parcel) -> Any:
        payload = {"type": kind, "data": parcel.payload} if parcel.payload else {"type": kind}
        asked = self._interaction
        return await self._rest.call_back(asked.id, asked.token, Parcel(payload, parcel.files))

    async def _follow_up(self, method: str, tail: str, parcel: Parcel | None) -> Json:
        path = "/webhooks/{webhook_id}/{webhook_token}" + tail
        asked = self._interaction
        route = Route(method, path, webhook_id=asked.application, webhook_token=asked.token)
        message: Json = await self._rest.follow_up(route, parcel)
        self.answered, self._thinking = True, False
        return message
