"""Shows who receives most in gifts, and from how many new accounts."""

from datetime import timedelta

from aiohttp import web

from upcard.features.moderation import moderation_reports
from upcard.features.moderation.gift_limits import NEW_FOR
from upcard.pages.context import DashboardContext

routes = web.RouteTableDef()

PERIODS, USUAL_PERIOD = (1, 7, 30), 7  # days
ROWS, GIVERS_NAMED = 50, 5


@routes.get("/admin/gifts")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    days = next((each for each in PERIODS if each == context.number("days")), USUAL_PERIOD)
    voice, receivers = await moderation_reports.receivers(
        context.runtime, context.community, timedelta(days), ROWS, GIVERS_NAMED
    )
    return context.page(
        "gifts",
        voice,
        receivers=receivers,
        periods=PERIODS,
        days=days,
        named=GIVERS_NAMED,
        new_for=NEW_FOR.days,
    )
