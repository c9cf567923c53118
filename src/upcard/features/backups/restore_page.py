"""Restores a kept or uploaded backup. Its forms are on the Export and backup page."""

import asyncio
import shutil
from pathlib import Path

from aiohttp import BodyPartReader, web
from aiohttp.typedefs import Handler

from upcard.errors import Damaged, Unavailable
from upcard.features.backups.backup import find_saved
from upcard.features.backups.restore.checks import draft_folder, live_file
from upcard.features.backups.restore.problem import RestoreProblem, disk_problem
from upcard.features.backups.restore.restorer import Restorer
from upcard.pages.context import DashboardContext
from upcard.pages.rendering import form_in, redirect
from upcard.status import Problem
from upcard.text.phrases import say

routes = web.RouteTableDef()

RESTORER = web.AppKey("restorer", Restorer)
_CHUNK_BYTES = 2**18
_COPIES = 3  # the upload, its draft, and room for play to go on


def attach(app: web.Application) -> None:
    app.middlewares.append(_send_to_restore_if_damaged)


@web.middleware
async def _send_to_restore_if_damaged(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Damaged:
        if request.method != "GET" or not request.path.startswith("/admin"):
            raise
        return redirect("/admin/downloads?damaged")


async def open_even_if_damaged(request: web.Request) -> DashboardContext:
    """Opens the context without the database if need be, as that is when a restore is wanted."""
    try:
        return await DashboardContext.open(request)
    except Unavailable:
        return DashboardContext.without_database(request)


@routes.post("/admin/restore")
async def restore(request: web.Request) -> web.Response:
    context = await open_even_if_damaged(request)
    try:
        live = live_file(context.config.database())
        if request.content_type == "multipart/form-data":
            await _restore_upload(request, live)
        elif file := find_saved(live, (await form_in(request)).get("kept", "")):
            await request.app[RESTORER].ask_for(file)
        else:
            raise RestoreProblem(say("restore.refused.gone"))
    except RestoreProblem as problem:
        raise Problem(problem.phrase) from None
    return context.done(say("web.restore.restarting"))


@routes.get("/admin/restore")
async def progress(request: web.Request) -> web.Response:
    return web.json_response({"finished": not request.app[RESTORER].asked.is_set()})


async def _restore_upload(request: web.Request, live: Path) -> None:
    folder = draft_folder(live)
    try:
        await _receive(request, folder / "upload.db")
        await request.app[RESTORER].ask_for(folder / "upload.db")
    finally:
        shutil.rmtree(folder, ignore_errors=True)


async def _receive(request: web.Request, file: Path) -> None:
    """Saves the uploaded backup to a file. Only the room on the disk limits its size."""
    room = shutil.disk_usage(file.parent).free // _COPIES
    try:
        part = await (await request.multipart()).next()
        if not isinstance(part, BodyPartReader) or not part.filename:
            raise RestoreProblem(say("restore.refused.noFile"))
        with file.open("wb") as written:
            while chunk := await part.read_chunk(_CHUNK_BYTES):
                if written.tell() + len(chunk) > room:
                    raise RestoreProblem(say("restore.refused.noRoom"))
                await asyncio.to_thread(written.write, chunk)
    except ValueError:  # the form was cut short
        raise RestoreProblem(say("restore.refused.noFile")) from None
    except OSError as error:
        raise disk_problem(error) from None
