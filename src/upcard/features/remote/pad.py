"""Serves the remote itself. Its secret link can press these buttons, and do nothing else."""

import secrets
from typing import NamedTuple

from aiohttp import web

from upcard.features.remote import sql
from upcard.pages import watching
from upcard.pages.context import DASHBOARD
from upcard.pages.rendering import notice, page, redirect
from upcard.runtime.batch import Batch
from upcard.runtime.messages import HOST, Place, Request, Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.spoken import spoken
from upcard.store import audit
from upcard.text.phrases import say

# A table of their own, so that they can be served without the dashboard.
routes = web.RouteTableDef()


class Button(NamedTuple):
    command: str
    args: str = ""
    style: str = ""


class Answer(NamedTuple):
    press: str  # random, so that only the page that follows this press shows it
    ok: bool
    text: str


# By the end of their addresses. Each asks for a state, so a second press is harmless.
_BUTTONS = {
    "break": Button("break", style="primary"),
    "break-off": Button("break", "off"),
    "deal": Button("deal", style="success"),
    "tournament": Button("tournament"),
    "set": Button("newgame"),
    "clear": Button("cancel", style="danger"),
}
_latest: dict[str, Answer] = {}  # by channel


def buttons_of(runtime: Runtime) -> dict[str, Button]:
    """Returns the buttons whose commands one of this runtime's games or features has."""
    known = runtime.services.vocabulary.by_name
    return {name: button for name, button in _BUTTONS.items() if button.command in known}


async def _place_of(request: web.Request) -> Place | None:
    def read(batch: Batch) -> Place | None:
        id = sql.channel_of(batch.transaction, request.match_info["token"])
        channel = batch.channels.get(id) if id else None
        return batch.place_of(channel) if channel else None

    return await request.app[DASHBOARD].runtime.look(read)


async def _not_found(runtime: Runtime, key: str) -> web.Response:
    return notice(await watching.room_voice(runtime), key, 404)


@routes.get("/remote/{token}")
async def show(request: web.Request) -> web.Response:
    runtime, place = request.app[DASHBOARD].runtime, await _place_of(request)
    channel = await watching.by_id(runtime, place.channel) if place else None
    if place is None or channel is None:
        return await _not_found(runtime, "web.remote.gone")
    answer = _latest.get(place.channel)
    return page(
        "remote_pad",
        channel.voice,
        title=channel.voice.say(say("web.remote")),
        where=place.channel_title or place.community_title,
        address=request.path,
        buttons=buttons_of(runtime),
        answer=answer if answer and answer.press == request.query.get("press") else None,
    )


@routes.get("/remote/{token}/{button}", allow_head=False)
@routes.post("/remote/{token}/{button}")
async def press(request: web.Request) -> web.Response:
    """Presses a button, and sends a browser on to the pad so that a reload presses nothing."""
    runtime, place = request.app[DASHBOARD].runtime, await _place_of(request)
    button = buttons_of(runtime).get(request.match_info["button"])
    if place is None or button is None:
        return await _not_found(runtime, "web.remote.noButton" if place else "web.remote.gone")
    if "prefetch" in request.headers.get("Sec-Purpose", request.headers.get("Purpose", "")):
        raise web.HTTPServiceUnavailable  # a browser is guessing; it asks again for a real press

    id, program = secrets.token_hex(8), f"{audit.PROGRAM}remote/"
    update = await runtime.submit(
        Request(
            f"remote:{id}", place, HOST, command=button.command, args=button.args, program=program
        )
    )
    answer = _latest[place.channel] = Answer(id, not update.refused, _first_line(update))
    if "application/json" in request.headers.get("Accept", ""):
        return web.json_response({"ok": answer.ok, "text": answer.text})
    return redirect(f"/remote/{request.match_info['token']}?press={id}")


def _first_line(update: Update) -> str:
    """Returns what was said first, without the name with which a reply in chat begins."""
    for reply in update.replies:
        reply.phrase.values.setdefault("user", "")
    lines = (each["text"] for each in spoken([update]))
    text = next(lines, update.voice.say(say("web.remote.done"))).lstrip("@,: ")
    return text[:1].upper() + text[1:]
