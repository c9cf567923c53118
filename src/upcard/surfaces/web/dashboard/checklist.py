"""A new host's first steps, shown on the overview. Each is ticked by what has really happened."""

from contextlib import suppress

from aiohttp import web

from upcard.errors import Unavailable
from upcard.features.basics import first_steps
from upcard.pages.context import DashboardContext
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


async def steps_to_show(context: DashboardContext) -> dict[str, bool]:
    """Returns whether each step is done, or nothing once all are or the list is hidden."""
    progress = await first_steps.progress(context.runtime)
    steps = {
        "play": progress.played,
        "connect": any(
            status.state == "connected" for status in context.dashboard.statuses.values()
        ),
        "import": progress.imported,
        "overlay": progress.overlay_opened,
    }
    return {} if progress.hidden or all(steps.values()) else steps


@routes.post("/admin/checklist")
async def hide(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    await first_steps.hide(context.runtime)
    return context.done(say("web.checklist.hidden"), reload=True)
