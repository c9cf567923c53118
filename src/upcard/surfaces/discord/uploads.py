"""Turns a draft into a request, uploading only the pictures that the message does not hold."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

import discord

from upcard.phrases import Value
from upcard.replies import Voice
from upcard.surfaces.discord.layout import CONTAINER, GALLERY, Draft, Json, text_draft
from upcard.surfaces.discord.painter import Painter

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15


class Parcel(NamedTuple):
    payload: Json
    files: Mapping[str, bytes]


class Upload(NamedTuple):
    filename: str
    id: str


Send = Callable[[Parcel], Awaitable[Json]]  # returns the message


def text_parcel(words: Value, voice: Voice) -> Parcel:
    return _parcel(text_draft(words, voice), {}, {})


async def pack(draft: Draft, painter: Painter, held: Mapping[Hashable, Upload]) -> Parcel:
    new, kept = {}, {}
    for picture, media in draft.pictures:
        if upload := held.get(picture.subject):
            name = upload.filename
            kept[name] = upload.id
        else:
            name = f"cards-{secrets.token_hex(4)}.png"
            new[name] = picture
        media["url"] = f"attachment://{name}"
    files = {file.name: file.content.encode() for file in draft.files}
    files |= zip(new, await painter.draw([*new.values()]), strict=True)
    return _parcel(draft, kept, files)


def _parcel(draft: Draft, kept: Mapping[str, str], files: Mapping[str, bytes]) -> Parcel:
    ids = [*kept.items(), *((name, index) for index, name in enumerate(files))]
    payload = {
        "flags": COMPONENTS_V2,
        "components": draft.components,
        "attachments": [{"id": id, "filename": name} for name, id in ids],
        "allowed_mentions": {"parse": [], "users": draft.pings},
    }
    return Parcel(payload, files)


class Canvas:
    """One message that is written again and again. Hold `lock`, so that writes land in order."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.lock = asyncio.Lock()
        self._held: dict[Hashable, Upload] = {}

    async def write(self, draft: Draft, send: Send, *, fresh: bool = False) -> int:
        """Returns the message's id. `fresh` says that `send` makes a new one."""
        # Until Discord answers, nobody knows which pictures the message holds.
        held, self._held = {} if fresh else self._held, {}
        try:
            message = await send(await pack(draft, self._painter, held))
        except discord.HTTPException as error:
            if not held or error.status != 400:
                raise
            # A picture that we meant to keep may be gone.
            message = await send(await pack(draft, self._painter, {}))

        # Discord lists the attachments of such a message only inside its components.
        stored = _stored_media(message.get("components", []))
        for (picture, sent), media in zip(draft.pictures, stored, strict=False):
            if attachment := media.get("attachment_id"):
                name = sent["url"].removeprefix("attachment://")
                self._held[picture.subject] = Upload(name, attachment)
        return int(message["id"])


def _stored_media(components: list[Json]) -> Iterator[Json]:
    for component in components:
        if component["type"] == CONTAINER:
            yield from _stored_media(component["components"])
        elif component["type"] == GALLERY:
            yield component["items"][0]["media"]
