"""Shows the Economy page: the chips that were made and lost, by cause."""

from aiohttp import web

from upcard.features.economy.causes import chips_by_cause
from upcard.features.economy.supply import supply_of
from upcard.pages.context import DashboardContext
from upcard.text.phrases import Number, say
from upcard.text.voice import locale

PERIODS = (1, 7, 30, 90, 365)  # days
USUAL_PERIOD = 30


async def show_economy(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    days = next((each for each in PERIODS if str(each) == request.query.get("days")), USUAL_PERIOD)
    causes = await chips_by_cause(context.runtime, context.community.id, days)
    words = locale(context.voice.language).texts
    made, lost = sum(each.made for each in causes), sum(each.lost for each in causes)
    return context.page(
        "economy",
        periods=PERIODS,
        days=days,
        supply=await supply_of(context.runtime, context.community.id, days),
        causes=[
            (say(key if (key := f"web.cause.{c.name}") in words else f"reason.{c.name}"), c)
            for c in causes
        ],
        made=made,
        lost=lost,
        change=Number(made - lost, signed=True),
    )
