"""Turns a draft into a request, uploading only the pictures that the message does not hold."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

import discord

from upcard.surfaces.discord.layout import CONTAINER, GALLERY, Draft, Json

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15


class Parcel(NamedTuple):
    payload: Json
    files: Mapping[str, bytes]


class Upload(NamedTuple):
    filename: str
    id: str


Send = Callable[[Parcel], Awaitable[Json]]  # returns the message


async def pack(draft: Draft, held: Mapping[Hashable, Upload] | None = None) -> Parcel:
    held = held or {}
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
    if new:
        files |= await asyncio.to_thread(lambda: {name: new[name].png() for name in new})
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

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self._held: dict[Hashable, Upload] = {}

    async def write(self, draft: Draft, send: Send, *, fresh: bool = False) -> int:
        """Returns the message's id. `fresh` says that `send` makes a new one."""
        # Until Discord answers, nobody knows which pictures the message holds.
        held, self._held = {} if fresh else self._held, {}
        try:
            message = await send(await pack(draft, held))
        except discord.HTTPException as error:
            if not held or error.status != 400:
                raise
            # A picture that we meant to keep may be gone.
            message = await send(await pack(draft))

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
