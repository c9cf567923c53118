"""Shows who is blocked, and lets the host block and unblock."""

from aiohttp import web

from upcard.pages import reports
from upcard.pages.context import DashboardContext
from upcard.pages.rendering import form_in
from upcard.text.cleaning import clean, clean_name
from upcard.text.phrases import say

routes = web.RouteTableDef()

MOST_FOUND = 20


@routes.get("/admin/blocked")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    runtime, community = context.runtime, context.community.id
    search = clean_name(request.query.get("search", ""))
    found = await reports.balances(runtime, community, search, 0, MOST_FOUND + 1) if search else []
    return context.page(
        "blocked",
        search=search,
        found=found[:MOST_FOUND],
        has_more=len(found) > MOST_FOUND,
        blocked=await reports.blocked(runtime, community),
    )


@routes.post("/admin/block")
async def block(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    member, time = await context.member(form.get("player", "")), clean(form.get("time", ""))
    return context.announced(await context.command_on(member, "block", time, "time"), reload=True)


@routes.post("/admin/unblock")
async def unblock(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    member = await context.member(form.get("player", ""))
    if not member.is_blocked:
        return context.done(say("web.blocked.over"), reload=True)
    return context.announced(await context.command_on(member, "unblock", ""), reload=True)
