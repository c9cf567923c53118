"""Offers exports and backups as files for the browser to save."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from urllib.parse import quote

from aiohttp import web

from upcard.errors import Unavailable, UserError
from upcard.features.backups import backup
from upcard.features.backups.restore_page import RESTORER, open_even_if_damaged
from upcard.features.import_export import places
from upcard.features.import_export.export import EVERY_COMMUNITY, export_to_file
from upcard.pages.context import DashboardContext
from upcard.pages.rendering import form_in
from upcard.text.phrases import say

routes = web.RouteTableDef()

_CHUNK_BYTES = 2**18
_KIND_WORDS = {
    "daily": "web.data.backup.isDaily",
    "before": "web.data.backup.beforeUpgrade",
    "unsound": "web.restore.kind.unsound",
    "replaced": "web.restore.kind.replaced",
}

Download = Callable[[DashboardContext, dict[str, str]], Awaitable[web.StreamResponse]]


@routes.get("/admin/downloads")
async def show(request: web.Request) -> web.Response:
    context = await open_even_if_damaged(request)
    is_damaged = "damaged" in request.query
    return await _page(context, context.voice.say(say("web.restore.damaged")) if is_damaged else "")


async def _page(context: DashboardContext, problem: str = "") -> web.Response:
    live, request = context.runtime.database.file, context.request
    communities = {}
    with suppress(Unavailable):
        communities = await context.runtime.read(places.known)
    return context.page(
        "downloads",
        problem=problem,
        communities=communities,
        live=live,
        days_kept=backup.DAYS_KEPT,
        kept=backup.list_saved(live) if live else [],
        kind_words=_KIND_WORDS,
        outcome=request.app[RESTORER].outcome if "restored" in request.query else None,
    )


def _download(make: Download) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
    """Makes a download's handler. The browser sends the form itself, so a failure is a page."""

    @wraps(make)
    async def handler(request: web.Request) -> web.StreamResponse:
        context = await DashboardContext.open(request)
        try:
            return await make(context, await form_in(request))
        except UserError as error:
            response = await _page(context, str(error))
            response.set_status(422)
            return response

    return handler


@routes.post("/admin/downloads/export")
@_download
async def download_export(context: DashboardContext, form: dict[str, str]) -> web.StreamResponse:
    asked = form.get("of", "")
    if asked not in await context.runtime.read(places.known):
        asked = EVERY_COMMUNITY
    with TemporaryDirectory(prefix="upcard-") as scratch:
        file = Path(scratch) / "export.csv"
        # On a thread, a large export would take Python's lock from every player for seconds.
        try:
            await context.runtime.compute(
                partial(export_to_file, context.config.database(), asked, file)
            )
        except BrokenExecutor:
            raise UserError(context.voice.say(say("web.data.exportStopped"))) from None
        return await _send(
            context, file.open("rb"), _dated(context, asked.replace(":", "-"), "csv")
        )


@routes.post("/admin/downloads/backup")
@_download
async def download_backup(context: DashboardContext, form: dict[str, str]) -> web.StreamResponse:
    live = context.runtime.database.file
    if name := form.get("kept"):
        if not (found := live and backup.find_saved(live, name)):
            raise UserError(context.voice.say(say("web.data.backupGone")))
        return await _send(context, found.open("rb"), name)
    with TemporaryDirectory(prefix="upcard-") as scratch:
        file = Path(scratch) / "backup.db"
        await asyncio.to_thread(backup.back_up, context.config.database(), file)
        return await _send(context, file.open("rb"), _dated(context, "backup", "db"))


def _dated(context: DashboardContext, what: str, ending: str) -> str:
    return f"upcard-{what}-{context.runtime.services.clock():%Y-%m-%d}.{ending}"


async def _send(context: DashboardContext, content: BinaryIO, name: str) -> web.StreamResponse:
    with content:
        response = web.StreamResponse()
        response.content_type = "text/csv" if name.endswith(".csv") else "application/vnd.sqlite3"
        response.headers["Content-Disposition"] = f'attachment; filename="{quote(name)}"'
        response.content_length = content.seek(0, io.SEEK_END)
        content.seek(0)
        await response.prepare(context.request)
        with suppress(ConnectionError):  # they cancelled the download
            while chunk := await asyncio.to_thread(content.read, _CHUNK_BYTES):
                await response.write(chunk)
    return response
