"""Answers one click or slash command, and asks Discord for more time when the answer is slow."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from upcard.surfaces.discord.failures import FAILURES
from upcard.surfaces.discord.outbound.layout import EPHEMERAL, Json, Payload
from upcard.surfaces.discord.session import Session
from upcard.text.own_language import language_for

MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, CHOICES = 4, 5, 6, 7, 8
CALLBACK_SECONDS, FOLLOW_UP_SECONDS = 1, 10  # for trying again
UNKNOWN_INTERACTION = 10062
_ORIGINAL = "/messages/@original"


class Responder:
    def __init__(self, session: Session, event: Json) -> None:
        message = event.get("message", {})
        self.clicked: str | None = message.get("id")
        self.clicked_private = bool(message.get("flags", 0) & EPHEMERAL)
        self.language = language_for(event.get("locale"))  # for what only the asker sees
        self.answered = False  # with more than a request for time
        self._session, self._rest = session, session.rest
        self._callback = f"/interactions/{event['id']}/{event['token']}/callback?with_response=true"
        self._webhook = f"/webhooks/{event['application_id']}/{event['token']}"
        self._called_back = False
        self._thinking = False  # a private placeholder awaits its text
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(session.timing.defer_after, self._hurry)

    async def send(self, payload: Payload, *, private: bool) -> Json:
        """Answers with a new message."""
        flags = payload.json["flags"] | (EPHEMERAL if private else 0)
        flagged = payload._replace(json=payload.json | {"flags": flags})
        if await self._take_callback():
            return await self._answer(MESSAGE, flagged)
        if not self._thinking:
            return await self._follow_up("POST", "", flagged)
        if private and (message := await self._edit_original(payload)):
            return message

        # The first follow-up would fill the placeholder, and stay private like it.
        await self._follow_up("PATCH", _ORIGINAL, Payload({"content": "…"}))
        message = await self._follow_up("POST", "", flagged)
        with suppress(*FAILURES):
            await self._follow_up("DELETE", _ORIGINAL, None)
        return message

    async def update(self, payload: Payload) -> Json:
        """Rewrites the message whose button was clicked."""
        if await self._take_callback():
            return await self._answer(UPDATE, payload)
        return await self._follow_up("PATCH", _ORIGINAL, payload)

    async def acknowledge(self) -> None:
        """Ends a click's wait and shows nothing."""
        if await self._take_callback():
            await self._call_back(ACKNOWLEDGE, Payload({}))

    async def suggest(self, choices: list[Json]) -> None:
        if await self._take_callback():
            await self._call_back(CHOICES, Payload({"choices": choices}))

    def close(self) -> None:
        self._timer.cancel()

    def _hurry(self) -> None:
        self._called_back = True
        self._deferral = self._session.start(self._defer())

    async def _defer(self) -> None:
        # In private, as what follows may be a secret.
        self._thinking = self.clicked is None
        kind, data = (THINKING, {"flags": EPHEMERAL}) if self._thinking else (ACKNOWLEDGE, {})
        with suppress(*FAILURES):
            await self._call_back(kind, Payload(data))

    async def _take_callback(self) -> bool:
        """Takes the interaction's one callback, if it is unused. Later answers are follow-ups."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        free, self._called_back = not self._called_back, True
        return free

    async def _answer(self, kind: int, payload: Payload) -> Json:
        try:
            response = await self._call_back(kind, payload)
        except discord.HTTPException as error:
            # A rejected callback is not used up, unless the interaction has expired.
            self._called_back = self.answered = error.code == UNKNOWN_INTERACTION
            raise
        self.answered = True
        message: Json = response["resource"]["message"]
        return message

    async def _call_back(self, kind: int, payload: Payload) -> Any:
        json = {"type": kind, "data": payload.json} if payload.json else {"type": kind}
        wrapped = Payload(json, payload.files)
        return await self._rest.with_token("POST", self._callback, wrapped, CALLBACK_SECONDS)

    async def _edit_original(self, payload: Payload) -> Json | None:
        """Edits the first answer. Returns None if Discord refuses, as it may for pictures.

        See discord-api-docs issue 7529.
        """
        try:
            return await self._follow_up("PATCH", _ORIGINAL, payload)
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            return None

    async def _follow_up(self, method: str, tail: str, payload: Payload | None) -> Json:
        path = self._webhook + tail
        message: Json = await self._rest.with_token(method, path, payload, FOLLOW_UP_SECONDS)
        self.answered, self._thinking = True, False
        return message
