"""Saves the look that a host chooses on the overlay's page."""

import asyncio
from collections.abc import Mapping
from functools import partial

from aiohttp import BodyPartReader, web
from pydantic import ValidationError

from upcard.engine.look import PARTS, Look
from upcard.features.looks import contrast, logos
from upcard.features.looks.changes import change_logo, change_look
from upcard.pages.context import DashboardContext, Refused, marking
from upcard.pages.rendering import form_in
from upcard.text.phrases import say

routes = web.RouteTableDef()

_FIELDS = ("theme", "felt", "back", "accent", "volume", "backdrop")


@routes.post("/admin/overlay/look")
async def save_look(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    look = _look_in(await form_in(request))
    felt, accent = contrast.readable_felt(look.felt), contrast.readable_accent(look.accent)
    changes = look.model_dump(exclude={"logo"}) | {"felt": felt, "accent": accent}
    await context.runtime.apply(context.place, partial(change_look, changes))
    said = "web.look.saved" if (felt, accent) == (look.felt, look.accent) else "web.look.adjusted"
    return context.done(say(said), felt=felt, accent=accent)


def _look_in(form: Mapping[str, str]) -> Look:
    """Reads a whole look, in which whatever the form leaves out is as usual."""
    parts = {
        part: {
            name: form[f"{part}.{name}"] for name in ("spot", "size") if f"{part}.{name}" in form
        }
        for part in PARTS
    }
    fields = {name: form[name].lower() for name in _FIELDS if name in form}
    try:
        return Look.model_validate({**fields, "parts": parts})
    except ValidationError as error:
        name = ".".join(map(str, error.errors()[0]["loc"])).removeprefix("parts.")
        raise Refused(say("web.look.invalid", name=name), name) from None


@routes.post("/admin/overlay/logo")
async def save_logo(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    upload = await _upload_in(request)
    with marking("logo"):
        picture = await asyncio.to_thread(logos.encode_anew, upload)
    await context.runtime.apply(context.place, partial(change_logo, picture))
    return context.done(say("web.look.saved"), logo=picture)


@routes.post("/admin/overlay/logo/remove")
async def remove_logo(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    await context.runtime.apply(context.place, partial(change_logo, None))
    return context.done(say("web.look.saved"), logo=None)


async def _upload_in(request: web.Request) -> bytes:
    """Returns the form's file, or only enough of it to show that it is too large."""
    upload = b""
    try:
        is_multipart = request.content_type == "multipart/form-data"
        part = await (await request.multipart()).next() if is_multipart else None
        if not isinstance(part, BodyPartReader) or not part.filename:
            raise Refused(say("web.look.logo.none"), "logo")
        while len(upload) <= logos.MAX_BYTES and (chunk := await part.read_chunk(65_536)):
            upload += chunk
    except ValueError:
        raise Refused(say("web.look.logo.unreadable"), "logo") from None
    return upload
