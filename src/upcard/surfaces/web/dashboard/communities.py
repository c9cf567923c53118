"""Finds a community that the menu has no room for."""

from aiohttp import web

from upcard.pages import reports
from upcard.pages.context import DashboardContext
from upcard.text.cleaning import clean_name

routes = web.RouteTableDef()

ROWS = 50


@routes.get("/admin/communities")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    search = clean_name(request.query.get("search", ""))
    found = await reports.liveliest(context.runtime, search, ROWS)
    return context.page("communities", found=found, search=search)
