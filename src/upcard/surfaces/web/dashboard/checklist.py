"""Chooses the one step that Home shows a new host, from what has really happened."""

from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from upcard.errors import Unavailable
from upcard.features.basics import first_steps, use_page
from upcard.pages.context import DashboardContext
from upcard.pages.rendering import form_in
from upcard.surfaces.web.site import SITE
from upcard.text.phrases import say

routes = web.RouteTableDef()


def attach(app: web.Application) -> None:
    noted = False

    async def note_overlay(request: web.Request, response: web.StreamResponse) -> None:
        nonlocal noted
        if not noted and request.path.startswith("/overlay/") and response.status == 200:
            noted = True
            with suppress(Unavailable):
                await first_steps.note_overlay_opened(app[SITE].runtime)

    app.on_response_prepare.append(note_overlay)


class NextStep(NamedTuple):
    name: str
    number: int
    total: int
    question: use_page.Question | None  # for the step that asks how a place will be used


async def steps_to_show(context: DashboardContext) -> NextStep | None:
    """Returns the first step that is neither done nor skipped, unless the steps are hidden."""
    progress = await first_steps.progress(context.runtime)
    if progress.hidden:
        return None
    question = use_page.next_question(context, await use_page.chat_places(context))
    statuses = context.dashboard.statuses.values()
    is_connected = any(status.state == "connected" for status in statuses)
    done = {
        "play": progress.played or is_connected,
        "connect": is_connected,
        "use": question is None,
        "import": progress.imported,
        "overlay": progress.overlay_opened,
    }
    for number, step in enumerate(first_steps.STEPS, 1):
        if not done[step] and step not in progress.skipped:
            return NextStep(step, number, len(done), question if step == "use" else None)
    return None


@routes.post("/admin/checklist")
async def skip_or_hide(request: web.Request) -> web.Response:
    context, step = await DashboardContext.open(request), (await form_in(request)).get("skip")
    if step is None:
        await first_steps.hide(context.runtime)
        return context.done(say("web.checklist.hidden"), reload=True)
    if step not in first_steps.STEPS:
        raise web.HTTPNotFound
    await first_steps.skip(context.runtime, step)
    return context.done("", reload=True)
